% Each clause of work/1 leans on one family of built-ins.
:- dynamic counter/1, seen/2.

numbers(0, _, []) :- !.
numbers(Count, Seed, [Number|Rest]) :-
    Number is (Seed * 1103 + 12345) mod 65521, Left is Count - 1, numbers(Left, Number, Rest).

person(Number, person(Name, Age, Number)) :- atom_concat(p, Number, Name), Age is Number mod 80.
keyed(Number, Key-Number) :- Key is Number mod 100.
by_age(Order, person(_, A, X), person(_, B, Y)) :- compare(Order, A-X, B-Y).
double(X, Y) :- Y is 2 * X.
plus_square(X, Before, After) :- After is Before + X * X.
even(X) :- X mod 2 =:= 0.
put(Key, Before, After) :- put_assoc(Key, Before, seen, After).
sale(Region, Item, Amount) :- between(1, 500, Item), Region is Item mod 20, Amount is Item * 7 mod 31.

integrate(0, Sum, Sum) :- !.
integrate(Step, Before, Sum) :-
    X is Step / 1000.0, After is Before + sqrt(1.0 - X * X) * 0.001 - sin(X) / 3.5,
    Next is Step - 1, integrate(Next, After, Sum).

size(Term, 1) :- atomic(Term), !.
size(Term, Size) :- functor(Term, _, Arity), sizes(Arity, Term, 1, Size).
sizes(0, _, Size, Size) :- !.
sizes(Index, Term, Before, Size) :-
    arg(Index, Term, Part), size(Part, Own), After is Before + Own, Next is Index - 1, sizes(Next, Term, After, Size).
mirror(Term, Mirrored) :- Term =.. [Name|Parts], mirror_all(Parts, [], Turned), Mirrored =.. [Name|Turned].
mirror_all([], Done, Done).
mirror_all([Part|Parts], Before, Done) :- mirror(Part, Turned), mirror_all(Parts, [Turned|Before], Done).
tree(0, leaf) :- !.
tree(Depth, node(Below, Depth, Below)) :- Less is Depth - 1, tree(Less, Below).

work('sort, msort') :- numbers(1000, 1, Ns), sort(Ns, _), maplist(person, Ns, People), msort(People, _).
work('keysort, sort/4') :-
    numbers(1000, 2, Ns), maplist(keyed, Ns, Pairs), keysort(Pairs, _), sort(2, @>=, Pairs, _), sort(0, @<, Pairs, _).
work(predsort) :- numbers(300, 3, Ns), maplist(person, Ns, People), predsort(by_age, People, _).
work(floats) :- integrate(1000, 0.0, _).
work(rationals) :- forall(between(1, 500, N), _ is round((N * 37 - 100) * 3r20 + N rdiv 12)).
work(format) :-
    forall(between(1, 200, N),
           ( Price is N * 1.37, format(atom(_), "~a: ~d at ~2f (~w)~t~40|~q~n", [item, N, Price, tag(N), 'A b']) )).
work(sub_atom) :-
    forall(between(1, 100, N),
           ( atom_concat(the_quick_brown_fox_, N, Name), sub_atom(Name, 0, 3, _, _), sub_atom(Name, _, 1, 0, _),
             once(sub_atom(Name, _, _, _, fox)), forall(sub_atom(Name, _, 1, _, Letter), atom(Letter)) )).
work('atom_codes, number_codes') :-
    forall(between(1000, 1300, N),
           ( number_codes(N, Digits), number_codes(_, Digits), atom_codes(Name, [0'i, 0'd|Digits]),
             atom_chars(Name, Letters), atom_chars(_, Letters), atom_length(Name, _), upcase_atom(Name, _) )).
work('split_string, atomic_list_concat') :-
    forall(between(1, 200, N),
           ( atomic_list_concat([ann, N, north, 12.5], ', ', Line), split_string(Line, ",", " ", [Who, Count|_]),
             number_string(_, Count), string_concat(Who, "!", _), atomic_list_concat(_, ', ', Line) )).
work(dates) :-
    forall(between(1, 100, Day),
           ( date_time_stamp(date(2020, 1, Day, 0, 0, 0, 0, -, -), Stamp), stamp_date_time(Stamp, Date, 'UTC'),
             format_time(atom(_), '%Y-%m-%d', Date) )).
work('functor, arg') :- tree(9, Tree), size(Tree, _).
work('=..') :- tree(9, Tree), mirror(Tree, _).
work(copy_term) :- forall(between(1, 500, N), copy_term(rule(p(X, Y, N), [q(X, Z), r(Z, Y), s(a, [1, 2])]), _)).
work('length, nth1') :- forall(between(1, 100, N), ( length(List, N), length(List, _), nth1(N, List, _) )).
work(findall) :- findall(Item-Amount, sale(_, Item, Amount), _), forall(between(1, 200, N), findall(X, member(X, [N, a]), _)).
work('bagof, setof') :- forall(bagof(Item-Amount, sale(_, Item, Amount), _), true), setof(A, R^I^sale(R, I, A), _).
work(aggregate_all) :-
    aggregate_all(count, sale(_, _, _), _), aggregate_all(sum(A), sale(_, _, A), _), aggregate_all(max(A, I), sale(_, I, A), _).
work('maplist, foldl') :- numlist(1, 1000, Ns), maplist(double, Ns, Ds), foldl(plus_square, Ds, 0, _), include(even, Ns, _).
work(lambdas) :- numlist(1, 300, Ns), maplist([X, Y]>>(Y is 2 * X), Ns, Ds), foldl([D, A, B]>>(B is A + D), Ds, 0, _).
work(assoc) :- numbers(500, 4, Ns), empty_assoc(Empty), foldl(put, Ns, Empty, Tree), forall(member(N, Ns), get_assoc(N, Tree, _)).
work('ordered sets') :-
    numbers(500, 5, As), numbers(500, 6, Bs), sort(As, Left), sort(Bs, Right),
    ord_union(Left, Right, Both), ord_subtract(Both, Left, _), ord_intersection(Both, Right, _).
work('assert, retract') :-
    retractall(counter(_)), retractall(seen(_, _)), assertz(counter(0)),
    forall(between(1, 300, N), ( retract(counter(C)), D is C + 1, assertz(counter(D)), assertz(seen(N, D)) )).
work('global variables') :-
    nb_setval(total, 0), forall(between(1, 500, N), ( nb_getval(total, T), U is T + N, nb_setval(total, U), flag(calls, C, C + 1) )).
