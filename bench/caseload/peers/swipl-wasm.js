import { readFileSync } from "node:fs";
import SWIPL from "swipl-wasm";

const VALUES = [
  "age",
  "status",
  "months",
  "weeksAbroad",
  "tenure",
  "rent",
  "savings",
  "zone",
  "workHours",
  "disability",
  "careHours",
].map((field) => [field.replace(/[A-Z]/, "_$&").toLowerCase(), field]);
const factsOf = (c) => [
  ...VALUES.map(([name, field]) => `${name}(${c.id},${c[field]})`),
  ...["jobseeker", "sanctioned", "appealed"].filter((name) => c[name]).map((name) => `${name}(${c.id})`),
  ...c.income.map(({ kind, amount }) => `income(${c.id},${kind},${amount})`),
  ...c.childAged.map((age) => `child_aged(${c.id},${age})`),
];

async function start() {
  const { prolog } = await SWIPL({ arguments: ["-q", "-O"] });
  await prolog.load_string(`${readFileSync(new URL("../../../examples/grant/theory.pl", import.meta.url), "utf8")}
    verdict(P, A) :- ( grant(P, A) -> true ; A = 0 ).
    with_facts(Text, P, A) :- term_to_atom(Facts, Text), maplist(assertz, Facts, Refs), verdict(P, A), maplist(erase, Refs).
    add_facts(Text) :- term_to_atom(Facts, Text), maplist(assertz, Facts).`);
  return prolog;
}

const [empty, loaded] = [await start(), await start()];
export const modes = {
  "verdict, from objects": () => (c) =>
    empty.query("with_facts(T, P, A)", { T: `[${factsOf(c)}]`, P: c.id }).once().A,
  "verdict, facts loaded beforehand": (all) => {
    for (const c of all) loaded.query("add_facts(T)", { T: `[${factsOf(c)}]` }).once();
    return (c) => loaded.query("verdict(P, A)", { P: c.id }).once().A;
  },
};
