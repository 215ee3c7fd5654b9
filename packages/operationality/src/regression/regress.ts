import {
  type Callable,
  type Compound,
  conjunction,
  deref,
  hasFunctor,
  type Term,
  type Var,
  variantKey,
} from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import { childGoals } from "@ebl/prover";
import { CHANGES_STATE, Effect } from "@ebl/prover/internal";
import type { Boundary } from "../boundary/boundary.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { PreparedClause } from "../program/clause.ts";
import {
  branchOf,
  calledBy,
  hasCut,
  hasUnknownGoal,
  isBranch,
  splitAtCut,
  stopOf,
  withoutStops,
} from "../program/control.ts";
import { type AnalysedProgram, UNREPEATABLE } from "../program/program.ts";
import { instantiate } from "../symbolic/frame.ts";
import type { Mode } from "../symbolic/mode.ts";
import { variablesIn } from "../symbolic/store.ts";
import { isSettled, type SymbolicVar } from "../symbolic/variable.ts";
import { clash, rewrite, unary } from "../terms.ts";
import { FailedAssumptions } from "./assumptions.ts";
import { revealClosure } from "./closures.ts";
import { Draft, type DraftRule, type Rollback } from "./draft.ts";
import { instantiateRival, rivalsOf, selectorsOf, throwingPart } from "./guards.ts";
import { outputsOf, type Scope } from "./outputs.ts";
import type { SizeLimit } from "./size.ts";
import { validateDraft } from "./validate.ts";

/** Goals that are waiting to be regressed. With a scope they are a prepared clause's, else they are instantiated. */
interface Run {
  readonly nodes: readonly ExplanationNode[];
  readonly goals: readonly Term[];
  readonly scope: Scope | undefined;
  index: number;
  readonly end: number;
  /** The theory takes only their first answer. */
  readonly first: boolean;
  /** The body that they belong to, if that has a cut inside a branch. */
  readonly cutOwner?: ExplanationNode | undefined;
  /** The last of them that may throw, or -1, once that is known. */
  lastThrow?: number;
  /** A goal with several answers has been passed, on the way to `lastThrow`. */
  isExact?: boolean;
}

/** Marks the end of goals whose first answer the theory takes. */
interface Commit {
  readonly nodes?: undefined;
  readonly rollback: Rollback | undefined;
}

/** So many guards are worth having whatever the size of the proof. */
const FEW_GUARDS = 4;

const ATTEMPTS = 12;

/**
 * Regresses the most general goal through the proof, down to the boundary or a `whole` step. Every draft is sound. One that makes
 * assumptions about the example is run on it, and where they fail, the next draft keeps more of the goals exact.
 */
export function regress(
  boundary: Boundary,
  mode: Mode,
  limit: SizeLimit,
  whole: readonly ExplanationNode[],
): DraftRule {
  const standing = new Set(whole);
  for (const node of boundary.literals) if (node.role === "step") standing.add(node);
  const failed = new FailedAssumptions();
  for (let attempt = 1; ; attempt++) {
    const draft = new Regression(boundary, standing, mode, failed, limit).write();
    const rule = draft.finish();
    if (!draft.isSpeculative || failed.isTotal) return rule;
    const outcome = validateDraft(boundary.explanation, rule);
    if (outcome === "valid") return rule;
    failed.isTotal = outcome === "failed" || attempt === ATTEMPTS;
  }
}

/**
 * One pass through the proof, which writes one draft.
 *
 * Each answer of the result retraces one path of the theory's own search. The path is open in the theory because
 * every cut that could close it is guarded against. Where the theory takes only the first answer of some goals,
 * the path is also their leftmost: each earlier alternative is negated, and each literal gives its first answer.
 * Goals that can bind nothing of use need none of that, since any answer of theirs is as good as the first.
 */
class Regression {
  private readonly draft: Draft;
  /** The steps that are not opened. */
  private readonly standing: ReadonlySet<ExplanationNode>;
  private readonly program: AnalysedProgram;
  private readonly pending: (Run | Commit)[] = [];
  private readonly mayThrow: boolean;
  private readonly calls = new Map<string, ExplanationNode>();
  private guardLiterals = 0;
  private readonly boundary: Boundary;
  private readonly failed: FailedAssumptions;
  private readonly limit: SizeLimit;

