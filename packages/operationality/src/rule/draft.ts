import { type Callable, deref, hasFunctor, type Term, type Var } from "@ebl/logic";
import type { Proviso } from "../boundary.ts";
import { TEST } from "../builtins.ts";
import { type Definition, Reach } from "../definition.ts";
import type { Node } from "../explanation.ts";
import type { Operationality } from "../operationality.ts";
import type { Program } from "../program.ts";
import type { Template } from "../template.ts";
import { binary, mostGeneral, negation, unary } from "../terms.ts";
import { behaviourOf } from "./behaviour.ts";
import { type Frame, matchHead } from "./frame.ts";
import { enterHead, type Mode } from "./mode.ts";
import { peel } from "./peel.ts";
import { run } from "./run.ts";
import { mayBeSimplified } from "./screen.ts";
import { Store, unknownsIn } from "./store.ts";
import type { Unknown } from "./unknown.ts";

/** Gives up a hopeful choice that made a rule miss its own example, for the next attempt. */
export type Retreat = () => void;

/** Literals of which the theory takes only the first answer. They go into one `once/1`. */
export interface Commitment {
  retreat: Retreat | undefined;
}

/** What a literal needs to know of the node that it comes from. */
export type Origin = Pick<Node, "predicate" | "clause" | "role">;

/** A literal of a rule that is not yet simplified. */
export interface Entry {
  literal: Term;
  readonly node: Origin;
  /** `standing` is on the boundary. `whole` is a node's goal that is to be opened exactly, if at all. */
  readonly kind: "standing" | "whole" | "guard" | "equation" | "condition";
  readonly time: number;
  readonly commitment: Commitment | undefined;
  readonly retreat: Retreat | undefined;
  /** For a deferred equation: its variable has its value for later literals, and not for earlier ones. */
  deferred: { readonly unknown: Unknown; readonly value: Term } | undefined;
}

export interface DraftRule {
  readonly mode: Mode;
  readonly store: Store;
  readonly head: Callable;
  readonly entries: readonly Entry[];
  /** There is nothing in it to open or to simplify. */
  readonly isFinal: boolean;
}

/** The body of a rule, as regression writes it from left to right. */
export class Draft {
  readonly store = new Store();
  readonly head: Callable;
  /** Some literal was chosen in the hope that the example satisfies it. */
  isHopeful = false;
  private readonly entries: Entry[] = [];
  private commitment: Commitment | undefined = undefined;
  /** The conditions that go before an entry. */
  private hoisted: Map<Entry, Entry[]> | undefined = undefined;
  /** Nothing can freeze a variable, so nothing need be known of them. This is textbook EBG. */
  private readonly isPure: boolean;
  private readonly program: Program;
  private node: Origin;
  // V8 allocates an arrow function that is assigned to a field as long-lived, and it would keep all of this alive.
  readonly unify;
  private readonly defer;
  private readonly mode: Mode;

  constructor(root: Origin, mode: Mode, hasProvisos: boolean) {
    this.mode = mode;
    this.unify = this.equate.bind(this);
    this.defer = this.keepEquation.bind(this);
    this.node = root;
    this.program = root.predicate.program;
    this.head = mostGeneral(root.predicate, () => this.store.fresh());
    this.isPure = !hasProvisos && (root.predicate.reach & Reach.IMPURE) === 0;
    if (!this.isPure) enterHead(this.head, mode);
  }

  get isCommitting(): boolean {
    return this.commitment !== undefined;
  }

  /** Sets the node that equations and guards are credited to. */
  at(node: Origin): void {
    this.node = node;
  }

  /** Unifies a goal with the head of a clause, and gives the values of the clause's variables. */
  enter({ headPattern, occurrences }: Template, goal: Term): Frame {
    const frame: Frame = new Array(occurrences.length);
    matchHead(this.store, headPattern, goal, frame, this.unify);
    return frame;
  }

  private equate(left: Term, right: Term): void {
    if (!this.store.unify(left, right, this.defer)) this.push("fail", "equation");
  }

  private keepEquation(unknown: Term, value: Term): void {
    const entry = this.push(binary("=", unknown, value), "equation");
    if (unknownsIn(value).includes(unknown as Unknown)) return;
    entry.deferred = { unknown: unknown as Unknown, value };
    (unknown as Unknown).ref = value;
  }

