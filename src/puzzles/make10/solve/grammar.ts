// Turns rules into the productions that the search may use. The search itself is the same for all rules.
import {
  ANY,
  BRACKETED_LEFT,
  BRACKETED_RIGHT,
  FACT,
  familyOf,
  CALLS,
  indexOf,
  INVERSES,
  type Operator,
  type Operators,
  MINUS,
  NEGATE,
  NUMBER,
  OUTER_FACT,
  OUTER_SQRT,
  OVER,
  PLUS,
  POWER,
  PRODUCTS,
  SYMBOLS,
  SQRT,
  SUMS,
  TIMES,
} from "./operators";
import type { Rules } from "../rules";
import type { Shortcuts } from "./shortcuts";
import { ON_LEFT, ON_RIGHT } from "./values/pattern";

/** An operator, and those that its operands may have. A unary one has only a left operand. */
export interface Production {
  readonly operator: Operator;
  readonly left: Operators;
  readonly right: Operators;
  /** Those of the left operand when it is the smaller, as the other side may do for some. */
  readonly smallLeft: Operators;
  /** The sides that the smaller operand may take, or 0 for a unary step. */
  readonly sides: number;
}

/** A way to throw numbers away: one operand of the step is idle, and the other does the work. */
export interface Disposal extends Pick<Production, "operator" | "left" | "right"> {
  /** Its place among the disposals of a grammar. */
  readonly index: number;
  /** The value that the idle operand must have. */
  readonly idle: 0 | 1 | -1 | "any" | "nonzero" | "positive";
  readonly idleOnLeft: boolean;
  /** The value of the whole is the working operand's times this. */
  readonly sign: 1 | -1;
}

export interface Grammar {
  readonly rules: Rules;
  readonly shortcuts: Shortcuts;
  readonly binary: readonly Production[];
  /** Each may take the results of those before it. */
  readonly unary: readonly Production[];
  /** Both together. */
  readonly productions: readonly Production[];
  /** The same, by `indexOf` their operators. */
  readonly byOperator: readonly (Production | undefined)[];
  /** Every operator that a formula may have. */
  readonly operators: Operators;
  /** Empty unless solutions are told apart by their cores. */
  readonly disposals: readonly Disposal[];
}

/** The operands that each operator never takes, left and right, because another spelling stands in. */
const NOT_AS_WRITTEN: Record<Operator, [Operators, Operators]> = {
  [PLUS]: [0, SUMS], // a+(b-c) is a+b-c
  [TIMES]: [0, PRODUCTS], // a*(b/c) is a*b/c
  [NEGATE]: [PRODUCTS, 0], // -(a*b) is -a*b
};
const NOT_CANONICAL: Record<Operator, [Operators, Operators]> = {
  [PLUS]: [MINUS, SUMS], // a-b+c is a+c-b
  [MINUS]: [0, SUMS], // a-(b-c) is a+c-b
  [TIMES]: [OVER, PRODUCTS],
  [OVER]: [0, PRODUCTS],
};

/** Operator, idle value, whether it is on the left, sign. */
const DISPOSALS: readonly (readonly [Operator, Disposal["idle"], boolean, 1 | -1])[] = [
  [PLUS, 0, false, 1], // x+0
  [MINUS, 0, false, 1],
  [TIMES, 1, false, 1], // x*1
  [OVER, 1, false, 1],
  [POWER, 1, false, 1],
  [PLUS, 0, true, 1], // 0+x
  [TIMES, 1, true, 1],
  [MINUS, 0, true, -1], // 0-x
  [TIMES, -1, false, -1], // x*(2-3)
  [TIMES, -1, true, -1],
  [OVER, -1, false, -1],
  [TIMES, "any", false, 1], // 0*7, only where x is 0
  [TIMES, "any", true, 1],
  [OVER, "nonzero", false, 1],
  [POWER, "positive", false, 1],
];

/** The rules `integers` and `nonnegative`. NaN, which is no value, fails too. */
export const allows = ({ rules, shortcuts }: Grammar, key: number): boolean =>
  key >= shortcuts.least && (!rules.integers || Number.isInteger(key));

