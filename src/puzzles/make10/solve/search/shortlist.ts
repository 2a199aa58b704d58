import type { Memory } from "../values/memory";

/** Thrown through a search that has found all that is wanted. */
export const ENOUGH = Symbol("enough");

/** A list this short is kept in order, which is quicker than sorting it. */
const FEW = 16;
/** A solution, with the nodes that only it holds on to and the text that they will be given. */
const ITEM_BYTES = 1100;

/** Keeps the items of the lowest rank, and of equal rank those that came first. */
export class Shortlist<Item extends { readonly rank: number }> {
  private readonly items: Item[] = [];
  /** Nothing below this rank is still to come, and so many items are no higher. */
  private floor = 0;
  private settled = 0;
  /** There are enough items of this rank or lower. */
  ceiling: number | undefined = undefined;

  constructor(
    private readonly room: number,
    private readonly memory: Memory,
  ) {}

  wants(rank: number): boolean {
    return this.ceiling === undefined || rank < this.ceiling;
  }

  /** Hears that nothing below this rank is still to come. Returns whether the list is then final. */
  isSettledBelow(floor: number): boolean {
    this.floor = floor;
    this.settled = 0;
    for (const { rank } of this.items) if (rank <= floor) this.settled++;
    return this.settled >= this.room;
  }

  /** Throws ENOUGH if the list is final. */
  add(item: Item): void {
    const { items, room } = this;
    this.memory.hold(ITEM_BYTES);
    let at = items.push(item) - 1;
    if (at < FEW) for (; at > 0 && items[at - 1].rank > item.rank; at--) items[at] = items[at - 1];
    items[at] = item;
    if (item.rank <= this.floor && ++this.settled >= room) throw ENOUGH;
    // Sorting only now and then keeps the cost of each item small.
    if (items.length > room + room / 4) {
      this.trim();
      this.ceiling = items[room - 1].rank;
    }
  }

  /** For an item that a lower one is about to replace. */
  remove(item: Item): void {
    const at = this.items.lastIndexOf(item);
    if (at >= 0) this.memory.release(this.items.splice(at, 1).length * ITEM_BYTES);
  }

  /** Hands the list over. */
  close(): Item[] {
    this.trim();
    this.memory.release(this.items.length * ITEM_BYTES);
    return this.items;
  }

  private trim(): void {
    const { items, room } = this;
    if (items.length > FEW) items.sort((a, b) => a.rank - b.rank);
    if (items.length <= room) return;
    this.memory.release((items.length - room) * ITEM_BYTES);
    items.length = room;
  }
}
