% Naive reverse of 30 items.
top :- numbers(1, 30, List), nreverse(List, _).

numbers(N, N, [N]) :- !.
numbers(Low, High, [Low|Rest]) :- Next is Low + 1, numbers(Next, High, Rest).

nreverse([], []).
nreverse([X|Xs], Reversed) :- nreverse(Xs, Front), concatenate(Front, [X], Reversed).

concatenate([], Ys, Ys).
concatenate([X|Xs], Ys, [X|Zs]) :- concatenate(Xs, Ys, Zs).
