import { argumentsOf, type Callable, conjunction, list, struct, type Term, variable } from "@ebl/logic";
import { type CallGraph, keyOf } from "./call-graph.ts";
import { mapCalls, renamed } from "./call-sites.ts";
import type { LearnedRule, MacroSet, Plan, RuleSet } from "./plan.ts";
import type { Definition, Entry } from "./redefine.ts";
import { describeMacro, describeUtility } from "./report.ts";
import { argumentsIn, type Usage } from "./workload.ts";

/** The part that an added predicate plays for one of the theory's. */
export type Role = "original" | "learned" | "macro" | "known";

export interface Addition {
  readonly role: Role;
  readonly name: string;
  readonly arity: number;
  readonly serves: Usage;
}

/** The definitions that put a plan into a theory. */
export class Assembly {
  readonly definitions: Definition[] = [];
  readonly additions: Addition[] = [];
  /** The name of the predicate that holds each lesson. */
  readonly holders = new Map<MacroSet | RuleSet, string>();
  private readonly originals = new Map<string, string>();
  private readonly reordered: Set<string>;
  private readonly graph: CallGraph;

  constructor(graph: CallGraph, plan: Plan) {
    this.graph = graph;
    const ruleSets = plan.filter((lesson) => lesson.kind === "rules");
    const macroSets = plan.filter((lesson) => lesson.kind === "macros");
    this.reordered = graph.reordered(ruleSets.map(keyOf));

    const leading = new Map<string, Entry[]>();
    for (const [key, predicate] of graph.predicates) {
      if (!predicate.hasRules) continue;
      const own = <Kind extends Usage>(lessons: Kind[]): Kind[] => lessons.filter((at) => keyOf(at) === key);
      leading.set(key, own(macroSets).map(this.addMacros, this));
      const { name, arity } = predicate;
      const entries = own(ruleSets).map(this.addRules, this);
      if (entries.length > 0) {
        const head = headOf(predicate);
        const clauses = [...entries, { head, body: renamed(head, this.originalName(key)) }];
        this.definitions.push({ name, arity, clauses });
      } else {
        const theirs = graph.theory.clauses(name, arity);
        const clauses = this.clausesOf(key, name, leading, !graph.tunable(key));
        if (clauses.some((clause, index) => clause !== theirs[index])) {
          this.definitions.push({ name, arity, clauses });
        }
      }
    }
    // Writing one original can call for more, which the loop then reaches.
    for (const [key, name] of this.originals) {
      const { arity } = graph.predicate(key);
      this.definitions.push({ name, arity, clauses: this.clausesOf(key, name, leading, true) });
    }
  }

  /** The body with each call that must keep its order sent to the original predicate; the same term if none is. */
  redirected(body: Term, exact: boolean): Term {
    let changed = false;
    const result = mapCalls(this.graph.theory, body, exact, ({ callee, goal, exact }) => {
      if (callee === undefined || !exact || !this.reordered.has(keyOf(callee))) return goal;
      changed = true;
      return renamed(goal, this.originalName(keyOf(callee)));
    });
    return changed ? result : body;
  }

  private clausesOf(key: string, as: string, leading: Map<string, Entry[]>, exact: boolean): Entry[] {
    const { name, arity } = this.graph.predicate(key);
    return [...(leading.get(key) ?? []), ...this.graph.theory.clauses(name, arity)].map((clause) => {
      const body = this.redirected(clause.body, exact);
      return as === name && body === clause.body
        ? clause
        : { ...clause, head: renamed(clause.head, as), body };
    });
  }

  private originalName(key: string): string {
    const { name, arity } = this.graph.predicate(key);
    const original = this.originals.get(key) ?? this.add("original", { name, arity, mode: "" }, arity);
    this.originals.set(key, original);
    return original;
  }

