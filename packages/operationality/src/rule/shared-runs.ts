import { list, variantKey } from "@ebl/logic";
import { withoutModule } from "@ebl/prover/internal";
import type { AnalysedProgram } from "../program/program.ts";
import { SHORT_RULE } from "../regression/size.ts";
import { type Group, goalsOf, groupsIn, type Item, isGroup, SMALLEST_HELPER } from "./groups.ts";

/** Items that follow one another in a group. */
interface Run {
  readonly owner: Group;
  readonly items: readonly Item[];
}

/** The lines that are saved if these runs, which are alike, become one helper. Uses of one sub-decision share theirs anyway. */
function savingOf(runs: readonly Run[]): number {
  const uses = new Set(runs.map(({ owner }) => owner.name)).size;
  return (uses - 1) * (runs[0].items.length - 1) - 3;
}

/** Where the clauses of several sub-decisions spell out the same literals, makes those a group, so that they are written once. */
export function groupSharedRuns(program: AnalysedProgram, top: Group): void {
  const predicateOf = (item: Item) =>
    isGroup(item) ? item.node?.predicate : program.definitionOf(item.goal);
  const owners = groupsIn(top).filter(({ items }) => items.length >= SMALLEST_HELPER);
  if (owners.every(({ name }) => name === owners[0].name)) return;
  const runs = owners.flatMap((owner) =>
    owner.items.flatMap((_, start) => {
      const longest = owner.items.slice(start, start + SHORT_RULE);
      return longest
        .slice(SMALLEST_HELPER - 1)
        .map((_, more) => ({ owner, items: longest.slice(0, SMALLEST_HELPER + more) }));
    }),
  );
  const alike = (all: readonly Run[], keyOf: (items: readonly Item[]) => string): Run[][] =>
    [...Map.groupBy(all, ({ items }) => keyOf(items)).values()].filter((each) => savingOf(each) > 0);
  const candidates = alike(runs, (items) => items.map((item) => predicateOf(item)?.name).join())
    .flatMap((each) => alike(each, (items) => variantKey(list(goalsOf(items)))))
    .sort((a, b) => savingOf(b) - savingOf(a));
  const isIntact = ({ owner, items }: Run): boolean => items.every((item) => owner.items.includes(item));
  for (const candidate of candidates) {
    const intact = candidate.filter(isIntact);
    if (intact.length === 0 || savingOf(intact) <= 0) continue;
    const called = intact[0].items.map(predicateOf).filter((predicate) => predicate?.isBuiltIn === false);
    const names = new Set(
      called.map((predicate) => withoutModule(predicate?.name as string).replace(/_$/, "")),
    );
    const name = [...names].slice(0, 2).join("_and_") || "steps";
    for (const { owner, items } of intact.values().filter(isIntact))
      owner.items.splice(owner.items.indexOf(items[0]), items.length, {
        node: undefined,
        name,
        items: [...items],
      });
  }
}
