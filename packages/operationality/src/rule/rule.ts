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
import type { Boundary } from "../boundary/boundary.ts";
import { requireOperational } from "../boundary/faults.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { SHORT_RULE, SizeLimit } from "../regression/size.ts";
import { withWholeFormulas } from "../simplification/formulas.ts";
import type { BodyLiteral, SimplifiedRule } from "../simplification/place.ts";
import { describeMode } from "../symbolic/mode.ts";
import { withoutModule } from "../terms.ts";
import { forAnyMode } from "./any-mode.ts";
import { type RulePart, readable, withHelpers } from "./helpers.ts";
import { nameArguments, withPlainVariables } from "./names.ts";
import type { Reading, RuleOptions } from "./read.ts";
import { learnedFact, type Reliance, relianceOf } from "./reliance.ts";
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
  /** The `ebl_learned/2` fact. Where it is loaded, a case is refused if it has a rule that could make this one wrong. */
  readonly fact: Term;
}

/** A rule that is read off a boundary. Many callers want only its head and body, so the rest is made on demand. */
export class BoundaryRule implements GeneralizedRule {
  readonly head: Callable;
  readonly body: readonly Term[];
  /** What the names of its helpers end in, if that was given. */
  readonly name: string | undefined;
  protected readonly boundary: Boundary;
  private readonly reading: Reading;
  private readonly limit: SizeLimit;
  /** With ordinary variables, and with each step of arithmetic. */
  private readonly plain: SimplifiedRule;
  private readonly literals: readonly BodyLiteral[];
  /** What has been asked for. */
  private made: { reliance?: Reliance; fact?: Term; clause?: Term; parts?: RulePart[]; comments?: string[] } =
    {};

  constructor(boundary: Boundary, { size, name }: RuleOptions) {
    requireOperational(boundary);
    const { explanation } = boundary;
    this.boundary = boundary;
    this.name = name;
    this.limit = new SizeLimit(boundary, size);
    this.reading = forAnyMode(boundary, this.limit);
    nameArguments(this.reading.head, explanation);
    this.plain = withPlainVariables(this.reading);
    const { head, literals } = this.plain;
    this.literals = this.limit.isReadable ? withWholeFormulas(explanation.program, head, literals) : literals;
    this.head = head;
    this.body = this.literals.map(({ goal }) => goal);
    // The fact tells what the example's rules do, and its layer may be given others.
    if (explanation.program.theory.origin === "case") this.made.fact = this.fact;
  }

  private get reliance(): Reliance {
    this.made.reliance ??= relianceOf(this.boundary.explanation.root.predicate, this.body);
    return this.made.reliance;
  }

  get reliesOn(): readonly string[] {
    return this.reliance.reliesOn;
  }

  get loading(): GeneralizedRule["loading"] {
    return this.reliance.loading;
  }

  get mode(): string {
    return describeMode(this.reading.draft.mode).text;
  }

  get origins(): readonly ExplanationNode[] {
    return this.literals.map(({ origin }) => origin);
  }

  get builtIn(): GeneralizedRule["builtIn"] {
    return Array.from(this.reading.draft.closed.predicates, ({ name, arity }) => ({ name, arity }));
  }

  get fact(): Term {
    return this.made.fact ?? learnedFact(this.boundary.explanation.root.predicate);
  }

  get clause(): Term {
    const name = this.loading === "apart" ? `learned_${withoutModule(nameOf(this.head))}` : nameOf(this.head);
    this.made.clause ??= fromRule({ head: struct(name, ...argumentsOf(this.head)), body: this.body });
    return this.made.clause;
  }

  get parts(): readonly RulePart[] {
    const { head, body, reading, clause } = this;
    const { root } = this.boundary.explanation;
    const hasHelpers = (): boolean =>
      this.limit.isReadable &&
      body.length > SHORT_RULE &&
      reading.draft.steps.some(([{ predicate }]) => predicate !== root.predicate);
    this.made.parts ??= hasHelpers()
      ? withHelpers(root, this.plain, reading, toRule(clause).head, this.name)
      : [{ clause, reading: { head, body: readable(body) } }];
    return this.made.parts;
  }

  get comments(): readonly string[] {
    const { draft, findings, testsInputs } = this.reading;
    const apart = `Named apart, so that loading it leaves ${indicator(this.head)} in place, which is still called.`;
    this.made.comments ??= [
      describeMode(draft.mode).remark + (testsInputs ? " It first tests that each + is ground." : ""),
      ...keptRemarks(this.boundary, this.body, findings.refusals),
      ...(this.loading === "apart" ? [apart] : []),
    ];
    return this.made.comments;
  }

  /** The same rule under other names. */
  renamed(loading: GeneralizedRule["loading"], name: string | undefined): this {
    const made = { fact: this.made.fact, reliance: { reliesOn: this.reliesOn, loading } };
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, { made, name });
  }
}

/** The rule whose body stands directly below a boundary. Throws, naming them, if the boundary has faults. */
export const ruleBelow = (boundary: Boundary, options: RuleOptions = {}): GeneralizedRule =>
  new BoundaryRule(boundary, options);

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
    let { name } = rule;
    for (let number = 2; name !== undefined && names.has(name); number++) name = `${rule.name}${number}`;
    names.add(name);
    return loading === rule.loading && name === rule.name ? rule : rule.renamed(loading, name);
  });
}
