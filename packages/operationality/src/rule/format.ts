import {
  arityOf,
  type Callable,
  isCyclic,
  nameOf,
  type Rule,
  struct,
  toRule,
  writeClause,
  writeTerm,
} from "@ebl/logic";
import { operatorsOf, type Theory } from "@ebl/prover";
import { cyclicTerm } from "../errors.ts";
import { type GeneralizedRule, loadableTogether } from "./rule.ts";

/** Lines to write as comments, besides a rule's own. */
export interface FormatOptions {
  /** For the rule at this index. */
  readonly heading?: (index: number) => string;
  /** For one clause, given in the theory's own terms. */
  readonly describe?: (reading: Rule) => readonly string[] | undefined;
}

const WIDTH = 100;

/** No text from a theory can end a comment, and so turn into code. */
const asComments = (lines: readonly string[] = []): string =>
  lines.map((line) => `${`% ${line.replace(/\s/g, " ")}`.trimEnd()}\n`).join("");

/** The facts by which ebl refuses a case that has clauses for a predicate that is built into a rule. */
function builtInFacts(rules: readonly GeneralizedRule[]): string[] {
  const facts = rules.flatMap(({ builtIn }) =>
    builtIn.map(({ name, arity }) => writeClause(struct("ebl_built_in", name, arity))),
  );
  const lines = [":- multifile ebl_built_in/2."];
  for (const fact of new Set(facts)) {
    const longer = `${lines.at(-1)} ${fact}`;
    if (lines.length > 1 && longer.length <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(fact);
  }
  return facts.length === 0 ? [] : [`${lines.join("\n")}\n`];
}

/** Rules as one Prolog file that loads beside their theory. Pass the theory if it defines operators. */
export function formatRules(
  given: readonly GeneralizedRule[],
  theory?: Theory,
  options: FormatOptions = {},
): string {
  const rules = loadableTogether(given);
  if (rules.some(({ clause }) => isCyclic(clause))) throw cyclicTerm();
  const syntax = theory && { operators: operatorsOf(theory) };
  const texts = rules.flatMap(({ parts, comments }, index) =>
    parts.map(({ clause, reading }, at) => {
      const heading = at === 0 && options.heading ? [options.heading(index)] : [];
      const lines = [...heading, ...(options.describe?.(reading) ?? []), ...(at === 0 ? comments : [])];
      return `${asComments(lines)}${writeClause(clause, { ...syntax, width: WIDTH })}\n`;
    }),
  );
  const declare = (declaration: string, { clause }: GeneralizedRule): string => {
    const head = toRule(clause).head as Callable;
    return `:- ${declaration} ${writeTerm(struct("/", nameOf(head), arityOf(head)), syntax)}.\n`;
  };
  // Helpers stand between the clauses of one predicate.
  const isScattered = rules.slice(0, -1).some(({ parts }) => parts.length > 1);
  const declarations = rules.flatMap((rule) => [
    ...(rule.loading === "adds" ? [declare("multifile", rule)] : []),
    ...(isScattered ? [declare("discontiguous", rule)] : []),
  ]);
  return [...new Set(declarations), ...texts, ...builtInFacts(rules)].join("\n");
}

/** The rule as Prolog text that loads, below its comments. Pass the theory if it defines operators. */
export const formatRule = (rule: GeneralizedRule, theory?: Theory): string => formatRules([rule], theory);
