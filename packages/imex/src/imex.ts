import { nameOf, type Term } from "@ebl/logic";
import type { Explanation, ExplanationNode } from "@ebl/operationality";
import type { Clause, Proof } from "@ebl/prover";
import { Effort } from "./effort.ts";
import { type Expansion, expansionsOf, type Task } from "./expand.ts";
import { generalizedBelow, isLocalGain } from "./gain.ts";
import type { Justifications } from "./justification.ts";
import type { Knowledge } from "./knowledge.ts";
import { Lemmas } from "./lemmas.ts";
import { type Stage, Survey } from "./stages.ts";
import type { Standing } from "./standing.ts";
import type { Outcome, Tracer } from "./trace.ts";

/** The default effort is linear in the explanation. */
const BASE_EFFORT = 2_000_000;
const EFFORT_PER_NODE = 200;
const EFFORT_PER_ATTEMPT = 20_000;
const EFFORT_PER_REFUSAL = 200;
/** Up to this many nodes, the whole rule is checked after each expansion. Past it, after each pass. */
const SMALL = 128;

export interface ImexSetting {
  readonly knowledge: Knowledge;
  readonly justifications: Justifications;
  readonly effort: number | undefined;
  readonly tracer: Tracer | undefined;
}

/** A step whose expansion has passed the local check. */
interface Found {
  readonly stage: Stage;
  readonly position: number;
  readonly task: Task;
  readonly expansion: Expansion;
}

/** One run of IMEX. It changes the explanation in place. */
export class Imex {
  attempts = 0;
  expansions = 0;
  private readonly explanation: Explanation;
  private readonly effort: Effort;
  /** Steps that could not be expanded. One is tried again only after something below it has changed. */
  private readonly tried = new Set<Proof>();
  /** The guard against loops: for a conclusion, the rules that were expanded there or on the way there. */
  private readonly barred = new Map<Term, ReadonlySet<Clause>>();
  private surveys: Survey[] | undefined;
  private oneByOne = false;

  constructor(
    public standing: Standing,
    private readonly stages: readonly Stage[],
    private readonly setting: ImexSetting,
  ) {
    this.explanation = standing.boundaries[0].explanation;
    const size = this.surveyed()[0].nodes.length;
    this.effort = new Effort(setting.effort ?? BASE_EFFORT + EFFORT_PER_NODE * size);
  }

  /** A step was passed over, or its search given up, for want of effort. */
  get exhausted(): boolean {
    return this.effort.cutShort;
  }

  /** Runs each stage until it finds nothing, and goes back to the first whenever a later one has expanded a step. */
  run(): void {
    const advance = (stage: Stage): boolean => this.surveyed().some((survey) => this.pass(survey, stage));
    while (!this.effort.exhausted && this.stages.some(advance)) this.surveys = undefined;
  }

  private surveyed(): Survey[] {
    this.surveys ??= this.standing.boundaries.map(
      (each) => new Survey(each, this.stages.includes("everything")),
    );
    return this.surveys;
  }

  /** Tries the stage's steps from the bottom up. Returns whether the survey is now out of date. */
  private pass(survey: Survey, stage: Stage): boolean {
    const { nodes, ends } = survey;
    const { knowledge, justifications } = this.setting;
    const lemmas = new Lemmas(nodes);
    const changed = new Map<ExplanationNode, Proof>();
    const proofOf = (node: ExplanationNode): Proof => changed.get(node) ?? node.proof;
    const oneByOne = this.oneByOne || nodes.length <= SMALL;
    const batch: Found[] = [];
    const standing = this.standing;

    for (let position = nodes.length - 1; position >= 0 && !this.effort.exhausted; position--) {
      const step = nodes[position];
      if (this.expansions + batch.length > 0 && ends[position] > position + 1) refresh(step, changed);
      if (!survey.isStep(position, stage)) continue;
      const clause = step.clause as Clause;
      if (!knowledge.hasRival(clause) || this.tried.has(step.proof) || !survey.selects(position, stage))
        continue;
      const guide = justifications.guideFor(clause);
      const task: Task = {
        step,
        guide,
        proofOf,
        generalized: () => generalizedBelow(step, this.boundaryOf(survey)),
        barred: new Set(this.barred.get(step.proof.goal)).add(clause),
        effort: this.effort.share(EFFORT_PER_ATTEMPT + EFFORT_PER_NODE * (guide?.length ?? 0)),
        *lemmasFor(goal) {
          for (const child of step.children) if (child.predicate.name === nameOf(goal)) yield child;
          yield* lemmas.matching(goal, position + 1, ends[position]);
        },
      };
      const accept = (expansion: Expansion): boolean => {
        const found = { stage, position, task, expansion };
        if (!isLocalGain(expansion, step, this.boundaryOf(survey), knowledge, task.effort)) return false;
        if (oneByOne) return this.keep([found], survey);
        batch.push(found);
        changed.set(step, expansion.proof);
        return true;
      };
      this.attempt(task, stage, accept);
      // Undoing a splice also draws the boundary anew.
      if (this.standing !== standing) return true;
    }
    if (batch.length === 0) return false;
    this.oneByOne = !this.keep(batch, survey);
    return true;
  }