/** Only a working value of 0 swallows an operand of any value. */
export const swallows = (disposal: Disposal): boolean => typeof disposal.idle === "string";

export const workingOperators = ({ idleOnLeft, left, right }: Disposal): Operators =>
  idleOnLeft ? right : left;

export function grammarOf(rules: Rules, shortcuts: Shortcuts, hasTiles: boolean): Grammar {
  const { anyOrder, canonical, leadingMinus } = shortcuts;
  const nonnegative = shortcuts.least === 0;
  // a+b*c has the core of b*c+a, which comes first and costs no more.
  const commutes =
    rules.sameness !== "text" && !(rules.ordered || leadingMinus || (rules.negate && rules.flat));
  // But -a+b is tidier than b+-a.
  const mayLeadWithMinus = rules.negate ? NEGATE | PRODUCTS : 0;
  const production = (
    operator: Operator,
    notLeft: Operators = 0,
    notRight: Operators = 0,
  ): Production => {
    const left = ANY & ~notLeft & ~(rules.flat ? BRACKETED_LEFT[indexOf(operator)] : 0);
    const right = ANY & ~notRight & ~(rules.flat ? BRACKETED_RIGHT[indexOf(operator)] : 0);
    const isSymmetric = (operator & (PLUS | TIMES)) !== 0;
    const smallLeft =
      isSymmetric && commutes ? left & (familyOf(operator) | mayLeadWithMinus) : left;
    const sides = operator > POWER ? 0 : isSymmetric && canonical ? ON_RIGHT : ON_RIGHT | ON_LEFT;
    return { operator, left, right, smallLeft, sides };
  };
  const operators = [PLUS, MINUS, TIMES, OVER].filter((operator) =>
    rules.signs.includes(SYMBOLS[indexOf(operator)]),
  );
  if (rules.power) operators.push(POWER);
  // A tile cannot be spelled another way.
  const barred = canonical ? NOT_CANONICAL : hasTiles ? {} : NOT_AS_WRITTEN;

  const functions = (fact: Operator, sqrt: Operator, notOn: Operators): Production[] => [
    ...(rules.factorial ? [production(fact, notOn)] : []),
    ...(rules.root ? [production(sqrt, notOn)] : []),
  ];
  const notNegated = NEGATE | (barred[NEGATE]?.[0] ?? 0);
  const negation = rules.negate && !nonnegative ? [production(NEGATE, notNegated)] : [];

  const disposals = DISPOSALS.filter(
    ([operator, , onLeft, sign]) =>
      rules.sameness === "core" &&
      operators.includes(operator) &&
      (sign > 0 || !(nonnegative || (canonical && rules.negate))) &&
      // Where any order will do, x+0 and x*1 do for x-0 and x/1.
      !(anyOrder && operator & INVERSES && !onLeft) &&
      (!onLeft || rules.ordered || leadingMinus || operator === MINUS),
  ).map(([operator, idle, idleOnLeft, sign], index) => {
    const { left, right } = production(operator);
    // Inside a canonical formula, x+0 and x*1 serve only to part a third FACT or SQRT from two.
    const parts = canonical && sign > 0 && typeof idle === "number";
    const working = parts ? OUTER_FACT | OUTER_SQRT : ANY;
    return { operator, left: left & working, right, index, idle, idleOnLeft, sign };
  });

  const binary = operators.map((operator) =>
    production(operator, barred[operator]?.[0], barred[operator]?.[1]),
  );
  const unary = [
    ...negation,
    ...functions(FACT, SQRT, CALLS),
    ...functions(OUTER_FACT, OUTER_SQRT, ~(FACT | SQRT)),
    ...negation,
  ];
  const productions = [...binary, ...unary];
  const byOperator: Production[] = [];
  for (const each of productions) byOperator[indexOf(each.operator)] = each;
  const leaves = NUMBER | (leadingMinus ? NEGATE : 0);
  return {
    rules,
    shortcuts,
    binary,
    unary,
    productions,
    byOperator,
    operators: productions.reduce((all, { operator }) => all | operator, leaves),
    disposals,
  };
}
