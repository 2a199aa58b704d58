import { makeStyles, tokens } from "@fluentui/react-components";
import { ChevronDownRegular, ChevronRightRegular } from "@fluentui/react-icons";
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { grouped } from "../../locales/text";
import { PLAIN_LIST } from "./styles";
import { ScrollerContext } from "./TabPanel";

const ROW_HEIGHT = 37;

/** How far each key moves the focus. */
const MOVES: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

const useStyles = makeStyles({
  list: { position: "relative", ...PLAIN_LIST },
  item: {
    position: "absolute",
    insetInline: 0,
    borderTop: `1px solid ${tokens.colorNeutralStroke3}`,
  },
  button: {
    display: "flex",
    alignItems: "center",
    gap: "10px",
    width: "100%",
    minHeight: `${ROW_HEIGHT - 1}px`,
    padding: "4px 6px 4px 2px",
    border: "none",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: "transparent",
    color: "inherit",
    font: "inherit",
    textAlign: "start",
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorSubtleBackgroundHover },
    ":focus-visible": { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: "-2px" },
  },
  number: {
    minWidth: "1.4em",
    textAlign: "end",
    color: tokens.colorNeutralForeground3,
    fontSize: tokens.fontSizeBase200,
  },
  text: {
    flex: "1 1 0",
    minWidth: 0,
    overflowWrap: "anywhere",
    fontSize: tokens.fontSizeBase400,
    letterSpacing: "0.03em",
  },
  details: { padding: "2px 0 12px" },
});

interface Props {
  readonly label: string;
  readonly texts: readonly string[];
  /** What a row opens into. */
  readonly details: (index: number) => ReactNode;
  /** Its name, which the first row shows as an invitation. */
  readonly opensInto: string;
  readonly firstOpen?: boolean;
}

/** Numbered rows, of which one at a time opens. Only those in view are drawn. */
export function OpeningList({ label, texts, details, opensInto, firstOpen }: Props): ReactElement {
  const styles = useStyles();
  const scroller = useContext(ScrollerContext);
  const list = useRef<HTMLOListElement>(null);
  const [open, setOpen] = useState(firstOpen ? 0 : undefined);
  const [focused, setFocused] = useState(0);
  const [top, setTop] = useState(0);

  // The list scrolls with the panel, so it must know how much stands above it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setTop(list.current?.offsetTop ?? 0));
    if (scroller?.firstElementChild) observer.observe(scroller.firstElementChild);
    return () => observer.disconnect();
  }, [scroller]);

  const virtualizer = useVirtualizer({
    count: texts.length,
    getScrollElement: () => scroller,
    initialOffset: () => scroller?.scrollTop ?? 0,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: top,
    overscan: 8,
    // Out of view, these rows still hold the focus and the work on the details.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), focused, open ?? 0])].sort((a, b) => a - b),
  });

  function move(event: KeyboardEvent): void {
    const distance = MOVES[event.key];
    if (distance === undefined) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(texts.length - 1, focused + distance));
    flushSync(() => setFocused(index));
    list.current?.querySelector<HTMLElement>(`[data-index="${index}"] > button`)?.focus();
  }

  return (
    <ol
      ref={list}
      aria-label={label}
      className={styles.list}
      style={{ height: virtualizer.getTotalSize() }}
    >
      {virtualizer.getVirtualItems().map(({ index, start }) => (
        <li
          key={index}
          ref={virtualizer.measureElement}
          data-index={index}
          aria-posinset={index + 1}
          aria-setsize={texts.length}
          className={styles.item}
          style={{ top: start - top }}
        >
          <button
            type="button"
            className={styles.button}
            tabIndex={index === focused ? 0 : -1}
            aria-expanded={index === open}
            onFocus={() => setFocused(index)}
            onKeyDown={move}
            onClick={() => setOpen(index === open ? undefined : index)}
          >
            <span aria-hidden className={styles.number}>
              {grouped(index + 1)}
            </span>
            <span className={styles.text}>{texts[index]}</span>
            {index === 0 && (
              <span aria-hidden className={styles.number}>
                {opensInto}
              </span>
            )}
            {index === open ? <ChevronDownRegular /> : <ChevronRightRegular />}
          </button>
          {index === open && <div className={styles.details}>{details(index)}</div>}
        </li>
      ))}
    </ol>
  );
}
