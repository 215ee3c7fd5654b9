import { train } from "@ebl/mob-learner";
import { dictionary } from "cmu-pronouncing-dictionary";
import { seeded } from "../tune/domain.ts";
import { roles } from "../tune/roles.ts";

const random = seeded(11);
const lexicon = Object.entries(dictionary)
  .filter(([word]) => /^[a-z]+$/.test(word))
  .map(([word, phones]) => ({ word, phones: phones.replace(/ #.*/, "").split(" "), order: random(2 ** 30) }))
  .sort((a, b) => a.order - b.order);
const known = lexicon.slice(-2000);
const { bytes } = train(known);

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const tsv = (entries: typeof lexicon): string =>
  entries.map(({ word, phones }) => `${word}\t${phones.join(" ")}\n`).join("");

/** The files of every job, at `scale` times the usual size. */
export function inputs(scale: number): Record<string, string | Uint8Array> {
  const [orders, parts] = [10_000 * scale, 500 * scale];
  const access = roles(11, 0);
  return {
    "orders.pl": [
      "owes(C, Total) :- order(O, C), cost(O, Net), Total is Net * 120 // 100, Total > 500.\n",
      lines(orders, (order) => `order(o${order}, c${random(orders)}).`),
      lines(orders, (order) => `cost(o${order}, ${random(1000)}).`),
    ].join(""),
    "tree.pl": [
      ":- dynamic parts/3, tested/2.\n",
      "sound(P) :- parts(P, A, B), sound(A), sound(B).\nsound(P) :- tested(P, Score), Score >= 50.\n",
      lines(parts, (part) => `parts(${part + 1}, ${2 * part + 2}, ${2 * part + 3}).`),
      lines(parts + 1, (leaf) => `tested(${parts + leaf + 1}, ${50 + random(50)}).`),
    ].join(""),
    "roles.pl": access.text,
    "goals.pl": lines(100 * scale, (goal) => `${access.sample[goal]}.`),
    "tiny.tsv": tsv(lexicon.slice(0, 300 * scale)),
    "small.tsv": tsv(lexicon.slice(0, 1000 * scale)),
    "large.tsv": tsv(lexicon.slice(0, 10_000 * scale)),
    "known.tsv": tsv(known),
    "words.txt": lines(1000 * scale, (index) => lexicon[index].word),
    "model.mob": bytes,
  };
}
