import {
  argsOf,
  compound,
  deref,
  hasFunctor,
  isCompound,
  struct,
  type Term,
  variable,
  variant,
} from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import { CHANGES_STATE, Effect } from "../analysis/effects.ts";
import type { Context } from "../builtin.ts";
import { isBudgetError, isPrologError } from "../errors.ts";
import type { Proof } from "../proof.ts";
import type { Theory } from "../theory.ts";
import { type Inquiry, lazily, type State } from "./inquiry.ts";

const TICK = "$tick";
const STOP = Symbol("stop");
/** The goals that these are given have steps of their own in a proof. */
const GOAL_ARGUMENTS = new Map([
  ["once/1", [0]],
  ["ignore/1", [0]],
  ["call/1", [0]],
  ["catch/3", [0, 2]],
  ["forall/2", [0, 1]],
  ["findall/3", [1]],
  ["aggregate_all/3", [1]],
]);

/** A body with a tick before each of its goals. */
function ticking(body: Term): Term {
  const goal = deref(body);
  if (hasFunctor(goal, ",", 2)) return struct(",", ticking(goal.arg0), ticking(goal.arg1));
  const parts = ifThenElse(goal);
  let rest = goal;
  if (parts !== undefined) {
    rest = struct(parts.arrow, ticking(parts.condition), ticking(parts.consequent));
    if (parts.alternative !== undefined) rest = struct(";", rest, ticking(parts.alternative));
  } else if (isCompound(goal)) {
    const goals = hasFunctor(goal, ";", 2) ? [0, 1] : GOAL_ARGUMENTS.get(`${goal.name}/${goal.arity}`);
    if (goals)
      rest = compound(
        goal.name,
        argsOf(goal).map((arg, index) => (goals.includes(index) ? ticking(arg) : arg)),
      );
  }
  return struct(",", struct(TICK, variable()), rest);
}

const tickOf = (proof: Proof | undefined): number | undefined => {
  const goal = proof === undefined ? 0 : deref(proof.goal);
  return hasFunctor(goal, TICK, 1) ? (deref(goal.arg0) as number) : undefined;
};

/**
 * Tells in which state of the database each step of a proof ran. A proof leaves out the branches that failed, though
 * their changes stay. So the goal is run again on a copy of the rules that counts its calls, which numbers the steps,
 * and then once more for each state that is wanted, stopping at that number.
 */
export class Timeline {
  /** When each step was called, and when its clause was entered. */
  private readonly called = new Map<Proof, number>();
  private readonly entered = new Map<Proof, number>();
  /** For each tick, the first one since which the database had not changed. */
  private readonly since: number[] = [];
  private readonly states = new Map<number, State>();
  private stopAt = -1;
  private ticks = 0;
  private version = 0;
  private readonly inquiry: Inquiry;
  private readonly goal: Term;
  private readonly start: State;
  private readonly counting: () => Theory | undefined;

  constructor(inquiry: Inquiry, goal: Term, start: State, proof: Proof) {
    this.inquiry = inquiry;
    this.goal = goal;
    this.start = start;
    this.counting = lazily(() => {
      const base = start();
      const counting = base && this.withRules(base, ticking);
      const run = (context: Context, tick: Term): boolean =>
        context.unify(tick, this.tick(context.theory.version));
      counting?.define({ [`${TICK}/1`]: { purity: "reads", effects: ["reads-host"], throws: false, run } });
      const twin = counting && this.run(counting.layer(), -1);
      return twin && this.number(hasFunctor(goal, ",", 2) ? proof.children : [proof], twin)
        ? counting
        : undefined;
    });
  }

  /** The state when a step was called or, with `atEntry`, just after its clause was chosen. */
  stateOf(proof: Proof, atEntry = false): State {
    return () => {
      const counting = this.counting();
      const tick = (atEntry ? this.entered.get(proof) : undefined) ?? this.called.get(proof);
      if (counting === undefined || tick === undefined) return undefined;
      const first = this.since[tick];
      if (first === 0) return this.start();
      const replay = (): Theory | undefined => {
        const database = counting.layer();
        this.run(database, first);
        return this.ticks === first ? this.withRules(database, (body) => body) : undefined;
      };
      return this.states.getOrInsertComputed(first, () => lazily(replay))();
    };
  }

  /** A layer with the static rules that the goal reaches, each body rewritten. */
  private withRules(base: Theory, rewrite: (body: Term) => Term): Theory {
    const { catalog, theory } = this.inquiry;
    const layer = base.layer("theory");
    for (const { name, arity } of catalog.analysis.reachable(this.goal)) {
      const { hasRules, predicate } = catalog.named(name, arity);
      if (!hasRules || predicate?.dynamic || predicate?.tabled) continue;
      layer.wipe(name, arity);
      for (const clause of theory.clauses(name, arity))
        layer.add(struct(":-", clause.head, rewrite(clause.body)), clause);
    }
    return layer;
  }

  private tick(version: number): number {
    const { since, ticks } = this;
    if (ticks === this.stopAt) throw STOP;
    const isSame = ticks > 0 && version === this.version && !(this.inquiry.effects & Effect.CHANGES_GLOBALS);
    since[ticks] ??= isSame ? since[ticks - 1] : ticks;
    this.version = version;
    return this.ticks++;
  }

  private run(database: Theory, stopAt: number): Proof | undefined {
    const { inquiry } = this;
    this.ticks = 0;
    this.stopAt = stopAt;
    try {
      return inquiry.limit.timed(() => inquiry.search(database, ticking(this.goal)).first()?.proof);
    } catch (error) {
      if (isBudgetError(error)) inquiry.complete = false;
      else if (error !== STOP && !isPrologError(error)) throw error;
      return undefined;
    }
  }

  /** Gives each step the tick before its twin. False if the second run went another way. */
  private number(steps: readonly Proof[], twinRoot: Proof): boolean {
    const isStep = ({ goal }: Proof): boolean => deref(goal) !== "true";
    const pending: [readonly Proof[], Proof, number | undefined][] = [[steps, twinRoot, undefined]];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const [originals, parent, inherited] = [next[0].filter(isStep), next[1], next[2]];
      let [tick, index] = [inherited, 0];
      for (const twin of parent.children) {
        tick = tickOf(twin) ?? tick;
        if (tickOf(twin) !== undefined || !isStep(twin)) continue;
        const step = originals[index++];
        if (step?.kind !== twin.kind) return false;
        if ((step.kind === "builtin" || step.kind === "negation") && !variant(step.goal, twin.goal))
          return false;
        if (tick !== undefined) this.called.set(step, tick);
        const entry = tickOf(twin.children[0]);
        if (entry !== undefined) this.entered.set(step, entry);
        // A step with no tick of its own ran in its parent's state, unless the parent changes that.
        const keeps =
          entry === undefined &&
          step.children.length > 0 &&
          !this.inquiry.may(CHANGES_STATE, deref(step.goal));
        pending.push([step.children, twin, keeps ? tick : undefined]);
      }
      if (index !== originals.length) return false;
    }
    return true;
  }
}