  constructor(
    boundary: Boundary,
    standing: ReadonlySet<ExplanationNode>,
    mode: Mode,
    failed: FailedAssumptions,
    limit: SizeLimit,
  ) {
    this.boundary = boundary;
    this.failed = failed;
    this.limit = limit;
    const { program, root } = boundary.explanation;
    this.program = program;
    this.draft = new Draft(root, mode, boundary.line.provisos.length > 0);
    this.standing = standing;
    this.mayThrow = root.predicate.mayThrow;
  }

  write(): Draft {
    const { pending, draft, boundary } = this;
    this.step(boundary.explanation.root, draft.head, false);
    while (pending.length > 0) {
      const run = pending[pending.length - 1];
      if (run.nodes === undefined) {
        pending.pop();
        this.draft.commit(run.rollback);
        continue;
      }
      const index = run.index++;
      if (run.index === run.end) pending.pop();
      this.visit(run.nodes[index], run.goals[index], run);
    }
    draft.impose(boundary.line.provisos);
    return draft;
  }

  private visit(node: ExplanationNode, source: Term, run: Run): void {
    const { draft, failed } = this;
    draft.at(node);
    if (source === "!") {
      draft.commit(run.cutOwner && this.failed.rollbackAt(node, run.cutOwner));
      return;
    }
    const isStanding = node.role === "leaf" || (this.standing.size > 0 && this.standing.has(node));
    const kind = isStanding ? "standing" : "whole";
    let first = run.first && (draft.isCommitting || this.hasOutputs([source], run.scope) || hasCut(source));
    if (this.mayThrow && this.mustRunAll(node, source, run)) {
      draft.call(this.instantiate(source, run.scope), node.predicate, kind, first);
      if (this.program.mayThrow(source)) draft.store.freezeAll();
      return;
    }
    if (first && !isStanding && this.branches(node, source, run)) {
      const isExact = failed.isTotal || failed.exact.has(node) || node.predicate.declared?.tabled;
      if (isExact && !hasCut(source)) {
        draft.call(this.instantiate(source, run.scope), node.predicate, "whole", true);
        return;
      }
      draft.commit(this.failed.rollbackAt(node, run.cutOwner));
      first = hasCut(source) || this.hasOutputsEvenIfGround(node, source, run.scope);
    }
    if (!first && !isStanding && this.isRepeat(node, source, run.scope)) return;
    if (isStanding) draft.call(this.instantiate(source, run.scope), node.predicate, kind, first);
    else if (node.role === "step") this.step(node, this.instantiate(source, run.scope) as Callable, first);
    else if (isBranch(node.proof.kind)) this.branch(node, source as Compound, run, first);
    else this.call(node, source, run.scope, first);
  }

  private instantiate(source: Term, scope: Scope | undefined): Term {
    return deref(scope === undefined ? source : instantiate(this.draft.store, source, scope.frame));
  }

  /**
   * An exception ends the theory's whole search. So from a goal with several answers to the last goal that may throw,
   * the rule has to meet each answer as the theory does, and not only those of the example's branch.
   */
  private mustRunAll(node: ExplanationNode, source: Term, run: Run): boolean {
    const { program } = this;
    const index = run.index - 1;
    // A table is filled before it gives an answer, and a soft cut leaves its condition's other answers open.
    const isOneSearch = node.predicate.declared?.tabled || ifThenElse(source)?.arrow === "*->";
    run.lastThrow ??= run.goals.findLastIndex((goal, at) => at < run.end && program.mayThrow(goal));
    if (!run.isExact && index < run.lastThrow && this.hasOutputs([source], run.scope)) {
      const goal = this.instantiate(source, run.scope);
      const ground = new Set<Var>(variablesIn(goal).filter(({ isGround }) => isGround));
      run.isExact = !program.analysis.isDeterministic(goal, ground);
    }
    return index <= run.lastThrow && (run.isExact || (isOneSearch === true && program.mayThrow(source)));
  }

  /** Whether a long rule has already made this very call, and nothing reads its answer now. */
  private isRepeat(node: ExplanationNode, source: Term, scope: Scope | undefined): boolean {
    const { predicate, explanation } = node;
    const mayVary = explanation.root.predicate.effects & UNREPEATABLE;
    if (node.role !== "step" || !this.limit.isLongReading || mayVary) return false;
    const isTest = outputsOf([source], scope).length === 0;
    const goal = this.instantiate(source, scope);
    if (!variablesIn(goal).every(isSettled)) return false;
    const key = variantKey(
      rewrite(goal, (each) => ((each as SymbolicVar).isGround ? unary("$input", each.age) : each)),
    );
    const isRecursive = this.program.analysis.componentOf(predicate).recursiveCalls.length > 0;
    return this.calls.getOrInsert(key, node) !== node && isTest && !isRecursive;
  }

