import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PANE } from "../locales/pane";
import { Row } from "./controls/layout";
import { Message } from "./controls/Message";
import { TabPanel } from "./controls/TabPanel";
import { useEnvironment } from "./environment";
import { messageOf } from "./jobs";
import type { TabProps } from "./tab-props";

interface Props extends TabProps {
  readonly thrown: unknown;
  readonly retry: () => void;
}

/** Stands in for a tab that could not be drawn. Its remembered form may be the cause. */
export function BrokenTab({ tab, active, open, thrown, retry }: Props): ReactElement | null {
  const { t } = useEnvironment();
  if (!active) return null;
  function startEmpty(): void {
    open(tab, {});
    retry();
  }
  return (
    <TabPanel tab={tab}>
      <div role="alert">
        <Message tone="warning" text={messageOf(thrown)} />
      </div>
      <Row>
        <Button onClick={retry}>{t(PANE.retry)}</Button>
        <Button onClick={startEmpty}>{t(PANE.startEmpty)}</Button>
      </Row>
    </TabPanel>
  );
}