  private add(role: Role, serves: Usage, arity: number): string {
    let name = `${serves.name}_${role}`;
    const taken = (): boolean => this.graph.names.has(name) || this.additions.some((at) => at.name === name);
    for (let number = 2; taken(); number++) name = `${serves.name}_${role}${number}`;
    this.additions.push({ role, name, arity, serves });
    return name;
  }

  /** Macros give the original answers in the original order, so their clause leads and commits. */
  private addMacros(set: MacroSet): Entry {
    const { arity, mode, macros } = set;
    const head = headOf(set);
    const name = this.add("macro", set, arity);
    this.holders.set(set, name);
    const clauses = macros.flatMap((macro) =>
      macro.answers.map((answer, index) => ({
        head: renamed(answer, name),
        body: "true",
        comments: index === 0 ? [describeMacro(macro)] : [],
      })),
    );
    const lookUp = clauses.length > 0 ? renamed(head, name) : "fail";
    if (clauses.length > 0) this.definitions.push({ name, arity, clauses });
    if (macros.every(({ answers }) => answers.length === 1)) {
      return { head, body: conjunction([...modeTests(head, mode, "atomic"), lookUp, "!"]) };
    }
    const inputs = argumentsIn(head, mode, "+");
    const known = this.add("known", set, inputs.length);
    this.definitions.push({
      name: known,
      arity: inputs.length,
      clauses: macros.map(({ call }) => ({
        head: struct(known, ...argumentsIn(call, mode, "+")),
        body: "true",
      })),
    });
    return {
      head,
      body: conjunction([...modeTests(head, mode, "atomic"), struct(known, ...inputs), "!", lookUp]),
    };
  }

  /** A learned rule gives the first answer. The original gives all the others, so none is lost or repeated more. */
  private addRules(set: RuleSet): Entry {
    const { arity, mode, rules } = set;
    const name = this.add("learned", set, arity);
    this.holders.set(set, name);
    const entryOf = ({ head, body, utility }: LearnedRule): Entry => ({
      head: renamed(head, name),
      body: this.redirected(conjunction(body), true),
      comments: utility ? [describeUtility(utility)] : [],
    });
    this.definitions.push({ name, arity, clauses: rules.map(entryOf) });

    const head = headOf(set);
    const first = struct(
      name,
      ...argumentsOf(head).map((at, i) => (mode[i] === "+" ? at : variable(`First${i + 1}`))),
    );
    // A rule that raises an error does not apply: whether the goal raises one is for the original to say.
    const cannotRaise = rules.every((rule) => rule.body.every((literal) => this.graph.isLookUp(literal)));
    const attempt = cannotRaise
      ? first
      : struct("catch", first, struct("error", variable(), variable()), "fail");
    const body = [...modeTests(head, mode, "ground"), attempt, "!"];
    if (mode.includes("-")) {
      const [asked, found] = [head, first].map((goal) => {
        const outputs = argumentsIn(goal as Callable, mode, "-");
        return outputs.length === 1 ? outputs[0] : list(outputs);
      });
      const others = conjunction([
        renamed(head, this.originalName(keyOf(set))),
        struct("\\==", asked, found),
      ]);
      body.push(struct(";", struct("=", asked, found), others));
    }
    return { head, body: conjunction(body) };
  }
}

function headOf({ name, arity }: { name: string; arity: number }): Callable {
  return struct(
    name,
    ...Array.from({ length: arity }, (_, index) => variable(`Arg${index + 1}`)),
  ) as Callable;
}

/** What was learned in one mode is used in that mode alone. */
function modeTests(head: Callable, mode: string, bound: "atomic" | "ground"): Term[] {
  const outputs = argumentsIn(head, mode, "-");
  return [
    ...outputs.map((output) => struct("var", output)),
    ...argumentsIn(head, mode, "+").map((input) => struct(bound, input)),
    ...outputs.flatMap((one, index) => outputs.slice(index + 1).map((other) => struct("\\==", one, other))),
  ];
}
