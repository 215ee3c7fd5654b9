import { variant } from "@ebl/logic";
import type { Proof } from "../proof.ts";
import { NONE } from "./lists.ts";

/** An aggregate with many solutions is told by its goal and its result. */
const partsOf = (proof: Proof): readonly Proof[] => (proof.solutions === undefined ? proof.children : NONE);

/** How many steps a proof has. `sizes` keeps the answer for each of its parts. */
function sizeOf(root: Proof, sizes: Map<Proof, number>): number {
  const pending = [root];
  while (!sizes.has(root)) {
    const proof = pending[pending.length - 1];
    const waiting = pending.length;
    let size = 1;
    for (const child of partsOf(proof)) {
      const known = sizes.get(child);
      if (known === undefined) pending.push(child);
      else size += known;
    }
    if (pending.length > waiting) continue;
    sizes.set(proof, size);
    pending.pop();
  }
  return sizes.get(root) as number;
}

/**
 * Whether two proofs of one goal use the same clauses on the same values. Sizes are compared first: the goals down a
 * long list all begin alike, and walking each pair to its end would take quadratic time.
 */
export function sameProof(first: Proof, second: Proof, sizes: Map<Proof, number>): boolean {
  if (sizeOf(first, sizes) !== sizeOf(second, sizes)) return false;
  const pending = [[first, second]];
  const compared = new Map<Proof, Proof>();
  for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
    const [a, b] = pair;
    if (a === b || compared.get(a) === b) continue;
    compared.set(a, b);
    const [left, right] = [partsOf(a), partsOf(b)];
    if (a.kind !== b.kind || a.clause !== b.clause || left.length !== right.length) return false;
    if ((a === first || left.length === 0) && !variant(a.goal, b.goal)) return false;
    for (const [index, child] of left.entries()) pending.push([child, right[index]]);
  }
  return true;
}
