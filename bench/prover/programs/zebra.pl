% Five houses, each h(Colour, Owner, Pet, Drink, Smoke): who keeps the zebra?
top :- street(Houses), among(h(_, japanese, zebra, _, _), Houses).

street(Houses) :-
    Houses = [_, _, _, _, _],
    among(h(red, english, _, _, _), Houses),
    among(h(_, spanish, dog, _, _), Houses),
    among(h(green, _, _, coffee, _), Houses),
    among(h(_, ukrainian, _, tea, _), Houses),
    left_of(h(ivory, _, _, _, _), h(green, _, _, _, _), Houses),
    among(h(_, _, snails, _, old_gold), Houses),
    among(h(yellow, _, _, _, kools), Houses),
    Houses = [_, _, h(_, _, _, milk, _), _, _],
    Houses = [h(_, norwegian, _, _, _)|_],
    beside(h(_, _, _, _, chesterfields), h(_, _, fox, _, _), Houses),
    beside(h(_, _, _, _, kools), h(_, _, horse, _, _), Houses),
    among(h(_, _, _, juice, lucky_strike), Houses),
    among(h(_, japanese, _, _, parliaments), Houses),
    beside(h(_, norwegian, _, _, _), h(blue, _, _, _, _), Houses),
    among(h(_, _, _, water, _), Houses).

among(X, [X|_]).
among(X, [_|Rest]) :- among(X, Rest).

left_of(A, B, [A, B|_]).
left_of(A, B, [_|Rest]) :- left_of(A, B, Rest).

beside(A, B, [A, B|_]).
beside(A, B, [B, A|_]).
beside(A, B, [_|Rest]) :- beside(A, B, Rest).
