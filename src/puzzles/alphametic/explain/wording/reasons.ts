// Why a step holds, in sentences.
import { operandsOf } from "../../../../core/expression";
import { intervalOf } from "../../../../core/interval";
import { valueAt } from "../../solve/exact";
import { setOf } from "../digit-set";
import type { Justified } from "../justify";
import { isDigitFact } from "../knowledge";
import type { Reason } from "../moves";
import type { Custom } from "../statements";
import { primesOf } from "../techniques/factors";
import { estimate, gapClause, inColumn, parityClause } from "./estimates";
import { described, listed, nameOf } from "./facts";
import type { Notation } from "./notation";
import { type Reader, type Scene, sceneOf } from "./scene";
import { ofAlgebra, ofTrials } from "./trials";

const factorised = (number: number, notation: Notation): string =>
  primesOf(number).length > 1
    ? primesOf(number)
        .map((prime) => notation.value(prime))
        .join("×")
    : "";

type Wording<Type extends Reason["type"]> = (
  reason: Reason & { type: Type },
  scene: Scene,
) => string[];

const WORDINGS: { [Type in Reason["type"]]: Wording<Type> } = {
  layout: (_, { writer, say, because }) => [
    because(say.POINTS[writer.clue.statement.line as Custom]),
  ],
  timesOne({ word }, { writer, notation, say: { POINTS }, because }) {
    const product = writer.clue.words[2];
    const [first, leading] = [word, product].map(([place]) => notation.term([place]));
    return [
      ...writer.claim,
      because(
        word.length === 1
          ? POINTS.timesOne(notation.voice.say.TERMS.quoted(notation.word(product)))
          : POINTS.startsWithOne(first, leading),
      ),
    ];
  },
  sieve({ kept, fits, byLastDigit, size }, { writer, notation, say: { POINTS, TERMS }, because }) {
    const { base } = notation.clues.puzzle;
    const { length } = writer.clue.words.at(-1) ?? [];
    const isLength = size?.low === base ** (length - 1) && size.high === base ** length - 1;
    const [low, high] = [size?.low ?? 0, size?.high ?? 0].map((value) => notation.value(value));
    const between = size?.low ? TERMS.fromTo(low, high) : TERMS.orLess(high);
    const range = !size ? "" : isLength ? POINTS.long(length) : between;
    const worked = kept.map((digits) => writer.worked(writer.clue.left, digits));
    const outcome =
      fits.length < kept.length
        ? [TERMS.sentence(POINTS.among(fits.map((digits) => writer.fit(digits))))]
        : [];
    return [...writer.claim, because(POINTS.sieved(byLastDigit, range, worked)), ...outcome];
  },
  division(_, { writer, notation, say, because }) {
    const [divisor] = operandsOf(operandsOf(writer.clue.left)[0]);
    const [whole, part] = [writer.clue.right, divisor].map((side) =>
      valueAt(side, notation.digits, notation.clues.puzzle.base),
    );
    const [a, b, quotient, rest] = [whole, part, Math.floor(whole / part), whole % part].map(
      (value) => notation.value(value),
    );
    return [because(say.POINTS.divided(`${a}÷${b}`, quotient, rest))];
  },
  leadingCarry(_, { writer, say, step, premises }) {
    const { high } = intervalOf(writer.clue.left, (word) => step.before.boundsOf(word));
    return [
      say.CLAIMS.longer,
      say.TERMS.because(
        premises,
        say.POINTS.atMost(writer.place, writer.side("left"), writer.value(high)),
      ),
    ];
  },
  trials: ({ trials }, scene) => ofTrials(trials, scene),
  algebra: ({ derived, trials }, scene) => ofAlgebra(derived, trials, scene),
  factors({ product, fits }, { writer, notation, say, premises }) {
    const primes = say.POINTS.factorised(notation.value(product), factorised(product, notation));
    return [
      ...writer.claim,
      say.TERMS.because(
        [...premises, primes],
        say.POINTS.fits(fits.map((digits) => writer.fit(digits))),
      ),
    ];
  },
  multiple({ factor, prime }, { writer, notation, say, step, because }) {
    const [one, other, answer] = writer.clue.words.map((word) => notation.term(word));
    const parts = [notation.value(factor), factorised(factor, notation)].filter(Boolean).join("=");
    const sentence = because(
      say.POINTS.multiple(answer, parts, [...new Set([one, other])], notation.value(prime)),
    );
    return step.finding.facts ? [sentence] : [sentence, say.CLAIMS.noDigitLeft];
  },
  parity: ({ target, odd }, scene) => [
    ...scene.writer.claim,
    scene.because(parityClause(target, odd, scene)),
  ],
  sameDigit({ twins, target }, { writer, notation, say, because, step }) {
    const same = say.POINTS.sameDigit(say.TERMS.allOf(twins.map((twin) => nameOf(twin, notation))));
    const digits =
      target && described(target.digits, step.before.variables.ranges[target.unknown], notation);
    return [
      ...writer.claim,
      because(
        target && digits
          ? say.POINTS.supposing(inColumn(target.unknown, writer), digits, same)
          : same,
      ),
    ];
  },
  size: ({ target, gaps }, scene) => [
    ...scene.writer.claim,
    ...gaps.map((gap, i) =>
      scene.say.TERMS.because(i ? [] : scene.premises, gapClause(gap, target, scene)),
    ),
  ],
  bounds({ solved, extremes }, { notation, say, therefore, step }) {
    const point = say.POINTS.estimate(
      notation.term(solved.word),
      estimate(extremes.low, notation),
      estimate(extremes.high, notation),
    );
    return [...therefore(point), ...(step.finding.facts ? [] : [say.CLAIMS.noDigitLeft])];
  },
  compare({ larger, smaller }, { notation, say, because }) {
    const [[, more, above], [, less, below]] = [larger.words, smaller.words];
    return [
      because(
        say.POINTS.compare(
          notation.shown(above),
          notation.shown(below),
          notation.term(more),
          notation.term(less),
        ),
      ),
    ];
  },
  onlyDigit: ({ target }, { notation, say, because, step }) => [
    because(say.POINTS.onlyDigit(nameOf(target, notation), step.facts !== null)),
  ],
  onlyLetter: ({ digit }, { say, because, step }) => [
    because(say.POINTS.onlyLetter(digit, step.facts !== null)),
  ],
  sharedDigits({ letters, digits }, { notation, say: { POINTS, TERMS }, because, step }) {
    const names = TERMS.allOf(letters.map((letter) => nameOf(letter, notation)));
    return [
      because(
        (step.finding.facts ? POINTS.sharedDigits : POINTS.tooFewDigits)(
          names,
          TERMS.allOf(listed(digits, notation)),
        ),
      ),
    ];
  },
  candidates({ word }, { notation, say: { POINTS, TERMS }, premises, step }) {
    const cases = step.finding.cases ?? [];
    const [name, values] =
      word.length > 1
        ? [
            notation.term(word),
            TERMS.anyOf(cases.map((digits) => notation.with(digits).word(word))),
          ]
        : [
            nameOf(word[0], notation),
            TERMS.anyOf(listed(setOf(cases.map((digits) => digits[word[0]])), notation)),
          ];
    // Earlier steps may have said just this.
    const isRecalled =
      word.length === 1 &&
      step.premises.every((fact) => isDigitFact(fact) && fact.unknown === word[0]);
    return [
      TERMS.because(
        isRecalled ? [] : premises,
        cases.length > 0 ? POINTS.is(name, values) : POINTS.fits([]),
      ),
    ];
  },
};

export function whyOf(step: Justified, reader: Reader, page: Notation): string {
  const scene = sceneOf(step, reader, page);
  const { TERMS, CLAIMS } = scene.say;
  const { reason, facts } = step.finding;
  const sentences = (WORDINGS[reason.type] as Wording<Reason["type"]>)(reason, scene);
  // The technique may have been content, and only the premises leave no digit.
  const clashes = !step.facts && !step.cases && facts && reason.type !== "onlyDigit";
  return TERMS.sentences(clashes ? [...sentences, CLAIMS.noDigitLeft] : sentences);
}
