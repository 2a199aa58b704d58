import { makeStyles, mergeClasses } from "@fluentui/react-components";
import { type ComponentProps, type ReactElement, useState } from "react";
import { flushSync } from "react-dom";
import { SOLVE } from "../../locales/pane";
import type { Text } from "../../locales/text";
import type { Solution } from "../../puzzles/kind";
import { useInView } from "../controls/hooks";
import { Caption, Row } from "../controls/layout";
import { Message } from "../controls/Message";
import { OpeningList } from "../controls/OpeningList";
import { JobStatus } from "../controls/Progress";
import { useCommonStyles } from "../controls/styles";
import { useEnvironment } from "../environment";
import { keyOf, useAside, useJob } from "../jobs";
import type { View } from "../kinds/view";
import type { Query } from "../query";
import type { Listing } from "../worker/jobs";
import { Handout } from "./Handout";
import { Reasoning } from "./Reasoning";
import { Stars } from "./Stars";
import type { ShownStep } from "./StepReason";
import type { TabState } from "./tab-state";
import { WriteMenu } from "./WriteMenu";

const useStyles = makeStyles({
  // Brought into view, it brings the first results with it.
  summary: { scrollMarginBottom: "150px", marginTop: "2px" },
  titles: { flex: "1 1 120px", overflowWrap: "anywhere" },
});

const nearMiss = (view: View, puzzle: unknown, { solutions: [first] }: Listing): Text | undefined =>
  first && view.nearMiss?.(puzzle, first);

export const titleOf = (view: View, puzzle: unknown, found: Listing): Text =>
  nearMiss(view, puzzle, found) ?? SOLVE.solutions(found.texts.length, found.partial);

interface Props {
  readonly state: TabState;
  readonly query: Query;
  readonly puzzle: unknown;
  readonly found: Listing;
}

interface DetailsProps extends Omit<ComponentProps<typeof Reasoning>, "solution"> {
  readonly index: number;
  readonly solution: Solution | undefined;
}

/** What a row opens into. A solution far down the list is fetched first. */
function Details({ index, solution, ...props }: DetailsProps): ReactElement {
  const job = useJob("solve", solution ? null : { ...props.query, from: index, to: index + 1 });
  const whole = solution ?? job.result?.[0];
  return whole ? (
    <Reasoning {...props} solution={whole} />
  ) : (
    <JobStatus job={job} label={SOLVE.solving} />
  );
}

export function Results({ state, query, puzzle, found }: Props): ReactElement {
  const { t, sheet } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { view } = state;
  const { texts, solutions } = found;
  const partial = found.partial && !nearMiss(view, puzzle, found);
  // First, so that it gets the worker that has just listed them.
  const counting = useJob("count", partial ? query : null);
  const level = useAside("grade", texts.length > 0 ? query : null);
  const total = counting.result;
  const title = total === undefined ? titleOf(view, puzzle, found) : SOLVE.solutions(total);
  const remark = view.remarks.find(({ least }) => (total ?? texts.length) >= least);
  const settled = !partial || total !== undefined || remark === view.remarks[0];
  // It is kept here, since the list drops its rows while the page is hidden for printing.
  const [printed, setPrinted] = useState<readonly ShownStep[]>();
  function onPrint(steps: readonly ShownStep[]): void {
    flushSync(() => setPrinted(steps));
    window.print();
  }
  const summary = useInView(true);
  return (
    <>
      <Row ref={summary} className={styles.summary}>
        <div className={mergeClasses(common.tight, styles.titles)}>
          <h2 className={common.heading}>{t(title)}</h2>
          {level ? <Stars level={level} /> : null}
        </div>
        {sheet && <WriteMenu state={state} query={query} found={found} />}
      </Row>
      {settled && remark?.text && <Message tone={remark.tone} text={remark.text} />}
      {texts.length === 0 && view.Remedies && (
        <view.Remedies query={query} rules={state.rules} puzzle={puzzle} asked />
      )}
      <JobStatus job={counting} label={SOLVE.counting} />
      {partial && Number(total) !== texts.length && (
        <Caption text={SOLVE.firstShown(texts.length)} />
      )}
      {texts.length > 0 && (
        <OpeningList
          key={keyOf(query)}
          label={t(SOLVE.list)}
          texts={texts}
          details={(index) => (
            <Details
              {...{ view, query, puzzle, onPrint }}
              index={index}
              solution={solutions.at(index)}
            />
          )}
          opensInto={t(SOLVE.steps)}
          // Otherwise the picture above shows the only solution already.
          firstOpen={texts.length === 1 && !view.drawsSteps}
        />
      )}
      {printed && <Handout view={view} puzzle={puzzle} steps={printed} />}
    </>
  );
}