  private boundaryOf(survey: Survey): Survey["boundary"] {
    return this.standing.boundaries[this.surveyed().indexOf(survey)] ?? survey.boundary;
  }

  private attempt(task: Task, stage: Stage, accept: (expansion: Expansion) => boolean): void {
    this.attempts++;
    let outcome: Outcome = "irreducible";
    let refused: Expansion | undefined;
    for (const expansion of expansionsOf(task, this.setting.knowledge)) {
      if (accept(expansion)) return;
      refused ??= expansion;
      outcome = "no gain";
      task.effort.spend(EFFORT_PER_REFUSAL);
    }
    if (task.effort.cutShort) outcome = "out of budget";
    this.tried.add(task.step.proof);
    this.setting.tracer?.record(stage, task.step, task.step.clause as Clause, outcome, refused);
  }

  /** Splices the expansions in, and takes them out again if the whole rule is the worse for them. */
  private keep(batch: readonly Found[], survey: Survey): boolean {
    const { knowledge, tracer } = this.setting;
    const before = this.standing;
    before.rules();
    const clauses = batch.map(({ task }) => task.step.clause as Clause);
    const outermost = outermostOf(batch, survey);
    const steps = outermost.map(({ task }) => task.step);
    const undoes = outermost.map(({ task: { step }, expansion }) =>
      this.explanation.splice(step, expansion.proof),
    );
    const after = before.updatedAt(steps);
    if (!this.effort.spend(4 * survey.nodes.length) || !after.isNoWorseThan(before, knowledge, this.effort)) {
      for (const undo of undoes) undo();
      this.standing = after.updatedAt(steps);
      return false;
    }

    this.standing = after;
    this.expansions += batch.length;
    batch.forEach(({ stage, task, expansion }, index) => {
      for (const { goal } of [expansion.proof, ...expansion.steps]) this.barred.set(goal, task.barred);
      tracer?.record(stage, task.step, clauses[index], "expanded", expansion);
    });
    tracer?.show(after);
    const reopened = new Set<ExplanationNode>();
    for (const step of steps) {
      for (let at = step.parent; at !== undefined && !reopened.has(at); at = at.parent) reopened.add(at);
    }
    for (const { proof } of reopened) this.tried.delete(proof);
    return true;
  }
}

/** Gives a node a new proof if one of its children has one. */
function refresh(node: ExplanationNode, changed: Map<ExplanationNode, Proof>): void {
  const { kind, goal, clause, children } = node.proof;
  const current = (child: ExplanationNode): Proof => changed.get(child) ?? child.proof;
  if (node.children.every((child, index) => current(child) === children[index])) return;
  changed.set(node, { kind, goal, clause, children: node.children.map(current) });
}

/** An expansion's proof holds those below it, so only the outermost are spliced, and no region is judged twice. */
function outermostOf(batch: readonly Found[], { ends }: Survey): Found[] {
  let end = 0;
  return batch.toReversed().filter(({ position }) => {
    if (position < end) return false;
    end = ends[position];
    return true;
  });
}
