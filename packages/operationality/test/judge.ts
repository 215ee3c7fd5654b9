import { compound, fromRule, toRule, writeClause } from "@ebl/logic";
import SWIPL from "swipl-wasm";
import type { GeneralizedRule } from "../src/index.ts";
import { CASE_PREDICATES } from "./generate.ts";

/** A rule as it is written out, and goals to call it with. */
export interface Claim {
  readonly rule: GeneralizedRule;
  readonly goals: readonly string[];
}

export interface Judgement {
  /** Answers of a rule that the theory does not give. */
  readonly wrong: string[];
  /** How many answers were found to be the theory's. */
  readonly confirmed: number;
}

const JUDGE = `
:- dynamic own/1, seen/1.
user:message_hook(_, warning, _).

load(Module, Text) :-
    setup_call_cleanup(open_string(Text, In), load_files(Module:Module, [stream(In), silent(true)]), close(In)),
    retractall(own(_)),
    forall((case_goal(Head), clause(Module:Head, Body)), assertz(own((Head :- Body)))).

case_goal(Head) :- member(Name/Arity, [${CASE_PREDICATES}]), functor(Head, Name, Arity).

% The case's clauses go before the theory's. Goals may have side effects, so each gets the case anew.
set_case(Module, Facts) :-
    abolish_all_tables,
    forall(case_goal(Head), retractall(Module:Head)),
    forall((member(Clause, Facts) ; own(Clause)), assertz(Module:Clause)).

% After a refusal the theory has no more answers. After a built-in's complaint, or a loop, nothing is promised.
on_purpose(refused).
on_purpose(error(permission_error(judge, case, _), _)).

answers(Module, Facts, Goal, Template, Answers, End) :-
    set_case(Module, Facts),
    retractall(seen(_)),
    Run = forall(Module:Goal, assertz(seen(Template))),
    catch(call_with_inference_limit(Run, 100000, Result), Error, (on_purpose(Error) -> true ; Result = error)),
    ( nonvar(Result), memberchk(Result, [error, inference_limit_exceeded]) -> End = stopped ; End = done ),
    findall(Answer, seen(Answer), Answers).

verdict(Module, Facts, Index, Goal, Verdict) :-
    answers(Module, Facts, learned(Index, Goal), Goal, Learned, _),
    Learned \\== [],
    answers(Module, Facts, Goal, Goal, Right, End),
    member(Answer, Learned),
    (   member(Other, Right), subsumes_term(Other, Answer)
    ->  Verdict = right
    ;   End == done,
        format(atom(Verdict), "rule ~w gives ~q for ~q on ~q; the theory gives ~q", [Index, Answer, Goal, Facts, Right])
    ).

judge(Module, Text, Work, Wrong, Confirmed) :-
    load(Module, Text),
    term_string(Cases-Claims, Work),
    findall(Verdict,
        (member(Facts, Cases), nth0(Index, Claims, Goals), member(Goal, Goals), verdict(Module, Facts, Index, Goal, Verdict)),
        Verdicts),
    partition(==(right), Verdicts, Rights, Wrong),
    length(Rights, Confirmed).
`;

/** Starts SWI-Prolog. The function that it gives runs rules and their theory there, on each of the cases. */
export async function startJudge(): Promise<
  (theory: string, claims: readonly Claim[], cases: readonly (readonly string[])[]) => Judgement
> {
  const { prolog } = await SWIPL({ arguments: ["-q"] });
  prolog.query("open_string(Text, In), load_files(judge, [stream(In)])", { Text: JUDGE }).once();
  let trials = 0;
  return (theory, claims, cases) => {
    const clauses = claims.flatMap(({ rule: { head, parts } }, index) =>
      parts.map(({ clause }, at) =>
        at > 0 ? clause : fromRule({ head: compound("learned", [index, head]), body: toRule(clause).body }),
      ),
    );
    const learned = new Set(clauses.map((clause) => `${writeClause(clause)}\n`));
    const listOf = (items: readonly string[]): string => `[${items.join(", ")}]`;
    const work = `${listOf(cases.map(listOf))} - ${listOf(claims.map(({ goals }) => listOf(goals)))}`;
    const text = `${theory}\n:- dynamic learned/2.\n${[...learned].join("")}`;
    const input = { Module: `trial${trials++}`, Text: text, Work: work };
    const result = prolog.query("judge(Module, Text, Work, Wrong, Confirmed)", input).once();
    const { Wrong, Confirmed } = result as { Wrong?: string[]; Confirmed: number };
    if (Wrong === undefined) throw new Error(`The judge failed: ${JSON.stringify(result)}`);
    return { wrong: Wrong, confirmed: Confirmed };
  };
}
