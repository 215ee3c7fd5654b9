import type { Term } from "@ebl/logic";
import type { Explanation, ExplanationNode } from "@ebl/operationality";
import type { Clause, Proof } from "@ebl/prover";
import { Batching } from "./batching.ts";
import { Effort } from "./effort.ts";
import { type Expansion, expansionsOf, type Task } from "./expand.ts";
import { generalizedBelow, isLocalGain } from "./gain.ts";
import type { Justifications } from "./justification.ts";
import type { Knowledge } from "./knowledge.ts";
import { isStep, type Stage, selects } from "./stages.ts";
import type { Standing } from "./standing.ts";
import { Survey } from "./survey.ts";
import type { Tracer } from "./trace.ts";

/** The default effort is linear in the explanation. */
const BASE_EFFORT = 2_000_000;
const EFFORT_PER_NODE = 200;
const EFFORT_PER_ATTEMPT = 20_000;
const EFFORT_PER_REFUSAL = 200;
const EFFORT_PER_CHECKED_NODE = 10;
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
  /** For each boundary, the steps that could not be expanded. One is tried again only if its proof changes. */
  private readonly tried: Set<Proof>[] = [];
  /** The guard against loops: for a conclusion, the rules that were expanded there or on the way there. */
  private readonly barred = new Map<Term, ReadonlySet<Clause>>();
  private surveys: Survey[] | undefined;
  private readonly batching = new Batching();
  standing: Standing;
  private readonly stages: readonly Stage[];
  private readonly setting: ImexSetting;

  constructor(standing: Standing, stages: readonly Stage[], setting: ImexSetting) {
    this.standing = standing;
    this.stages = stages;
    this.setting = setting;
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
    const advance = (stage: Stage): boolean => this.surveyed().some((_, line) => this.pass(line, stage));
    while (!this.effort.exhausted && this.stages.some(advance)) this.surveys = undefined;
  }

  /** One survey for each boundary. */
  private surveyed(): Survey[] {
    const goesUnder = this.stages.includes("everything");
    this.surveys ??= this.standing.boundaries.map((boundary) => new Survey(boundary, goesUnder));
    return this.surveys;
  }

  /** Tries the stage's steps at one boundary, from the bottom up. Returns whether the surveys are now out of date. */
  private pass(line: number, stage: Stage): boolean {
    const survey = this.surveyed()[line];
    const { knowledge } = this.setting;
    const { standing } = this;
    const oneByOne = survey.nodes.length <= SMALL;
    const batch: Found[] = [];
    this.tried[line] ??= new Set();
    const tried = this.tried[line];

    for (let position = survey.nodes.length - 1; position >= 0 && !this.effort.exhausted; position--) {
      if (this.expansions + batch.length > 0) survey.refresh(position);
      const step = survey.nodes[position];
      const clause = step.clause as Clause;
      if (!isStep(survey, position, stage) || !knowledge.hasRival(clause) || tried.has(step.proof)) continue;
      if (!knowledge.mayProveOtherwise(step.goal, clause, (fact) => survey.hasBelow(position, fact))) {
        tried.add(step.proof);
      } else if (selects(survey, position, stage)) {
        const task = this.taskAt(survey, position, line);
        const isKept = this.attempt(task, stage, (expansion) => {
          const found = { stage, position, task, expansion };
          if (!isLocalGain(expansion, step, this.standing.boundaries[line], knowledge, task.effort))
            return false;
          if (oneByOne) return this.keep([found], survey);
          const when = this.batching.admit(clause, expansion);
          if (when === "now") {
            batch.push(found);
            survey.replace(step, expansion.proof);
          }
          return when !== "never";
        });
        if (!isKept) tried.add(step.proof);
        // Undoing a splice also draws the boundary anew.
        if (this.standing !== standing) return true;
      }
    }
    if (batch.length > 0) this.batching.close(this.keep(batch, survey));
    return batch.length > 0;
  }

  private taskAt(survey: Survey, position: number, line: number): Task {
    const step = survey.nodes[position];
    const clause = step.clause as Clause;
    const guide = this.setting.justifications.guideFor(clause);
    return {
      step,
      guide,
      barred: new Set(this.barred.get(step.proof.goal)).add(clause),
      effort: this.effort.share(EFFORT_PER_ATTEMPT + EFFORT_PER_NODE * (guide?.length ?? 0)),
      lemmasFor: (goal) => survey.below(position, goal),
      proofOf: (node) => survey.proofOf(node),
      generalized: () => generalizedBelow(step, this.standing.boundaries[line]),
    };
  }

  /** Offers the step's expansions until one is accepted. */
  private attempt(task: Task, stage: Stage, accept: (expansion: Expansion) => boolean): boolean {
    const { step, effort } = task;
    let refused: Expansion | undefined;
    for (const expansion of expansionsOf(task, this.setting.knowledge)) {
      if (accept(expansion)) return true;
      refused ??= expansion;
      effort.spend(EFFORT_PER_REFUSAL);
    }
    this.attempts++;
    const outcome = effort.cutShort ? "out of budget" : refused ? "no gain" : "irreducible";
    this.setting.tracer?.record(stage, step, step.clause as Clause, outcome, refused);
    return false;
  }

  /** Splices the expansions in, and takes them out again if the whole rule is the worse for them. */
  private keep(batch: readonly Found[], survey: Survey): boolean {
    const { knowledge, tracer } = this.setting;
    if (!this.effort.spend(EFFORT_PER_CHECKED_NODE * survey.nodes.length)) return false;
    const before = this.standing;
    before.rules();
    const clauses = batch.map(({ task }) => task.step.clause as Clause);
    const outermost = outermostOf(batch, survey);
    const steps = outermost.map(({ task }) => task.step);
    const undoes = outermost.map(({ task: { step }, expansion }) =>
      this.explanation.splice(step, expansion.proof),
    );
    const after = before.updatedAt(steps);
    if (!after.isNoWorseThan(before, knowledge, this.effort)) {
      for (const undo of undoes) undo();
      this.standing = after.updatedAt(steps);
      return false;
    }

    this.standing = after;
    this.attempts += batch.length;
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
    for (const { proof } of reopened) for (const tried of this.tried) tried.delete(proof);
    return true;
  }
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
