import { EblError, hasFunctor, isCompound, type Term } from "@ebl/logic";

/** "waiting": no branch has been taken yet. "done": one was, or the whole `if` is being skipped. */
type Branch = "taken" | "waiting" | "done";

/** Conditional compilation: `:- if(G)`, `:- elif(G)`, `:- else` and `:- endif`. Unit tests are skipped too. */
export class Conditions {
  private readonly open: Branch[] = [];

  get isSkipping(): boolean {
    return this.open.length > 0 && this.open.at(-1) !== "taken";
  }

  get isOpen(): boolean {
    return this.open.length > 0;
  }

  /** Acts on a directive, and says whether it was one of these. */
  handle(directive: Term, holds: (goal: Term) => boolean): boolean {
    const test = (goal: Term): Branch => (holds(goal) ? "taken" : "waiting");
    if (hasFunctor(directive, "if", 1)) {
      this.open.push(this.isSkipping ? "done" : test(directive.arg0));
      return true;
    }
    const name = isCompound(directive) ? directive.name : undefined;
    if (name === "begin_tests") this.open.push("done");
    if (name === "end_tests") this.open.pop();
    if (name === "begin_tests" || name === "end_tests") return true;
    const guard = hasFunctor(directive, "elif", 1) ? directive.arg0 : undefined;
    if (guard === undefined && directive !== "else" && directive !== "endif") return false;
    const last = this.open.pop();
    if (last === undefined)
      throw new EblError("unmatched-condition", "there is no :- if before this directive");
    if (directive !== "endif") this.open.push(last === "waiting" ? test(guard ?? "true") : "done");
    return true;
  }
}
