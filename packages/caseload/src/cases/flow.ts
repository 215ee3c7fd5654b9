import { CONS } from "@ebl/logic";

/** What the rules do with a value, as bits. */
export const Use = {
  ARITHMETIC: 1,
  /** It meets a number. */
  NUMBER: 2,
  DATE: 4,
  /** A built-in such as `atom_length/2` reads it. */
  TEXT: 8,
  TYPE_TEST: 16,
  ATOM_TEST: 32,
  STRING_TEST: 64,
  /** It meets an atom that is made at run time, as by `atom_concat/3`. */
  MADE_ATOM: 128,
  MADE_STRING: 256,
} as const;

/**
 * Arguments and variables between which a value can pass: a set of a union-find structure. Where two flows are
 * joined, so are the flows of their structures' arguments, as in Steensgaard's analysis of pointers.
 */
export class Flow {
  uses = 0;
  atoms: Set<string> | undefined;
  strings: Set<string> | undefined;
  /** By `name/arity/position`. */
  #parts: Map<string, Flow> | undefined;
  #parent: Flow | undefined;
  #size = 1;

  /** The flow that stands for the whole set. Only its fields are up to date. */
  get root(): Flow {
    let flow: Flow = this;
    while (flow.#parent !== undefined) flow = flow.#parent;
    return flow;
  }

  get parts(): Iterable<Flow> {
    return this.root.#parts?.values() ?? [];
  }

  /** The flow of one argument of the structures that pass here. */
  part(name: string, arity: number, position: number): Flow {
    const { root } = this;
    root.#parts ??= new Map();
    return root.#parts.getOrInsertComputed(`${name}/${arity}/${position}`, () => new Flow()).root;
  }

  /** The one flow of all the items of the lists that pass here. */
  items(): Flow {
    this.join(this.part(CONS, 2, 1));
    return this.part(CONS, 2, 0);
  }

  join(other: Flow): void {
    const pending: [Flow, Flow][] = [[this, other]];
    for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
      const [small, large] = pair.map(({ root }) => root).sort((a, b) => a.#size - b.#size);
      if (small === large) continue;
      small.#parent = large;
      large.#size += small.#size;
      large.uses |= small.uses;
      large.atoms = merged(large.atoms, small.atoms);
      large.strings = merged(large.strings, small.strings);
      for (const [key, part] of small.#parts ?? []) {
        large.#parts ??= new Map();
        pending.push([large.#parts.getOrInsert(key, part), part]);
      }
    }
  }
}

/** Adds the smaller set to the larger. */
function merged(one: Set<string> | undefined, other: Set<string> | undefined): Set<string> | undefined {
  if (one === undefined || other === undefined) return one ?? other;
  const [small, large] = one.size < other.size ? [one, other] : [other, one];
  for (const item of small) large.add(item);
  return large;
}

/** Some flows, and those of their parts at any depth. */
export function withParts(flows: Iterable<Flow>): Set<Flow> {
  const found = new Set(Iterator.from(flows).map(({ root }) => root));
  for (const flow of found) for (const part of flow.parts) found.add(part.root);
  return found;
}
