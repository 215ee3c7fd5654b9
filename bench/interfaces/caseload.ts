import { check, decide, diff, group } from "@ebl/caseload";
import { repair } from "@ebl/caseload/repair";
import { compile } from "@ebl/compile";
import { Theory } from "@ebl/prover";
import { type Job, type Read, text } from "./job.ts";

const goal = "quote(Case, Total)";
const theory = (read: Read, name = "pricing.pl"): Theory => new Theory().load(text(read, name));
const file = (read: Read, name: string) => ({ file: name, text: text(read, name) });
const [MANY, SOME] = ["orders.jsonl", "some-orders.jsonl"];
const on = (cases: string): string => `--goal "${goal}" --cases ${cases} --quiet`;
const options = { goal, expect: "paid" };

// biome-ignore format: a job is one row
export const JOBS: Job[] = [
  ["decide", "10,000 orders", (read) => decide(theory(read), file(read, MANY), options), `decide pricing.pl ${on(MANY)} --ignore paid`],
  ["group", "the same", (read) => group(theory(read), file(read, MANY), options), `group pricing.pl ${on(MANY)} --ignore paid`],
  ["diff", "the same", (read) => diff(theory(read), theory(read, "changed.pl"), file(read, MANY), options), `diff pricing.pl changed.pl ${on(MANY)} --ignore paid`],
  ["check", "the same", (read) => check(theory(read), file(read, MANY), options), `check pricing.pl ${on(MANY)} --expect paid`],
  ["compile to TypeScript", "the same", (read) => compile(theory(read), { ...options, cases: file(read, MANY), to: "typescript" }), `compile pricing.pl ${on(MANY)} --ignore paid --to typescript`],
  ["compile to SQL", "the same", (read) => compile(theory(read), { ...options, cases: file(read, MANY), to: "postgres" }), `compile pricing.pl ${on(MANY)} --ignore paid --to postgres`],
  ["decide, with reasons", "500 orders", (read) => decide(theory(read), file(read, SOME), { ...options, reasons: true }), `decide pricing.pl ${on(SOME)} --ignore paid --reasons`],
  ["repair", "the same", (read) => repair(theory(read, "changed.pl"), file(read, SOME), { ...options, source: text(read, "changed.pl") }), `repair changed.pl ${on(SOME)} --expect paid`],
];
