// From tokens to what they state: comparisons, divisions with a remainder, and conditions.
import { chainOf, type Expression, headOf } from "../../../core/expression";
import { parse, type Span, type Token } from "../../../core/parse";
import {
  type Condition,
  type Constraint,
  type Division,
  isRelation,
  type Relation,
  RELATIONS,
} from "../puzzle";
import { unreadable } from "./faults";
import type { Glyph } from "./glyphs";
import type { Marked } from "./tokens";

interface Statements<Leaf> {
  readonly comparisons: Constraint<Expression<Leaf>>[];
  readonly divisions: Division<Expression<Leaf>>[];
  readonly conditions: Condition<Expression<Leaf>>[];
}

const MARKS = `${RELATIONS}…:∈`;

/** What stands between two relations, with the relation or other mark that comes before it. */
interface Side<Leaf> {
  readonly mark: Relation | "…" | ":" | "∈" | null;
  /** Where the mark is, or where the equation starts. */
  readonly start: Glyph;
  readonly tokens: Token<Leaf>[];
  readonly spans: Span[];
}

const among = (token: unknown, signs: string): boolean =>
  typeof token === "string" && signs.includes(token);

/** A line goes on in the next where either would be broken without the other. */
function goesOn<Leaf>(
  tokens: readonly unknown[],
  at: number,
  sides: readonly Side<Leaf>[],
): boolean {
  let next = at;
  while (tokens[next] === "\n") next++;
  const last = sides[sides.length - 1].tokens.at(-1);
  if (sides[sides.length - 1].mark === "∈") return false;
  if (last === undefined || among(last, "+-*/^(")) return true;
  return among(tokens[next], `+*/^)…${RELATIONS}${sides.length === 1 ? "-" : ""}`);
}

/** Splits the tokens into equations, and each into its sides. */
export function splitSides<Leaf>(all: Marked<Leaf>): Side<Leaf>[][] {
  const equations: Side<Leaf>[][] = [];
  let sides: Side<Leaf>[] | null = null;
  for (let at = 0; at < all.tokens.length; at++) {
    const [token, span] = [all.tokens[at], all.spans[at]];
    if (token === "\n" && all.tokens[at - 1] === "\n") continue;
    if (token === ";" || token === "\n") {
      if (token === ";" || (sides && !goesOn(all.tokens, at, sides))) sides = null;
      continue;
    }
    if (!sides) equations.push((sides = [{ mark: null, start: span, tokens: [], spans: [] }]));
    if (among(token, MARKS))
      sides.push({ mark: token as Side<Leaf>["mark"], start: span, tokens: [], spans: [] });
    else {
      sides[sides.length - 1].tokens.push(token as Token<Leaf>);
      sides[sides.length - 1].spans.push(span);
    }
  }
  return equations;
}

const expressionOf = <Leaf>({ tokens, spans, start }: Side<Leaf>): Expression<Leaf> =>
  parse(tokens, "book", spans.length > 0 ? spans : [start]);

function divisionOf<Leaf>(sides: readonly Side<Leaf>[], dots: Glyph): Division<Expression<Leaf>> {
  const isInOrder = sides.length === 3 && sides[1].mark === "=" && sides[2].start === dots;
  const [work, quotient, remainder] = isInOrder ? sides.map(expressionOf) : [];
  const last = work?.kind === "product" && work.parts[work.parts.length - 1];
  if (!last || !last.inverse) throw unreadable("remainder", dots);
  return { dividend: headOf(work), divisor: last.expression, quotient, remainder };
}

/** `a:b:c=d:e:f` says that a÷b=d÷e and b÷c=e÷f. A single number may stand for a ratio of two. */
function comparisonsOf<Leaf>(sides: readonly Side<Leaf>[]): Constraint<Expression<Leaf>>[] {
  const comparisons: Constraint<Expression<Leaf>>[] = [];
  let lefts: Expression<Leaf>[] = [];
  for (let from = 0, to = 1; from < sides.length; from = to++) {
    while (sides[to]?.mark === ":") to++;
    const { mark, start } = sides[from];
    const terms = sides.slice(from, to).map(expressionOf);
    const rights =
      terms.length === 1
        ? terms
        : terms.slice(1).map((term, i) => chainOf("product", terms[i], true, term));
    if (from > 0 && !isRelation(mark)) throw unreadable("clause", start);
    if (from > 0 && lefts.length !== rights.length) throw unreadable("ratio", start);
    lefts.forEach((left, i) =>
      comparisons.push({ left, relation: mark as Relation, right: rights[i] }),
    );
    lefts = rights;
  }
  return comparisons;
}

export function statementsOf<Leaf>(marked: Marked<Leaf>): Statements<Leaf> {
  const statements: Statements<Leaf> = { comparisons: [], divisions: [], conditions: [] };
  const equations = splitSides(marked);
  if (equations.length === 0) throw unreadable("noEquals");
  for (const sides of equations) {
    const dots = sides.find(({ mark }) => mark === "…");
    const { property } = sides[sides.length - 1].start;
    if (dots) statements.divisions.push(divisionOf(sides, dots.start));
    else if (property && sides.length > 1 && sides.slice(1).every(({ mark }) => mark === "∈"))
      for (const side of sides.slice(0, -1))
        statements.conditions.push({ subject: expressionOf(side), property });
    else {
      const comparisons = comparisonsOf(sides);
      if (comparisons.length === 0)
        throw marked.tokens.some(isRelation)
          ? unreadable("clause", sides[0].start)
          : unreadable("noEquals");
      for (const comparison of comparisons) statements.comparisons.push(comparison);
    }
  }
  return statements;
}
