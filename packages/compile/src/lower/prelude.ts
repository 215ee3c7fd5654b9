import { type Callable, conjunction, indicator, readClauses, toRule } from "@ebl/logic";
import type { Clause } from "@ebl/prover";

/** Built-ins in terms of the few that the plan has. They are lowered in place, where each list's length is known. */
const PRELUDE = String.raw`
forall(Condition, Action) :- \+ ( Condition, \+ Action ).
ignore(Goal) :- ( Goal -> true ; true ).
distinct(Goal) :- distinct(Goal, Goal).
A \= B :- \+ A = B.
A \== B :- \+ A == B.
A @> B :- B @< A.
A @=< B :- \+ B @< A.
A @>= B :- \+ A @< B.
compare(Order, A, B) :- ( A @< B -> Order = (<) ; A == B -> Order = (=) ; Order = (>) ).
nonvar(X) :- \+ var(X).
integer(X) :- number(X), \+ float(X).

succ(A, B) :- nonvar(A), !, '$natural'(A), B is A + 1.
succ(A, B) :- '$natural'(B), B > 0, A is B - 1.
'$natural'(N) :- ( integer(N), N >= 0 -> true ; throw(type_error(not_less_than_zero)) ).
between(Low, High, X) :- _ is X mod 1, Low // 1 =< X, ( High == inf -> true ; X =< High // 1 ).

member(X, [X|_]).
member(X, [_|Rest]) :- member(X, Rest).
memberchk(X, List) :- member(X, List), !.
length([], 0).
length([_|Rest], Length) :- length(Rest, Shorter), Length is Shorter + 1.
sum_list(List, Sum) :- '$fold'(List, +, 0, Sum).
sumlist(List, Sum) :- sum_list(List, Sum).
max_list([First|Rest], Most) :- '$fold'(Rest, max, First, Most).
min_list([First|Rest], Least) :- '$fold'(Rest, min, First, Least).
'$fold'([], _, Result, Result).
'$fold'([X|Rest], +, Before, Result) :- After is Before + X, '$fold'(Rest, +, After, Result).
'$fold'([X|Rest], max, Before, Result) :- After is max(Before, X), '$fold'(Rest, max, After, Result).
'$fold'([X|Rest], min, Before, Result) :- After is min(Before, X), '$fold'(Rest, min, After, Result).

date_time_stamp(date(Y, M, D), Stamp) :- '$in_utc', '$days'(Y, M, D, Days), Stamp is float(Days * 86400).
date_time_stamp(date(Y, M, D, H, N, S, West, _, _), Stamp) :-
    '$days'(Y, M, D, Days),
    Stamp is float(Days * 86400 + H // 1 * 3600 + N // 1 * 60) + S + West // 1.
day_of_the_week(date(Y, M, D), Day) :- '$days'(Y, M, D, Days), Day is (Days + 3) mod 7 + 1.

% Days since 1970. Months and days may run over. Each year is taken to begin in March, which puts its leap day last.
'$days'(Y, M, D, Days) :-
    Months is Y // 1 * 12 + M - 3,
    Year is Months div 12,
    Days is Year * 365 + Year div 4 - Year div 100 + Year div 400 + (Months mod 12 * 153 + 2) // 5 + D // 1 - 719469.
`;

let clauses: Map<string, Clause[]> | undefined;

/** The prelude's clauses for a predicate such as `member/2`. */
export function preludeClauses(key: string): Clause[] | undefined {
  clauses ??= Map.groupBy(
    readClauses(PRELUDE)
      .map(({ term }) => toRule(term))
      .map(({ head, body }): Clause => ({ head, body: conjunction(body), origin: "library" })),
    ({ head }) => indicator(head as Callable),
  );
  return clauses.get(key);
}
