// The wording of the techniques that are only for products and divisions.
import { primesOf } from "../techniques/factors";
import { divisionIn } from "../techniques/trial";
import type { Formatter } from "./formatter";
import type { Wordings } from "./scene";

function factorised(number: number, format: Formatter): string {
  const primes = primesOf(number).map((prime) => format.value(prime));
  return primes.length > 1 ? primes.join("×") : "";
}

export const PRODUCT_WORDINGS = {
  timesOne({ word }, { writer, format, say: { POINTS }, because }) {
    const product = writer.clue.words[2];
    const [first, leading] = [word, product].map(([place]) => format.term([place]));
    return [
      ...writer.claim,
      because(
        word.length === 1
          ? POINTS.timesOne(format.say.TERMS.quoted(format.word(product)))
          : POINTS.startsWithOne(first, leading),
      ),
    ];
  },
  sieve({ kept, byLastDigit, size }, { writer, format, fits, say: { POINTS, TERMS }, because }) {
    const { base } = format;
    const { length } = writer.clue.words.at(-1) ?? [];
    const isLength = size?.low === base ** (length - 1) && size.high === base ** length - 1;
    const [low, high] = [size?.low ?? 0, size?.high ?? 0].map((value) => format.value(value));
    const between = size?.low ? TERMS.fromTo(low, high) : TERMS.orLess(high);
    const range = !size ? "" : isLength ? POINTS.long(length) : between;
    const worked = kept.map((digits) => writer.worked(writer.clue.left, digits));
    const outcome =
      fits.length < kept.length ? [TERMS.sentence(POINTS.among(writer.fits(fits)))] : [];
    return [...writer.claim, because(POINTS.sieved(byLastDigit, range, worked)), ...outcome];
  },
  factors({ product }, { writer, format, fits, say, premises }) {
    const primes = say.POINTS.factorised(format.value(product), factorised(product, format));
    return [...writer.claim, say.TERMS.because([...premises, primes], writer.only(fits))];
  },
  multiple({ factor, prime }, { writer, format, say, step, because }) {
    const [one, other, answer] = writer.clue.words.map((word) => format.term(word));
    const parts = [format.value(factor), factorised(factor, format)].filter(Boolean).join("=");
    const sentence = because(
      say.POINTS.multiple(answer, parts, [...new Set([one, other])], format.value(prime)),
    );
    return step.finding.facts ? [sentence] : [sentence, say.CLAIMS.noDigitLeft];
  },
  division(_, { writer, format, say, because }) {
    const [whole, part] = divisionIn(writer.clue, format.digits, format.base);
    const [a, b, quotient, rest] = [whole, part, Math.floor(whole / part), whole % part].map(
      (value) => format.value(value),
    );
    return [because(say.POINTS.divided(`${a}÷${b}`, quotient, rest))];
  },
} satisfies Partial<Wordings>;
