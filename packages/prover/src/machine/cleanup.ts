import { compound, deref, isVar, list, listItems, type Term, variable } from "@ebl/logic";
import type { Answers, Builtin, Builtins } from "../builtin.ts";
import type { Outcome } from "./builtin-call.ts";
import { callTerm } from "./call.ts";
import { withoutLimits } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { run } from "./trampoline.ts";

/*
 * What `setup_call_cleanup/3` needs of the machine. It leaves a choice before its goal, and the cleanup runs when
 * that choice is dropped: by a cut, an exception, the goal's failure or last answer, or the end of the search.
 */

class Cleanup implements Answers {
  /** The age of its choice. */
  age = 0;
  /** Where the log has the goal's latest answer, and the variables that the cleanup then had. */
  exit: { readonly position: number; readonly variables: readonly Term[] } | undefined = undefined;
  readonly #machine: Machine;
  readonly #goal: Term;
  readonly #barrier: number;

  constructor(machine: Machine, goal: Term) {
    this.#machine = machine;
    this.#goal = goal;
    this.#barrier = machine.boundary;
  }

  next(): IteratorResult<boolean> {
    if (this.age !== 0) {
      this.#machine.cut(this.#barrier);
      return { done: true, value: false };
    }
    this.age = this.#machine.boundary;
    return { done: false, value: true };
  }

  return(): IteratorResult<boolean> {
    const machine = this.#machine;
    const { logTop, site } = machine;
    const unbound = this.exit?.variables.map((each) => (isVar(deref(each)) ? each : variable()));
    machine.noteEffect();
    withoutLimits(machine, () => {
      // This neither fails nor leaves a choice, so the interrupted search finds its own choices as they were.
      machine.andThen(callTerm, compound("ignore", [this.#goal]));
      run(machine, machine.settle(undefined));
    });
    machine.logTop = logTop;
    machine.site = site;
    // A cut leaves nothing in the log. So a proof gets what the cleanup has bound along with the goal's answer.
    if (this.exit && unbound) machine.revise(this.exit.position, outcomeOf(machine.copy(list(unbound))));
    return { done: true, value: false };
  }
}

const outcomeOf = (variables: Term): Outcome => ({
  answer: compound("$exit_cleanup", [0, variables]),
  unchanged: [true, false],
  aggregated: undefined,
});

/** `index` is the cleanup's place among the unfinished answers. */
function begin(machine: Machine, goal: Term, index: Term): Answers {
  machine.unify(index, machine.unfinished?.length ?? 0);
  return machine.closeOnStop(new Cleanup(machine, goal));
}

function exit(machine: Machine, index: Term, variables: Term): boolean {
  const cleanup = machine.unfinished?.[index as number].answers as Cleanup;
  const isLast = machine.boundary === cleanup.age;
  const isNoted = machine.recording && !isLast;
  cleanup.exit = isNoted
    ? { position: machine.logTop, variables: listItems(variables) as Term[] }
    : undefined;
  if (isLast) machine.dropChoice();
  return true;
}

export const cleanupBuiltins: Builtins = {
  "$begin_cleanup/2": { purity: "writes", run: begin as Builtin["run"] },
  "$exit_cleanup/2": { purity: "writes", run: exit as Builtin["run"] },
};
