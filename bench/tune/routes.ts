import { type Domain, deal, pick, seeded, theoryOf } from "./domain.ts";

export type RoadClass = "street" | "avenue" | "highway";
export type Point = readonly [x: number, y: number];

export interface RoadMap extends Domain {
  readonly junctions: ReadonlyMap<string, Point>;
  readonly roads: Readonly<Record<RoadClass, [string, string][]>>;
}

const SIDE = 50;

/**
 * Junctions on a grid. Every fifth line is an avenue, and every second avenue has a highway beside it.
 * One street in six is missing. No unseen goal starts or ends at a junction that a goal of the sample does.
 */
export function routes(seed: number, sampleSize = 1000): RoadMap {
  const random = seeded(seed);
  const name = (x: number, y: number): string => `j${x}_${y}`;
  const onAvenue = (at: number): boolean => at % 5 === 2;
  const onHighway = (at: number): boolean => at % 10 === 2;
  const junctions = new Map<string, Point>();
  const roads: RoadMap["roads"] = { street: [], avenue: [], highway: [] };
  const marks: Record<string, string[]> = { crossing: [], interchange: [] };

  for (let x = 0; x < SIDE; x++) {
    for (let y = 0; y < SIDE; y++) {
      junctions.set(name(x, y), [x, y]);
      if (onAvenue(x) && onAvenue(y)) marks.crossing.push(name(x, y));
      if (onHighway(x) && onHighway(y)) marks.interchange.push(name(x, y));
      for (const [line, along, next] of [
        [y, x, name(x + 1, y)],
        [x, y, name(x, y + 1)],
      ] as const) {
        if (along + 1 === SIDE) continue;
        const road: [string, string] = [name(x, y), next];
        if (onAvenue(line) || random(6) > 0) roads.street.push(road);
        if (onAvenue(line) && along >= 2 && along < 47) roads.avenue.push(road);
        if (onHighway(line) && along >= 2 && along < 42) roads.highway.push(road);
      }
    }
  }

  const facts = [
    ...[...junctions].map(([junction, [x, y]]) => `at(${junction}, ${x}, ${y}).`),
    ...Object.entries(marks).flatMap(([mark, marked]) => marked.map((junction) => `${mark}(${junction}).`)),
    ...Object.entries(roads).flatMap(([kind, all]) =>
      all.map(([a, b]) => `${kind}(${a}, ${b}). ${kind}(${b}, ${a}).`),
    ),
  ];
  const [seen, unseen]: string[][] = [[], []];
  for (const junction of distancesFrom(roads.street, marks.crossing[0]).keys()) {
    (random(2) === 0 ? seen : unseen).push(junction);
  }
  const trip = (ends: string[]): string => `route(${pick(random, ends)}, ${pick(random, ends)}, _)`;
  return {
    name: "routes",
    text: `${theoryOf("routes")}${facts.join("\n")}\n`,
    sample: deal(sampleSize, 0, () => trip(seen)).sample,
    unseen: deal(0, 300, () => trip(unseen)).unseen,
    junctions,
    roads,
  };
}

/** The fewest steps from a junction to each that it can reach. */
export function distancesFrom(roads: readonly [string, string][], start: string): Map<string, number> {
  const neighbours = new Map<string, string[]>();
  for (const [from, to] of roads.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ])) {
    neighbours.set(from, [...(neighbours.get(from) ?? []), to]);
  }
  const distances = new Map([[start, 0]]);
  for (const [junction, distance] of distances) {
    for (const next of neighbours.get(junction) ?? [])
      if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}
