// Tunes the route planner batch by batch, each time from the last result, and draws what it learns.
import { writeFileSync } from "node:fs";
import { drawCurves, drawMap, type Layer } from "@ebl/draw";
import { tune } from "@ebl/imex/tune";
import { argumentsOf, type Callable, deref, listItems, parseTerm, type Term, unrollList } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import { cost } from "./tune/measure.ts";
import { distancesFrom, type Point, routes } from "./tune/routes.ts";

const SOLVED = [12, 30, 60, 120, 240, 480];
const map = routes(7, SOLVED.at(-1));
const figure = (name: string): URL => new URL(`../examples/routes/${name}.svg`, import.meta.url);

let theory = new Theory().load(map.text);
const curve: [number, number][] = [[0, cost(theory, map.unseen).inferences]];
for (const [batch, solved] of SOLVED.entries()) {
  const goals = map.sample.slice(SOLVED[batch - 1] ?? 0, solved).map((goal) => parseTerm(goal));
  theory = new Theory().load(tune(theory, goals).text);
  curve.push([solved, cost(theory, map.unseen).inferences]);
}

const ratios = map.unseen.flatMap((goal) => {
  const [from, to, route] = argumentsOf(theory.solve(parseTerm(goal)).first()?.goal as Callable).map(deref);
  const shortest = distancesFrom(map.roads.street, from as string).get(to as string) as number;
  return shortest > 0 ? (listItems(route) as Term[]).length / shortest : [];
});
console.log(`| Problems solved | ${curve.map(([solved]) => solved).join(" | ")} |`);
console.log(`|${" --- |".repeat(curve.length + 1)}`);
console.log(
  `| Inferences for an unseen route | ${curve.map(([, each]) => Math.round(each).toLocaleString("en")).join(" | ")} |`,
);
console.log(
  `\nRoutes average ${(ratios.reduce((a, b) => a + b) / ratios.length).toFixed(2)} times the shortest.`,
);

const at = (junction: Term): Point => map.junctions.get(junction as string) as Point;
/** A few of a predicate's macros, spread over the map, each as the junctions that it passes. */
function macroPaths(name: string, arity: number, routeAt: number, count: number): Point[][] {
  const facts = ["macro", "answers"].flatMap((role) => theory.clauses(`${name}_${role}`, arity));
  const paths = facts.map(({ head }) => {
    const args = argumentsOf(head as Callable).map(deref);
    return [args[0], ...unrollList(args[routeAt]).items].map(at);
  });
  return paths.filter((_, index) => index % Math.ceil(paths.length / count) === 0);
}
const roads = (kind: keyof typeof map.roads): Point[][] => map.roads[kind].map((road) => road.map(at));
const layers: Layer[] = [
  { name: "street", paths: roads("street"), colour: "#d9dde4", width: 1 },
  { name: "avenue", paths: roads("avenue"), colour: "#b4bbc7", width: 2.5 },
  { name: "highway", paths: roads("highway"), colour: "#8a93a2", width: 6 },
  {
    name: "highway_route macros, built from stretches (a few)",
    paths: macroPaths("highway_route", 3, 2, 4),
    colour: "#d55e00",
    width: 11,
  },
  { name: "stretch macros (a few)", paths: macroPaths("stretch", 4, 2, 14), colour: "#2f7fd1", width: 5 },
  {
    name: "ramp macros, built from blocks (a few)",
    paths: macroPaths("ramp", 4, 3, 16),
    colour: "#009e73",
    width: 3,
  },
];
writeFileSync(figure("map"), drawMap(layers, "2,500 junctions, and some of the macros learned"));
writeFileSync(
  figure("cost"),
  drawCurves({
    title: "Search cost falls as the planner solves problems",
    xLabel: "problems solved",
    yLabel: "inferences for an unseen route",
    curves: [{ name: "tuned after each batch", points: curve }],
    logarithmic: true,
  }),
);