  /** Adds a node's goal. With `first`, only its first answer will do. */
  call(goal: Term, definition: Definition, kind: "standing" | "whole", first: boolean): void {
    if (hasFunctor(goal, "=", 2)) {
      this.unify(goal.arg0, goal.arg1);
    } else if (this.isPure) {
      this.push(goal, kind);
    } else if (goal !== "true") {
      const behaviour = behaviourOf(this.program, goal, definition);
      if (first && !behaviour.deterministic) this.commitment ??= { retreat: undefined };
      this.push(run(this.store, goal, behaviour), kind);
      this.noteEffects(goal);
    }
  }

  /** Adds the negation of a goal that would have sent the theory another way. */
  guard(goal: Term, retreat?: Retreat): void {
    this.push(run(this.store, negation(goal), TEST), "guard", retreat);
    this.noteEffects(goal);
  }

  /** Adds a test that the variable is ground, so that what follows may rely on it. */
  assumeGround(unknown: Unknown, retreat: Retreat): void {
    if (unknown.isGround) return;
    this.push(run(this.store, unary("ground", unknown), { ...TEST, grounds: true }), "guard", retreat);
  }

  /** Ends the open commitment. `retreat` is given where the theory's own commitment goes on past this point. */
  commit(retreat?: Retreat): void {
    const { commitment, entries } = this;
    if (commitment === undefined) return;
    commitment.retreat = retreat;
    this.isHopeful ||= retreat !== undefined;
    this.commitment = undefined;
    const start = entries.findLastIndex((entry) => entry.commitment !== commitment) + 1;
    for (const entry of entries.slice(start)) {
      const equated = entry.deferred?.unknown;
      this.store.commit([...(equated ? [equated] : []), ...unknownsIn(entry.literal)], entries[start].time);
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
      const renaming = new Map<Var, Unknown>();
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
        this.hoisted.set(first, [...(this.hoisted.get(first) ?? []), ...before]);
      } else {
        for (const goal of goals) {
          this.push(run(this.store, goal, this.program.definitionOf(deref(goal)).behaviour), "condition");
        }
      }
    }
  }

  private isHarmlessBefore(goal: Term, { time, commitment }: Entry): boolean {
    const isLogical = (this.program.reachOf(goal) & Reach.IMPURE) === 0;
    const isHarmless = (unknown: Unknown): boolean =>
      unknown.isFresh ||
      unknown.groundAt < time ||
      (isLogical && unknown.seenAt < time && unknown.class.frozenAt < time && !unknown.isPinned);
    return commitment === undefined && !this.mode.predicate.isStateful && unknownsIn(goal).every(isHarmless);
  }

  /** The rule. Unless it is final, nothing is known of its variables but what the mode says. */
  finish(operationality: Operationality): DraftRule {
    const isUntouched = this.isPure && this.store.clock === 0;
    if (isUntouched) enterHead(this.head, this.mode);
    const isFinal = this.hoisted === undefined && !mayBeSimplified(this.entries, operationality);
    if (isFinal || isUntouched) {
      return { mode: this.mode, store: this.store, head: this.head, entries: this.entries, isFinal };
    }
    for (const { deferred } of this.entries) if (deferred) deferred.unknown.ref = undefined;
    const store = new Store();
    const head = store.adopt(this.head) as Callable;
    enterHead(head, this.mode);
    const entries =
      this.hoisted === undefined
        ? this.entries
        : this.entries.flatMap((entry) => [...(this.hoisted?.get(entry) ?? []), entry]);
    for (const entry of entries) {
      entry.literal = store.adopt(
        entry.kind === "guard" || entry.kind === "standing" ? peel(entry.literal) : entry.literal,
      );
      if (entry.deferred) entry.deferred.unknown.ref = entry.deferred.value;
    }
    return { mode: this.mode, store, head, entries, isFinal: false };
  }

  private push(literal: Term, kind: Entry["kind"], retreat?: Retreat): Entry {
    const entry = {
      literal,
      node: this.node,
      kind,
      time: this.store.clock,
      commitment: this.commitment,
      retreat,
      deferred: undefined,
    };
    this.isHopeful ||= retreat !== undefined;
    this.entries.push(entry);
    return entry;
  }

  private noteEffects(goal: Term): void {
    if (this.mode.predicate.isStateful && this.program.reachOf(goal) & Reach.STATE) this.store.freezeAll();
  }
}
