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
import type { ExplanationNode } from "../explanation/explanation.ts";
import { SHORT_RULE } from "../regression/size.ts";
import { withWholeFormulas } from "../simplification/formulas.ts";
import type { BodyLiteral, SimplifiedRule } from "../simplification/simplify.ts";
import { withoutModule } from "../terms.ts";
import { commonLiterals } from "./common-literals.ts";
import { inFinalVariables } from "./names.ts";
import type { Reading } from "./read.ts";

/** One clause of a rule as it is written out. */
export interface RulePart {
  readonly clause: Term;
  /** The same in the theory's own terms, to be put into words: each helper is the goal that it specializes. */
  readonly reading: Rule;
}

/** The literals that come from one step of the proof, and from the steps below it. */
interface Group {
  readonly node: ExplanationNode;
  items: (BodyLiteral | Group)[];
}

/** A sub-decision of fewer literals is written in place, unless the clause is too long with it. */
const SMALLEST_HELPER = 4;
const TAG_LENGTH = 5;

const isGroup = (item: BodyLiteral | Group): item is Group => "items" in item;
const literalsOf = ({ items }: Group): BodyLiteral[] =>
  items.flatMap((item) => (isGroup(item) ? literalsOf(item) : item));

/** Nests the literals under the sub-decisions that they come from. A recursive call counts as part of the first. */
function nested(
  root: ExplanationNode,
  literals: readonly BodyLiteral[],
  steps: ReadonlyMap<ExplanationNode, Term>,
): Group {
  const paths = new Map([[root, [root]]]);
  const pathOf = (node: ExplanationNode): ExplanationNode[] =>
    paths.getOrInsertComputed(node, () => {
      const above = pathOf(node.parent as ExplanationNode);
      const again = above.findIndex(({ predicate }) => predicate === node.predicate);
      return again >= 0 ? above.slice(0, again + 1) : steps.has(node) ? [...above, node] : above;
    });
  for (const step of steps.keys()) pathOf(step);
  const top: Group = { node: root, items: [] };
  for (const literal of literals) {
    let group = top;
    for (const node of pathOf(literal.origin).slice(1)) {
      const last = group.items.at(-1);
      if (last === undefined || !isGroup(last) || last.node !== node) group.items.push({ node, items: [] });
      group = group.items.at(-1) as Group;
    }
    group.items.push(literal);
  }
  return top;
}

/** Writes the smaller sub-decisions in place, as long as the clause stays short. Those that are left become helpers. */
function settle(group: Group): void {
  const inner = group.items.filter(isGroup);
  for (const each of inner) settle(each);
  const inPlace = new Set<Group>();
  let size = group.items.length;
  for (const each of inner.toSorted((a, b) => a.items.length - b.items.length)) {
    const { length } = each.items;
    const fits = length < SMALLEST_HELPER && size + length - 1 <= SHORT_RULE;
    // A sub-decision that adds nothing to the one below it gives that one its name.
    if (length > 1 && !fits && group.items.length > 1) continue;
    inPlace.add(each);
    size += length - 1;
  }
  group.items = group.items.flatMap((item) => (isGroup(item) && inPlace.has(item) ? item.items : item));
}

/** Gives each clause the functions whose values it reads, each just before its first use. */
function addFunctions(group: Group, functions: ReadonlyMap<Var, BodyLiteral>): void {
  const items = new Set<BodyLiteral | Group>();
  const add = (item: BodyLiteral | Group): void => {
    if (isGroup(item)) addFunctions(item, functions);
    for (const each of isGroup(item) ? [] : termVariables(item.goal)) {
      const source = functions.get(each);
      if (source !== undefined && source !== item && !items.has(source)) add(source);
    }
    items.add(item);
  };
  group.items.forEach(add);
  group.items = [...items];
}

/** Helpers carry a hash of their rule in their names, so that rules learned apart can be loaded together. */
function tagOf(rule: Rule): string {
  let hash = 0x811c9dc5;
  for (const character of variantKey(fromRule(rule)))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(TAG_LENGTH, "0").slice(-TAG_LENGTH);
}

/**
 * A long rule as a top clause and its helpers. Each helper stands for a run of the rule's literals, and takes the
 * variables that they share with the rest, so the clauses have exactly the rule's answers.
 */
export function inLayers(
  root: ExplanationNode,
  rule: SimplifiedRule,
  { steps, reused }: Reading,
): RulePart[] {
  const { program } = root.predicate;
  const { head } = rule;
  const { literals, functions } = commonLiterals(
    root,
    { head, literals: withWholeFormulas(program, head, rule.literals, true) },
    reused,
  );
  const top = nested(root, literals, steps);
  settle(top);
  addFunctions(top, functions);
  const body = literalsOf(top).map(({ goal }) => goal);
  const counts = occurrences([head, ...body]);
  const tag = tagOf({ head, body });
  const parts: RulePart[] = [];
  const names = new Map<string, string>();
  const namesakes = new Map<string, number>();

  /** The body of a group's clause. Its helpers are added to `parts`. */
  function bodyOf({ items }: Group, shared: Term): { own: Term[]; shown: Term[] } {
    const calls = items.map((item) => (isGroup(item) ? callOf(item) : { goal: item.goal, shown: undefined }));
    const kept = withWholeFormulas(program, shared, calls);
    return {
      own: kept.map(({ goal }) => goal),
      shown: readable(kept.map(({ goal, shown }) => shown ?? goal)),
    };
  }

  function callOf(group: Group): { goal: Term; shown: Term } {
    const { name } = group.node.predicate;
    const specialized = inFinalVariables(steps.get(group.node) as Term);
    const inside = occurrences(literalsOf(group).map(({ goal }) => goal));
    const isShared = (each: Var): boolean =>
      !functions.has(each) && (inside.get(each) ?? Infinity) < (counts.get(each) ?? 0);
    const args = [...new Set([...termVariables(specialized), ...inside.keys()])].filter(isShared);
    const place = parts.length;
    const { own, shown } = bodyOf(group, list(args));
    // Two uses of a sub-decision that come out alike share a helper.
    const key = variantKey(fromRule({ head: struct(name, ...args), body: own }));
    const helper = names.getOrInsertComputed(key, () => {
      const number = (namesakes.get(name) ?? 0) + 1;
      const made = `${withoutModule(name)}_${tag}${number > 1 ? `_${number}` : ""}`;
      const clause = fromRule({ head: struct(made, ...args), body: own });
      namesakes.set(name, number);
      parts.splice(place, 0, { clause, reading: { head: specialized, body: shown } });
      return made;
    });
    return { goal: struct(helper, ...args), shown: specialized };
  }

  const { own, shown } = bodyOf(top, head);
  return [{ clause: fromRule({ head, body: own }), reading: { head, body: shown } }, ...parts];
}

/** A test that the inputs are known says nothing to a reader. */
export const readable = (body: readonly Term[]): Term[] =>
  body.filter((goal) => !hasFunctor(goal, "ground", 1));
