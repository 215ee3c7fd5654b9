% (1 + x + y + z) to the tenth. A polynomial is a number, or poly(Variable, Terms) with terms t(Power, Coefficient).
top :-
    plus_(poly(x, [t(0, 1), t(1, 1)]), poly(y, [t(1, 1)]), Part),
    plus_(Part, poly(z, [t(1, 1)]), Whole),
    power(10, Whole, _).

before(x, y). before(x, z). before(y, z).

plus_(poly(V, As), poly(V, Bs), poly(V, Cs)) :- !, add_terms(As, Bs, Cs).
plus_(poly(V, As), poly(W, Bs), poly(V, Cs)) :- before(V, W), !, add_constant(As, poly(W, Bs), Cs).
plus_(A, poly(W, Bs), poly(W, Cs)) :- !, add_constant(Bs, A, Cs).
plus_(poly(V, As), B, poly(V, Cs)) :- !, add_constant(As, B, Cs).
plus_(A, B, C) :- C is A + B.

add_terms([], Bs, Bs) :- !.
add_terms(As, [], As) :- !.
add_terms([t(E, A)|As], [t(E, B)|Bs], [t(E, C)|Cs]) :- !, plus_(A, B, C), add_terms(As, Bs, Cs).
add_terms([t(E, A)|As], [t(F, B)|Bs], [t(E, A)|Cs]) :- E < F, !, add_terms(As, [t(F, B)|Bs], Cs).
add_terms(As, [B|Bs], [B|Cs]) :- add_terms(As, Bs, Cs).

add_constant([t(0, A)|As], B, [t(0, C)|As]) :- !, plus_(A, B, C).
add_constant(As, B, [t(0, B)|As]).

power(0, _, 1) :- !.
power(N, P, Result) :- Half is N >> 1, N =:= Half << 1, !, power(Half, P, Root), times(Root, Root, Result).
power(N, P, Result) :- Less is N - 1, power(Less, P, Part), times(P, Part, Result).

times(poly(V, As), poly(V, Bs), poly(V, Cs)) :- !, multiply_terms(As, Bs, Cs).
times(poly(V, As), poly(W, Bs), poly(V, Cs)) :- before(V, W), !, scale(As, t(0, poly(W, Bs)), Cs).
times(A, poly(W, Bs), poly(W, Cs)) :- !, scale(Bs, t(0, A), Cs).
times(poly(V, As), B, poly(V, Cs)) :- !, scale(As, t(0, B), Cs).
times(A, B, C) :- C is A * B.

multiply_terms([], _, []).
multiply_terms([A|As], Bs, Cs) :- scale(Bs, A, Row), multiply_terms(As, Bs, Rows), add_terms(Row, Rows, Cs).

scale([], _, []).
scale([t(E, A)|As], t(F, B), [t(G, C)|Cs]) :- G is E + F, times(A, B, C), scale(As, t(F, B), Cs).
