% Tuned by ebl. After changing a rule, or a fact that is not dynamic, tune this file again.
% Inferences for a goal: 47 before, 3 after (15.6x fewer), on 6 of the 20 goals, held out from learning.
%   divisor(+, -): 2 macros, up to level 1
%   tier(+, -): 1 rule

:- dynamic spent/2.
:- dynamic member_of/2.
:- dynamic count/1.

count(1).

tier(Arg1, Arg2) :-
    var(Arg2),
    ground(Arg1),
    tier_learned(Arg1, First2),
    !,
    (   Arg2 = First2
    ;   tier_original(Arg1, Arg2),
        Arg2 \== First2
    ).
tier(Arg1, Arg2) :-
    tier_original(Arg1, Arg2).

rule(a(_), b(_), Person, gold) :-
    spent(Person, Amount),
    Amount > 100.
rule(c(_), c(_), Person, basic) :-
    member_of(Person, _).

step(x(_)).
step(y(_)).
step(z(_)).
step(a(_)).
step(b(_)).
step(c(_)).

via(Person, Tier) :-
    tier(Person, Tier).

best(Person, Tier) :-
    via_original(Person, Tier),
    !.

divisor(Arg1, Arg2) :-
    var(Arg2),
    atomic(Arg1),
    divisor_known(Arg1),
    !,
    divisor_macro(Arg1, Arg2).
divisor(N, D) :-
    upto(2, D),
    D < N,
    N mod D =:= 0.

upto(N, N).
upto(N, Out) :-
    N < 60,
    M is N + 1,
    upto(M, Out).

% Applied to 11 of 11 other calls, saving 44 inferences on each.
tier_learned(Person, basic) :-
    member_of(Person, _).

% Level 1, by the clause at 9.
divisor_macro(1517, 37).
divisor_macro(1517, 41).

divisor_known(53).
divisor_known(1517).

tier_original(Person, Tier) :-
    step(S),
    step(T),
    rule(S, T, Person, Tier).

via_original(Person, Tier) :-
    tier_original(Person, Tier).

ebl_justified(tier_learned, 1, ebl_justification(1, (tier(Person, basic) :- member_of(Person, _)), using([(tier(Person2, Tier) :- step(S), step(T), rule(S, T, Person2, Tier)), step(c(_)), (rule(c(_), c(_), Person3, basic) :- member_of(Person3, _))], [1, 2, 2, 3, 0]))).

ebl_tuned(1).

ebl_added(learned, tier_learned, 2, tier, 2, +-).
ebl_added(original, tier_original, 2, tier, 2, '').
ebl_added(original, via_original, 2, via, 2, '').
ebl_added(macro, divisor_macro, 2, divisor, 2, +-).
ebl_added(known, divisor_known, 1, divisor, 2, +-).

:- nb_setval(limit, 7).
