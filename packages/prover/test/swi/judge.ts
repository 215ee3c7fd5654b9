import { type Compound, deref, struct, type Text, text, variable } from "@ebl/logic";
import SWIPL from "swipl-wasm";
import { Theory } from "../../src/index.ts";

/** Both systems run this, so a report holds a goal's answers or its error, and what it printed. */
const REPORTER = `
:- use_module(library(dcg/basics)).
report(Source, Report) :-
    with_output_to(string(Output), catch(answers(Source, Result), Ball, outcome(Ball, Result))),
    numbervars(Result, 0, _),
    format(string(Report), "~q ~q", [Result, Output]).
answers(Source, Answers) :-
    term_string(Goal, Source), term_variables(Goal, Variables), findall(Variables, limit(200, Goal), Answers).
outcome(Ball, Result) :-
    ( cyclic_term(Ball) -> Result = cyclic ; Ball = error(Formal, _) -> Result = error(Formal) ; Result = thrown(Ball) ).
`;

const swipl = await SWIPL({ arguments: ["-q"], printErr() {} });
let modules = 0;

/** Loads a program into SWI-Prolog, and returns the function that reports on a goal. */
export function reference(program = "") {
  const name = `program${++modules}`;
  swipl.FS.writeFile(`/${name}.pl`, `:- module(${name}, []).\n${REPORTER}${program}\n`);
  swipl.prolog.query(`use_module('/${name}.pl')`).once();
  return (goal: string) => {
    const answer = swipl.prolog.query(`${name}:report(Source, Report)`, { Source: goal }).once();
    return (answer as { Report: { v: string } }).Report.v;
  };
}

/** The same, for our prover. With `proofs`, each proof is decoded as well. */
export function ours(program = "", proofs = false) {
  const theory = new Theory().load(REPORTER + program);
  return (goal: string) => {
    const solution = theory.solve(struct("report", text(goal), variable()), { proofs }).first();
    if (!solution || (proofs && !solution.proof)) throw new Error(`no report on ${goal}`);
    return (deref((solution.goal as Compound).arg1) as Text).value;
  };
}
