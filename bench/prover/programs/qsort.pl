% Quicksort of 50 numbers.
top :- qsort([
    79, 32, 94, 45, 88, 94, 83, 67, 3, 59, 99, 31, 83, 6, 20, 14, 47, 60, 31, 48, 69, 13, 73, 31, 1,
    93, 27, 52, 35, 23, 98, 49, 20, 97, 9, 17, 79, 79, 56, 16, 16, 0, 0, 26, 99, 27, 21, 21, 37, 40], _, []).

qsort([], Sorted, Sorted).
qsort([Pivot|Xs], Sorted, Tail) :-
    divide(Xs, Pivot, Low, High), qsort(High, Back, Tail), qsort(Low, Sorted, [Pivot|Back]).

divide([], _, [], []).
divide([X|Xs], Pivot, [X|Low], High) :- X =< Pivot, !, divide(Xs, Pivot, Low, High).
divide([X|Xs], Pivot, Low, [X|High]) :- divide(Xs, Pivot, Low, High).
