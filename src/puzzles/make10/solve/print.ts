import { printedSigns } from "../../../core/signs";
import type { ExpressionNode } from "./node";
import {
  BRACKETED_LEFT,
  BRACKETED_RIGHT,
  FACTS,
  CALLS,
  indexOf,
  MINUS,
  NEGATE,
  NUMBER,
  SYMBOLS,
  SQRTS,
} from "./operators";

const bracketed = (text: string, needed: boolean | number): string => (needed ? `(${text})` : text);

function write(node: ExpressionNode, pretty: boolean): string {
  const { operator, left, right } = node;
  if (operator === NUMBER) return `${node.goal.key}`;
  const index = indexOf(operator);
  const first = pretty ? write(left, true) : printFormula(left);
  if (operator & CALLS && !pretty) return `${operator & FACTS ? "FACT" : "SQRT"}(${first})`;
  // 3!! and √4! could be read in two ways.
  const unclear = operator & CALLS && left.operator & (operator & FACTS ? CALLS : FACTS);
  const operand = bracketed(first, left.operator & BRACKETED_LEFT[index] || unclear);
  if (operator & (CALLS | NEGATE))
    return operator & FACTS ? `${operand}!` : (operator & SQRTS ? "√" : "-") + operand;
  const second = pretty ? write(right, true) : printFormula(right);
  const doubled = operator === MINUS && right.startsWithMinus;
  return (
    operand + SYMBOLS[index] + bracketed(second, right.operator & BRACKETED_RIGHT[index] || doubled)
  );
}

/** An Excel formula without its `=`. Formulas share their operands, so each is written once. */
export const printFormula = (node: ExpressionNode): string => (node.text ??= write(node, false));

/** With the signs of a schoolbook: `× ÷ − ! √`. */
export const printPretty = (node: ExpressionNode): string => printedSigns(write(node, true));
