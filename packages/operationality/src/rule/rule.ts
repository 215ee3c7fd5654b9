import {
  argumentsOf,
  type Callable,
  fromRule,
  indicator,
  nameOf,
  struct,
  type Term,
  toRule,
} from "@ebl/logic";
import { withoutModule } from "@ebl/prover/internal";
import type { Boundary } from "../boundary/boundary.ts";
import { requireOperational } from "../boundary/faults.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { SHORT_RULE, SizeLimit } from "../regression/size.ts";
import { withWholeFormulas } from "../simplification/formulas.ts";
import type { BodyLiteral, SimplifiedRule } from "../simplification/place.ts";
import { describeMode } from "../symbolic/mode.ts";
import { forAnyMode } from "./any-mode.ts";
import { type RulePart, readable, withHelpers } from "./helpers.ts";
import { nameArguments, withPlainVariables } from "./names.ts";
import type { Reading, RuleOptions } from "./read.ts";
import { type Reliance, relianceOf } from "./reliance.ts";
import { keptRemarks } from "./remarks.ts";

/** A learned rule. However it is called, and whatever the case, it gives only answers of the theory. */
export interface GeneralizedRule {
  /** It has the predicate of the goal. */
  readonly head: Term;
  readonly body: readonly Term[];
  /** `Head :- Body`, named `learned_...` if it would otherwise replace a predicate that it relies on. */
  readonly clause: Term;
  /** The same rule as it is written out: one clause if it is short, else a top clause and then its helpers. */
  readonly parts: readonly RulePart[];
  /** How the goal was asked, such as `fee(+, -)`: `+` is ground, `-` is unbound and `?` is anything. */
  readonly mode: string;
  /** For each literal of the body, the node that it is, or that it guards. */
  readonly origins: readonly ExplanationNode[];
  /** The mode, then why anything was kept whole. */
  readonly comments: readonly string[];
  /** The predicates that it calls, directly or not, as `name/arity`. */
  readonly reliesOn: readonly string[];
  /**
   * What loading it beside the theory does to its predicate. It `replaces` it; `adds` to it, by a `multifile` directive
   * of its own; `joins` it, as the theory has declared it `multifile`; or leaves it alone, being named `apart`.
   */
  readonly loading: "replaces" | "adds" | "joins" | "apart";
  /** The predicates whose clauses are built into it, so that no case may add to them. */
  readonly builtIn: readonly { readonly name: string; readonly arity: number }[];
}

/** What is read off a boundary at once. */
interface Read {
  readonly boundary: Boundary;
  readonly reading: Reading;
  readonly limit: SizeLimit;
  /** With ordinary variables, and with each step of arithmetic. */
  readonly plain: SimplifiedRule;
  readonly literals: readonly BodyLiteral[];
  /** What the names of its helpers end in, if that was given. */
  readonly name: string | undefined;
  /** Set where the rule is to be loaded with others. */
  readonly loading?: GeneralizedRule["loading"];
}

export function readBelow(boundary: Boundary, { size, name }: RuleOptions): Read {
  requireOperational(boundary);
  const { explanation } = boundary;
  const limit = new SizeLimit(boundary, size);
  const reading = forAnyMode(boundary, limit);
  nameArguments(reading.head, explanation);
  const plain = withPlainVariables(reading);
  const { head, literals } = plain;
  const kept = limit.isReadable ? withWholeFormulas(explanation.program, head, literals) : literals;
  return { boundary, reading, limit, plain, literals: kept, name };
}

/** Leads from a copy of a rule to the rule itself. */
const ORIGINAL = Symbol("original");

/** A rule that is read off a boundary. Many callers want only its head and body, so the rest is made on demand. */
export class BoundaryRule implements GeneralizedRule {
  readonly head: Callable;
  readonly body: readonly Term[];
  readonly [ORIGINAL] = this;
  readonly #read: Read;
  #reliance: Reliance | undefined;
  #clause: Term | undefined;
  #parts: RulePart[] | undefined;
  #comments: string[] | undefined;

  constructor(read: Read) {
    this.#read = read;
    this.head = read.plain.head;
    this.body = read.literals.map(({ goal }) => goal);
    for (const [name, getter] of COPIED) Object.defineProperty(this, name, getter);
  }

