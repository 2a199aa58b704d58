// Why a step holds, in sentences.
import { intervalOf } from "../../../../core/interval";
import { setOf } from "../digit-set";
import type { Justified } from "../justify";
import { isDigitFact } from "../knowledge";
import type { Custom } from "../statement";
import { estimate, gapClause, inColumn, parityClause } from "./estimates";
import { described, listed, nameOf } from "./facts";
import type { Notation } from "./notation";
import { PRODUCT_WORDINGS } from "./products";
import { type Reader, sceneOf, type Wording, type Wordings } from "./scene";
import { ofAlgebra, ofTrials } from "./trials";

const WORDINGS: Wordings = {
  ...PRODUCT_WORDINGS,
  layout: (_, { writer, say, because }) => [
    because(say.POINTS[writer.clue.statement.line as Custom]),
  ],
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
  const sentences = (WORDINGS[reason.type] as Wording)(reason, scene);
  // The technique may have been content, and only the premises leave no digit.
  const clashes = !step.facts && !step.cases && facts && reason.type !== "onlyDigit";
  return TERMS.sentences(clashes ? [...sentences, CLAIMS.noDigitLeft] : sentences);
}
