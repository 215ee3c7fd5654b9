import { type Callable, type Compound, conjunction, deref, hasFunctor, type Term } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import type { DrawnBoundary } from "../boundary.ts";
import {
  branchOf,
  calledBy,
  hasCut,
  hasUnknownGoal,
  ifThenOf,
  isBranch,
  splitAtCut,
  stopOf,
  withoutStops,
} from "../control.ts";
import { Reach } from "../definition.ts";
import type { Node, Structure } from "../explanation.ts";
import type { Program } from "../program.ts";
import type { Template } from "../template.ts";
import { clash, unary } from "../terms.ts";
import type { Caution } from "./caution.ts";
import { revealClosure } from "./closures.ts";
import { Draft, type Retreat } from "./draft.ts";
import { instantiate } from "./frame.ts";
import { instantiateRival, rivalsOf, selectorsOf } from "./guards.ts";
import type { Mode } from "./mode.ts";
import { outputsOf, type Scope } from "./outputs.ts";
import type { SizeLimit } from "./size.ts";

/** Goals that are waiting to be regressed. With a scope they are a template's, else they are instantiated. */
interface Run {
  readonly nodes: readonly Node[];
  readonly goals: readonly Term[];
  readonly scope: Scope | undefined;
  index: number;
  readonly end: number;
  /** The theory takes only their first answer. */
  readonly first: boolean;
  /** The body that they belong to, if that has a cut inside a branch. */
  readonly cutOwner: Node | undefined;
}

/** Marks the end of goals whose first answer the theory takes. */
interface Commit {
  readonly nodes?: undefined;
  readonly retreat: Retreat | undefined;
}

/** So many guards are worth having whatever the size of the proof. */
const FEW_GUARDS = 4;

/**
 * Replays a proof against the most general goal, down to the boundary.
 *
 * Each answer of the result retraces one path of the theory's own search. The path is open in the theory because
 * every cut that could close it is guarded against. Where the theory takes only the first answer of some goals,
 * the path is also their leftmost: each earlier alternative is negated, and each literal gives its first answer.
 * Goals that can bind nothing of use need none of that, since any answer of theirs is as good as the first.
 */
export class Regression {
  readonly draft: Draft;
  private readonly program: Program;
  private readonly pending: (Run | Commit)[] = [];
  private guardLiterals = 0;
  private readonly boundary: DrawnBoundary;
  private readonly caution: Caution;
  private readonly limit: SizeLimit;

  constructor(boundary: DrawnBoundary, mode: Mode, caution: Caution, limit: SizeLimit) {
    this.boundary = boundary;
    this.caution = caution;
    this.limit = limit;
    const { program, root } = boundary.explanation as Structure;
    this.program = program;
    this.draft = new Draft(root, mode, boundary.line.provisos.length > 0);
    for (const node of boundary.line.literals) node.standsIn = this;
    this.step(root, this.draft.head, false);
    this.drain();
    this.draft.impose(boundary.line.provisos);
  }

  private drain(): void {
    const { pending } = this;
    while (pending.length > 0) {
      const run = pending[pending.length - 1];
      if (run.nodes === undefined) {
        pending.pop();
        this.draft.commit(run.retreat);
        continue;
      }
      const index = run.index++;
      if (run.index === run.end) pending.pop();
      this.visit(run.nodes[index], run.goals[index], run);
    }
  }

  private visit(node: Node, source: Term, run: Run): void {
    const { draft, caution } = this;
    draft.at(node);
    if (source === "!") {
      draft.commit(run.cutOwner && this.caution.retreatAt(node, run.cutOwner));
      return;
    }
    const isStanding = node.standsIn === this;
    let first = run.first && (draft.isCommitting || this.hasOutputs([source], run.scope) || hasCut(source));
    if (first && !isStanding && this.branches(node, source, run)) {
      const isExact = caution.isTotal || caution.exact.has(node) || node.predicate.declared?.tabled;
      if (isExact && !hasCut(source)) {
        draft.call(this.instantiate(source, run.scope), node.predicate, "whole", true);
        return;
      }
      draft.commit(this.caution.retreatAt(node, run.cutOwner));
      first = hasCut(source) || this.hasOutputsEvenIfGround(node, source, run.scope);
    }
    if (isStanding) draft.call(this.instantiate(source, run.scope), node.predicate, "standing", first);
    else if (node.role === "step") this.step(node, this.instantiate(source, run.scope) as Callable, first);
    else if (isBranch(node.proof.kind)) this.branch(node, source as Compound, run, first);
    else this.call(node, source, run.scope, first);
  }

