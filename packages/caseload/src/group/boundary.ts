import { Hash, project, type Shape, type Tally } from "./shape.ts";

/** No predicate is opened that takes the rules past this many goals, on average. */
const LONGEST_RULE = 14;
/** Nor is one that tells fewer bits about a case than this, for each goal that it adds. */
const LEAST_WORTH = 0.03;
/** How many ways to split the groups are weighed, the shallowest first. */
const MOST_CANDIDATES = 48;

/** A predicate in one place of the shapes, with those that must be opened to get to it. */
interface Place {
  readonly path: readonly string[];
  /** The different things that opening it shows. */
  readonly views: Set<number>;
  readonly below: Map<string, Place>;
}

function placesIn(tallies: readonly Tally[]): Place[] {
  const places: Place[] = [];
  function visit({ predicate, goal, choice, children }: Shape, above: Place, view: Hash): void {
    view.add(goal);
    const place =
      predicate === undefined
        ? above
        : above.below.getOrInsertComputed(predicate, () => {
            places.push({ path: [...above.path, predicate], views: new Set(), below: new Map() });
            return places[places.length - 1];
          });
    const inner = place === above ? view : new Hash();
    inner.add(choice);
    for (const child of children) visit(child, place, inner);
    if (place !== above) place.views.add(inner.take());
  }
  const top: Place = { path: [], views: new Set(), below: new Map() };
  for (const { shape } of tallies) visit(shape, top, new Hash());
  return places;
}

interface Split {
  readonly opened: Set<string>;
  readonly groups: number;
  /** How much a case's group tells about it, in bits. */
  readonly entropy: number;
  /** The mean length of the cases' rules. */
  readonly length: number;
}

function splitBy(tallies: readonly Tally[], opened: Set<string>): Split {
  const sizes = new Map<number, number>();
  let [total, literals] = [0, 0];
  for (const { shape, count } of tallies) {
    const { key, length } = project(shape, opened);
    sizes.set(key, (sizes.get(key) ?? 0) + count);
    total += count;
    literals += count * length;
  }
  const entropy = sizes.values().reduce((sum, size) => sum - (size / total) * Math.log2(size / total), 0);
  return { opened, groups: sizes.size, entropy, length: literals / total };
}

/** The predicates that were opened, and how many groups that gives. */
export interface Boundary {
  readonly opened: ReadonlySet<string>;
  readonly groups: number;
}

/**
 * Opens the predicates that are `named`, with those that lead to them. Then, while there are at most `most` groups
 * with short rules, it opens whichever tells the cases apart best for the goals that it adds. It takes those that
 * read well first, and the others only for want of groups.
 */
export function chooseBoundary(
  tallies: readonly Tally[],
  named: ReadonlySet<string>,
  most: number,
  readsWell: (predicate: string) => boolean,
): Boundary {
  const places = placesIn(tallies);
  const toNamed = places.flatMap(({ path }) => (named.has(path[path.length - 1]) ? path : []));
  const paths = places.filter(({ views }) => views.size > 1).map(({ path }) => path);
  const plain = extend(
    tallies,
    splitBy(tallies, new Set(toNamed)),
    paths.filter((path) => path.every(readsWell)),
    most,
  );
  return plain.groups > most / 3 ? plain : extend(tallies, plain, paths, most);
}

function extend(
  tallies: readonly Tally[],
  start: Split,
  paths: readonly (readonly string[])[],
  most: number,
): Split {
  let current = start;
  let candidates = paths.toSorted((a, b) => a.length - b.length).slice(0, MOST_CANDIDATES);
  // A larger number of groups is asked for to see more, so the rules may grow with it.
  const longest = Math.max(LONGEST_RULE, current.length + LONGEST_RULE / 2, 0.7 * most);
  while (current.groups < most) {
    const { opened, entropy, length } = current;
    const fitting = candidates
      .filter((path) => !path.every((predicate) => opened.has(predicate)))
      .map((path) => ({ path, split: splitBy(tallies, opened.union(new Set(path))) }))
      .filter(({ split }) => split.groups <= most && split.length <= longest);
    const worth = (split: Split): number =>
      (split.entropy - entropy) / (2 + Math.max(0, split.length - length));
    const [best] = fitting
      .filter(({ split }) => worth(split) >= LEAST_WORTH)
      .sort((a, b) => worth(b.split) - worth(a.split));
    if (best === undefined) break;
    current = best.split;
    candidates = fitting.map(({ path }) => path);
  }
  return current;
}
