import {
  argumentsOf,
  type Callable,
  conjuncts,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  isNumber,
  isVar,
  list,
  nameOf,
  nameVariables,
  occurrences,
  parseTerm,
  type Rule,
  struct,
  type Term,
  termVariables,
  type Var,
} from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import type { Theory } from "@ebl/prover";
import { analysisOf, goalLines, Wording } from "@ebl/prover/internal";
import type { CaseMapping } from "../cases/mapping.ts";
import { ownName } from "../cases/names.ts";

type Names = (variable: Var) => string;

/** A comparison of a value that some goal looked up. */
interface Bound {
  readonly value: Var;
  readonly source: Term;
  readonly limit: Term;
  readonly words: readonly [string, string];
}

/** How a comparison reads when it holds, and when it fails. */
const COMPARISONS = new Map<string, readonly [string, string]>([
  [">=", ["at least", "less than"]],
  ["=<", ["at most", "more than"]],
  [">", ["more than", "at most"]],
  ["<", ["less than", "at least"]],
  ...["=", "==", "=:=", "is"].map((name) => [name, ["", "not"]] as const),
  ...["\\=", "\\==", "=\\="].map((name) => [name, ["not", ""]] as const),
]);

const SAYS = "$says";
const TEMPLATES = [`reads_as('${SAYS}'(Words, _), Words)`, `reads_as(\\+ '${SAYS}'(_, Words), Words)`];

/** `the income limit` for `IncomeLimit`, but nothing for `L`. */
const nounOf = (name = ""): string | undefined =>
  /^(?:[A-Z][a-z]{2,})+$/.test(name) ? `the${name.replace(/[A-Z]/g, " $&").toLowerCase()}` : undefined;

/** `the claimant`, if the first clause of the goal calls the key `Claimant`. */
function subjectOf({ theory, goal, caseVariable }: CaseMapping): string {
  const args = argumentsOf(goal as Callable);
  const [clause] = theory.clauses(nameOf(goal as Callable), args.length);
  const key = argumentsOf(deref(clause.head) as Callable)[args.indexOf(caseVariable as Var)];
  return (key !== undefined && isVar(key) && nounOf(key.name)) || "the case";
}

/** Says goals by the theory's `reads_as/2` and, where that is silent, as a form would: `work hours: at least 16`. */
export class Words {
  readonly #theory: Theory;
  readonly #wording: Wording;
  readonly #subject: string;

  constructor(mapping: CaseMapping) {
    const layer = mapping.theory.layer("theory");
    for (const template of TEMPLATES) layer.add(parseTerm(template));
    this.#theory = mapping.theory;
    this.#wording = new Wording(layer, { sentences: true });
    this.#subject = subjectOf(mapping);
  }

