import { type Term, VAR, type Var } from "@ebl/logic";
import type { Established } from "./implied.ts";

/** Later than any time, and still a small integer. */
const NEVER = 2 ** 30 - 1;

type Knowledge = Pick<Unknown, "seenAt" | "groundAt" | "isBound" | "isPinned">;

const NOTHING: Knowledge = { seenAt: NEVER, groundAt: NEVER, isBound: false, isPinned: false };

/**
 * A variable of a rule under construction, with what is known of it at run time. Times count the literals of the
 * rule so far; the head is at time 0.
 */
export class Unknown implements Var {
  readonly tag = VAR;
  ref: Term | undefined = undefined;
  /** When a literal could first have bound it. Until then it is fresh: unbound, and aliased to nothing. */
  seenAt = NEVER;
  groundAt = NEVER;
  /** It is certainly not unbound. */
  isBound = false;
  /** Variables that may be aliased form a class. This links towards the one that speaks for it. */
  alias: Unknown | undefined = undefined;
  /** For a class, when an impure literal last saw it. */
  frozenAt = -1;
  /** An impure literal saw it before it was ground. */
  isPinned = false;
  /** At least the number of its occurrences in the rule, where that is kept. */
  uses = 0;
  /** The literals that mention it and are known to hold. */
  established: Established | undefined = undefined;
  /** For a quick look at a rule: the places where it has occurred, and the literal that gives it its value. */
  places = 0;
  outputOf = -1;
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

  get isGround(): boolean {
    return this.groundAt !== NEVER;
  }

  get class(): Unknown {
    let member: Unknown = this;
    while (member.alias !== undefined) {
      member.alias = member.alias.alias ?? member.alias;
      member = member.alias;
    }
    return member;
  }

  /** What a branch can learn about a variable, which does not hold outside it. */
  get knowledge(): Knowledge {
    const { seenAt, groundAt, isBound, isPinned } = this;
    return { seenAt, groundAt, isBound, isPinned };
  }

  set knowledge(known: Knowledge) {
    this.seenAt = known.seenAt;
    this.groundAt = known.groundAt;
    this.isBound = known.isBound;
    this.isPinned = known.isPinned;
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

export const isUnknown = (term: Term): term is Unknown => typeof term === "object" && term.tag === VAR;
