import {
  arityOf,
  type Callable,
  isCyclic,
  nameOf,
  type Rule,
  struct,
  toRule,
  type WriteOptions,
  writeClause,
  writeTerm,
} from "@ebl/logic";
import { operatorsOf, type Theory } from "@ebl/prover";
import { cyclicTerm } from "../errors.ts";
import { type GeneralizedRule, loadableTogether } from "./rule.ts";

/** What to write beside the rules. */
export interface FormatOptions {
  /** The text is only to be read, so it lacks what matters where it is loaded: the mode, directives and facts. */
  readonly forReading?: boolean;
  /** A comment for the rule at this index. */
  readonly heading?: (index: number) => string;
  /** Comments for one clause, given in the theory's own terms. */
  readonly describe?: (reading: Rule) => readonly string[] | undefined;
}

const WIDTH = 100;

/** No text from a theory can end a comment, and so turn into code. */
const asComments = (lines: readonly string[] = []): string =>
  lines.map((line) => `${`% ${line.replace(/\s/g, " ")}`.trimEnd()}\n`).join("");

/** A long list goes on in further lines, each after a comma. The first comment states the mode, and stays whole. */
const wrapped = (comment: string, index: number): string[] =>
  index === 0
    ? [comment]
    : filled(comment.split(/(?<=,) /), WIDTH - 4).map((line, at) => (at === 0 ? line : `  ${line}`));

/** The items on as few lines as will hold them. */
function filled(items: Iterable<string>, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    if (lines.length > 0 && lines[lines.length - 1].length + item.length < width)
      lines[lines.length - 1] += ` ${item}`;
    else lines.push(item);
  }
  return lines;
}

/** The facts by which ebl refuses a case that adds to what the rules have built in. */
function builtInFacts(rules: readonly GeneralizedRule[], syntax: WriteOptions | undefined): string[] {
  const facts = rules.flatMap(({ builtIn }) =>
    builtIn.map(
      ({ name, arity }) => `${writeTerm(struct("ebl_built_in", name, arity), { ...syntax, spaced: true })}.`,
    ),
  );
  if (facts.length === 0) return [];
  return [[":- multifile ebl_built_in/2.", ...filled(new Set(facts), WIDTH), ""].join("\n")];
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
      const lines = [
        ...heading,
        ...(options.describe?.(reading) ?? []),
        ...(at === 0 ? comments.flatMap(wrapped).slice(options.forReading ? 1 : 0) : []),
      ];
      return `${asComments(lines)}${writeClause(clause, { ...syntax, width: WIDTH })}\n`;
    }),
  );
  if (options.forReading) return texts.join("\n");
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
  return [...new Set(declarations), ...texts, ...builtInFacts(rules, syntax)].join("\n");
}

/** The rule as Prolog text that loads, below its comments. Pass the theory if it defines operators. */
export const formatRule = (rule: GeneralizedRule, theory?: Theory): string => formatRules([rule], theory);
