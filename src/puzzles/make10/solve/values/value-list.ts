import type { Memory } from "./memory";
import type { Origins } from "./origins";

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** With so few bits, a hash is a small integer in every engine. */
const HASH_BITS = 30;

export function hashOf(key: number): number {
  double[0] = key;
  return Math.imul(halves[0] ^ halves[1] ^ (halves[1] >>> 15), 0x9e3779b1) >>> (32 - HASH_BITS);
}

/** An entry takes four doubles: key, n, d, and one whose first word is its origins. */
export const ENTRY = 4;

/** Values in order of arrival, with a Bloom filter so sparse that a missing one hardly ever costs a wrong branch. */
export abstract class ValueList {
  size = 0;
  protected doubles!: Float64Array;
  protected words!: Int32Array;
  /** The first double of the entries. */
  protected start = 0;
  /** The first word of the filter, and the shift that leaves of a hash the index of a bit. */
  protected filter = 0;
  protected shift = 0;
  /** The first word of a hash table, with a slot for each word of the filter. One holds an index plus 1. */
  protected slots = 0;

  key(index: number): number {
    return this.doubles[this.start + ENTRY * index];
  }

  n(index: number): number {
    return this.doubles[this.start + ENTRY * index + 1];
  }

  d(index: number): number {
    return this.doubles[this.start + ENTRY * index + 2];
  }

  origins(index: number): Origins {
    return this.words[2 * (this.start + ENTRY * index + 3)];
  }

  mayHave(hash: number): boolean {
    const bit = hash >> this.shift;
    return ((this.words[this.filter + (bit >> 5)] >> bit) & 1) !== 0;
  }

  /** Takes empty room: for the entries, and for a filter of at least so many bits. */
  protected allocate(memory: Memory, entries: number, bits: number): void {
    const width = 32 - Math.clz32(Math.max(bits, 32) - 1);
    const { doubles, words, start } = memory.allocate(ENTRY * entries + (1 << (width - 5)));
    this.doubles = doubles;
    this.words = words;
    this.start = start;
    this.filter = 2 * (start + ENTRY * entries);
    this.slots = this.filter + (1 << (width - 5));
    this.shift = HASH_BITS - width;
  }

  /** Writes an entry's value. Returns the word of its origins. */
  protected store(index: number, key: number, n: number, d: number): number {
    const { doubles } = this;
    const at = this.start + ENTRY * index;
    doubles[at] = key;
    doubles[at + 1] = n;
    doubles[at + 2] = d;
    return 2 * (at + 3);
  }

  /** Puts a value into the filter. Returns its bit. */
  protected mark(key: number): number {
    const bit = hashOf(key) >> this.shift;
    this.words[this.filter + (bit >> 5)] |= 1 << bit;
    return bit;
  }
}