  /** `key` is the variable of the rule that holds the key. */
  rule(rule: Rule, key: Term | undefined): { conclusion: string; conditions: string[] } {
    const { head } = rule;
    // What only steers the search says nothing about a case.
    const body = rule.body
      .map(deref)
      .filter((goal) => !hasFunctor(goal, "ground", 1))
      .map((goal) => (hasFunctor(goal, "once", 1) && conjuncts(goal.arg0).length === 1 ? goal.arg0 : goal));
    const counts = occurrences([head, ...body]);
    const inHead = occurrences([head]);
    const bounds = new Map<Var, string>();
    // A value that is only looked up and compared with a figure is said in one breath.
    const goals = body.filter((goal, at) => {
      const bound = this.#boundOf(goal, body.slice(0, at));
      if (!bound || !isNumber(bound.limit) || counts.get(bound.value) !== 2 || inHead.has(bound.value))
        return true;
      bounds.set(bound.value, `${bound.words[0]} ${this.#wording.show(bound.limit)}`);
      return false;
    });
    const named = nameVariables([head, ...body], { singletons: true });
    const names: Names = (each) => (each === key ? this.#subject : (bounds.get(each) ?? named(each)));
    return {
      conclusion: this.#say(deref(head), key, names),
      conditions: goals.map((goal) => this.#say(deref(goal), key, names)),
    };
  }

  /** What is so when a goal fails. `body` is that of its clause. */
  denial(goal: Term, key: Term | undefined, body: Term = "true"): string {
    const plain: Names = (each) => (each === key ? this.#subject : (each.name ?? "_"));
    const goals = conjuncts(body);
    const bound = this.#boundOf(goal, goals.slice(0, Math.max(0, goals.indexOf(goal))));
    const names: Names = (each) =>
      each === bound?.value
        ? `${bound.words[1]} ${this.#wording.show(bound.limit, (limit) => nounOf(limit.name) ?? plain(limit))}`
        : plain(each);
    const failed = hasFunctor(goal, "once", 1) ? goal.arg0 : goal;
    const words = this.#say(bound?.source ?? negated(goal) ?? struct("\\+", failed), key, names);
    // A template may name the value itself, as in ['the status', Status, 'gives no right'].
    return words
      .replace(/\n\s*/g, " ")
      .replace(/\b(the [a-z]+) ([A-Z][a-z]+)\b/g, (both, noun, name) =>
        noun === nounOf(name) ? noun : both,
      );
  }

  /** Some conditions in one line, without their citations, and with the subject said once. */
  title(conditions: readonly string[]): string {
    const start = `${this.#subject} `;
    const lines = conditions.map((each) => each.replace(/\s*\n\s*/g, " ").replace(/ \[[^\]]*\]$/, ""));
    return lines
      .map((line, at) => {
        if (at === 0) return line;
        const goesOn = line.startsWith(start) && lines[at - 1].startsWith(start);
        return goesOn ? `${at + 1 < lines.length ? "," : " and"} ${line.slice(start.length)}` : `; ${line}`;
      })
      .join("");
  }

  /** For a test such as `Hours >= 16`, the earlier goal that gave the value. */
  #boundOf(test: Term, earlier: readonly Term[]): Bound | undefined {
    const goal = deref(test);
    if (!isCompound(goal) || goal.arity !== 2 || !/[<>]/.test(goal.name)) return undefined;
    const [value, words] = [deref(goal.arg0), COMPARISONS.get(goal.name)];
    if (!isVar(value) || words === undefined) return undefined;
    const source = earlier.map(deref).find((each) => termVariables(each).includes(value));
    if (source === undefined || !this.#isTheorys(source) || !argumentsOf(source).map(deref).includes(value))
      return undefined;
    return { value, words, limit: deref(goal.arg1), source };
  }

  #isTheorys(goal: Term): goal is Callable {
    if (!isCallable(goal)) return false;
    const kind = this.#theory.predicate(nameOf(goal), argumentsOf(goal).length)?.kind ?? "user";
    return kind === "user" || kind === "host";
  }

  #say(goal: Term, key: Term | undefined, names: Names): string {
    const spoken = analysisOf(this.#theory).mapCalls(goal, ({ callee, term: written }, term) => {
      const isWhole = isCallable(written) && callee?.arity === argumentsOf(written).length;
      if (!isWhole || this.#wording.affirm(written, names) !== undefined) return term;
      return this.#plainly(written, key, names) ?? term;
    });
    // A template may have the noun itself, as in [order, Order, 'ships free'].
    const twice = `${this.#subject.slice("the ".length)} ${this.#subject}`;
    return goalLines(this.#wording, names, spoken).join("\n").replaceAll(twice, this.#subject);
  }

  #plainly(goal: Callable, key: Term | undefined, names: Names): Term | undefined {
    const show = (term: Term): string => this.#wording.show(term, names);
    const says = (yes: string, no: string): Term => {
      const citation = this.#wording.citation(goal);
      const cited = citation === undefined ? "" : ` [${citation}]`;
      const denial = this.#wording.affirm(struct("\\+", goal), names) ?? no + cited;
      return struct(SAYS, list([yes + cited]), list([denial]));
    };
    const comparison = isCompound(goal) && goal.arity === 2 ? COMPARISONS.get(goal.name) : undefined;
    if (comparison !== undefined && isCompound(goal)) {
      const [yes, no] = comparison.map(
        (words) => `${show(goal.arg0)} is ${words}${words && " "}${show(goal.arg1)}`,
      );
      return says(yes, no);
    }
    if (!this.#isTheorys(goal)) return undefined;
    const name = ownName(nameOf(goal)).replaceAll("_", " ");
    const args = argumentsOf(goal).map(deref);
    const others = args.filter((arg) => arg !== key);
    const values = others.map((arg) => (show(arg) === "_" ? "any" : show(arg))).join(", ");
    if (others.length === 0) return says(`${name}: yes`, `${name}: no`);
    if (others.length === args.length) return says(`${name} (${values}): yes`, `${name} (${values}): no`);
    const isField = !this.#theory.predicate(nameOf(goal), args.length)?.hasRules;
    const denial = others.every(isVar) ? `${name}: none` : `${name}: not ${values}`;
    return says(`${name}: ${values}`, isField ? denial : `${name} (${values}): no`);
  }
}