  /** Whether following the example here leaves out other ways for the goal to succeed. */
  private branches(node: ExplanationNode, source: Term, { scope }: Run): boolean {
    const { prepared, predicate } = node;
    if (prepared === undefined || prepared.lastCut >= 0 || predicate.declared?.tabled) return true;
    const goal = this.instantiate(source, scope);
    return predicate.clauses.some((clause) => clause !== prepared.clause && !clash(clause.head, goal));
  }

  private hasOutputs(goals: readonly Term[], scope: Scope | undefined): boolean {
    const outputs = outputsOf(goals, scope);
    if (outputs === "certain" || outputs.length > 0) return true;
    const mayPrint = this.boundary.explanation.root.predicate.effects & Effect.PRINTS;
    return mayPrint !== 0 && goals.some((goal) => this.program.effectsOf(goal) & Effect.PRINTS);
  }

  /**
   * A case's fact may leave a variable unbound, but hardly any does. One `ground/1` test spares a rule the
   * negation of every earlier alternative, which would exclude ordinary cases for the sake of those.
   */
  private hasOutputsEvenIfGround(node: ExplanationNode, source: Term, scope: Scope | undefined): boolean {
    const outputs = outputsOf([source], scope);
    const isLater =
      node.proof.kind === "right" || (node.clause && node.predicate.positionOf(node.clause) > 0);
    if (outputs !== "certain" && isLater)
      this.failed.assumeGround(this.draft, node, this.instantiate(source, scope), outputs);
    return this.hasOutputs([source], scope);
  }

  private step(node: ExplanationNode, goal: Callable, first: boolean): void {
    const prepared = node.prepared as PreparedClause;
    const mayHaveRivals = first || node.predicate.stopping.length > 0 || node.explanation.isStateful;
    if (mayHaveRivals && !this.guard(node, goal, first)) {
      this.draft.call(goal, node.predicate, "whole", first);
      return;
    }
    if (first) this.draft.closed.add(node.predicate);
    if (this.limit.isReadable) this.draft.steps.push([node, goal]);
    if (this.mayThrow && node.parent === undefined && node.predicate.declared?.tabled)
      this.draft.guard(conjunction([goal, "fail"]));
    const scope: Scope = { prepared, frame: this.draft.enter(prepared, goal) };
    if (node.explanation.isStateful && node.parent === undefined) this.statefulBody(node, scope);
    else this.body(node, prepared.goals, prepared.lastCut, scope, first);
  }

  /** Negates the rivals of a step's clause. False, with nothing done, if they would swamp the rule. */
  private guard(node: ExplanationNode, goal: Callable, first: boolean): boolean {
    let rivals = rivalsOf(node, goal, first);
    const selectors = selectorsOf(goal, node.prepared as PreparedClause, rivals);
    if (selectors.length > 0) {
      this.failed.assumeGround(this.draft, node, goal, selectors);
      rivals = rivalsOf(node, goal, first);
    }
    const size = rivals.reduce((sum, rival) => sum + childGoals(rival.goal).length, 0);
    const twice = 2 * (this.guardLiterals + size);
    const isTooMany = rivals.length > FEW_GUARDS && twice > this.limit.upTo(twice);
    if (node.parent !== undefined && isTooMany) return false;
    this.guardLiterals += size;
    for (const rival of rivals) {
      const rollback = rival.isCertain ? undefined : this.failed.rollbackAt(node);
      this.draft.guard(instantiateRival(this.program, this.draft.store, rival, goal), rollback);
    }
    return true;
  }

