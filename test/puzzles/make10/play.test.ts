import fc from "fast-check";
import { equal } from "../../../src/core/fraction";
import { createContext } from "../../../src/puzzles/context";
import { make10 } from "../../../src/puzzles/make10";
import { hintsOf } from "../../../src/puzzles/make10/play/hints";
import { review } from "../../../src/puzzles/make10/play/review";
import {
  actionsOf,
  legalMoves,
  type Move,
  positionsOf,
  type Tile,
} from "../../../src/puzzles/make10/play/tiles";
import type { Puzzle } from "../../../src/puzzles/make10/puzzle";

const context = createContext();
const puzzleOf = (hand: string, target = 10, rules = "") =>
  make10.parse(hand, { target, rules }, context);
const move = (operator: Move["operator"], ...operands: number[]) => ({ operator, operands });
const texts = (puzzle: Puzzle, ...moves: Move[]) =>
  hintsOf(puzzle, moves, context).map(({ text }) => text.en);

describe("hints", () => {
  test("go from whether it can be done, through its signs and its end, to a step", () => {
    expect(texts(puzzleOf("1158"))).toEqual([
      "10 can be made from these numbers.",
      "There is a way that uses only − and ÷. It goes through a fraction.",
      "Try to end with 8÷(4/5).",
      "Try 1÷5=1/5 next.",
    ]);
  });

  test("follow the player's own way", () => {
    expect(texts(puzzleOf("6789"), move("+", 1, 2), move("*", 0, 1))).toEqual([
      "It can still be done from here.",
      "There is a way that uses only ÷.",
      "Try 90÷9=10 next.",
    ]);
  });

  test("say how far to go back from a dead end", () => {
    const moves = [move("-", 3, 1), move("+", 0, 1), move("+", 0, 1)];
    expect(hintsOf(puzzleOf("6789"), moves, context).map(({ undo }) => undo)).toEqual([
      undefined,
      2,
    ]);
  });

  test("say when the target cannot be made", () => {
    expect(texts(puzzleOf("1111"))).toEqual(["10 cannot be made from these numbers."]);
    expect(texts(puzzleOf("25 50 75 100 3 6", 340, "countdown"))[0]).toMatch(
      /^340 cannot.*(339|341)/,
    );
  });

  test("know that 12 may be on its way to 123", () => {
    const puzzle = puzzleOf("123456789", 100, "komachi +-");
    const joined = [move("join", 3, 4), move("join", 4, 5), move("join", 5, 6), move("join", 0, 1)];
    expect(texts(puzzle, ...joined).at(-1)).toBe("Try putting 12 and 3 together to make 123.");
  });

  const nextOf = (tiles: Tile[], { rules }: Puzzle) =>
    actionsOf(rules).flatMap(({ operator }) => [...legalMoves(tiles, rules, operator)]);
  const isSolved = (tiles: Tile[], { target, rules }: Puzzle) =>
    (tiles.length === 1 || rules.subset) && tiles.some(({ value }) => equal(value, target));
  const valuesOf = (tiles: Tile[]) => tiles.map(({ text }) => text).join();
  /** The slow twin: every sequence of moves that change something. */
  const canSolve = (tiles: Tile[], puzzle: Puzzle): boolean =>
    isSolved(tiles, puzzle) ||
    nextOf(tiles, puzzle).some(
      ([, next]) => valuesOf(next) !== valuesOf(tiles) && canSolve(next, puzzle),
    );

  test("find a way just when some moves do, and following them solves the puzzle", () => {
    const scale = Number(process.env.FUZZ ?? 1);
    const plain = "ordered integers nonnegative flat join subset power minus".split(" ");
    const digits = (length: number) =>
      fc.array(fc.nat(9), { minLength: length, maxLength: length });
    const games = fc.oneof(
      fc.tuple(digits(4), fc.subarray(plain, { maxLength: 3 })),
      fc.tuple(
        digits(3),
        fc.subarray([...plain, "factorial", "root", "negate", "+*"], { maxLength: 3 }),
      ),
    );
    let solved = 0;
    fc.assert(
      fc.property(
        games,
        fc.integer({ min: -2, max: 12 }),
        fc.nat(),
        ([hand, words], target, pick) => {
          const puzzle = puzzleOf(hand.join(", "), target, words.join(" "));
          const now = () => positionsOf(puzzle, moves).at(-1)!;
          const moves: Move[] = [];
          const openings = nextOf(now(), puzzle);
          if (openings.length > 0) moves.push(openings[pick % openings.length][0]);
          const isOpen = canSolve(now(), puzzle);
          for (let turn = 0; turn < 20; turn++) {
            const next = hintsOf(puzzle, moves, context).at(-1)?.move;
            if (!next) break;
            moves.push(next);
          }
          expect([moves, isSolved(now(), puzzle)]).toEqual([moves, isOpen]);
          solved += Number(isOpen);
        },
      ),
      { seed: 15 * scale, numRuns: 50 * scale },
    );
    expect(solved).toBeGreaterThan(5);
  });
});

describe("a review", () => {
  test("tells a new solution from one that was found, and counts down", () => {
    const found: string[] = [];
    const answers = ["(9-7)×8-6", "9-7=2, 8×2=16, 16-6=10", "6-8÷(7-9)", "8÷(9-7)+6", "6÷9×(8+7)"];
    const reviews = answers.map((answer) => {
      const result = review(puzzleOf("6789"), answer, found, context);
      if (!result.correct) throw new Error(result.reason.en);
      found.push(result.key);
      return [result.isNew, result.left];
    });
    expect(reviews).toEqual([
      [true, 2],
      [false, 2],
      [true, 1],
      [false, 1],
      [true, 0],
    ]);
  });

  test("gives the reason for a wrong answer", () => {
    expect(review(puzzleOf("6789"), "6+7+8+9", [], context)).toMatchObject({
      correct: false,
      reason: { en: "That makes 30, not 10." },
    });
  });

  test("takes the nearest value on either side, but only where the target cannot be made", () => {
    const judge = (answer: string, target: number) =>
      review(puzzleOf("2, 4", target, "closest"), answer, [], context);
    for (const answer of ["2+4", "2×4"])
      expect(judge(answer, 7)).toMatchObject({ correct: true, exact: false, left: 1 });
    expect([judge("4-2", 7).correct, judge("2+4", 8).correct]).toEqual([false, false]);
  });

  test("does not count all the solutions of a large hand", () => {
    const result = review(puzzleOf("1234567", 28), "1+2+3+4+5+6+7", [], context);
    expect(result).toMatchObject({ left: 50, more: true });
  });
});
