import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { Peer } from "./peers.ts";
import { beside, figure, printTable, race } from "./race.ts";

const CASES = 20;
const ATTRIBUTES = 30;

/** A tree of predicates with two rules each, which test a case's attributes. Every case walks the whole tree. */
function ruleBase(rules: number): string {
  const random = mersenne(rules);
  const below = (limit: number): number => uniformInt(random, 0, limit - 1);
  const count = rules / 2;
  const lines = [`top :- between(1, ${CASES}, Case), \\+ r0(Case, _), !, fail.`, "top."];
  for (let index = 0; index < count; index++) {
    const [left, right] = [2 * index + 1, 2 * index + 2].map((child, side) =>
      child < count ? `r${child}(Case, S${side})` : `a${below(ATTRIBUTES)}(Case, S${side})`,
    );
    const guard = `a${below(ATTRIBUTES)}(Case, V), V > ${below(100)}`;
    const exception = index % 3 === 0 ? `\\+ a${below(ATTRIBUTES)}(Case, ${100 + index}), ` : "";
    lines.push(
      `r${index}(Case, Score) :- ${guard}, !, ${left}, ${right}, Score is S0 + S1 + ${below(9)}.`,
      `r${index}(Case, Score) :- ${exception}${right}, ${left}, Score is max(S0, S1).`,
    );
  }
  for (let attribute = 0; attribute < ATTRIBUTES; attribute++) {
    for (let each = 1; each <= CASES; each++) lines.push(`a${attribute}(${each}, ${below(100)}).`);
  }
  return lines.join("\n");
}

export async function rules(peers: readonly Peer[]): Promise<void> {
  const all = peers.filter((peer) => peer.name !== "tau-prolog");
  const rows = [];
  for (const size of [1000, 10_000]) {
    const [ours, ...others] = await race(all, ruleBase(size));
    rows.push([figure(size), figure(ours), ...others.map((time) => beside(time, ours))]);
  }
  printTable(`Distinct rules: CPU ms for ${CASES} cases`, ["Rules", ...all.map((peer) => peer.name)], rows);
}
