import { argumentsOf, type Callable, fromRule, indicator, nameOf, struct, type Term } from "@ebl/logic";
import { Effect, withoutModule } from "@ebl/prover/internal";
import type { Boundary } from "../boundary/boundary.ts";
import { requireOperational } from "../boundary/faults.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { SHORT_RULE, SizeLimit } from "../regression/size.ts";
import { withWholeFormulas } from "../simplification/formulas.ts";
import { describeMode } from "../symbolic/mode.ts";
import { forAnyMode } from "./any-mode.ts";
import { type RulePart, readable, withHelpers } from "./helpers.ts";
import { nameArguments, withPlainVariables } from "./names.ts";
import type { RuleOptions } from "./read.ts";
import { relianceOf } from "./reliance.ts";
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
export function readBelow(boundary: Boundary, { size, name }: RuleOptions) {
  requireOperational(boundary);
  const { explanation } = boundary;
  const { predicate } = explanation.root;
  const limit = new SizeLimit(boundary, size);
  const reading = forAnyMode(boundary, limit);
  nameArguments(reading.head, explanation);
  // This still has each step of arithmetic, since helpers are formed before formulas.
  const plain = withPlainVariables(reading);
  const literals = limit.isReadable
    ? withWholeFormulas(predicate, plain.head, plain.literals)
    : plain.literals;
  const body = literals.map(({ goal }) => goal);
  const hasHelpers =
    limit.isReadable &&
    body.length > SHORT_RULE &&
    reading.draft.steps.some(([node]) => node.predicate !== predicate);
  const { reliesOn, loading } = relianceOf(predicate, body);
  return { boundary, reading, plain, literals, body, hasHelpers, reliesOn, loading, name };
}

/** Leads from a copy of a rule to the rule itself. */
const ORIGINAL = Symbol("original");

/** A rule that is read off a boundary. Many callers want only its head and body, so what is costly waits till it is read. */
export class BoundaryRule implements GeneralizedRule {
  readonly head: Callable;
  readonly body: readonly Term[];
  readonly clause: Term;
  readonly mode: string;
  readonly reliesOn: readonly string[];
  readonly loading: GeneralizedRule["loading"];
  readonly builtIn: GeneralizedRule["builtIn"];
  declare readonly parts: readonly RulePart[];
  declare readonly comments: readonly string[];
  readonly [ORIGINAL] = this;
  readonly #read: ReturnType<typeof readBelow>;
  readonly #lazy: Record<string, { readonly make: () => unknown; value?: unknown }> = {};

  /** All rules share these. V8 takes a getter to be long-lived, so a closure there would keep a whole proof alive. */
  static readonly #getters = new Map<string, PropertyDescriptor>();

  static readonly #getterOf = (name: string): PropertyDescriptor => ({
    enumerable: true,
    get(this: BoundaryRule) {
      this.#lazy[name].value ??= this.#lazy[name].make();
      return this.#lazy[name].value;
    },
  });

  constructor(read: ReturnType<typeof readBelow>) {
    const { boundary, reading, plain, body, loading } = read;
    const { head } = plain;
    const { root } = boundary.explanation;
    const mode = describeMode(reading.draft.mode);
    const written =
      loading === "apart" ? struct(`learned_${withoutModule(nameOf(head))}`, ...argumentsOf(head)) : head;
    this.#read = read;
    this.head = head;
    this.body = body;
    this.clause = fromRule({ head: written, body });
    this.mode = mode.text;
    this.reliesOn = read.reliesOn;
    this.loading = loading;
    this.builtIn = [...reading.draft.closed.predicates].map(({ name, arity }) => ({ name, arity }));
    if (read.hasHelpers) this.lazily("parts", () => withHelpers(root, plain, reading, written, read.name));
    else this.parts = [{ clause: this.clause, reading: { head, body: readable(body) } }];
    const commentsWith = (remarks: readonly string[]): string[] => [
      mode.remark + (reading.testsInputs ? " It first tests that each + is ground." : ""),
      ...remarks,
      ...(written === head
        ? []
        : [`Named apart, so that loading it leaves ${indicator(head)} in place, which is still called.`]),
    ];
    if (!(root.predicate.effects & Effect.NONLOGICAL)) this.comments = commentsWith([]);
    else this.lazily("comments", () => commentsWith(keptRemarks(boundary, body, reading.findings.refusals)));
  }

  /** Adds a field that is worked out when it is first read. A copy of the rule, or its JSON, has the value. */
  protected lazily(name: string, make: () => unknown): void {
    this.#lazy[name] = { make };
    Object.defineProperty(
      this,
      name,
      BoundaryRule.#getters.getOrInsertComputed(name, BoundaryRule.#getterOf),
    );
  }

  get origins(): readonly ExplanationNode[] {
    return this.#read.literals.map(({ origin }) => origin);
  }

  /** The same rule, to be loaded in this way and with a `name` that is not `taken`. Undefined if it needs no change. */
  beside(loading: GeneralizedRule["loading"], taken: Set<string | undefined>): this | undefined {
    const given = this.#read.name;
    let name = given;
    for (let number = 2; name !== undefined && taken.has(name); number++) name = `${given}${number}`;
    taken.add(name);
    if (loading === this.loading && name === given) return undefined;
    return Reflect.construct(this.constructor, [{ ...this.#read, loading, name }]);
  }
}

/** The rule whose body stands directly below a boundary. Throws, naming them, if the boundary has faults. */
export const ruleBelow = (boundary: Boundary, options: RuleOptions = {}): GeneralizedRule =>
  new BoundaryRule(readBelow(boundary, options));

/**
 * Loading a rule replaces the predicate of its head. So each rule for a predicate that any of them relies on is named
 * apart, unless it can be added instead. Rules that were given one name are numbered.
 */
export function loadableTogether<Each extends GeneralizedRule>(given: readonly Each[]): Each[] {
  const rules = given as (Each & BoundaryRule)[];
  if (rules.length === 1) return rules;
  const needed = new Set(
    rules.flatMap(({ head, reliesOn, loading }) =>
      reliesOn.filter((each) => loading !== "adds" || each !== indicator(head)),
    ),
  );
  const names = new Set<string | undefined>();
  return rules.map((rule) => {
    const loading = rule.loading !== "joins" && needed.has(indicator(rule.head)) ? "apart" : rule.loading;
    if (loading === rule.loading && !(ORIGINAL in rule)) return rule;
    return rule[ORIGINAL].beside(loading, names) ?? rule;
  });
}
