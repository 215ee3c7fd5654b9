/** Where in a rule a goal stands. */
export interface Place {
  /** Repeats among its answers matter, as under an aggregate. */
  readonly counted: boolean;
  /** The room for opening it was set aside with that of an enclosing goal. */
  readonly isPaidFor: boolean;
  /** 0 in the rule's own conjunction. */
  readonly depth: number;
}

export function inside(place: Place, counted = place.counted, isPaidFor = place.isPaidFor): Place {
  return { counted, isPaidFor, depth: place.depth + 1 };
}
