/** Some numbers, as a linked list: sorted, or as dealt under `ordered`. */
export interface SubHand {
  readonly size: number;
  /** How many of them are in the core. The rest are thrown away. */
  readonly working: number;
  readonly last: number;
  /** All but the last. The hand of no numbers is its own. */
  readonly shorter: SubHand;
}

/** What a formula is made from, if the search did not make it. */
export const ONE_TILE: SubHand = {
  size: 1,
  working: 1,
  last: 0,
  get shorter() {
    return this;
  },
};

export const dealtNumbers = (hand: SubHand): number[] =>
  hand.size === 0 ? [] : [...dealtNumbers(hand.shorter), hand.last];

/** Negative for the longer hand, or for the one whose numbers are lower. */
export const compareHands = (a: SubHand, b: SubHand): number =>
  a === b || a.size !== b.size
    ? b.size - a.size
    : compareHands(a.shorter, b.shorter) || a.last - b.last;
