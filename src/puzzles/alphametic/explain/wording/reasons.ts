// Why a step holds, in sentences.
import { intervalOf } from "../../../../core/interval";
import { setOf } from "../digit-set";
import type { Justified } from "../justify";
import { unknownOf } from "../knowledge";
import type { Custom } from "../statement";
import { estimate, gapClause, inColumn, parityClause } from "./estimates";
import { described, digitList, nameAll, nameOf } from "./facts";
import type { Formatter } from "./formatter";
import { PRODUCT_WORDINGS } from "./products";
import { type Reader, sceneOf, type Wording, type Wordings } from "./scene";
import { ofAlgebra, ofTrials } from "./trials";

const WORDINGS: Wordings = {
  ...PRODUCT_WORDINGS,
  layout: (_, { writer, say, because }) => [
    because(say.POINTS[writer.clue.statement.line as Custom]),
  ],
  leadingCarry(_, { writer, say, step, because }) {
    const { high } = intervalOf(writer.clue.left, (word) => step.before.boundsOf(word));
    const point = say.POINTS.atMost(writer.place, writer.side("left"), writer.value(high));
    return [say.CLAIMS.longer, because(point)];
  },
  trials: ({ trials }, scene) => ofTrials(trials, scene),
  algebra: ({ derived }, scene) => ofAlgebra(derived, scene),
  parity: ({ target, odd }, scene) => [
    ...scene.writer.claim,
    scene.because(parityClause(target, odd, scene)),
  ],
  sameDigit({ twins, target }, { writer, format, say: { POINTS }, because }) {
    const same = POINTS.sameDigit(nameAll(twins, format));
    if (!target) return [...writer.claim, because(same)];
    const digits = described(target.digits, format.variables.ranges[target.unknown], format);
    return [
      ...writer.claim,
      because(POINTS.supposing(inColumn(target.unknown, writer), digits, same)),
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
  compare(_, { writers, format, say, because }) {
    const [above, below] = writers.map(({ clue }) => format.shown(clue.words[2]));
    const [more, less] = writers.map(({ clue }) => format.term(clue.words[1]));
    return [because(say.POINTS.compare(above, below, more, less))];
  },
  onlyDigit: (_, { format, say, because, step }) => [
    because(say.POINTS.onlyDigit(nameAll(step.tactic.unknowns, format), step.facts !== null)),
  ],
  onlyLetter: ({ digit }, { say, because, step }) => [
    because(say.POINTS.onlyLetter(digit, step.facts !== null)),
  ],
  sharedDigits({ letters, digits }, { format, say: { POINTS, TERMS }, because, step }) {
    const point = step.finding.facts ? POINTS.sharedDigits : POINTS.tooFewDigits;
    return [because(point(nameAll(letters, format), TERMS.allOf(digitList(digits, format))))];
  },
  candidates({ word }, { format, say: { POINTS, TERMS }, premises, step, fits }) {
    const isDigit = word.length === 1;
    const name = isDigit ? nameOf(word[0], format) : format.term(word);
    const values = isDigit
      ? digitList(setOf(fits.map((digits) => digits[word[0]])), format)
      : fits.map((digits) => format.with(digits).word(word));
    const point = fits.length > 0 ? POINTS.is(name, TERMS.anyOf(values)) : POINTS.fits([]);
    // Earlier steps may have said just this.
    const isRecalled = isDigit && step.premises.every((fact) => unknownOf(fact) === word[0]);
    return [TERMS.because(isRecalled ? [] : premises, point)];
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
