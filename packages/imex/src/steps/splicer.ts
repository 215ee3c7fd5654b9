import type { Term } from "@ebl/logic";
import type { ExplanationNode } from "@ebl/operationality";
import type { Clause, Proof } from "@ebl/prover";
import { type Guide, Justifications } from "../justification.ts";
import { Effort } from "../search/effort.ts";
import type { Knowledge } from "../search/knowledge.ts";
import { Batching } from "./batching.ts";
import type { BoundarySet, BoundarySettings } from "./boundary-set.ts";
import type { Expansion, Task } from "./expand.ts";
import { generalizedBelow, isLocalGain } from "./gain.ts";
import { PreorderIndex } from "./preorder-index.ts";
import type { Stage } from "./stages.ts";
import { Tracer } from "./trace.ts";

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
  readonly boundaries: BoundarySettings;
  readonly stages: readonly Stage[];
  readonly effort: number | undefined;
  readonly trace: boolean | undefined;
}

/** A step to expand, and where it was found. */
export interface Candidate extends Task {
  readonly stage: Stage;
  /** Which boundary it straddles. */
  readonly line: number;
  readonly index: PreorderIndex;
  readonly position: number;
  /** The first expansion that was no gain. */
  refused?: Expansion;
}

/** A step whose expansion has passed the local check. */
interface Found {
  readonly candidate: Candidate;
  readonly expansion: Expansion;
}

/** Step 3 of IMEX: it splices expansions into an explanation, in place, and keeps the boundaries up to date. */
export class Splicer {
  attempts = 0;
  expansions = 0;
  boundaries: BoundarySet;
  readonly setting: ImexSetting;
  readonly effort: Effort;
  readonly tracer: Tracer | undefined;
  private justifications: Justifications | undefined;
  /** For each boundary, the steps that could not be expanded. One is tried again only if its proof changes. */
  private readonly tried: Set<Proof>[] = [];
  /** The guard against loops: for a conclusion, the rules that were expanded there or on the way there. */
  private readonly barred = new Map<Term, ReadonlySet<Clause>>();
  private indexed: PreorderIndex[] | undefined;
  private readonly batch: Found[] = [];
  private readonly batching = new Batching();

  constructor(boundaries: BoundarySet, setting: ImexSetting) {
    this.boundaries = boundaries;
    this.setting = setting;
    this.tracer = setting.trace ? new Tracer(boundaries) : undefined;
    const { opened, literals } = boundaries.all[0].line;
    const size = opened.length + literals.length;
    this.effort = new Effort(setting.effort ?? BASE_EFFORT + EFFORT_PER_NODE * size);
  }

  /** One for each boundary. */
  get indexes(): PreorderIndex[] {
    const goesUnder = this.setting.stages.includes("everything");
    this.indexed ??= this.boundaries.all.map((boundary) => new PreorderIndex(boundary, goesUnder));
    return this.indexed;
  }

  get hasChanges(): boolean {
    return this.expansions + this.batch.length > 0;
  }

  triedAt(line: number): Set<Proof> {
    this.tried[line] ??= new Set();
    return this.tried[line];
  }

  guideFor(clause: Clause): Guide | undefined {
    this.justifications ??= new Justifications(this.setting.knowledge.theory);
    return this.justifications.guideFor(clause);
  }

  candidateAt(line: number, position: number, stage: Stage): Candidate {
    const index = this.indexes[line];
    const step = index.nodes[position];
    const clause = step.clause as Clause;
    const guide = this.guideFor(clause);
    return {
      ...{ step, guide, stage, line, index, position },
      barred: new Set(this.barred.get(step.proof.goal)).add(clause),
      effort: this.effort.share(EFFORT_PER_ATTEMPT + EFFORT_PER_NODE * (guide?.length ?? 0)),
      lemmasFor: (goal) => index.below(position, goal),
      proofOf: (node) => index.proofs.of(node),
      generalized: () => generalizedBelow(step, this.boundaries.all[line]),
    };
  }

  /** Takes an expansion if it is a gain, and says whether it did. */
  offer(candidate: Candidate, expansion: Expansion): boolean {
    const { step, line, effort } = candidate;
    const isGain = isLocalGain(expansion, step, this.boundaries.all[line], this.setting.knowledge, effort);
    if (isGain && this.admit({ candidate, expansion })) return true;
    candidate.refused ??= expansion;
    effort.spend(EFFORT_PER_REFUSAL);
    return false;
  }

  private admit(found: Found): boolean {
    const { step, index } = found.candidate;
    if (index.nodes.length <= SMALL) return this.keep([found], index);
    const when = this.batching.admit(step.clause as Clause, found.expansion);
    if (when === "now") {
      this.batch.push(found);
      index.proofs.replace(step, found.expansion.proof);
    }
    return when !== "never";
  }

  /** Notes that a step has no expansion worth keeping. */
  giveUp({ step, stage, line, effort, refused }: Candidate): void {
    this.attempts++;
    this.triedAt(line).add(step.proof);
    const outcome = effort.cutShort ? "out of budget" : refused ? "no gain" : "irreducible";
    this.tracer?.record(stage, step, step.clause as Clause, outcome, refused);
  }

  /** Splices in the expansions that have been waiting, and says whether there were any. */
  spliceBatch(index: PreorderIndex): boolean {
    const batch = this.batch.splice(0);
    if (batch.length > 0) this.batching.close(this.keep(batch, index));
    return batch.length > 0;
  }

  /** Splices the expansions in, and takes them out again if the whole rule is the worse for them. */
  private keep(batch: readonly Found[], index: PreorderIndex): boolean {
    const { tracer } = this;
    this.indexed = undefined;
    if (!this.effort.spend(EFFORT_PER_CHECKED_NODE * index.nodes.length)) return false;
    const before = this.boundaries;
    before.rules();
    const clauses = batch.map(({ candidate }) => candidate.step.clause as Clause);
    const outermost = outermostOf(batch, index);
    const steps = outermost.map(({ candidate }) => candidate.step);
    const undoes = outermost.map(({ candidate: { step }, expansion }) =>
      step.explanation.splice(step, expansion.proof),
    );
    const after = before.updatedAt(steps);
    if (!after.isNoWorseThan(before, this.setting.knowledge, this.effort)) {
      for (const undo of undoes) undo();
      this.boundaries = after.updatedAt(steps);
      return false;
    }

    this.boundaries = after;
    this.attempts += batch.length;
    this.expansions += batch.length;
    batch.forEach(({ candidate, expansion }, at) => {
      for (const { goal } of [expansion.proof, ...expansion.steps]) this.barred.set(goal, candidate.barred);
      tracer?.record(candidate.stage, candidate.step, clauses[at], "expanded", expansion);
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
function outermostOf(batch: readonly Found[], { ends }: PreorderIndex): Found[] {
  let end = 0;
  return batch.toReversed().filter(({ candidate: { position } }) => {
    if (position < end) return false;
    end = ends[position];
    return true;
  });
}
