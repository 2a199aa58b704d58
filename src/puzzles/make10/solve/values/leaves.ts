// What a hand is when it is written as one piece: a number, its digits joined, or a player's tile.
//
// Two kinds of number in a hand are not what they seem. Where there are tiles, each number from
// FIRST_TILE up stands for one. And under `minus`, a negative number is the one that is written
// first, with its minus.
import { raise } from "../../../../core/whole-numbers";
import { nodeOf } from "../expression";
import type { Grammar } from "../grammar";
import { ExpressionNode, type NodeValue } from "../node";
import { NEGATE, NUMBER } from "../operators";
import type { SearchContext } from "./context";
import { dealtNumbers } from "./sub-hand";
import type { Subproblem } from "./subproblem";

export const FIRST_TILE = 10;

const resultOf = (subproblem: Subproblem, key: number): NodeValue => ({
  subproblem,
  key,
  n: key,
  d: 1,
});

const hasMinus = (node: ExpressionNode): boolean =>
  node.operator === NEGATE || (node.operator !== NUMBER && hasMinus(node.left));

export class Leaves {
  constructor(
    private readonly grammar: Grammar,
    private readonly context: SearchContext,
  ) {}

  all(hand: Subproblem): ExpressionNode[] {
    const tile = hand.size === 1 && this.tile(hand.last);
    return tile ? [tile] : this.joined(hand).map((key) => this.number(hand, resultOf(hand, key)));
  }

  /** The one that has a goal's value, if any does. */
  find(hand: Subproblem, goal: NodeValue): ExpressionNode | undefined {
    if (hand.size === 1) {
      const tile = this.tile(hand.last);
      if (tile) return tile.goal.key === goal.key ? tile : undefined;
      return goal.key === hand.last ? this.number(hand, goal) : undefined;
    }
    const { join, ordered } = this.grammar.rules;
    if (!join || hand.working < hand.size) return undefined;
    if (Math.abs(goal.key) < raise(10, hand.size - 1)) return undefined;
    const digits = `${goal.key}`.match(/-?./g) as string[];
    if (!ordered) digits.sort();
    return digits.join() === dealtNumbers(hand).join() ? this.number(hand, goal) : undefined;
  }

  /** Under `minus`: the hand as it is, and with each number that may be written first negated. */
  signings(numbers: readonly number[]): (readonly number[])[] {
    const led = (at: number): number[][] =>
      at > 0 && this.grammar.rules.ordered
        ? []
        : [[-numbers[at], ...numbers.filter((_, i) => i !== at)]];
    const tiles = numbers.map((number) => this.tile(number));
    const [signed, ...more] = [...tiles.keys()].filter((at) => tiles[at] && hasMinus(tiles[at]));
    if (signed !== undefined) return more.length > 0 ? [] : led(signed);
    const mayLead = (number: number, at: number): boolean =>
      number > 0 && numbers.indexOf(number) === at && (!tiles[at] || tiles[at].operator === NUMBER);
    return [numbers, ...numbers.flatMap((number, at) => (mayLead(number, at) ? led(at) : []))];
  }

  private tile(number: number): ExpressionNode | undefined {
    const { tiles, arithmetic } = this.context;
    if (tiles.length === 0 || Math.abs(number) < FIRST_TILE) return undefined;
    const tile = tiles[Math.abs(number) - FIRST_TILE];
    const isNegated = number < 0 && tile.kind === "leaf";
    return nodeOf(isNegated ? { kind: "negate", operand: tile } : tile, arithmetic);
  }

  private number(hand: Subproblem, result: NodeValue): ExpressionNode {
    if (result.key >= 0) return new ExpressionNode(NUMBER, result);
    return new ExpressionNode(NEGATE, result, this.number(hand, resultOf(hand, -result.key)));
  }

  private joined(hand: Subproblem): readonly number[] {
    if (hand.size === 1) return [hand.last];
    if (!this.grammar.rules.join || dealtNumbers(hand).some((number) => Math.abs(number) > 9))
      return [];
    return hand.pattern.lefts.flatMap((left) => {
      const { size, last } = hand.others(left);
      const heads = size === 1 ? this.joined(hand.part(left)) : [];
      return heads.flatMap((head) => (head ? [10 * head + Math.sign(head) * last] : []));
    });
  }
}
