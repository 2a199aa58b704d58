import { Button, ProgressBar } from "@fluentui/react-components";
import { StopRegular } from "@fluentui/react-icons";
import { type ReactElement, useState } from "react";
import { PANE } from "../../locales/pane";
import type { Text } from "../../locales/text";
import { useEnvironment } from "../environment";
import { type Job, QUICK_MS } from "../jobs";
import { useTimeout } from "./hooks";
import { Row, Stack } from "./layout";
import { Message } from "./Message";
import { useCommonStyles } from "./styles";

interface Props {
  readonly label: Text;
  /** From 0 to 1. */
  readonly done: number;
  readonly onStop: () => void;
}

export function ProgressRow({ label, done, onStop }: Props): ReactElement | null {
  const { t } = useEnvironment();
  const common = useCommonStyles();
  const [shown, setShown] = useState(false);
  useTimeout(true, QUICK_MS, () => setShown(true));
  if (!shown) return null;
  return (
    <Row>
      <Stack className={common.grow}>
        <span className={common.caption}>
          {t(label)} <span aria-hidden>{done > 0 && `${Math.floor(done * 100)}%`}</span>
        </span>
        <ProgressBar aria-label={t(label)} thickness="large" value={done || undefined} />
      </Stack>
      <Button icon={<StopRegular />} onClick={onStop}>
        {t(PANE.stop)}
      </Button>
    </Row>
  );
}

/** What there is to say of a job that has no result: its progress, or why it ended. */
export function JobStatus({ job, label }: { job: Job<unknown>; label: Text }): ReactElement | null {
  if (job.running) return <ProgressRow label={label} done={job.done} onStop={job.stop} />;
  if (job.failure) return <Message tone="warning" text={job.failure} />;
  return job.stopped ? <Message tone="info" text={PANE.stopped} /> : null;
}
