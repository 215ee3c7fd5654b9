import type { Explanation, ExplanationNode } from "../explanation/explanation.ts";
import { Boundary, type BoundaryOptions, drawLocalLine } from "./boundary.ts";
import { isLocal, type Operationality } from "./operationality.ts";
import { BoundarySearch } from "./search.ts";

/** Boundaries, found as they are asked for. They can be listed once. */
export interface Boundaries extends Iterable<Boundary> {
  /** The listing ended because the search ran out of budget. */
  readonly exhausted: boolean;
}

/**
 * The cheapest maximal boundary of operationality. Where there is none, the result is the lowest line, with the
 * literals that are not operational as its `faults`. A local theory takes time linear in the proof.
 */
export function findBoundary(
  explanation: Explanation,
  operationality: Operationality,
  options: BoundaryOptions = {},
): Boundary {
  const root = explanation.root;
  if (isLocal(operationality))
    return new Boundary(explanation, operationality, options, drawLocalLine(root, operationality));
  const search = new BoundarySearch(root, operationality, options);
  const [line = search.bestEffort()] = search.maximal();
  const boundary = new Boundary(explanation, operationality, options, line);
  boundary.exhausted = search.exhausted;
  return boundary;
}

/** Every maximal boundary of operationality, cheapest first. There is none if no rule is operational. */
export function boundaries(
  explanation: Explanation,
  operationality: Operationality,
  options: BoundaryOptions = {},
): Boundaries {
  let search: BoundarySearch | undefined;
  function* list(): Generator<Boundary> {
    if (isLocal(operationality)) {
      const only = findBoundary(explanation, operationality, options);
      if (only.faults.length === 0) yield only;
      return;
    }
    search = new BoundarySearch(explanation.root, operationality, options);
    for (const line of search.maximal()) yield new Boundary(explanation, operationality, options, line);
  }
  const found = list();
  return {
    [Symbol.iterator]: () => found,
    get exhausted() {
      return search?.exhausted ?? false;
    },
  };
}

/**
 * The boundary after a splice at `node`, or after its undoing. With a local theory only the nodes of that region
 * are judged again. The boundary that is passed in must not be used afterwards.
 */
export function updateBoundary(boundary: Boundary, node: ExplanationNode): Boundary {
  const { explanation, operationality, options } = boundary;
  return isLocal(operationality)
    ? boundary.updatedAt(node)
    : findBoundary(explanation, operationality, options);
}
