import {
  makeStyles,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  type MenuTriggerChildProps,
  SplitButton,
} from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Text } from "../../locales/text";
import { useEnvironment } from "../environment";
import { useTasks, type Work } from "../tasks";
import { ARROW_KEYS } from "./keys";

const useStyles = makeStyles({
  popover: { zIndex: 1, maxWidth: "min(320px, 100vw - 24px)" },
});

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
