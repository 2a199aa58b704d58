import {
  Button,
  makeStyles,
  MessageBar,
  MessageBarActions,
  MessageBarBody,
} from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import { PANE } from "../../locales/pane";
import type { Text } from "../../locales/text";
import { useEnvironment } from "../environment";

export type Tone = "success" | "info" | "warning";

const useStyles = makeStyles({
  bar: { whiteSpace: "normal", overflowWrap: "anywhere" },
  body: { paddingBlock: "7px" },
});

interface Props {
  readonly tone: Tone;
  readonly text: Text;
  readonly onDismiss?: () => void;
}

export function Message({ tone, text, onDismiss }: Props): ReactElement {
  const { t } = useEnvironment();
  const styles = useStyles();
  const dismiss = (
    <Button
      appearance="transparent"
      size="small"
      icon={<DismissRegular />}
      aria-label={t(PANE.dismiss)}
      onClick={onDismiss}
    />
  );
  return (
    <MessageBar intent={tone} layout="singleline" className={styles.bar}>
      <MessageBarBody className={styles.body}>{t(text)}</MessageBarBody>
      {onDismiss && <MessageBarActions containerAction={dismiss} />}
    </MessageBar>
  );
}
