import { readFileSync } from "node:fs";
import { Decider } from "@ebl/caseload";
import { listRules, train } from "@ebl/mob-learner";
import { dictionary } from "cmu-pronouncing-dictionary";
import { theoryOf, WORKLOADS } from "../caseload/records.ts";
import { pick, seeded } from "../tune/domain.ts";
import { roles } from "../tune/roles.ts";

const seed = Number(process.env.SEED ?? 11);
const random = seeded(seed);
const lexicon = Object.entries(dictionary)
  .filter(([word]) => /^[a-z]+$/.test(word))
  .map(([word, phones]) => ({ word, phones: phones.replace(/ #.*/, "").split(" "), order: random(2 ** 30) }))
  .sort((a, b) => a.order - b.order);
const known = lexicon.slice(-2000);
const access = roles(seed, 0);

const ORDERS = `
owes(C, Total) :- order(O, C), cost(O, Net), Total is Net * 120 // 100, Total > 500.
turnover(Sum) :- aggregate_all(sum(Net), cost(_, Net), Sum).
quote(O, Price) :- cost(O, Net), Net > 800, !, Price is Net * 9 // 10.
quote(O, Price) :- cost(O, Net), \\+ (order(O, C), order(Other, C), Other \\== O), !, Price is Net + 15.
quote(O, Net) :- cost(O, Net).
`;

const FREIGHT = `
:- dynamic crate/3, parcel/2, hazardous/1, declared/1.
reads_as(charge(Item, Cost), [Item, costs, Cost]).
charge(Item, Cost) :- crate(Item, A, B), !, charge(A, First), charge(B, Second), Cost is First + Second.
charge(Item, Cost) :- parcel(Item, Kilos), \\+ hazardous(Item), rate(Kilos, Rate), Cost is Kilos * Rate.
rate(Kilos, Rate) :- ( Kilos > 30 -> Rate = 2 ; Rate = 3 ).
cleared(Item) :- crate(Item, A, B), cleared(A), cleared(B).
cleared(Item) :- parcel(Item, _), declared(Item).
`;

const CLAIMS = `
:- dynamic asset/3.
eligible(Person) :- aggregate_all(sum(Worth), asset(Person, _, Worth), Capital), Capital =< 16000.
`;

const GRAPH = `
:- table reaches/2.
reaches(From, To) :- reaches(From, Via), edge(Via, To).
reaches(From, To) :- edge(From, To).
`;

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const tsv = (entries: typeof lexicon): string =>
  entries.map(({ word, phones }) => `${word}\t${phones.join(" ")}\n`).join("");
const anyWord = (): string => pick(random, lexicon).word;

const { pricing } = WORKLOADS;
const PRICING = pricing.files
  .map((file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8"))
  .join("\n");
const quoter = new Decider(theoryOf(pricing), pricing);
const orders = (count: number): string =>
  Array.from(
    pricing.records(count, seed),
    (order) => `${JSON.stringify({ ...order, paid: quoter.decide(order).values?.Total ?? null })}\n`,
  ).join("");

const trained = train(known);
const FIXED = {
  "pricing.pl": PRICING,
  "changed.pl": PRICING.replace("Quantity >= 10", "Quantity >= 20"),
  "roles.pl": access.text,
  "known.tsv": tsv(known),
  "all.tsv": tsv(lexicon),
  "model.mob": trained.bytes,
  "list.rules": listRules(trained.model).text,
};

/** The files of every job, at `scale` times the usual size. */
export function inputs(scale: number): Record<string, string | Uint8Array> {
  const [many, some, few, crates] = [10_000, 500, 100, 250].map((count) => count * scale);
  return {
    ...FIXED,
    "orders.pl":
      ORDERS +
      lines(many, (order) => `order(o${order}, c${random(many)}).`) +
      lines(many, (order) => `cost(o${order}, ${random(1000)}).`),
    "freight.pl":
      FREIGHT +
      lines(crates, (crate) => `crate(${crate + 1}, ${2 * crate + 2}, ${2 * crate + 3}).`) +
      lines(crates + 1, (parcel) => `parcel(${crates + parcel + 1}, ${1 + random(60)}).`) +
      // The last parcel to be visited is not declared.
      lines(2 * crates + 1, (item) =>
        item + 2 === 2 ** Math.floor(Math.log2(2 * crates + 2)) ? "" : `declared(${item + 1}).`,
      ),
    "claims.pl":
      CLAIMS + lines(few, (asset) => `asset(al, a${asset}, ${asset === 0 ? 20_000 : 1 + random(5)}).`),
    "orders.jsonl": orders(many),
    "some-orders.jsonl": orders(some),
    "graph.pl": GRAPH + lines(many, (edge) => `edge(${edge >> 1}, ${random(many / 2)}).`),
    "requests.pl": lines(few, (goal) => `${access.sample[goal]}.`),
    "quotes.pl": lines(few, () => `quote(o${random(many)}, _).`),
    "costs.txt": lines(many, () => `${random(1000)}`),
    "handful.tsv": tsv(lexicon.slice(0, few / 10)),
    "tiny.tsv": tsv(lexicon.slice(0, few)),
    "small.mob": train(lexicon.slice(0, some)).bytes,
    "labelled.txt": lines(many / 10, (index) => {
      const [before, phones] = pick(random, [
        ["The", "A"],
        ["We", "B"],
      ]);
      return `${anyWord()} ${before} [${lexicon[index % 20].word}](/${phones}/) ${anyWord()} ${anyWord()}.`;
    }),
    "small.tsv": tsv(lexicon.slice(0, some)),
    "large.tsv": tsv(lexicon.slice(0, many)),
    "words.txt": lines(some, (index) => lexicon[index].word),
    "made-up.txt": lines(some, () => anyWord().slice(0, 4) + anyWord().slice(-4)),
    "prose.txt": lines(many / 10, () => `${Array.from({ length: 9 }, anyWord).join(" ")}, ${random(3000)}.`),
  };
}
