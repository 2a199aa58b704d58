// Boxes that hide an operator or a whole number, and not a digit.
import { inTurn, replacing, where } from "../notations/notation";
import { BAR, LETTER, OPENING, pattern, PLACE, type Source } from "../source";
import { SHAPES } from "./marks";

/** Whether `x` and `ー` are signs is settled later. */
const UNKNOWN = `(?![xー])(?:${LETTER}|\\?)`;
const UNKNOWNS = pattern`${UNKNOWN}`;
const OPERATOR_BOX = pattern`[\d)\]}²] *([□?口ア-コ${SHAPES}])(?= *[\d([{√])`;
/** With a bar it is one numeral, whatever comes to stand beside it. */
const TYPED_FRACTION = pattern`(?:^|(?![/⁄.]|${PLACE})\S) *\d+(/)(?=\d+(?![\d.]))`;

/** A run of underlines is one box. So is each gap in a bare row of numbers, as in `1 2 3 4=10`. */
const withBoxes = inTurn(
  replacing(/_+|#/dg, "□"),
  where(/^ *\d+(?: +\d+){2,} *= *\d+\s*$/, replacing(/(\d) +(?=\d)/dg, "$1□")),
);

/** Null unless every unknown is a box between numbers or brackets. No kana may name two boxes. */
export function withOperators(source: Source): Source | null {
  if (source.has(/(?:^|[-+×=□])□|□(?:[-+×=]|$)/)) return null;
  const marked = withBoxes(source);
  const boxed = marked.recast(OPERATOR_BOX, { kind: "box", key: "∘" });
  if (boxed === marked || boxed.has(UNKNOWNS) || marked.has(/([ア-コ]).*\1/)) return null;
  return boxed.recast(TYPED_FRACTION, BAR);
}

const NAME = /[A-Za-z][a-z]{2,}|[ぁ-ゖァ-ヶ][ぁ-ゖァ-ヶー]{2,}|[一-鿿][ぁ-ゖ一-鿿]+/dg;
const PICTURES = /([☀-➿⬀-⯿◈])\1+/dg;
/** Two equations or more, of which the first comes to a number, or one that repeats a word. */
const SYSTEM = /^[^=]*= *\d+ *[;\n][^=]*=|^([ぁ-ヶー]{3,}) *[+×] *\1[^=]*= *\d+$/;

/** In `cat+cat=24; cat+dog=20`, each word names one unknown. `🍌🍌` is two bananas. */
const withNames = where(
  SYSTEM,
  (source) =>
    source.edit(NAME, ({ 0: word, index }) => [
      { ...source.glyphs[index], symbol: word, key: word.toLowerCase() },
    ]),
  (source) =>
    source.replace(PICTURES, ({ 0: { length }, index }) =>
      new Set(source.glyphs.slice(index, index + length).map(({ key }) => key)).size > 1
        ? "$0"
        : `(${length}×$1)`,
    ),
);

const NOT_ALONE = pattern`${UNKNOWN} *(?:${UNKNOWN}|[\d.])|[\d.] *${UNKNOWN}`;
/** An `x` that no operand follows is an unknown, and then so is one beside a bracket. */
const UNKNOWN_X = pattern`x(?! *${OPENING})`;
/** Where a times sign is left out, as in `2y`. Most capitals are more likely digits. */
const COEFFICIENTS = [/(\d)(?=[a-wyzYZ◈])/dg];
const COEFFICIENTS_OF_X = [pattern`([\d)\]}])(?=x(?! *${PLACE}))`, /(x)(?=[(y])/dg];

/** The result of a calculation with fractions, printed as `□/□`, is one number. */
const FRACTION_BOX = pattern`^([^□]*\d[/⁄]\d[^□]*= *)(?:□⊕)?□[/⁄]□ *$`;

/** Latin letters among whole numbers, as in `A+B=30`, are digits unless equations fix them. */
export const MAY_BE_ANY_NUMBER = /[□-◿★☆◈?y]|[ア-コ](?!ー)|\d[/⁄][a-zA-Z]/;

/** Null unless every unknown stands alone. */
export function withNumbers(source: Source): Source | null {
  if (source.has(/□[□\d]|\d□|[A-H]{2}/)) return null;
  const marked = withNames(withBoxes(source)).replace(FRACTION_BOX, "$1□");
  const hasX = marked.has(UNKNOWN_X);
  const boxed = marked.replace(/= *(?:\?{2,} *)?$/dg, marked.has(/□/) ? "=?" : "=□");
  const explicit = [...COEFFICIENTS, ...(hasX ? COEFFICIENTS_OF_X : [])].reduce(
    (one, gap) => one.replace(gap, "$1×"),
    boxed,
  );
  if (explicit.has(NOT_ALONE)) return null;
  const unknowns = new Set(explicit.spelt.toLowerCase().match(UNKNOWNS)).size + Number(hasX);
  const equations = explicit.spelt.match(/[=…:]/g)?.length ?? 0;
  if (unknowns === 0 || (unknowns > equations && !explicit.has(MAY_BE_ANY_NUMBER))) return null;
  return explicit.recast(TYPED_FRACTION, BAR);
}

/** Whether each box is a part of its own: along a chain, as in `3/4=□/16=15/□`, down a drill, or as a remainder. */
export const hasSeparateBoxes = (source: Source): boolean =>
  source.has(/□[^□]*□/) && source.has(/=[^=]+=|… *□/) && !source.has(/;|□[^□=\n]*□/);
