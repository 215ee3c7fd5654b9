import { type Callable, deref, hasFunctor, type Term, type Var } from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { CHANGES_STATE, Effect } from "@ebl/prover/internal";
import type { Proviso } from "../boundary/boundary.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { PreparedClause } from "../program/clause.ts";
import { ClosedPredicates } from "../program/closed.ts";
import type { AnalysedProgram, Definition } from "../program/program.ts";
import { type Frame, matchHead } from "../symbolic/frame.ts";
import { enterHead, type Mode } from "../symbolic/mode.ts";
import { behaviourOf, run } from "../symbolic/run.ts";
import { Store, variablesIn } from "../symbolic/store.ts";
import type { SymbolicVar } from "../symbolic/variable.ts";
import { binary, negation, unary } from "../terms.ts";
import { decideEarly } from "./early-tests.ts";

/** Withdraws an assumption that made a draft fail on its own example, for the next attempt. */
export type Rollback = () => void;

/** Literals of which the theory takes only the first answer. They go into one `once/1`. */
export interface Commitment {
  rollback: Rollback | undefined;
}

/** A literal of a rule that is not yet simplified. */
export interface Entry {
  literal: Term;
  readonly node: ExplanationNode;
  /** `standing` is on the boundary. `whole` is a node's goal that is to be opened exactly, if at all. */
  readonly kind: "standing" | "whole" | "guard" | "equation" | "condition";
  readonly time: number;
  readonly commitment: Commitment | undefined;
  readonly rollback: Rollback | undefined;
  /** For a deferred equation: its variable has its value for later literals, and not for earlier ones. */
  deferred: { readonly symbol: SymbolicVar; readonly value: Term } | undefined;
}

/** A finished draft. */
export type DraftRule = Pick<
  Draft,
  "mode" | "store" | "head" | "entries" | "closed" | "earlyCommitments" | "steps"
>;

/** The body of a rule, as regression writes it from left to right. */
export class Draft {
  readonly store = new Store();
  readonly head: Callable;
  readonly closed = new ClosedPredicates();
  /** The goal of each step that was opened, unless the proof is too long for a person to read its rule. */
  readonly steps: [ExplanationNode, Term][] = [];
  /** Some literal rests on an assumption about the example, so the draft must be validated. */
  isSpeculative = false;
  /** How many commitments end sooner than the theory's, and so cover only cases that need no backtracking there. */
  earlyCommitments = 0;
  readonly entries: Entry[] = [];
  private commitment: Commitment | undefined = undefined;
  /** The conditions that go before an entry. */
  private hoisted: Map<Entry, Entry[]> | undefined = undefined;
  /** Nothing can freeze a variable, so nothing need be known of them. This is textbook EBG. */
  private readonly isPure: boolean;
  private readonly program: AnalysedProgram;
  private node: ExplanationNode;
  // V8 allocates an arrow function that is assigned to a field as long-lived, and it would keep all of this alive.
  readonly unify;
  private readonly defer;
  readonly mode: Mode;

  constructor(root: ExplanationNode, mode: Mode, hasProvisos: boolean) {
    this.mode = mode;
    this.unify = this.equate.bind(this);
    this.defer = this.keepEquation.bind(this);
    this.node = root;
    this.program = root.predicate.program;
    this.head = mostGeneral(root.predicate, () => this.store.fresh());
    this.isPure = !hasProvisos && (root.predicate.effects & Effect.NONLOGICAL) === 0;
    if (!this.isPure) enterHead(this.head, mode);
  }

  get isCommitting(): boolean {
    return this.commitment !== undefined;
  }

  /** Sets the node that equations and guards are credited to. */
  at(node: ExplanationNode): void {
    this.node = node;
  }

  /** Unifies a goal with the head of a clause, and gives the values of the clause's variables. */
  enter({ head, occurrences }: PreparedClause, goal: Term): Frame {
    const frame: Frame = new Array(occurrences.length);
    matchHead(this.store, head, goal, frame, this.unify);
    return frame;
  }

  private equate(left: Term, right: Term): void {
    if (!this.store.unify(left, right, this.defer)) this.push("fail", "equation");
  }

  private keepEquation(symbol: Term, value: Term): void {
    const entry = this.push(binary("=", symbol, value), "equation");
    if (variablesIn(value).includes(symbol as SymbolicVar)) return;
    entry.deferred = { symbol: symbol as SymbolicVar, value };
    (symbol as SymbolicVar).ref = value;
  }

  /** Adds a node's goal. With `first`, only its first answer will do. */
  call(goal: Term, definition: Definition, kind: "standing" | "whole", first: boolean): void {
    if (hasFunctor(goal, "=", 2)) {
      this.unify(goal.arg0, goal.arg1);
    } else if (this.isPure) {
      this.push(goal, kind);
    } else if (goal !== "true") {
      const behaviour = behaviourOf(goal, definition);
      if (first && !behaviour.deterministic) this.commitment ??= { rollback: undefined };
      else if (first) this.closed.addClosure(definition);
      this.push(run(this.store, goal, behaviour), kind);
      this.noteEffects(goal);
    }
  }

