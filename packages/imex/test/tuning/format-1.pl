% Tuned by ebl. After changing a rule, or a fact that is not dynamic, tune this file again.
% Inferences for a goal: 46 before, 3 after (18.4x fewer), on 8 of the 24 goals, held out from learning.
%   root(+, -): 2 macros, up to level 1
%   tier(+, -): 1 rule

:- dynamic spent/2.
:- dynamic member_of/2.

tier(Arg1, Arg2) :-
    ground(Arg1),
    var(Arg2),
    tier_learned(Arg1, First2),
    !,
    (   Arg2 = First2
    ;   tier_original(Arg1, Arg2),
        Arg2 \== First2
    ).
tier(Arg1, Arg2) :-
    tier_original(Arg1, Arg2).

step(x(_)).
step(y(_)).
step(z(_)).
step(a(_)).
step(b(_)).
step(c(_)).

rule(a(_), b(_), Person, gold) :-
    spent(Person, Amount),
    Amount > 100.
rule(c(_), c(_), Person, basic) :-
    member_of(Person, _).

root(Arg1, Arg2) :-
    atomic(Arg1),
    var(Arg2),
    root_macro(Arg1, Arg2),
    !.
root(Square, Root) :-
    count(1, Root),
    Square =:= Root * Root,
    !.

count(N, N).
count(N, Out) :-
    N < 60,
    M is N + 1,
    count(M, Out).

% Applied to 11 of 11 other calls, saving 44 inferences on each.
tier_learned(Person, basic) :-
    member_of(Person, _).

% Level 1, by the clause at 6.
root_macro(1600, 40).
% Level 1, by the clause at 6.
root_macro(2500, 50).

tier_original(Person, Tier) :-
    step(S),
    step(T),
    rule(S, T, Person, Tier).

ebl_justified(tier_learned, 1, ebl_justification(1, (tier(Person, basic) :- member_of(Person, _)), using([(tier(Person2, Tier) :- step(S), step(T), rule(S, T, Person2, Tier)), step(c(_)), (rule(c(_), c(_), Person3, basic) :- member_of(Person3, _))], [1, 2, 2, 3, 0]))).

ebl_tuned(1).

ebl_added(learned, tier_learned, 2, tier, 2, +-).
ebl_added(original, tier_original, 2, tier, 2, '').
ebl_added(macro, root_macro, 2, root, 2, +-).
