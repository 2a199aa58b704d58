/** Thrown when a search would need more memory than an add-in can count on. */
export class OutOfMemory extends Error {}

const MEGABYTE = 2 ** 20;
/** Past this, nothing is kept merely to save time. */
const COMFORTABLE = 160 * MEGABYTE;
const MOST = 340 * MEGABYTE;

/** Bounds on the doubles in a shared buffer. */
const FIRST_POOL = 1 << 11;
const LARGEST_POOL = 1 << 15;

/** Zeroed memory from the double at `start` on, seen as doubles and as words of half their size. */
export interface Allocation {
  readonly doubles: Float64Array;
  readonly words: Int32Array;
  readonly start: number;
}

function newBlock(length: number): Allocation {
  const doubles = new Float64Array(length);
  return { doubles, words: new Int32Array(doubles.buffer), start: 0 };
}

/** An estimate of the bytes that a solver holds on to. */
export class Memory {
  private bytes = 0;
  private pool = newBlock(FIRST_POOL);
  private used = 0;

  hold(bytes: number): void {
    if ((this.bytes += bytes) > MOST) throw new OutOfMemory();
  }

  release(bytes: number): void {
    this.bytes -= bytes;
  }

  canSpare(bytes: number): boolean {
    return this.bytes + bytes < COMFORTABLE;
  }

  /** Room for so many doubles. A buffer is slow to make, so small blocks are cut from a shared one. */
  allocate(length: number): Allocation {
    this.hold(8 * length);
    if (8 * length > LARGEST_POOL) return newBlock(length);
    if (this.used + length > this.pool.doubles.length) {
      this.pool = newBlock(Math.min(4 * this.pool.doubles.length, LARGEST_POOL));
      this.used = 0;
    }
    this.used += length;
    return { doubles: this.pool.doubles, words: this.pool.words, start: this.used - length };
  }
}
