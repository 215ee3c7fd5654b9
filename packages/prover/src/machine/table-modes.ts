import {
  argsOf,
  type Compound,
  compound,
  conjunction,
  deref,
  hasFunctor,
  isCompound,
  isVar,
  struct,
  type Term,
  variable,
  variant,
  variantKey,
} from "@ebl/logic";
import { unsupported } from "../builtins/check.ts";
import { FAILED, type Status } from "../runtime/status.ts";
import type { AnswerSet, StoredAnswer } from "./answers.ts";
import { callTerm } from "./call.ts";
import type { Machine } from "./machine.ts";

/* A table with modes, such as `path(_, _, min)`, keeps one answer for each value of its other arguments, the indexes. */

const isIndex = (mode: Term): boolean => isVar(mode) || mode === "index" || mode === "+";

/** The arguments with a new variable for each that has a mode. */
export function withoutModed(machine: Machine, modes: Compound, args: readonly Term[]): Term[] {
  return argsOf(modes).map((mode, position) => (isIndex(mode) ? args[position] : machine.fresh()));
}

const choose = (condition: Term, chosen: Term, other: Term, joined: Term): Term =>
  struct(";", struct("->", condition, struct("=", joined, chosen)), struct("=", joined, other));

/** The goal that makes one value of the old and the new, as SWI-Prolog defines it. */
function joining(mode: Term, old: Term, found: Term, joined: Term): Term {
  if (mode === "min" || mode === "max")
    return choose(struct(mode === "min" ? "@<" : "@>", old, found), old, found, joined);
  if (!isCompound(mode)) return struct("=", joined, mode === "last" ? found : old);
  const named = deref(mode.arg0);
  const closure = hasFunctor(named, "/", 2)
    ? named.arg0
    : isCompound(named) && named.name !== ":"
      ? named.name
      : named;
  return mode.name === "po"
    ? choose(struct("call", closure, old, found), old, found, joined)
    : struct("call", closure, old, found, joined);
}

/** The best answers of one call. */
export class BestAnswers {
  readonly #byIndex = new Map<string, StoredAnswer>();
  readonly #modes: readonly Term[];
  readonly #set: AnswerSet;

  constructor(modes: Compound, set: AnswerSet) {
    this.#modes = argsOf(modes);
    this.#set = set;
  }

  /** Takes the goal as it now stands, whose proof starts at `logStart`, and then fails. */
  offer(machine: Machine, goal: Compound, logStart: number): Status {
    // An answer that a later round finds again must not count again, or `last` would never settle.
    if (!this.#set.isNew(goal)) return FAILED;
    const found = this.#set.answerOf(machine, goal, logStart);
    const values = argsOf(found.goal as Compound);
    const key = variantKey(
      compound(
        "",
        values.filter((_, position) => isIndex(this.#modes[position])),
      ),
    );
    const old = this.#byIndex.get(key);
    if (old === undefined) return this.#keep(key, found);
    const oldValues = argsOf(machine.copy(old.goal) as Compound);
    const newValues = argsOf(machine.copy(found.goal) as Compound);
    const joined = newValues.map((value, position) => (isIndex(this.#modes[position]) ? value : variable()));
    const goals = this.#modes.flatMap((mode, position) =>
      isIndex(mode) ? [] : joining(mode, oldValues[position], newValues[position], joined[position]),
    );
    machine.andThen(callTerm, struct("once", conjunction(goals)));
    return machine.andThen(() => this.#replace(machine, key, found, compound(goal.name, joined)));
  }

  #replace(machine: Machine, key: string, found: StoredAnswer, joined: Term): Status {
    const old = this.#byIndex.get(key) as StoredAnswer;
    if (variant(joined, old.goal)) return FAILED;
    const isFound = variant(joined, found.goal);
    if (!isFound && machine.recording)
      throw unsupported("proofs of an answer that a table has joined from several");
    old.isReplaced = true;
    return this.#keep(key, isFound ? found : this.#set.answerOf(machine, joined, 0));
  }

  #keep(key: string, answer: StoredAnswer): Status {
    this.#byIndex.set(key, answer);
    this.#set.push(answer);
    return FAILED;
  }
}
