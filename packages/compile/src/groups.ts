// The groups of `ebl group`, as Prolog that is then compiled like any other.
import type { CaseMapping } from "@ebl/caseload/cases";
import {
  argumentsOf,
  type Callable,
  compound,
  conjunction,
  deref,
  EblError,
  hasFunctor,
  indicator,
  isCallable,
  isCompound,
  nameOf,
  readClauses,
  struct,
  type Term,
  toRule,
  type Var,
  variable,
} from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import { operatorsOf, type Theory } from "@ebl/prover";
import { analysisOf } from "@ebl/prover/internal";
import type { Groups } from "./options.ts";

/** A goal, and the theory in which to compile it. */
export interface Subject {
  readonly theory: Theory;
  readonly goal: Term;
  /** The variable that has the number of the case's group. */
  readonly group?: Var;
}

const badGroups = (message: string): EblError => new EblError("bad-option", message, { option: "groups" });
const renamed = (goal: Callable, name: string, ...more: Term[]): Callable =>
  struct(name, ...argumentsOf(goal), ...more);

function checked(groups: Groups): Groups["groups"] {
  if (Array.isArray(groups?.groups) && Array.isArray(groups.opened?.rules)) return groups.groups;
  throw badGroups("the `groups` option needs the result of grouping the records, as JSON");
}

/** Adds a group's rule under names of its own, so that it replaces nothing. Gives the goal as a call of it. */
function addRule(layer: Theory, goal: Term, text: string, number: number): Callable {
  const file = `group ${number}`;
  const clauses = readClauses(text, { operators: operatorsOf(layer), file })
    .filter(({ term }) => !hasFunctor(term, ":-", 1))
    .map(({ term, line }) => ({ ...toRule(term), line }))
    .toArray();
  const [{ head: top }, ...helpers] = clauses;
  if (
    !isCallable(goal) ||
    argumentsOf(top as Callable).length !== argumentsOf(goal).length ||
    hasFunctor(goal, ",", 2)
  )
    throw badGroups(`the rule of ${file} is not for this goal. Group and compile by one call of a predicate`);
  const own = (term: Callable): Callable => renamed(term, `${nameOf(term)} ${file}`);
  const defined = new Set(helpers.map(({ head }) => indicator(head as Callable)));
  for (const { head, body, line } of clauses) {
    const calls = analysisOf(layer).mapCalls(conjunction(body), (_, term) =>
      isCallable(term) && defined.has(indicator(term)) ? own(term) : term,
    );
    layer.add(struct(":-", own(head as Callable), calls), { file, line });
  }
  return renamed(goal, nameOf(own(top as Callable)));
}

/** The rule of one group, in place of the goal's own clauses. */
export function oneGroup({ theory, goal }: CaseMapping, groups: Groups, number: number): Subject {
  const group = checked(groups)[number - 1];
  if (group?.rule === undefined) {
    const cause = group
      ? "is one of refusals, which have no rule"
      : `is not among the ${groups.groups.length} groups`;
    throw new EblError("bad-option", `group ${number} ${cause}`, { option: "group" });
  }
  const layer = theory.layer("theory");
  return { theory: layer, goal: addRule(layer, goal, group.rule, number) };
}

