% Explanation-based generalization as a meta-interpreter, after Kedar-Cabelli and McCarty (1987). It proves a goal
% and its general copy side by side. Fetching the clause again by reference is faster than their copy_term/2.

ebg(Goal, (General :- Leaves)) :-
    functor(Goal, Name, Arity),
    functor(General, Name, Arity),
    ebg(Goal, General, Leaves, []).

ebg(true, true, Leaves, Leaves) :- !.
ebg((A, B), (GA, GB), Leaves, Rest) :- !, ebg(A, GA, Leaves, Middle), ebg(B, GB, Middle, Rest).
ebg(Goal, General, [General|Rest], Rest) :- leaf(Goal), !, call(Goal).
ebg(Goal, General, Leaves, Rest) :-
    clause(Goal, Body, Reference),
    clause(General, GeneralBody, Reference),
    ebg(Body, GeneralBody, Leaves, Rest).

leaf(_ is _).
leaf(_ < _).
leaf(Goal) :- operational(Goal).

% Prints the milliseconds that one run takes, in the fastest of four rounds.
time_ebg(Goal, Repeats) :-
    \+ \+ ebg(Goal, _),
    aggregate_all(min(Time), (between(1, 4, _), round(Goal, Repeats, Time)), Best),
    print(Best).

round(Goal, Repeats, Milliseconds) :-
    statistics(cputime, Start),
    forall(between(1, Repeats, _), once(ebg(Goal, _))),
    statistics(cputime, End),
    Milliseconds is 1000 * (End - Start) / Repeats.
