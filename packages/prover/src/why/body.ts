import { deref, hasFunctor, type Term, termVariables, type Var } from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import { childGoals } from "../child-goals.ts";

/** The value of each variable of a body, by its slot. Nothing in it is ever left bound, so it outlives backtracking. */
export type Values = (Term | undefined)[];

/** A goal as a body has it, and where a search goes from there. */
export class Literal {
  /** What follows if it holds. */
  next: Literal | undefined = undefined;
  /** For a disjunction or an if-then-else: the first goal inside it. */
  entry: Literal | undefined = undefined;
  /** For a disjunction, its right side. For the test of an if-then-else, the else. */
  otherwise: Literal | undefined = undefined;
  /** It is the test before `->`, so only its first answer counts. */
  commits = false;
  /** It is the test before `->` or `*->`. */
  chooses = false;
  /** What follows each construct that it is in. */
  exits: readonly Literal[] = [];
  /** As it is written, once that has been asked for. */
  text: string | undefined = undefined;
  readonly source: Term;
  readonly isCut: boolean;
  readonly index: number;
  readonly slots: readonly number[];
  /** Undefined if it is the line where its clause starts. */
  readonly line: number | undefined;

  constructor(
    source: Term,
    index: number,
    variables: ReadonlyMap<Var, number>,
    line: number | undefined,
    slots: readonly number[] = termVariables(source).map((variable) => variables.get(variable) as number),
  ) {
    this.source = source;
    this.isCut = source === "!";
    this.index = index;
    this.slots = slots;
    this.line = line;
  }

  get hasElse(): boolean {
    return this.chooses && this.otherwise !== undefined;
  }
}

/** A clause, or a goal with control constructs, laid out to be run one goal at a time. Its variables are numbered. */
export class Body {
  readonly slots: ReadonlyMap<Var, number>;
  /** No value for each slot. */
  readonly unset: Readonly<Values>;
  /** A 0 for each literal. */
  readonly unseen: readonly number[];
  /** A goal that is no clause stands for its own head. */
  readonly head: Term;
  readonly isClause: boolean;
  /** The conjuncts, which a proof's children match. */
  readonly conjuncts: readonly Term[];
  readonly literals: Literal[] = [];
  readonly first: Literal | undefined;
  private readonly lineOf: (literal: Term) => number | undefined;

  constructor(head: Term | undefined, body: Term, lineOf: (literal: Term) => number | undefined) {
    this.lineOf = lineOf;
    const variables = termVariables(head === undefined ? [body] : [head, body]);
    this.slots = new Map(variables.map((variable, slot) => [variable, slot]));
    this.unset = variables.map(() => undefined);
    this.head = head ?? body;
    this.isClause = head !== undefined;
    this.conjuncts = childGoals(body);
    this.first = this.chain(this.conjuncts, undefined, []);
    this.unseen = this.literals.map(() => 0);
  }

  private chain(
    goals: readonly Term[],
    next: Literal | undefined,
    exits: readonly Literal[],
  ): Literal | undefined {
    return goals.reduceRight((rest: Literal | undefined, goal) => this.link(goal, rest, exits), next);
  }

  private link(source: Term, next: Literal | undefined, exits: readonly Literal[]): Literal {
    const literal = this.literal(source, next, exits);
    const inner = next === undefined || exits.includes(next) ? exits : [...exits, next];
    const branch = (goal: Term): Literal =>
      this.chain(deref(goal) === "true" ? ["true"] : childGoals(goal), next, inner) as Literal;
    const parts = ifThenElse(source);
    if (parts !== undefined) {
      const test = this.literal(parts.condition, branch(parts.consequent), inner);
      test.chooses = true;
      test.commits = parts.arrow === "->";
      test.otherwise = parts.alternative === undefined ? undefined : branch(parts.alternative);
      literal.entry = test;
    } else if (hasFunctor(source, ";", 2)) {
      literal.entry = branch(source.arg0);
      literal.otherwise = branch(source.arg1);
    }
    return literal;
  }

  private literal(source: Term, next: Literal | undefined, exits: readonly Literal[]): Literal {
    const literal = new Literal(source, this.literals.length, this.slots, this.lineOf(source));
    literal.next = next;
    literal.exits = exits;
    this.literals.push(literal);
    return literal;
  }
}
