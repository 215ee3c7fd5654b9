import { EDGE } from "./inventory.ts";
import { LEVEL_BITS, LEVEL_MASK, longer, RuleTable, type StoredTable, WEIGHTS } from "./table.ts";

/** How many neighbouring mappings a counted rule may ask for. */
export const NEIGHBOURS = 7;

/** Writes the contexts of one neighbour before `path[at]`, of two, and so on to the edge. Returns how many. */
export function fillNeighbourhoods(contexts: Int32Array, path: Int32Array, at: number): number {
  const reach = Math.min(at + 1, NEIGHBOURS);
  for (let back = 0, context = 0; back < reach; back++) {
    context = longer(context, back === at ? EDGE : path[at - 1 - back]);
    contexts[back] = context;
  }
  return reach;
}

/**
 * Applies counted rules to paths that are read from the right. A context's rule for trait 0 applies to every
 * mapping, and that for trait `mapping + 1` to one. Summed over the contexts that match, they give the log
 * probability that the mapping comes next, letter and all.
 */
export class Counted {
  readonly table: RuleTable;
  /** The result of `weigh`. */
  readonly scores: Float64Array;
  /** After `scoreOf`, how many neighbours the longest context with rules has. */
  known = 0;
  private readonly neighbourhoods = new Int32Array(NEIGHBOURS);
  /** The score of each mapping with no context. */
  readonly unconditional: Float64Array;

  constructor(mappingCount: number, stored: StoredTable) {
    this.table = new RuleTable(stored, NEIGHBOURS);
    this.scores = new Float64Array(mappingCount);
    const forAll = this.table.weight(0, 0);
    this.unconditional = Float64Array.from(
      { length: mappingCount },
      (_, mapping) => forAll + this.table.weight(0, mapping + 1),
    );
  }

  /** Sets `scores` for the mappings from `first` up to `end`, as candidates for `path[at]`. */
  weigh(path: Int32Array, at: number, first: number, end: number): void {
    const { table, scores, neighbourhoods, unconditional } = this;
    const { words, firsts, ends } = table;
    const known = table.findWhileKnown(neighbourhoods, fillNeighbourhoods(neighbourhoods, path, at));
    let forAll = 0;
    for (let back = 0; back < known; back++) {
      while (firsts[back] < ends[back] && words[firsts[back]] <= LEVEL_MASK)
        forAll += WEIGHTS[words[firsts[back]++]];
    }
    for (let mapping = first; mapping < end; mapping++)
      scores[mapping - first] = unconditional[mapping] + forAll;
    for (let back = 0; back < known; back++) {
      for (let rule = table.seek(firsts[back], ends[back], first + 1); rule < ends[back]; rule++) {
        const mapping = (words[rule] >>> LEVEL_BITS) - 1;
        if (mapping >= end) break;
        scores[mapping - first] += WEIGHTS[words[rule] & LEVEL_MASK];
      }
    }
  }

  /** The log probability that `mapping` is `path[at]`. At the path's end, that is the edge. */
  scoreOf(path: Int32Array, at: number, mapping: number): number {
    const { table } = this;
    const { words, firsts, ends } = table;
    const reach = Math.min(at + 1, NEIGHBOURS);
    let score = this.unconditional[mapping];
    let known = 0;
    for (let context = 0; known < reach; known++) {
      context = longer(context, known === at ? EDGE : path[at - 1 - known]);
      if (!table.has(context)) break;
      let rule = firsts[0];
      for (; rule < ends[0] && words[rule] <= LEVEL_MASK; rule++) score += WEIGHTS[words[rule]];
      score += table.weightAmong(rule, ends[0], mapping + 1);
    }
    this.known = known;
    return score;
  }
}