  protected get boundary(): Boundary {
    return this.#read.boundary;
  }

  get name(): string | undefined {
    return this.#read.name;
  }

  get #relied(): Reliance {
    this.#reliance ??= relianceOf(this.boundary.explanation.root.predicate, this.body);
    return this.#reliance;
  }

  get reliesOn(): readonly string[] {
    return this.#relied.reliesOn;
  }

  get loading(): GeneralizedRule["loading"] {
    return this.#read.loading ?? this.#relied.loading;
  }

  get mode(): string {
    return describeMode(this.#read.reading.draft.mode).text;
  }

  get origins(): readonly ExplanationNode[] {
    return this.#read.literals.map(({ origin }) => origin);
  }

  get builtIn(): GeneralizedRule["builtIn"] {
    return Array.from(this.#read.reading.draft.closed.predicates, ({ name, arity }) => ({ name, arity }));
  }

  get clause(): Term {
    const name = this.loading === "apart" ? `learned_${withoutModule(nameOf(this.head))}` : nameOf(this.head);
    this.#clause ??= fromRule({ head: struct(name, ...argumentsOf(this.head)), body: this.body });
    return this.#clause;
  }

  get parts(): readonly RulePart[] {
    const { head, body, clause } = this;
    const { reading, limit, plain, name } = this.#read;
    const { root } = this.boundary.explanation;
    const hasHelpers = (): boolean =>
      limit.isReadable &&
      body.length > SHORT_RULE &&
      reading.draft.steps.some(([{ predicate }]) => predicate !== root.predicate);
    this.#parts ??= hasHelpers()
      ? withHelpers(root, plain, reading, toRule(clause).head, name)
      : [{ clause, reading: { head, body: readable(body) } }];
    return this.#parts;
  }

  get comments(): readonly string[] {
    const { draft, findings, testsInputs } = this.#read.reading;
    const apart = `Named apart, so that loading it leaves ${indicator(this.head)} in place, which is still called.`;
    this.#comments ??= [
      describeMode(draft.mode).remark + (testsInputs ? " It first tests that each + is ground." : ""),
      ...keptRemarks(this.boundary, this.body, findings.refusals),
      ...(this.loading === "apart" ? [apart] : []),
    ];
    return this.#comments;
  }

  /** The same rule under other names. */
  renamed(loading: GeneralizedRule["loading"], name: string | undefined): this {
    return Reflect.construct(this.constructor, [{ ...this.#read, loading, name }]);
  }
}

/** Each rule has these getters as its own, so that a copy or its JSON has their values. */
const COPIED = ["clause", "parts", "mode", "comments", "reliesOn", "loading", "builtIn"].map(
  (name) =>
    [name, { ...Object.getOwnPropertyDescriptor(BoundaryRule.prototype, name), enumerable: true }] as const,
);

/** The rule whose body stands directly below a boundary. Throws, naming them, if the boundary has faults. */
export const ruleBelow = (boundary: Boundary, options: RuleOptions = {}): GeneralizedRule =>
  new BoundaryRule(readBelow(boundary, options));

/**
 * Loading a rule replaces the predicate of its head. So each rule for a predicate that any of them relies on is named
 * apart, unless it can be added instead. Rules that were given one name are numbered.
 */
export function loadableTogether<Each extends GeneralizedRule>(given: readonly Each[]): Each[] {
  const rules = given as readonly (Each & BoundaryRule)[];
  const needed = new Set(
    rules.flatMap(({ head, reliesOn, loading }) =>
      reliesOn.filter((each) => loading !== "adds" || each !== indicator(head)),
    ),
  );
  const names = new Set<string | undefined>();
  return rules.map((rule) => {
    const loading = rule.loading !== "joins" && needed.has(indicator(rule.head)) ? "apart" : rule.loading;
    const original = rule[ORIGINAL] ?? rule;
    let { name } = original;
    for (let number = 2; name !== undefined && names.has(name); number++) name = `${original.name}${number}`;
    names.add(name);
    return loading === rule.loading && name === original.name ? rule : original.renamed(loading, name);
  });
}
