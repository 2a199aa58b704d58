import { Button, makeStyles, tokens } from "@fluentui/react-components";
import { type ReactElement, useEffect, useId, useRef } from "react";
import type { Question } from "../../excel/task";
import { PANE } from "../../locales/pane";
import { useEnvironment } from "../environment";
import { Row } from "./layout";
import { useCommonStyles } from "./styles";

const useStyles = makeStyles({
  dialog: {
    boxSizing: "border-box",
    width: "400px",
    maxWidth: "calc(100vw - 32px)",
    padding: "20px",
    border: `1px solid ${tokens.colorTransparentStroke}`,
    borderRadius: tokens.borderRadiusXLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    color: "inherit",
    boxShadow: tokens.shadow64,
    "::backdrop": { backgroundColor: "rgba(0, 0, 0, 0.4)" },
  },
  body: { margin: "8px 0 20px" },
  buttons: { justifyContent: "flex-end" },
});

export interface Asking {
  readonly question: Question;
  readonly answer: (yes: boolean) => void;
}

/** The browser's own dialog, which keeps the focus inside it and gives it back afterwards. */
export function Confirmation({ question, answer }: Asking): ReactElement {
  const { t } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [title, body] = [useId(), useId()];
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      aria-labelledby={title}
      aria-describedby={body}
      className={styles.dialog}
      onClose={({ currentTarget }) => answer(currentTarget.returnValue === "yes")}
    >
      <h2 id={title} className={common.heading}>
        {t(question.title)}
      </h2>
      <p id={body} className={styles.body}>
        {t(question.body)}
      </p>
      <Row className={styles.buttons}>
        {/* First, so that it has the focus and a stray Enter replaces nothing. */}
        <Button onClick={() => dialog.current?.close()}>{t(PANE.cancel)}</Button>
        <Button appearance="primary" onClick={() => dialog.current?.close("yes")}>
          {t(question.yes)}
        </Button>
      </Row>
    </dialog>
  );
}