  private instantiate(source: Term, scope: Scope | undefined): Term {
    return deref(scope === undefined ? source : instantiate(this.draft.store, source, scope.frame));
  }

  /** Whether following the example here leaves out other ways for the goal to succeed. */
  private branches(node: Node, source: Term, { scope }: Run): boolean {
    const { template, predicate } = node;
    if (template === undefined || template.lastCut >= 0 || predicate.declared?.tabled) return true;
    const goal = this.instantiate(source, scope);
    return predicate.clauses.some((clause) => clause !== template.clause && !clash(clause.head, goal));
  }

  private hasOutputs(goals: readonly Term[], scope: Scope | undefined): boolean {
    const outputs = outputsOf(goals, scope);
    if (outputs === "certain" || outputs.length > 0) return true;
    const mayPrint = (this.boundary.explanation as Structure).root.predicate.reach & Reach.OUTPUT;
    return mayPrint !== 0 && goals.some((goal) => this.program.reachOf(goal) & Reach.OUTPUT);
  }

  /**
   * A case's fact may leave a variable unbound, but hardly any does. One `ground/1` test spares a rule the
   * negation of every earlier alternative, which would exclude ordinary cases for the sake of those.
   */
  private hasOutputsEvenIfGround(node: Node, source: Term, scope: Scope | undefined): boolean {
    const outputs = outputsOf([source], scope);
    const isLater =
      node.proof.kind === "right" || (node.clause && node.predicate.positionOf(node.clause) > 0);
    if (outputs !== "certain" && isLater)
      this.caution.assumeGround(this.draft, node, this.instantiate(source, scope), outputs);
    return this.hasOutputs([source], scope);
  }

  private step(node: Node, goal: Callable, first: boolean): void {
    const template = node.template as Template;
    const mayHaveRivals = first || node.predicate.stopping.length > 0 || node.structure.isStateful;
    if (mayHaveRivals && !this.guard(node, goal, first)) {
      this.draft.call(goal, node.predicate, "whole", first);
      return;
    }
    const scope: Scope = { template, frame: this.draft.enter(template, goal) };
    if (node.structure.isStateful && node.parent === undefined) this.statefulBody(node, scope);
    else this.body(node, template.goals, template.lastCut, scope, first);
  }

  /** Negates the rivals of a step's clause. False, with nothing done, if they would swamp the rule. */
  private guard(node: Node, goal: Callable, first: boolean): boolean {
    let rivals = rivalsOf(node, goal, first);
    const selectors = selectorsOf(goal, node.template as Template, rivals);
    if (selectors.length > 0) {
      this.caution.assumeGround(this.draft, node, goal, selectors);
      rivals = rivalsOf(node, goal, first);
    }
    const size = rivals.reduce((sum, rival) => sum + childGoals(rival.goal).length, 0);
    const twice = 2 * (this.guardLiterals + size);
    const isTooMany = rivals.length > FEW_GUARDS && twice > this.limit.upTo(twice);
    if (node.parent !== undefined && isTooMany) return false;
    this.guardLiterals += size;
    for (const rival of rivals) {
      const retreat = rival.isCertain ? undefined : this.caution.retreatAt(node);
      this.draft.guard(instantiateRival(this.draft.store, rival, goal), retreat);
    }
    return true;
  }

  /** Schedules the goals of a clause or of a `call`, to which the cuts among them are local. */
  private body(
    owner: Node,
    goals: readonly Term[],
    lastCut: number,
    scope: Scope | undefined,
    first: boolean,
  ): void {
    const nodes = owner.children;
    this.schedule({ nodes, goals, scope, index: lastCut + 1, end: goals.length, first, cutOwner: undefined });
    if (lastCut < 0) return;
    const before = goals.slice(0, lastCut + 1);
    if (before.every((goal) => goal === "!" || !hasCut(goal))) {
      for (let cut = lastCut; cut >= 0; ) {
        const start = cut === 0 ? 0 : goals.lastIndexOf("!", cut - 1) + 1;
        this.scheduleOnce({ nodes, goals, scope, index: start, end: cut });
        cut = start - 1;
      }
    } else if (this.caution.isTotal || this.caution.uncut.has(owner)) {
      this.keep(unary("call", conjunction(before)), scope, first);
    } else {
      // The leftmost way through the goals is one that no cut can have closed.
      this.draft.isHopeful = true;
      this.pending.push({ retreat: this.caution.retreatAt(owner, owner) });
      this.schedule({ nodes, goals, scope, index: 0, end: lastCut + 1, first: true, cutOwner: owner });
    }
  }

