// How a growing table lies in memory. The build writes these numbers into the loops that use them only if their
// file imports nothing.

// A slot holds a context's hash, and where its block starts in the pool: 0 while the slot is free.
export const SLOT_SIZE = 2;
/** The block that all contexts with no rules share. */
export const EMPTY_BLOCK = 1;

// A block is a count of rules, then the rules. It has room for the next power of two.
export const TRAIT = 0;
export const WEIGHT = 1;
/** The sum of the rule's squared gradients. */
export const SQUARED_GRADIENTS = 2;
export const RULE_SIZE = 3;
