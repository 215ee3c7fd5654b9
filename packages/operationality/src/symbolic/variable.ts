import type { Callable, Term, Var } from "@ebl/logic";
import type { Clause } from "@ebl/prover";
import type { CallBehaviour, Definition } from "../program/program.ts";
import { isTagged, VAR } from "../terms.ts";

/** A literal that is about to join a conjunction, or that holds from there on. */
export interface Statement {
  /** Once it holds, the variables that are local to it are renamed. */
  literal: Callable;
  readonly definition: Definition;
  readonly behaviour: CallBehaviour;
  readonly variables: readonly SymbolicVar[];
  /** The clause that proved it in the example. */
  readonly clause: Clause | undefined;
  /** The conjunction, and its place there. */
  readonly body: Term[];
  readonly index: number;
  /** For a literal that is not logical: which arguments are outputs, if the others are ground. */
  mode: string | undefined;
}

/** A list of the literals that hold at some point, latest first. */
export interface Established {
  readonly call: Statement;
  readonly earlier: Established | undefined;
  readonly length: number;
}

/** Later than any time, and still a small integer. */
const NEVER = 2 ** 30 - 1;

type Knowledge = Pick<SymbolicVar, "seenAt" | "groundAt" | "isBound" | "isPinned" | "isOutput" | "formula">;

const NOTHING: Knowledge = {
  seenAt: NEVER,
  groundAt: NEVER,
  isBound: false,
  isPinned: false,
  isOutput: false,
  formula: undefined,
};

/**
 * A variable of a rule under construction, with what is known of it at run time. Times count the literals of the
 * rule so far; the head is at time 0.
 */
export class SymbolicVar implements Var {
  readonly tag = VAR;
  ref: Term | undefined = undefined;
  /** When a literal could first have bound it. Until then it is fresh: unbound, and aliased to nothing. */
  seenAt = NEVER;
  groundAt = NEVER;
  /** It is certainly not unbound. */
  isBound = false;
  /** It is unbound if the rule is called in its mode. That guides choices, but nothing may rely on it. */
  isOutput = false;
  /** When a literal could first have bound it, if it was an output till then. */
  wasOutputUntil = 0;
  /** It is a number, the value of this expression. */
  formula: Term | undefined = undefined;
  /** Variables that may be aliased form a class. This links towards the one that speaks for it. */
  alias: SymbolicVar | undefined = undefined;
  /** For a class, when an impure literal last saw it. */
  frozenAt = -1;
  /** An impure literal saw it before it was ground. */
  isPinned = false;
  /** At least the number of its occurrences in the rule, where that is kept. */
  uses = 0;
  /** The literals that mention it and are known to hold. */
  established: Established | undefined = undefined;
  /** What another clause calls it, for when its name is taken. */
  otherName: string | undefined = undefined;
  /** Its counterpart in the copy that is being made. */
  twin: Var | undefined = undefined;
  readonly age: number;
  name: string | undefined;

  constructor(age: number, name: string | undefined) {
    this.age = age;
    this.name = name;
  }

  get isFresh(): boolean {
    return this.seenAt === NEVER;
  }

  get isUnboundInMode(): boolean {
    return this.isOutput || this.isFresh;
  }

  get isGround(): boolean {
    return this.groundAt !== NEVER;
  }

  get class(): SymbolicVar {
    let member: SymbolicVar = this;
    while (member.alias !== undefined) {
      member.alias = member.alias.alias ?? member.alias;
      member = member.alias;
    }
    return member;
  }

  /** What a branch can learn about a variable, which does not hold outside it. */
  get knowledge(): Knowledge {
    const { seenAt, groundAt, isBound, isPinned, isOutput, formula } = this;
    return { seenAt, groundAt, isBound, isPinned, isOutput, formula };
  }

  set knowledge(known: Knowledge) {
    this.seenAt = known.seenAt;
    this.groundAt = known.groundAt;
    this.isBound = known.isBound;
    this.isPinned = known.isPinned;
    this.isOutput = known.isOutput;
    this.formula = known.formula;
  }

  /** Notes that the two may be aliased. */
  join(other: SymbolicVar): void {
    const from = this.class;
    const to = other.class;
    if (from === to) return;
    from.alias = to;
    to.frozenAt = Math.max(to.frozenAt, from.frozenAt);
  }

  forget(): void {
    this.knowledge = NOTHING;
  }

  /** Takes a name, unless it has a better one. */
  offerName(name: string | undefined): void {
    if (this.otherName !== undefined || name === undefined) return;
    if (this.name !== undefined && name === this.name) return;
    if (this.name === undefined || this.name.startsWith("_")) this.name = name;
    else if (!name.startsWith("_")) this.otherName = name;
  }
}

/** Whether nothing can change what the variable is at a call: it is ground, or no literal has seen it. */
export const isSettled = (symbol: SymbolicVar): boolean => symbol.isGround || symbol.isFresh;

export const isSymbolic = (term: Term): term is SymbolicVar => isTagged(term) && term.tag === VAR;
