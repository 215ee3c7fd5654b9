import {
  argumentsOf,
  arityOf,
  type Callable,
  indicator,
  parseTerm,
  struct,
  type Term,
  toRule,
} from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { translateRule } from "../builtins/grammar.ts";
import { builtins } from "../builtins/index.ts";
import { aliasedName } from "../modules/names.ts";
import type { EffectName, Properties } from "../properties.ts";
import { source } from "./source.ts";

/*
 * A theory pays only for the predicates that it mentions. So that clauses can be found without parsing, each
 * starts at the margin with its name, and goes on in indented lines. Helpers' names start with `$`.
 * `%! :library lists` says where SWI-Prolog keeps the predicates that follow.
 *
 * A predicate declares its `Properties` above its clauses: `:- meta_predicate` for the goals that it runs,
 * `%! name(+, -) is semidet` for each mode, and `%! name/2: logical, throws, prints` for the rest.
 */
const CLAUSE = /^(:- meta_predicate |%! )?(?:(\w+)|'([^']+)').*(?:\n .*)*/gm;

let sources: Map<string, string[]> | undefined;

function sourcesByName(): Map<string, string[]> {
  if (sources) return sources;
  sources = new Map();
  for (const [clause, , plain, quoted] of source.matchAll(CLAUSE))
    sources.getOrInsert(plain ?? quoted, []).push(clause);
  return sources;
}

const isDeclaration = (clause: string): boolean => /^(:-|%!)/.test(clause);

function parseClause(clause: string): Term {
  const term = parseTerm(clause);
  return translateRule(term) ?? term;
}

/** By name. Nothing changes a stored clause's terms, so all theories share them. */
const parsed = new Map<string, Term[]>();

/** The clauses of a library predicate, if there is one. */
export function libraryClauses(name: string, arity: number): readonly Term[] | undefined {
  const aliased = aliasedName(name);
  if (aliased !== undefined) {
    if (!(`${aliased}/${arity}` in builtins) && libraryClauses(aliased, arity) === undefined)
      return undefined;
    const goal = mostGeneral({ name: aliased, arity });
    return [struct(":-", struct(name, ...argumentsOf(goal)), goal)];
  }
  const written = sourcesByName().get(name);
  if (written === undefined) return undefined;
  const clauses = parsed
    .getOrInsertComputed(name, () => written.filter((clause) => !isDeclaration(clause)).map(parseClause))
    .filter((clause) => arityOf(toRule(clause).head as Callable) === arity);
  return clauses.length > 0 ? clauses : undefined;
}

/** The predicates but the helpers that some of the library's text defines, as `name/arity`. This parses all of it. */
function indicatorsIn(text: string): string[] {
  const heads = text
    .matchAll(CLAUSE)
    .filter(([clause]) => !isDeclaration(clause) && !clause.startsWith("'$"))
    .map(([clause]) => indicator(toRule(parseClause(clause)).head as Callable));
  return [...new Set(heads)];
}

/** Every library predicate but the helpers. */
export const libraryIndicators = (): string[] => indicatorsIn(source);

/** Those that SWI-Prolog has in this library, such as `lists`. */
export function libraryExports(library: string): string[] {
  const sections = source.split(/^%! :library (\w+)$/m);
  return sections.flatMap((text, index) => (sections[index - 1] === library ? indicatorsIn(text) : []));
}

export const isLibraryName = (name: string): boolean => sourcesByName().has(name);

const WITH_MARKS = /^(:-|%!) [^(]+\((.*)\)( is \w+)?\.?$/;
const WITH_WORDS = /^%! .+\/(\d+): (.*)$/;

/** What a library predicate declares. */
export function libraryProperties(name: string, arity: number): Properties {
  const aliased = aliasedName(name);
  if (aliased !== undefined) return builtins[`${aliased}/${arity}`] ?? libraryProperties(aliased, arity);
  const modes: string[] = [];
  const words: string[] = [];
  let goals: string | undefined;
  for (const line of sourcesByName().get(name) ?? []) {
    const [, kind, marks, determinism = ""] = WITH_MARKS.exec(line.replaceAll(", ", ",")) ?? [];
    const [, declaredArity, listed] = WITH_WORDS.exec(line) ?? [];
    if (Number(declaredArity) === arity) words.push(...listed.split(/, ?/));
    if (marks?.split(",").length !== arity) continue;
    if (kind === "%!") modes.push(marks + determinism);
    else goals = marks;
  }
  const effects = words.filter((word) => word !== "logical" && word !== "throws") as EffectName[];
  const has = (pattern: RegExp): boolean => effects.some((effect) => pattern.test(effect));
  const logical = words.includes("logical");
  const plain = logical ? "pure" : "meta";
  const purity = has(/^(prints|changes)/) ? "writes" : has(/^(volatile|reads)/) ? "reads" : plain;
  return { purity, effects, modes, logical, throws: words.includes("throws"), goals };
}
