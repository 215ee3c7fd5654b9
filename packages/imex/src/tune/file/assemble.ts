import {
  argumentsOf,
  type Callable,
  conjunction,
  disjunction,
  indicator,
  list,
  nameOf,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import { keyOf, type PredicateName } from "@ebl/prover/internal";
import { replaceParts } from "../macros/parts.ts";
import type { OriginalTheory } from "../original.ts";
import { type Macro, type MacroSet, type Plan, type RuleSet, reorders, type Usage } from "../plan.ts";
import { type Definition, type Entry, renamed } from "../redefine.ts";
import { describeMacro, describeUtility } from "../report.ts";
import { argumentsIn } from "../workload.ts";

/** The part that an added predicate plays for one of the theory's. */
export type Role = "original" | "part" | "macro" | "table" | "known" | "answers" | "rule" | "learned";

export interface Addition {
  readonly role: Role;
  readonly name: string;
  readonly arity: number;
  readonly serves: Usage;
}

const when = (tests: readonly Term[], then: Term): Term => struct("->", conjunction(tests), then);

/**
 * The definitions that put a plan into a theory. A tuned predicate becomes one if-then-else, which leaves no choice
 * point of its own: a branch for each thing learned, and last its original clauses under another name.
 */
export class Assembly {
  readonly definitions: Definition[] = [];
  readonly additions: Addition[] = [];
  /** The macro behind each added fact, in order, by a call of its predicate. */
  readonly macros = new Map<Callable, readonly Macro[]>();
  /** The name of the predicate that holds each set of rules. */
  readonly rules = new Map<RuleSet, string>();
  readonly #original: OriginalTheory;
  readonly #originals = new Map<string, string>();
  readonly #learnedFor: readonly string[];
  readonly #reordered: ReadonlySet<string>;

  /** The predicates in `wrapped` get that one clause even if nothing was learned for them. */
  constructor(original: OriginalTheory, plan: Plan, wrapped: readonly string[] = []) {
    this.#original = original;
    this.#reordered = original.reordered(plan.filter(reorders).map(keyOf));
    const lessons = Map.groupBy(plan, keyOf);
    for (const key of wrapped) lessons.getOrInsert(key, []);
    this.#learnedFor = [...new Set(plan.map(keyOf))];
    const clausesOf = (key: string, as: string, ordered: boolean): Entry[] =>
      original.clauses(key).map((clause) => {
        const tuned = original.partsIn(clause).filter(({ head }) => lessons.has(indicator(head)));
        const body = this.redirected(
          replaceParts(clause.body, tuned, ({ head }) => head),
          ordered,
        );
        const isSame = as === original.predicate(key).name && body === clause.body;
        return isSame ? clause : { ...clause, head: renamed(clause.head, as), body };
      });

    for (const [key, own] of lessons) {
      const { name, arity } = original.predicate(key);
      if (!original.predicates.has(key))
        this.additions.push({ role: "part", name, arity, serves: { name, arity, mode: "" } });
      const head = struct(name, ...Array.from({ length: arity }, (_, index) => variable(`Arg${index + 1}`)));
      const branches = own.flatMap((lesson) =>
        lesson.kind === "rules" ? this.#addRules(head, lesson) : this.#addMacros(head, lesson),
      );
      const body = disjunction([...branches, renamed(head, this.#originalName(key))]);
      this.definitions.push({ name, arity, clauses: [{ head, body }] });
    }
    for (const [key, { name, arity, hasRules }] of original.predicates) {
      if (!hasRules || lessons.has(key)) continue;
      const theirs = original.clauses(key);
      const clauses = clausesOf(key, name, this.#reordered.size > 0 && !original.mayReorder(key));
      if (clauses.some((clause, index) => clause !== theirs[index]))
        this.definitions.push({ name, arity, clauses });
    }
    // Writing one original can call for more, which the loop then reaches.
    for (const [key, name] of this.#originals)
      this.definitions.push({
        name,
        arity: original.predicate(key).arity,
        clauses: clausesOf(key, name, true),
      });
  }

  /** The predicates that must get no other clauses: what was learned rests on them, or some calls bypass them. */
  get builtIn(): PredicateName[] {
    const bypassed = [...this.#originals.keys()].filter((key) => this.#reordered.has(key));
    return [
      ...this.#original.calledBy(this.#learnedFor),
      ...bypassed.map((key) => this.#original.predicate(key)),
    ];
  }

  /** The body with each call that must keep its order sent to the original predicate; the same term if none is. */
  redirected(body: Term, allOrdered: boolean): Term {
    if (this.#reordered.size === 0) return body;
    return this.#original.analysis.mapCalls(body, ({ callee, ordered }, goal) => {
      if (callee === undefined || !(ordered || allOrdered) || !this.#reordered.has(keyOf(callee)))
        return goal;
      return renamed(goal, this.#originalName(keyOf(callee)));
    });
  }

  #originalName(key: string): string {
    const { name, arity } = this.#original.predicate(key);
    return this.#originals.getOrInsertComputed(key, () =>
      this.#name("original", { name, arity, mode: "" }, arity),
    );
  }

  #name(role: Role, { name: served, arity: servedArity, mode }: Usage, arity: number): string {
    const name = this.#original.freeName(
      `${served}_${role}`,
      new Set(this.additions.map((each) => each.name)),
    );
    this.additions.push({ role, name, arity, serves: { name: served, arity: servedArity, mode } });
    return name;
  }

  /** Defines a predicate, and returns its call with these arguments. With no clauses it is `fail`. */
  #define(role: Role, serves: Usage, args: readonly Term[], clauses: readonly Entry[]): Callable {
    if (clauses.length === 0) return "fail";
    const name = this.#name(role, serves, args.length);
    const named = clauses.map(({ head, body, comments }) => ({ head: renamed(head, name), body, comments }));
    this.definitions.push({ name, arity: args.length, clauses: named });
    return struct(name, ...args);
  }

  /** A call with one answer is one fact. Any other is `known`, and has its `answers` apart. */
  #addMacros(head: Callable, set: MacroSet): Term[] {
    const { kind, mode, macros } = set;
    const { one = [], other = [] } = Object.groupBy(macros, ({ answers }) =>
      answers.length === 1 ? "one" : "other",
    );
    const store = (role: Role, stored: readonly Macro[]): Callable => {
      const clauses = stored.flatMap((macro) =>
        macro.answers.map((answer, index) => ({
          head: answer,
          // However a Prolog indexes the facts, no choice point outlasts a call's last answer.
          body: role === "answers" && index === macro.answers.length - 1 ? "!" : "true",
          comments: index === 0 && kind === "macros" ? [describeMacro(macro)] : undefined,
        })),
      );
      const call = this.#define(role, set, argumentsOf(head), clauses);
      if (call !== "fail" && kind === "macros")
        this.macros.set(
          call,
          stored.flatMap((macro) => macro.answers.map(() => macro)),
        );
      return call;
    };
    const inputs = (goal: Callable): Term[] => argumentsIn(goal, mode, "+");
    const tests = [...outputTests(head, mode), ...inputs(head).map((input) => struct("atomic", input))];
    const single = store(kind === "table" ? "table" : "macro", one);
    const calls = other.map(({ call }) => ({ head: struct("known", ...inputs(call)), body: "true" }));
    const known = this.#define("known", set, inputs(head), calls);
    return [
      ...(one.length > 0 ? [when([...tests, single], "true")] : []),
      ...(other.length > 0 ? [when([...tests, known], store("answers", other))] : []),
      ...(kind === "table" ? [when(tests, "fail")] : []),
    ];
  }

  /** A rule gives the first answer, and the original clauses give the others. */
  #addRules(head: Callable, set: RuleSet): Term {
    const { mode, rules } = set;
    const first = argumentsOf(head).map((each, index) =>
      mode[index] === "+" ? each : variable(`First${index + 1}`),
    );
    const [asked, found] = [head, struct("first", ...first)].map((goal) => {
      const outputs = argumentsIn(goal, mode, "-");
      return outputs.length === 1 ? outputs[0] : list(outputs);
    });
    const answer = mode.includes("-") ? struct("=", asked, found) : "true";
    const clauses = rules.map(({ head, body, outcome, utility }) => ({
      head: struct("rule", ...argumentsOf(head as Callable), ...(outcome ? [outcome] : [])),
      body: this.redirected(conjunction(body), true),
      comments: utility ? [describeUtility(utility)] : [],
    }));
    const original = renamed(head, this.#originalName(keyOf(set)));

    if (!reorders(set)) {
      const [outcome, nth] = [variable("Outcome"), variable("Nth")];
      const others = conjunction([struct("call_nth", original, nth), struct(">", nth, 1)]);
      const byOutcome = disjunction([
        when([struct("==", outcome, "one")], answer),
        when([struct("==", outcome, "more")], struct(";", answer, others)),
      ]);
      return when(
        [...outputTests(head, mode), this.#define("rule", set, [...first, outcome], clauses)],
        byOutcome,
      );
    }

    const rule = this.#define("learned", set, first, clauses);
    this.rules.set(set, nameOf(rule));
    // A rule that raises an error does not apply: whether the goal raises one is for the original to say.
    const cannotRaise = rules.every(({ body }) => body.every((literal) => this.#original.isLookUp(literal)));
    const attempt = cannotRaise
      ? rule
      : struct("catch", rule, struct("error", variable(), variable()), "fail");
    const ground = argumentsIn(head, mode, "+").map((input) => struct("ground", input));
    const others = conjunction([original, struct("\\==", asked, found)]);
    const { deterministic } = this.#original.analysis.behaviourOf(
      set,
      [...mode].map((sign) => sign === "+"),
    );
    const isOnly = answer === "true" || deterministic;
    return when(
      [...outputTests(head, mode), ...ground, attempt],
      isOnly ? answer : struct(";", answer, others),
    );
  }
}

/** What was learned in one mode is used in that mode alone. */
function outputTests(head: Callable, mode: string): Term[] {
  const outputs = argumentsIn(head, mode, "-");
  return [
    ...outputs.map((output) => struct("var", output)),
    ...outputs.flatMap((one, index) => outputs.slice(index + 1).map((other) => struct("\\==", one, other))),
  ];
}