  /** What a body changes depends on all its backtracking, so it is kept exact as far as the last change or cut. */
  private statefulBody(root: Node, scope: Scope): void {
    const { goals, lastCut } = scope.template;
    const lastChange = goals.findLastIndex((goal) => this.program.reachOf(goal) & Reach.STATE);
    const end = Math.max(lastChange, lastCut) + 1;
    const exact = conjunction(goals.slice(0, end));
    const parts = splitAtCut(exact);
    if (parts?.condition !== undefined) this.keep(unary("once", parts.condition), scope, false);
    for (const goal of childGoals(parts?.rest ?? unary("call", exact))) this.keep(goal, scope, false);
    this.schedule({
      nodes: root.children,
      goals,
      scope,
      index: end,
      end: goals.length,
      first: false,
      cutOwner: undefined,
    });
  }

  private keep(source: Term, scope: Scope | undefined, first: boolean): void {
    const goal = this.instantiate(source, scope);
    this.draft.call(goal, this.program.definitionOf(goal), "whole", first);
  }

  private branch(node: Node, source: Compound, run: Run, first: boolean): void {
    const { kind } = node.proof;
    const { scope } = run;
    const { goals, conditions } = branchOf(kind, source);
    const cutOwner = run.cutOwner && hasCut(source) ? run.cutOwner : undefined;
    const guard = (goal: Term | undefined, retreat?: Retreat): void => {
      if (goal !== undefined) this.draft.guard(this.instantiate(goal, scope), retreat);
    };
    if (kind === "else") guard(ifThenOf(source).arg0);
    if (kind === "right") {
      guard(stopOf(source.arg0), first ? this.caution.retreatAt(node, run.cutOwner) : undefined);
      if (first) guard(withoutStops(source.arg0), this.caution.retreatAt(node, run.cutOwner));
    }
    const nodes = node.children;
    this.schedule({ nodes, goals, scope, index: conditions, end: goals.length, first, cutOwner });
    if (conditions === 0) return;
    const ifThen = ifThenOf(source);
    if (hasCut(ifThen.arg0))
      this.keep(unary(ifThen.name === "->" ? "once" : "call", ifThen.arg0), scope, first);
    else if (ifThen.name === "->") this.scheduleOnce({ nodes, goals, scope, index: 0, end: conditions });
    else this.schedule({ nodes, goals, scope, index: 0, end: conditions, first, cutOwner: undefined });
  }

  private call(node: Node, source: Term, outer: Scope | undefined, first: boolean): void {
    const isWritten = !hasUnknownGoal(calledBy(source));
    const scope = isWritten ? outer : undefined;
    const caller = isWritten ? source : this.instantiate(source, outer);
    if (!isWritten) revealClosure(this.draft, node, caller);
    const called = calledBy(caller);
    const goals = childGoals(called);
    const commits = hasFunctor(caller, "once", 1) || hasFunctor(caller, "ignore", 1);
    if (hasUnknownGoal(called) || (commits && hasCut(called))) {
      this.keep(caller, scope, first);
    } else if (node.children.length < goals.length) {
      this.draft.guard(this.instantiate(called, scope));
    } else if (commits) {
      this.scheduleOnce({ nodes: node.children, goals, scope, index: 0, end: goals.length });
    } else {
      this.body(node, goals, goals.findLastIndex(hasCut), scope, first);
    }
  }

  private scheduleOnce({ nodes, goals, scope, index, end }: Omit<Run, "first" | "cutOwner">): void {
    const first = this.hasOutputs(goals.slice(index, end), scope);
    this.pending.push({ retreat: undefined });
    this.schedule({ nodes, goals, scope, index, end, first, cutOwner: undefined });
  }

  private schedule(run: Run): void {
    if (run.index < run.end) this.pending.push(run);
  }
}