  /**
   * Adds the negation of a goal that would have sent the theory another way. If a logical goal has no answer for any
   * value of an output, it has none for the caller's value, so the guard need not mention that output.
   */
  guard(goal: Term, rollback?: Rollback): void {
    const hasOutput = !this.isCommitting && variablesIn(goal).some(({ isOutput }) => isOutput);
    const isLogical = hasOutput && this.program.isLogical(goal);
    this.test(negation(isLogical ? this.store.localize(goal, true) : goal), rollback);
    this.noteEffects(goal);
  }

  /** Adds a test that the variable is ground, so that what follows may rely on it. */
  assumeGround(symbol: SymbolicVar, rollback: Rollback): void {
    if (!symbol.isGround) this.test(unary("ground", symbol), rollback);
  }

  private test(goal: Term, rollback: Rollback | undefined): void {
    this.push(run(this.store, goal, this.program.definitionOf(goal).behaviour), "guard", rollback);
  }

  /** Ends the open commitment. `rollback` is given where the theory's own commitment goes on past this point. */
  commit(rollback?: Rollback): void {
    const { commitment, entries } = this;
    if (commitment === undefined) return;
    commitment.rollback = rollback;
    if (rollback !== undefined) this.earlyCommitments++;
    this.isSpeculative ||= rollback !== undefined;
    this.commitment = undefined;
    const start = entries.findLastIndex((entry) => entry.commitment !== commitment) + 1;
    for (const entry of entries.slice(start)) {
      const equated = entry.deferred?.symbol;
      this.store.commit([...(equated ? [equated] : []), ...variablesIn(entry.literal)], entries[start].time);
    }
  }

  /**
   * Adds the conditions of operationality. They only narrow a rule that is already sound, provided that they bind
   * nothing that its literals see: so they go last, unless they are known to be harmless before their literal.
   */
  impose(provisos: readonly Proviso[]): void {
    if (provisos.length === 0) return;
    const standing = this.entries.filter(({ kind }) => kind === "standing");
    const entryOf = new Map(standing.map((entry) => [entry.node, entry]));
    for (const { nodes, condition } of provisos) {
      const renaming = new Map<Var, SymbolicVar>();
      const entries = nodes.map((node) => entryOf.get(node));
      const first = entries.find((entry) => entry !== undefined);
      if (first === undefined) continue;
      this.at(first.node);
      condition.patterns.forEach((pattern, index) => {
        const entry = entries[index];
        if (pattern !== undefined && entry) this.unify(entry.literal, this.store.import(pattern, renaming));
      });
      const goals = (condition.requires ?? []).map((goal) => this.store.import(goal, renaming));
      if (goals.every((goal) => this.isHarmlessBefore(goal, first))) {
        const before = goals.map((literal): Entry => ({ ...first, literal, kind: "condition" }));
        this.hoisted ??= new Map();
        this.hoisted.getOrInsert(first, []).push(...before);
      } else {
        for (const goal of goals) {
          this.push(run(this.store, goal, this.program.definitionOf(deref(goal)).behaviour), "condition");
        }
      }
    }
  }

  private isHarmlessBefore(goal: Term, { time, commitment }: Entry): boolean {
    const isLogical = this.program.isLogical(goal);
    const isHarmless = (symbol: SymbolicVar): boolean =>
      symbol.isFresh ||
      symbol.groundAt < time ||
      (isLogical &&
        Math.max(symbol.seenAt, symbol.wasOutputUntil) < time &&
        symbol.class.frozenAt < time &&
        !symbol.isPinned);
    return commitment === undefined && !this.mode.predicate.isStateful && variablesIn(goal).every(isHarmless);
  }

  /** The rule, in a store that knows nothing of its variables but what the mode says. */
  finish(): DraftRule {
    const { mode, closed, steps, earlyCommitments, hoisted } = this;
    if (this.isPure && this.store.clock === 0) {
      enterHead(this.head, mode);
      return this;
    }
    for (const { deferred } of this.entries) if (deferred) deferred.symbol.ref = undefined;
    const store = new Store();
    const head = store.adopt(this.head) as Callable;
    enterHead(head, this.mode);
    const entries = hoisted
      ? this.entries.flatMap((entry) => [...(hoisted.get(entry) ?? []), entry])
      : this.entries;
    for (const entry of entries) {
      entry.literal = store.adopt(
        entry.kind === "guard" || entry.kind === "standing" ? decideEarly(entry.literal) : entry.literal,
      );
      if (entry.deferred) entry.deferred.symbol.ref = entry.deferred.value;
    }
    return { mode, closed, steps, earlyCommitments, store, head, entries };
  }

  private push(literal: Term, kind: Entry["kind"], rollback?: Rollback): Entry {
    const entry = {
      literal,
      node: this.node,
      kind,
      time: this.store.clock,
      commitment: this.commitment,
      rollback,
      deferred: undefined,
    };
    this.isSpeculative ||= rollback !== undefined;
    this.entries.push(entry);
    return entry;
  }

  private noteEffects(goal: Term): void {
    if (this.mode.predicate.isStateful && this.program.effectsOf(goal) & CHANGES_STATE)
      this.store.freezeAll();
  }
}
