import {
  type BrandVariants,
  createDarkTheme,
  createLightTheme,
  type Theme,
} from "@fluentui/react-components";
import { useSyncExternalStore } from "react";

export type ThemeName = "light" | "dark";

/** Shades of Excel's green, which is number 80. */
const GREEN: BrandVariants = {
  10: "#03160c",
  20: "#052513",
  30: "#07341b",
  40: "#094624",
  50: "#0a5229",
  60: "#0c5f32",
  70: "#0f703b",
  80: "#107c41",
  90: "#218d51",
  100: "#4fb87c",
  110: "#60bd82",
  120: "#7fcb9c",
  130: "#a0d8b9",
  140: "#b7e2ca",
  150: "#caead8",
  160: "#e9f5ee",
};

/** Office's interface fonts, with Japanese faces named so that no Chinese one stands in. */
export const FONTS = `"Segoe UI", "Yu Gothic UI", -apple-system, BlinkMacSystemFont, "Hiragino Sans", Roboto, "Noto Sans CJK JP", sans-serif`;

export const FLUENT_THEMES: Record<ThemeName, Theme> = {
  light: { ...createLightTheme(GREEN), fontFamilyBase: FONTS },
  dark: { ...createDarkTheme(GREEN), fontFamilyBase: FONTS },
};

const SYSTEM_DARK = "(prefers-color-scheme: dark)";

/** Office tells of no change of theme, so it is looked up again when the user comes back. */
function watch(changed: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  matchMedia(SYSTEM_DARK).addEventListener("change", changed, { signal });
  window.addEventListener("focus", changed, { signal });
  document.documentElement.addEventListener("pointerenter", changed, { signal });
  return () => watching.abort();
}

/** The host's theme, or else the system's. Under high contrast the browser sets every colour. */
export function useTheme(ofHost?: () => ThemeName | undefined): ThemeName {
  return useSyncExternalStore(
    watch,
    (): ThemeName => ofHost?.() ?? (matchMedia(SYSTEM_DARK).matches ? "dark" : "light"),
  );
}
