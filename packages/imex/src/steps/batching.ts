import type { Clause } from "@ebl/prover";
import type { Expansion } from "./expand.ts";

/**
 * A check of the whole rule takes time linear in the proof, so a large proof has its expansions checked together.
 * If that fails, they are checked one kind at a time, and a kind that fails is not offered again. Two expansions
 * are of a kind if they replace the same rule by the same rules.
 */
export class Batching {
  private readonly numbers = new Map<Clause, number>();
  private readonly refused = new Set<string>();
  private readonly kinds = new Set<string>();
  private isMixed = true;

  /** Whether an expansion joins the batch now, waits for a later one, or is refused. */
  admit(clause: Clause, { steps }: Expansion): "now" | "later" | "never" {
    const { numbers } = this;
    const rules = steps.flatMap((step) => (step.children.length > 0 ? (step.clause as Clause) : []));
    const kind = [...new Set([clause, ...rules])]
      .map((each) => numbers.getOrInsert(each, numbers.size))
      .join();
    if (this.refused.has(kind)) return "never";
    if (!this.isMixed && this.kinds.size > 0 && !this.kinds.has(kind)) return "later";
    this.kinds.add(kind);
    return "now";
  }

  /** Ends the batch. */
  close(wasKept: boolean): void {
    if (!wasKept && this.kinds.size > 1) this.isMixed = false;
    else if (!wasKept) for (const kind of this.kinds) this.refused.add(kind);
    this.kinds.clear();
  }
}
