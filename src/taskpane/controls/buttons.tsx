import {
  Button,
  type ButtonProps,
  makeStyles,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  type MenuTriggerChildProps,
  SplitButton,
  tokens,
  Tooltip,
} from "@fluentui/react-components";
import { CopyRegular, ShareRegular } from "@fluentui/react-icons";
import type { ComponentProps, MouseEvent, ReactElement } from "react";
import { PANE, SOLVE } from "../../locales/pane";
import type { Text } from "../../locales/text";
import { useEnvironment } from "../environment";
import { useTasks, type Work } from "../tasks";
import { ARROW_KEYS } from "./keys";
import { SMALL, THIN_LINE } from "./styles";

/** More than the three lines of the formula bar hold. */
const SHOWN_CHARACTERS = 400;

const useStyles = makeStyles({
  formula: {
    display: "flex",
    alignItems: "center",
    gap: "8px",
    paddingInlineStart: "8px",
    border: THIN_LINE,
    borderRadius: tokens.borderRadiusMedium,
  },
  fx: { fontFamily: "serif", fontStyle: "italic", color: tokens.colorNeutralForeground3 },
  code: {
    flex: "1 1 0",
    minWidth: 0,
    marginBlock: "4px",
    fontFamily: "inherit",
    ...SMALL,
    whiteSpace: "pre-wrap",
    wordBreak: "break-all",
    overflow: "hidden",
    display: "-webkit-box",
    WebkitBoxOrient: "vertical",
    WebkitLineClamp: 3,
  },
  popover: { zIndex: 1, maxWidth: "min(320px, 100vw - 24px)" },
});

type Labelled = ComponentProps<"button"> &
  Pick<ButtonProps, "appearance" | "icon" | "size"> & { readonly label: Text };

/** Shows only its icon. Its name is a tooltip. */
export const IconButton = ({ label, ...props }: Labelled): ReactElement => (
  <Tooltip content={useEnvironment().t(label)} relationship="label">
    <Button {...props} />
  </Tooltip>
);

/** Starts work on the sheet, unless there is none or another is under way. */
export function TaskButton({ label, work, ...props }: Labelled & { work?: Work }): ReactElement {
  const { busy, start } = useTasks();
  // The second click of a double click may come after the work is done.
  const onClick = ({ detail }: MouseEvent): void => (work && detail < 2 ? start(work) : undefined);
  return (
    <Button {...props} disabledFocusable={busy || !work} onClick={onClick}>
      {useEnvironment().t(label)}
    </Button>
  );
}

/** Where the clipboard is not allowed, it shows the text to be copied by hand. */
export function CopyButton({
  text,
  copied,
  ...props
}: Labelled & { text: string; copied: Text }): ReactElement {
  const { tell } = useTasks();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      tell(copied, "success");
    } catch {
      tell(PANE.copyByHand(text), "info");
    }
  }
  return <IconButton icon={<CopyRegular />} {...props} onClick={copy} />;
}

/** Copies a link to the page with this fragment. Only the plain page has an address to share. */
export function ShareButton(props: { fragment: string; subtle?: boolean }): ReactElement | null {
  if (useEnvironment().sheet) return null;
  return (
    <CopyButton
      appearance={props.subtle ? "subtle" : undefined}
      label={SOLVE.share}
      icon={<ShareRegular />}
      text={location.origin + location.pathname + props.fragment}
      copied={SOLVE.shared}
    />
  );
}

/** The formula that gives what the pane shows, as in Excel's formula bar. */
export function FormulaBar({ formula }: { formula: string }): ReactElement {
  const { t } = useEnvironment();
  const styles = useStyles();
  return (
    <div role="group" aria-label={t(PANE.formula)} className={styles.formula}>
      <span aria-hidden className={styles.fx}>
        fx
      </span>
      <code className={styles.code}>{formula.slice(0, SHOWN_CHARACTERS)}</code>
      <CopyButton
        appearance="subtle"
        size="small"
        label={PANE.copyFormula}
        text={formula}
        copied={PANE.copied}
      />
    </div>
  );
}

interface MenuProps {
  readonly actions: readonly { label: Text; detail?: Text; act: () => void }[];
  /** Draws the control that opens the menu. */
  readonly children: (trigger: MenuTriggerChildProps<"button">) => ReactElement;
}

export function ActionMenu({ actions, children }: MenuProps): ReactElement {
  const { t } = useEnvironment();
  return (
    <Menu inline positioning={{ position: "below", align: "end", strategy: "fixed" }}>
      <MenuTrigger disableButtonEnhancement>
        {(trigger) => children(trigger as MenuTriggerChildProps<"button">)}
      </MenuTrigger>
      <MenuPopover className={useStyles().popover}>
        <MenuList {...ARROW_KEYS}>
          {actions.map(({ label, detail, act }, index) => (
            <MenuItem key={index} subText={detail && t(detail)} onClick={act}>
              {t(label)}
            </MenuItem>
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}

interface SheetMenuProps {
  readonly label: Text;
  /** The name of the arrow that opens the menu. */
  readonly menuLabel: Text;
  readonly icon?: ReactElement;
  /** The button itself does the first. */
  readonly actions: readonly { label: Text; detail?: Text; work: Work }[];
}

export function SheetMenu({ label, menuLabel, icon, actions }: SheetMenuProps): ReactElement {
  const { t } = useEnvironment();
  const { busy, start } = useTasks();
  return (
    <ActionMenu actions={actions.map((action) => ({ ...action, act: () => start(action.work) }))}>
      {(trigger) => (
        <SplitButton
          icon={icon}
          disabledFocusable={busy}
          menuButton={{ ...trigger, "aria-label": t(menuLabel) }}
          primaryActionButton={{ onClick: () => start(actions[0].work) }}
        >
          {t(label)}
        </SplitButton>
      )}
    </ActionMenu>
  );
}
