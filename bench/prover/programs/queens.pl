% Every way to place 8 queens.
top :- place([1, 2, 3, 4, 5, 6, 7, 8], [], _), fail.
top.

place([], Queens, Queens).
place(Free, Placed, Queens) :- pick(Free, Rest, Queen), safe(Placed, Queen, 1), place(Rest, [Queen|Placed], Queens).

pick([X|Xs], Xs, X).
pick([Y|Xs], [Y|Ys], X) :- pick(Xs, Ys, X).

safe([], _, _).
safe([Other|Others], Queen, Distance) :-
    Queen =\= Other + Distance, Queen =\= Other - Distance,
    Further is Distance + 1, safe(Others, Queen, Further).
