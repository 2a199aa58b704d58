// All that the rest of the product sees of the search.
export type { FoundFormula } from "./solution";
export { Solver } from "./solver";
export { OutOfMemory } from "./values/memory";
