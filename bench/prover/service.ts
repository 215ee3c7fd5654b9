import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Theory } from "@ebl/prover";
import { cpuTime } from "./peers.ts";
import { figure, printTable } from "./race.ts";

const RULES = `:- dynamic age/2.
:- table adult/1.
adult(Person) :- age(Person, Years), Years >= 18.
passes(Test, Person) :- adult(Person), call(Test, Person).`;
const PARTS = 5;
const QUERIES = 1_000_000;

/** Each query has a layer, an atom, a predicate and a text of its own. Every other one records its proof. */
function ask(theory: Theory, number: number): boolean {
  const [person, test] = [`person${number}`, `test${number}`];
  const layer = theory
    .layer()
    .addFacts("age", [{ person, years: 30 }], { columns: ["person", "years"] })
    .load(`${test}(Person) :- atom(Person).`);
  const proofs = number % 2 === 0;
  const answer = layer.query(`passes(${test}, Person)`, {}, { proofs }).first();
  return answer?.values.Person === person && (!proofs || answer.proof.children.length === 2);
}

export async function service(): Promise<void> {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const theory = new Theory().load(RULES);
  const [header, times, heaps] = [["After queries"], ["µs a query"], ["Heap, MB"]];
  for (let asked = 0; asked < QUERIES;) {
    const time = await cpuTime(() => {
      for (let count = 0; count < QUERIES / PARTS; count++) if (!ask(theory, asked++)) return false;
    });
    collectGarbage();
    header.push(figure(asked));
    times.push(figure((1000 * time * PARTS) / QUERIES));
    heaps.push(figure(process.memoryUsage().heapUsed / 2 ** 20));
  }
  printTable("A service that meets new names for ever", header, [times, heaps]);
}
