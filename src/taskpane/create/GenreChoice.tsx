import {
  makeStyles,
  mergeClasses,
  Radio,
  RadioGroup,
  ToggleButton,
} from "@fluentui/react-components";
import type { ReactElement } from "react";
import { CREATE } from "../../locales/pane";
import { Caption } from "../controls/layout";
import { useCommonStyles } from "../controls/styles";
import { useEnvironment } from "../environment";
import type { FormProps } from "../tab-props";
import { type Genre, GENRES } from "./genres";
import { type Preset, PRESETS } from "./presets";

const useStyles = makeStyles({
  presets: { display: "flex", columnGap: "4px" },
  preset: { flexGrow: 1, minWidth: 0, paddingInline: "4px" },
  genres: { flexWrap: "wrap", marginBlock: "-4px" },
});

/** A whole worksheet by school year, or one genre. */
export function GenreChoice({ form, change }: FormProps): ReactElement {
  const { t } = useEnvironment();
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <>
      <fieldset className={mergeClasses(common.group, styles.presets)}>
        <legend className={common.caption}>{t(CREATE.preset)}</legend>
        {(Object.keys(PRESETS) as Preset[]).map((preset) => (
          <ToggleButton
            key={preset}
            className={styles.preset}
            appearance={form.preset === preset ? "primary" : "secondary"}
            aria-label={t(CREATE.presetName(`${preset}`))}
            checked={form.preset === preset}
            onClick={() => change({ preset: `${preset}` })}
          >
            {t(CREATE.presets[preset])}
          </ToggleButton>
        ))}
      </fieldset>
      <RadioGroup
        aria-label={t(CREATE.kind)}
        layout="horizontal"
        className={mergeClasses(common.outdent, styles.genres)}
        value={form.preset ? "" : form.kind}
        onChange={(_, { value }) => change({ kind: value, preset: "", levels: form.levels })}
      >
        {(Object.keys(GENRES) as Genre[]).map((genre) => (
          <Radio key={genre} value={genre} label={t(CREATE.kinds[genre])} />
        ))}
      </RadioGroup>
      {form.preset && <Caption text={CREATE.presetContents[form.preset as Preset]} />}
    </>
  );
}
