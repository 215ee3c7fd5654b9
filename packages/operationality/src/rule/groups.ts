import { type Term, termVariables, type Var } from "@ebl/logic";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { SHORT_RULE } from "../regression/size.ts";
import type { BodyLiteral } from "../simplification/place.ts";

/** The literals that come from one step of the proof, and from the steps below it. */
export interface Group {
  /** Undefined for a run of literals that several steps have. */
  readonly node: ExplanationNode | undefined;
  readonly name: string;
  items: Item[];
}

export type Item = BodyLiteral | Group;

/** A sub-decision of fewer literals is written in place, unless the clause is too long with it. */
export const SMALLEST_HELPER = 4;

export const isGroup = (item: Item): item is Group => "items" in item;

export const goalsOf = (items: readonly Item[]): Term[] =>
  items.flatMap((item) => (isGroup(item) ? goalsOf(item.items) : [item.goal]));

/** A group and all those inside it. */
export const groupsIn = (group: Group): Group[] => [group, ...group.items.filter(isGroup).flatMap(groupsIn)];

/** Nests the literals under the sub-decisions that they come from. A recursive call counts as part of the first. */
export function nested(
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
  const top: Group = { node: root, name: root.predicate.name, items: [] };
  for (const literal of literals) {
    let group = top;
    for (const node of pathOf(literal.origin).slice(1)) {
      const last = group.items.at(-1);
      if (last === undefined || !isGroup(last) || last.node !== node)
        group.items.push({ node, name: node.predicate.name, items: [] });
      group = group.items.at(-1) as Group;
    }
    group.items.push(literal);
  }
  return top;
}

/** Writes the smaller sub-decisions in place, as long as the clause stays short. Those that are left become helpers. */
export function settle(group: Group): void {
  const inner = group.items.filter(isGroup);
  for (const each of inner) settle(each);
  const inPlace = new Set<Group>();
  let size = group.items.length;
  for (const each of inner.toSorted((a, b) => a.items.length - b.items.length)) {
    const { length } = each.items;
    const fits = length < SMALLEST_HELPER && size + length - 1 <= SHORT_RULE;
    // A sub-decision that adds nothing to the one below it gives that one its name.
    if (each.node === undefined || (length > 1 && !fits && group.items.length > 1)) continue;
    inPlace.add(each);
    size += length - 1;
  }
  group.items = group.items.flatMap((item) => (isGroup(item) && inPlace.has(item) ? item.items : item));
}

/** Gives each clause the functions whose values it reads, each just before its first use. */
export function addFunctions(group: Group, functions: ReadonlyMap<Var, BodyLiteral>): void {
  const items = new Set<Item>();
  const add = (item: Item): void => {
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
