import { argAt, conjuncts, deref, hasFunctor, isCompound, nameVariables, type Term } from "@ebl/logic";
import { ifThenElse, isConnective, negated } from "@ebl/logic/internal";
import type { Theory } from "../theory.ts";
import { printable } from "./report.ts";
import { type Names, Wording } from "./wording.ts";

const TOTALS = new Map([
  ["sum", "the sum of"],
  ["max", "the greatest"],
  ["min", "the least"],
]);

/** Puts a word before the first line, and as many spaces before the others. */
function led(word: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => `${index === 0 ? word : " ".repeat(word.length)} ${line}`);
}

/** Says goals as lines of words. What a control construct holds is indented below it. */
class Speaker {
  private readonly wording: Wording;
  private readonly names: Names;

  constructor(wording: Wording, names: Names) {
    this.wording = wording;
    this.names = names;
  }

  all(goals: readonly Term[], first = "   "): string[] {
    return goals.flatMap((goal, index) => led(index === 0 ? first : "and", this.say(deref(goal))));
  }

  say(goal: Term): string[] {
    const sentence = this.wording.affirm(goal, this.names);
    if (sentence !== undefined) {
      const citation = this.wording.citation(goal);
      return [citation === undefined ? sentence : `${sentence} [${citation}]`];
    }
    return this.construct(goal) ?? this.aggregate(goal) ?? [this.show(goal)];
  }

  private construct(goal: Term): string[] | undefined {
    const inner = negated(goal);
    if (inner !== undefined) return this.under("not so:", inner);
    if (hasFunctor(goal, "once", 1)) return this.under("taking the first case where:", goal.arg0);
    if (hasFunctor(goal, "forall", 2))
      return [...this.under("whenever:", goal.arg0), ...this.under("then:", goal.arg1)];
    const parts = ifThenElse(goal);
    if (parts?.arrow === "*->") return undefined;
    if (parts !== undefined) {
      const { condition, consequent, alternative } = parts;
      const otherwise = alternative === undefined ? [] : this.under("otherwise:", alternative);
      return [...this.under("if:", condition), ...this.under("then:", consequent), ...otherwise];
    }
    if (!hasFunctor(goal, ";", 2)) return undefined;
    const lines = this.under("either:", goal.arg0);
    let rest = deref(goal.arg1);
    for (; hasFunctor(rest, ";", 2) && ifThenElse(rest) === undefined; rest = deref(rest.arg1)) {
      lines.push(...this.under("or:", rest.arg0));
    }
    return [...lines, ...this.under("or:", rest)];
  }

  private aggregate(goal: Term): string[] | undefined {
    if (!hasFunctor(goal, "aggregate_all", 3) && !hasFunctor(goal, "findall", 3)) return undefined;
    const template = deref(goal.arg0);
    const is = (what: string): string[] =>
      this.under(`${this.show(argAt(goal, 2))} is ${what} where:`, goal.arg1);
    if (goal.name === "findall") return is(`the list of each ${this.show(template)}`);
    if (template === "count") return is("the number of cases");
    if (!isCompound(template) || template.arity !== 1 || !TOTALS.has(template.name)) return undefined;
    return is(`${TOTALS.get(template.name)} ${this.show(template.arg0)}`);
  }

  private under(heading: string, body: Term): string[] {
    const goals = conjuncts(body);
    if (goals.length === 0) return [`${heading} nothing more`];
    if (goals.length > 1) return [heading, ...led(" ", this.all(goals))];
    const lines = this.say(deref(goals[0]));
    return lines.length === 1 ? [`${heading} ${lines[0]}`] : [heading, ...led("   ", lines)];
  }

  private show(term: Term): string {
    const text = this.wording.show(term, this.names);
    return isConnective(term) ? `(${text})` : text;
  }
}

/** One goal in words, in as many lines as it needs. */
export const goalLines = (wording: Wording, names: Names, goal: Term): string[] =>
  new Speaker(wording, names).say(deref(goal)).map(printable);

/**
 * A rule in words: a line for its head, then its conditions. Undefined if the theory has no
 * `reads_as/2` template for the head. A condition that has none stays a Prolog term.
 */
export function ruleSentence(theory: Theory, head: Term, body: readonly Term[]): string[] | undefined {
  const wording = new Wording(theory, { sentences: true });
  const names = nameVariables([head, ...body], { singletons: true });
  if (wording.affirm(head, names) === undefined) return undefined;
  const speaker = new Speaker(wording, names);
  return [...speaker.say(deref(head)), ...speaker.all(body, "if ").map((line) => `  ${line}`)].map(printable);
}