/** Copies the opened predicates, so that each also notes which clauses and branches it took. Gives the goal's copy. */
function addTraced(layer: Theory, goal: Term, opened: ReadonlySet<string>, path: Term): Term {
  const pending = new Map<string, Callable>();
  /** A body that takes the path so far, and gives it with its own choices added. */
  function traced(source: Term, before: Term, after: Term): Term {
    const term = deref(source);
    const noting = (mark: string, rest: Term): Term => {
      const next = variable("Path");
      return conjunction([struct("atom_concat", before, mark, next), traced(rest, next, after)]);
    };
    const parts = ifThenElse(term);
    const middle = variable("Path");
    if (parts) {
      const [noted, { arrow, condition, consequent, alternative }] = [variable("Path"), parts];
      const test = conjunction([struct("atom_concat", before, "t", noted), traced(condition, noted, middle)]);
      return struct(
        ";",
        struct(arrow, test, traced(consequent, middle, after)),
        noting("e", alternative ?? "fail"),
      );
    }
    if (hasFunctor(term, ",", 2))
      return struct(",", traced(term.arg0, before, middle), traced(term.arg1, middle, after));
    if (hasFunctor(term, ";", 2)) return struct(";", noting("l", term.arg0), noting("r", term.arg1));
    if (hasFunctor(term, "once", 1)) return struct("once", traced(term.arg0, before, after));
    if (hasFunctor(term, "$clause", 2)) return noting(`${term.arg0}.`, term.arg1);
    const predicate =
      isCallable(term) &&
      opened.has(indicator(term)) &&
      layer.predicate(nameOf(term), argumentsOf(term).length);
    if (!predicate || predicate.tabled || predicate.isCase)
      return struct(",", term, struct("=", after, before));
    pending.set(indicator(term), term);
    return renamed(term, `${predicate.name} traced`, before, after);
  }

  const top = traced(goal, "", path);
  for (const call of pending.values()) {
    for (const [index, { head, body, file, line }] of layer
      .clauses(nameOf(call), argumentsOf(call).length)
      .entries()) {
      const [before, after] = [variable("Path"), variable("Path")];
      const copy = renamed(head as Callable, `${nameOf(call)} traced`, before, after);
      layer.add(struct(":-", copy, traced(struct("$clause", index + 1, body), before, after)), {
        file,
        line,
      });
    }
  }
  return top;
}

/** The goal, which also gives the number of the group with the case's reasoning, or 0 if there is none. */
export function withGroups(mapping: CaseMapping, grouping: Groups, records: readonly object[]): Subject {
  const groups = checked(grouping);
  const { goal } = mapping;
  const layer = mapping.theory.layer("theory");
  const [path, group] = [variable("Path"), variable("Group")];
  const opened = new Set([...grouping.opened.rules, ...(isCallable(goal) ? [indicator(goal)] : [])]);
  const top = addTraced(layer, goal, opened, path);

  const numbers = new Map(
    groups.flatMap(({ rule, cases }, index) => (rule ? cases.map((key) => [String(key), index + 1]) : [])),
  );
  const byPath = new Map<Term, Set<number>>();
  for (const [index, record] of records.entries()) {
    const example = mapping.caseOf(record, index + 1);
    const number = numbers.get(String(example.key));
    if (number === undefined) continue;
    const search = conjunction([
      struct("=", path, path),
      struct("=", mapping.caseVariable ?? variable(), mapping.termOfKey(example.key)),
      top,
    ]);
    const answer = mapping.layerOf(example, layer).solve(search).first()?.goal;
    if (answer !== undefined && isCompound(answer))
      byPath.getOrInsert(argumentsOf(deref(answer.arg0) as Callable).map(deref)[0], new Set()).add(number);
  }
  if (byPath.size === 0)
    throw badGroups("no record is a member of a group that holds. Give the records that were grouped");

  // Where one path has several groups, their rules tell them apart.
  const rules = new Map<number, Term>();
  const ruleOf = (number: number): Term =>
    rules.getOrInsertComputed(number, () => addRule(layer, goal, groups[number - 1].rule as string, number));
  const choices: Term[] = [struct("group of path", path, group)];
  layer.wipe("group of path", 2);
  for (const [each, found] of byPath) {
    if (found.size === 1) layer.add(compound("group of path", [each, ...found]));
    else
      for (const number of found)
        choices.push(conjunction([struct("==", path, each), ruleOf(number), struct("=", group, number)]));
  }
  const choice = choices.reduceRight(
    (rest, condition) => struct(";", struct("->", condition, "true"), rest),
    struct("=", group, 0),
  );
  return { theory: layer, goal: conjunction([struct("once", top), choice]), group };
}
