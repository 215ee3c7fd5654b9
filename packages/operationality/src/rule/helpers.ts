import {
  fromRule,
  hasFunctor,
  list,
  occurrences,
  type Rule,
  struct,
  type Term,
  termVariables,
  type Var,
  variantKey,
} from "@ebl/logic";
import { withoutModule } from "@ebl/prover/internal";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { withWholeFormulas } from "../simplification/formulas.ts";
import type { SimplifiedRule } from "../simplification/place.ts";
import { commonLiterals } from "./common-literals.ts";
import { addFunctions, type Group, goalsOf, groupsIn, type Item, isGroup, nested, settle } from "./groups.ts";
import { inFinalVariables } from "./names.ts";
import type { Reading } from "./read.ts";
import { groupSharedRuns } from "./shared-runs.ts";

/** One clause of a rule as it is written out. */
export interface RulePart {
  readonly clause: Term;
  /** The same in the theory's own terms, to be put into words: each helper is the goal that it specializes. */
  readonly reading: Rule;
}

const TAG_LENGTH = 5;

/** A digest of a rule, by which the helpers of rules that were learned apart can be loaded together. */
function digestOf(head: Term, top: Group): string {
  const termOf = (item: Item): Term =>
    isGroup(item) ? struct(item.name, list(item.items.map(termOf))) : item.goal;
  let hash = 0x811c9dc5;
  for (const character of variantKey(list([head, termOf(top)])))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(TAG_LENGTH, "0").slice(-TAG_LENGTH);
}

/** For each group, the variables that it shares with the rest of its rule. Groups that are alike get the same ones, and so can share a helper. */
function parametersOf(top: Group, head: Term, functions: ReadonlyMap<Var, unknown>): Map<Group, Var[]> {
  const counts = occurrences([head, ...goalsOf(top.items)]);
  const parameters = new Map<Group, Var[]>();
  const keyOf = ({ name, items }: Group): string => variantKey(struct(name, list(goalsOf(items))));
  for (const groups of Map.groupBy(groupsIn(top).slice(1), keyOf).values()) {
    const insides = groups.map(({ items }) => [...occurrences(goalsOf(items))]);
    const isShared = ([each, count]: [Var, number]): boolean => count < (counts.get(each) ?? 0);
    const shared = insides[0].map((_, at) => insides.some((inside) => isShared(inside[at])));
    for (const [index, group] of groups.entries())
      parameters.set(
        group,
        insides[index].flatMap(([each], at) => (shared[at] && !functions.has(each) ? each : [])),
      );
  }
  return parameters;
}

/**
 * A long rule as a top clause, whose head is `written`, and its helpers. Each helper stands for a run of the rule's
 * literals, and takes the variables that they share with the rest, so the clauses have exactly the rule's answers.
 */
export function withHelpers(
  root: ExplanationNode,
  rule: SimplifiedRule,
  { draft, findings: { reused } }: Reading,
  written: Term,
  given: string | undefined,
): RulePart[] {
  const { program } = root.predicate;
  const { head } = rule;
  const steps = new Map(draft.steps);
  const { literals, functions } = commonLiterals(
    root,
    { head, literals: withWholeFormulas(root.predicate, head, rule.literals, true) },
    reused,
  );
  const top = nested(root, literals, steps);
  groupSharedRuns(program, top);
  settle(top);
  addFunctions(top, functions);
  const parameters = parametersOf(top, head, functions);
  const tag = given ?? digestOf(head, top);
  const parts: RulePart[] = [];
  const helpers = new Map<string, string>();
  const taken = new Set<string>();

  /** The body of a group's clause. Its helpers are added to `parts`. */
  function bodyOf({ items }: Group, shared: Term): { own: Term[]; shown: Term[] } {
    const calls = items.map((item) => (isGroup(item) ? callOf(item) : { goal: item.goal, shown: undefined }));
    const kept = withWholeFormulas(root.predicate, shared, calls);
    return {
      own: kept.map(({ goal }) => goal),
      shown: readable(kept.map(({ goal, shown }) => shown ?? goal)),
    };
  }

  function freeName(stem: string, arity: number): string {
    let name = stem;
    // A name that was given may spell one of the theory's.
    const isTheorys = (): boolean =>
      given !== undefined && root.explanation.theory.predicate(name, arity) !== undefined;
    for (let number = 2; taken.has(name) || isTheorys(); number++) name = `${stem}_${number}`;
    taken.add(name);
    return name;
  }

  function callOf(group: Group): { goal: Term; shown: Term } {
    const { name, node } = group;
    const shared = parameters.get(group) as Var[];
    const specialized = node ? inFinalVariables(steps.get(node) as Term) : struct(name, ...shared);
    const args = termVariables([specialized, ...shared]).filter((each) => shared.includes(each));
    const place = parts.length;
    const { own, shown } = bodyOf(group, list(args));
    const key = variantKey(fromRule({ head: struct(name, ...args), body: own }));
    const helper = helpers.getOrInsertComputed(key, () => {
      const made = freeName(`${withoutModule(name)}_${tag}`, args.length);
      const clause = fromRule({ head: struct(made, ...args), body: own });
      parts.splice(place, 0, { clause, reading: { head: specialized, body: shown } });
      return made;
    });
    return { goal: struct(helper, ...args), shown: specialized };
  }

  const { own, shown } = bodyOf(top, head);
  return [{ clause: fromRule({ head: written, body: own }), reading: { head, body: shown } }, ...parts];
}

/** A test that the inputs are known says nothing to a reader. */
export const readable = (body: readonly Term[]): Term[] =>
  body.filter((goal) => !hasFunctor(goal, "ground", 1));