  /** Schedules the goals of a clause or of a `call`, to which the cuts among them are local. */
  private body(
    owner: ExplanationNode,
    goals: readonly Term[],
    lastCut: number,
    scope: Scope | undefined,
    first: boolean,
  ): void {
    const nodes = owner.children;
    const isNested = lastCut >= 0 && goals.some((goal) => goal !== "!" && hasCut(goal));
    const lastThrow =
      isNested && this.mayThrow ? goals.findLastIndex((goal) => this.program.mayThrow(goal)) : -1;
    const index = Math.max(lastCut, lastThrow) + 1;
    this.schedule({ nodes, goals, scope, index, end: goals.length, first });
    if (!isNested) {
      for (let cut = lastCut; cut >= 0;) {
        const start = cut === 0 ? 0 : goals.lastIndexOf("!", cut - 1) + 1;
        this.scheduleOnce({ nodes, goals, scope, index: start, end: cut });
        cut = start - 1;
      }
    } else if (lastThrow >= 0 || this.failed.isTotal || this.failed.uncut.has(owner)) {
      this.keep(unary("call", conjunction(goals.slice(0, index))), scope, first);
      if (lastThrow >= 0) this.draft.store.freezeAll();
    } else {
      // The leftmost way through the goals is one that no cut can have closed.
      this.draft.isSpeculative = true;
      this.pending.push({ rollback: this.failed.rollbackAt(owner, owner) });
      this.schedule({ nodes, goals, scope, index: 0, end: lastCut + 1, first: true, cutOwner: owner });
    }
  }

  /** What a body changes depends on all its backtracking, so it is kept exact as far as the last change or cut. */
  private statefulBody(root: ExplanationNode, scope: Scope): void {
    const { goals, lastCut } = scope.prepared;
    const lastChange = goals.findLastIndex(
      (goal) => this.program.effectsOf(goal) & (CHANGES_STATE | Effect.THROWS),
    );
    const end = Math.max(lastChange, lastCut) + 1;
    const exact = conjunction(goals.slice(0, end));
    const parts = splitAtCut(exact);
    if (parts?.condition !== undefined) this.keep(unary("once", parts.condition), scope, false);
    for (const goal of childGoals(parts?.rest ?? unary("call", exact))) this.keep(goal, scope, false);
    const nodes = root.children;
    this.schedule({ nodes, goals, scope, index: end, end: goals.length, first: false });
  }

  private keep(source: Term, scope: Scope | undefined, first: boolean): void {
    const goal = this.instantiate(source, scope);
    this.draft.call(goal, this.program.definitionOf(goal), "whole", first);
  }

  private branch(node: ExplanationNode, source: Compound, run: Run, first: boolean): void {
    const { kind } = node.proof;
    const { scope } = run;
    const { goals, conditions } = branchOf(kind, source);
    const choice = ifThenElse(source);
    const cutOwner = run.cutOwner && hasCut(source) ? run.cutOwner : undefined;
    const guard = (goal: Term | undefined, rollback?: Rollback): void => {
      if (goal !== undefined) this.draft.guard(this.instantiate(goal, scope), rollback);
    };
    if (kind === "else") guard(choice?.condition);
    if (kind === "right") {
      guard(stopOf(source.arg0), first ? this.failed.rollbackAt(node, run.cutOwner) : undefined);
      if (this.mayThrow) guard(throwingPart(this.program, childGoals(source.arg0)));
      if (first) guard(withoutStops(source.arg0), this.failed.rollbackAt(node, run.cutOwner));
    }
    const nodes = node.children;
    this.schedule({ nodes, goals, scope, index: conditions, end: goals.length, first, cutOwner });
    if (conditions === 0 || choice === undefined) return;
    if (hasCut(choice.condition))
      this.keep(unary(choice.arrow === "->" ? "once" : "call", choice.condition), scope, first);
    else if (choice.arrow === "->") this.scheduleOnce({ nodes, goals, scope, index: 0, end: conditions });
    else this.schedule({ nodes, goals, scope, index: 0, end: conditions, first });
  }

  private call(node: ExplanationNode, source: Term, outer: Scope | undefined, first: boolean): void {
    const isWritten = !hasUnknownGoal(calledBy(source));
    const scope = isWritten ? outer : undefined;
    const caller = isWritten ? source : this.instantiate(source, outer);
    if (!isWritten) revealClosure(this.draft, node, caller);
    const called = calledBy(caller, this.program.theory);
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

  private scheduleOnce({ nodes, goals, scope, index, end }: Omit<Run, "first">): void {
    const first = this.hasOutputs(goals.slice(index, end), scope);
    this.pending.push({ rollback: undefined });
    this.schedule({ nodes, goals, scope, index, end, first });
  }

  private schedule(run: Run): void {
    if (run.index < run.end) this.pending.push(run);
  }
}
