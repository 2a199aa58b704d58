// Why a step holds, in sentences.
import { intervalOf } from "../../../../core/interval";
import { setOf } from "../digit-set";
import type { Justified } from "../justify";
import { isDigitFact } from "../knowledge";
import type { Custom } from "../statement";
import { estimate, gapClause, inColumn, parityClause } from "./estimates";
import { described, digitList, nameOf } from "./facts";
import type { Formatter } from "./formatter";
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
  sameDigit({ twins, target }, { writer, format, say, because, step }) {
    const same = say.POINTS.sameDigit(say.TERMS.allOf(twins.map((twin) => nameOf(twin, format))));
    const digits =
      target && described(target.digits, step.before.variables.ranges[target.unknown], format);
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
  bounds({ solved, extremes }, { format, say, therefore, step }) {
    const point = say.POINTS.estimate(
      format.term(solved.word),
      estimate(extremes.low, format),
      estimate(extremes.high, format),
    );
    return [...therefore(point), ...(step.finding.facts ? [] : [say.CLAIMS.noDigitLeft])];
  },
  compare({ larger, smaller }, { format, say, because }) {
    const [[, more, above], [, less, below]] = [larger.words, smaller.words];
    return [
      because(
        say.POINTS.compare(
          format.shown(above),
          format.shown(below),
          format.term(more),
          format.term(less),
        ),
      ),
    ];
  },
  onlyDigit: ({ target }, { format, say, because, step }) => [
    because(say.POINTS.onlyDigit(nameOf(target, format), step.facts !== null)),
  ],
  onlyLetter: ({ digit }, { say, because, step }) => [
    because(say.POINTS.onlyLetter(digit, step.facts !== null)),
  ],
  sharedDigits({ letters, digits }, { format, say: { POINTS, TERMS }, because, step }) {
    const names = TERMS.allOf(letters.map((letter) => nameOf(letter, format)));
    return [
      because(
        (step.finding.facts ? POINTS.sharedDigits : POINTS.tooFewDigits)(
          names,
          TERMS.allOf(digitList(digits, format)),
        ),
      ),
    ];
  },
  candidates({ word }, { format, say: { POINTS, TERMS }, premises, step }) {
    const cases = step.finding.cases ?? [];
    const [name, values] =
      word.length > 1
        ? [format.term(word), TERMS.anyOf(cases.map((digits) => format.with(digits).word(word)))]
        : [
            nameOf(word[0], format),
            TERMS.anyOf(digitList(setOf(cases.map((digits) => digits[word[0]])), format)),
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

export function whyOf(step: Justified, reader: Reader, page: Formatter): string {
  const scene = sceneOf(step, reader, page);
  const { TERMS, CLAIMS } = scene.say;
  const { reason, facts } = step.finding;
  const sentences = (WORDINGS[reason.type] as Wording)(reason, scene);
  // The technique may have been content, and only the premises leave no digit.
  const clashes = !step.facts && !step.cases && facts && reason.type !== "onlyDigit";
  return TERMS.sentences(clashes ? [...sentences, CLAIMS.noDigitLeft] : sentences);
}
