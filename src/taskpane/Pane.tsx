import {
  FluentProvider,
  makeStyles,
  mergeClasses,
  PortalMountNodeProvider,
  Tab,
  TabList,
  tokens,
} from "@fluentui/react-components";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Sheet } from "../excel/sheet";
import { PANE } from "../locales/pane";
import type { Locale } from "../locales/text";
import { BrokenTab } from "./BrokenTab";
import { ErrorBoundary } from "./controls/ErrorBoundary";
import { ARROW_KEYS } from "./controls/keys";
import { COLUMN, FINGER, useCommonStyles } from "./controls/styles";
import { tabId } from "./controls/TabPanel";
import { CreateTab } from "./create/CreateTab";
import { EnvironmentContext } from "./environment";
import { WORKERS } from "./jobs";
import { PuzzleTab } from "./PuzzleTab";
import { type TabName, TABS } from "./settings";
import { TasksProvider } from "./tasks";
import { type ThemeName, FLUENT_THEMES, useTheme } from "./theme";
import { Tools } from "./Tools";
import { useForms } from "./use-forms";

export interface PaneOptions {
  /** Without one, the pane is a solver with no sheet buttons. */
  readonly sheet?: Sheet;
  readonly locale: Locale;
  /** Looks up the host's theme. The system's holds if there is none. */
  readonly theme?: () => ThemeName | undefined;
  /** The page has its own main region and title. */
  readonly embedded?: boolean;
}

const useStyles = makeStyles({
  touch: {
    "& :is(select, input[type=text], textarea)": { minHeight: FINGER },
    "& button:not([data-sized])": { minWidth: FINGER, minHeight: FINGER },
    "& :is(.fui-Checkbox, .fui-Radio)": { minHeight: FINGER, alignItems: "center" },
    "& :is(.fui-Checkbox__input, .fui-Radio__input)": { width: "100%" },
    "& :is(.fui-Checkbox__indicator, .fui-Radio__indicator)": { alignSelf: "center" },
    // iOS zooms in on a box with smaller text.
    "& :is(select, input, textarea)": { fontSize: "16px" },
  },
  pane: { height: "100%", ...COLUMN, overflow: "hidden" },
  tabs: {
    flexShrink: 0,
    paddingInline: "max(2px, 50% - 278px)",
    // So that the Japanese names fit 320 px.
    "@media (max-width: 340px)": { "& > button": { paddingInline: "7px" } },
    boxShadow: `inset 0 -1px ${tokens.colorNeutralStroke2}`,
  },
});

export function Pane({ sheet, locale, theme, embedded }: PaneOptions): ReactElement {
  const styles = useStyles();
  const common = useCommonStyles();
  const name = useTheme(theme);
  const environment = useMemo(
    () => ({
      locale,
      sheet,
      touch: !sheet || matchMedia("(pointer: coarse)").matches,
      printable: !sheet || embedded,
    }),
    [locale, sheet, embedded],
  );
  const forms = useForms();

  // Tooltips go inside the region, where a screen reader looks for them.
  const [region, setRegion] = useState<HTMLElement | null>(null);

  useEffect(() => WORKERS.warmUp(), []);

  function panel(tab: TabName): ReactElement {
    const props = forms.propsOf(tab);
    return (
      <ErrorBoundary
        key={tab}
        fallback={(thrown, retry) => <BrokenTab {...props} thrown={thrown} retry={retry} />}
      >
        {tab === "create" ? <CreateTab {...props} /> : <PuzzleTab {...props} tab={tab} />}
      </ErrorBoundary>
    );
  }
  const Region = embedded ? "div" : "main";
  return (
    <FluentProvider theme={FLUENT_THEMES[name]} style={{ height: "100%", colorScheme: name }}>
      <EnvironmentContext value={environment}>
        <Region
          ref={setRegion}
          lang={locale}
          className={mergeClasses(styles.pane, environment.touch && styles.touch)}
        >
          {!embedded && <h1 className={common.unseen}>{PANE.name[locale]}</h1>}
          <TabList
            {...ARROW_KEYS}
            selectTabOnFocus
            className={styles.tabs}
            selectedValue={forms.tab}
            onTabSelect={(_, { value }) => forms.select(value as TabName)}
          >
            {TABS.map((tab) => (
              <Tab key={tab} id={tabId(tab)} value={tab} tabIndex={tab === forms.tab ? 0 : -1}>
                {PANE.tabs[tab][locale]}
              </Tab>
            ))}
          </TabList>
          {region && (
            <PortalMountNodeProvider value={region}>
              <TasksProvider>
                {TABS.map(panel)}
                <Tools formOf={(kind) => forms.propsOf(kind).form} />
              </TasksProvider>
            </PortalMountNodeProvider>
          )}
        </Region>
      </EnvironmentContext>
    </FluentProvider>
  );
}
