// The baseline: decision trees that learn the outcomes from the records alone.
import { createRequire } from "node:module";

interface Tree {
  train(rows: number[][], targets: number[]): void;
  predict(rows: number[][]): number[];
}
const cart: Record<string, new (options: object) => Tree> = createRequire(import.meta.url)("ml-cart");

type Fields = Record<string, unknown>;

/** Numbers stay, a word becomes a flag, and a list gives its length and the sums of its items' features. */
function addFeatures(name: string, value: unknown, features: Map<string, number>): void {
  const add = (feature: string, amount: number): unknown =>
    features.set(feature, (features.get(feature) ?? 0) + amount);
  if (Array.isArray(value)) {
    add(`${name} count`, value.length);
    for (const item of value) addFeatures(name, item, features);
  } else if (typeof value === "string") add(`${name} ${value.replace(/\d+/g, "")}`, 1);
  else if (typeof value !== "object") add(name, Number(value));
  else
    for (const [field, each] of Object.entries(value ?? {})) addFeatures(`${name} ${field}`, each, features);
}

/** The shares of fresh records for which the trees get the verdict right, and the whole outcome. */
export function treeAgreement(
  known: readonly Fields[],
  fresh: readonly Fields[],
): { verdict: number; outcome: number } {
  const [seen, unseen] = [known, fresh].map((records) =>
    records.map(({ id, outcome, ...fields }) => {
      const features = new Map<string, number>();
      addFeatures("", fields, features);
      return features;
    }),
  );
  const names = [...new Set(seen.flatMap((features) => [...features.keys()]))];
  const [rows, freshRows] = [seen, unseen].map((all) =>
    all.map((features) => names.map((name) => features.get(name) ?? 0)),
  );
  const holds = ({ outcome }: Fields): number => Number(outcome !== null && outcome !== false);
  const classifier = new cart.DecisionTreeClassifier({ maxDepth: 12, gainThreshold: 0 });
  classifier.train(rows, known.map(holds));
  const verdicts = classifier.predict(freshRows);
  const paid = [...known.keys()].filter((at) => typeof known[at].outcome === "number");
  const regression = new cart.DecisionTreeRegression({ maxDepth: 12 });
  if (paid.length > 0)
    regression.train(
      paid.map((at) => rows[at]),
      paid.map((at) => known[at].outcome as number),
    );
  const amounts = paid.length > 0 ? regression.predict(freshRows) : undefined;
  const right = [...fresh.keys()].filter((at) => verdicts[at] === holds(fresh[at]));
  const exact = right.filter(
    (at) => !amounts || !verdicts[at] || Math.round(amounts[at]) === fresh[at].outcome,
  );
  return { verdict: right.length / fresh.length, outcome: exact.length / fresh.length };
}
