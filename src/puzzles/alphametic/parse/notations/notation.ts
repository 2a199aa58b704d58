// Building blocks for the tables that rewrite a source.
import type { Source } from "../source";

/** Gives the very same source if there is nothing to rewrite. */
export type Rewriting = (source: Source) => Source;

export const replacing =
  (...rule: Parameters<Source["replace"]>): Rewriting =>
  (source) =>
    source.replace(...rule);

export const recasting =
  (...rule: Parameters<Source["recast"]>): Rewriting =>
  (source) =>
    source.recast(...rule);

export const inTurn =
  (...notations: Rewriting[]): Rewriting =>
  (source) =>
    notations.reduce((current, notation) => notation(current), source);

export const where = (cue: RegExp, ...notations: Rewriting[]): Rewriting => {
  const all = inTurn(...notations);
  return (source) => (source.has(cue) ? all(source) : source);
};

export const unless =
  (cue: RegExp, notation: Rewriting): Rewriting =>
  (source) =>
    source.has(cue) ? source : notation(source);
