// Working on one line, as Codebusters and the American Cryptogram Association print it.
import { chainOf } from "../../../../core/expression";
import {
  constraintsOf,
  leaf,
  NOUGHT,
  plus,
  relate,
  times,
  zerosWithoutRows,
} from "../../constraints";
import type { Layout } from "../../layout";
import type { Constraint, Formula } from "../../puzzle";
import { fixed, type Word } from "../../word";
import { divisionOf } from "../layouts/division";
import type { Parsed } from "../equations";
import { unreadable } from "../faults";
import { placementsOf } from "../layouts/placements";
import { pattern, PLACE, type Source } from "../source";
import type { Tokens } from "../tokens";

const WORD = `(?:${PLACE}|[ "])+`;
const SUBTRACTIONS = `=${WORD}(?:;? *-${WORD}=${WORD})*;? *-${WORD}(?:=${WORD})?`;
const WORKING = pattern`^(?:${WORD}[*×]${WORD}=${WORD}(?:;? *\+${WORD})+=${WORD}|(?:${WORD}[/÷]| *√)${WORD}${SUBTRACTIONS})\s*$`;

/** The source without the marks that only part its steps, or null if it is no such line. */
export function inlineWorking(typed: Source): Source | null {
  if (!typed.has(/=[^=]*[-+]|root/i)) return null;
  const source = typed.replace(pattern`^(${WORD}) gives root `, "√$1=");
  return source.has(WORKING) ? source.replace(pattern`[;"]`, "") : null;
}

/** Each step takes away what one more digit of the root adds to its square. */
function ofRoot(
  [radicand, root, ...working]: readonly Word[],
  shifts: readonly number[],
): Constraint[] {
  const square = (word: Word): Formula => times(leaf(word), leaf(word));
  const minus = (a: Formula, b: Formula): Formula => chainOf("sum", a, true, b);
  const rest = working.length % 2 ? NOUGHT : leaf(working[working.length - 1]);
  const steps = shifts.flatMap((shift, i) => {
    const head = root.slice(0, root.length - shift);
    const before = square([...head.slice(0, -1), fixed(0)]);
    const part = leaf([fixed(0), ...radicand.slice(0, Math.max(0, radicand.length - 2 * shift))]);
    const taken = relate(minus(square(head), before), "=", leaf(working[2 * i]));
    return i === 0 ? [taken] : [taken, relate(minus(part, before), "=", leaf(working[2 * i - 1]))];
  });
  return [
    relate(plus(square(root), rest), "=", leaf(radicand)),
    relate(rest, "≤", plus(leaf(root), leaf(root))),
    ...zerosWithoutRows(
      root,
      shifts.map((shift) => ({ shift })),
    ),
    ...steps,
  ];
}

/** Reads `A×B=P+Q=C` with the units' product first, `A÷B=C-P=R-Q` or `√A=C-P=R-Q`. */
export function readInline({ tokens, template }: Tokens, placement: number = 0): Parsed {
  const words = tokens.filter((token) => typeof token !== "string");
  const shiftsFor = (word: Word, rows: number): number[] => {
    const shifts = placementsOf(word, rows)?.[placement];
    if (!shifts) throw unreadable(tokens[1] === "*" ? "partials" : "working");
    return shifts;
  };
  const falling = (word: Word, rows: number): number[] =>
    shiftsFor(word, Math.ceil(rows / 2)).reverse();
  if (tokens[0] === "√")
    return {
      constraints: ofRoot(words, falling(words[1], words.length - 2)),
      template,
      layout: null,
    };
  const [first, second, ...others] = words;
  const layout: Layout =
    tokens[1] === "*"
      ? {
          kind: "product",
          multiplicand: first,
          multiplier: second,
          partials: shiftsFor(second, others.length - 1).map((shift, i) => ({
            word: others[i],
            shift,
            padding: [],
          })),
          total: others[others.length - 1],
        }
      : divisionOf(
          [first, second, others[0]],
          others.slice(1),
          falling(others[0], others.length - 1),
        );
  return { constraints: constraintsOf(layout), template, layout };
}
