import { printedSigns } from "../../../core/signs";
import type { ExpressionNode } from "./node";
import {
  BRACKETED_LEFT,
  BRACKETED_RIGHT,
  FACTS,
  FUNCTIONS,
  indexOf,
  MINUS,
  NEGATE,
  NUMBER,
  SIGNS,
  SQRTS,
} from "./operators";

const bracketed = (text: string, needed: boolean | number): string => (needed ? `(${text})` : text);

function write(node: ExpressionNode, pretty: boolean): string {
  const { operator, left, right } = node;
  if (operator === NUMBER) return `${node.goal.key}`;
  const index = indexOf(operator);
  const first = pretty ? write(left, true) : print(left);
  if (operator & FUNCTIONS && !pretty) return `${operator & FACTS ? "FACT" : "SQRT"}(${first})`;
  // 3!! and √4! could be read in two ways.
  const unclear = operator & FUNCTIONS && left.operator & (operator & FACTS ? FUNCTIONS : FACTS);
  const operand = bracketed(first, left.operator & BRACKETED_LEFT[index] || unclear);
  if (operator & (FUNCTIONS | NEGATE))
    return operator & FACTS ? `${operand}!` : (operator & SQRTS ? "√" : "-") + operand;
  const second = pretty ? write(right, true) : print(right);
  const doubled = operator === MINUS && right.startsWithMinus;
  return (
    operand + SIGNS[index] + bracketed(second, right.operator & BRACKETED_RIGHT[index] || doubled)
  );
}

/** An Excel formula without its `=`. Formulas share their operands, so each is written once. */
export const print = (node: ExpressionNode): string => (node.text ??= write(node, false));

/** With the signs of a schoolbook: `× ÷ − ! √`. */
export const printPretty = (node: ExpressionNode): string => printedSigns(write(node, true));
