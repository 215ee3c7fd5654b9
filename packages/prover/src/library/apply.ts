/** `Params>>Body` called with this many arguments. */
function lambda(count: number): string {
  const args = Array.from({ length: count }, (_, index) => `Arg${index}`);
  return `
:- meta_predicate '>>'(${["?", "0", ...args.map(() => "?")]}).
'>>'(${["Params", "Body", ...args]}) :- '$lambda'(Params, Body, [${args}], Goal), call(Goal).`;
}

/** SWI-Prolog's library(apply), library(yall) and library(sort). */
export const apply = `
%! :library apply
:- meta_predicate maplist(1, ?).
maplist(Goal, As) :- '$map'(As, Goal).
:- meta_predicate maplist(2, ?, ?).
maplist(Goal, As, Bs) :- '$map'(As, Bs, Goal).
:- meta_predicate maplist(3, ?, ?, ?).
maplist(Goal, As, Bs, Cs) :- '$map'(As, Bs, Cs, Goal).
:- meta_predicate maplist(4, ?, ?, ?, ?).
maplist(Goal, As, Bs, Cs, Ds) :- '$map'(As, Bs, Cs, Ds, Goal).
'$map'([], _).
'$map'([A|As], Goal) :- call(Goal, A), '$map'(As, Goal).
'$map'([], [], _).
'$map'([A|As], [B|Bs], Goal) :- call(Goal, A, B), '$map'(As, Bs, Goal).
'$map'([], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], Goal) :- call(Goal, A, B, C), '$map'(As, Bs, Cs, Goal).
'$map'([], [], [], [], _).
'$map'([A|As], [B|Bs], [C|Cs], [D|Ds], Goal) :- call(Goal, A, B, C, D), '$map'(As, Bs, Cs, Ds, Goal).

:- meta_predicate foldl(3, +, +, -).
foldl(Goal, As, Start, End) :- '$fold'(As, Goal, Start, End).
:- meta_predicate foldl(4, +, ?, +, -).
foldl(Goal, As, Bs, Start, End) :- '$fold'(As, Bs, Goal, Start, End).
:- meta_predicate foldl(5, +, ?, ?, +, -).
foldl(Goal, As, Bs, Cs, Start, End) :- '$fold'(As, Bs, Cs, Goal, Start, End).
'$fold'([], _, End, End).
'$fold'([A|As], Goal, Now, End) :- call(Goal, A, Now, Next), '$fold'(As, Goal, Next, End).
'$fold'([], [], _, End, End).
'$fold'([A|As], [B|Bs], Goal, Now, End) :- call(Goal, A, B, Now, Next), '$fold'(As, Bs, Goal, Next, End).
'$fold'([], [], [], _, End, End).
'$fold'([A|As], [B|Bs], [C|Cs], Goal, Now, End) :-
    call(Goal, A, B, C, Now, Next), '$fold'(As, Bs, Cs, Goal, Next, End).
:- meta_predicate scanl(3, +, +, -).
scanl(Goal, As, Start, [Start|Steps]) :- '$scan'(As, Goal, Start, Steps).
'$scan'([], _, _, []).
'$scan'([A|As], Goal, Now, [Next|Steps]) :- call(Goal, A, Now, Next), '$scan'(As, Goal, Next, Steps).

:- meta_predicate include(1, +, -).
include(Test, List, Passed) :- '$partition'(List, Test, Passed, _).
:- meta_predicate exclude(1, +, -).
exclude(Test, List, Failed) :- '$partition'(List, Test, _, Failed).
:- meta_predicate partition(1, +, -, -).
partition(Test, List, Passed, Failed) :- '$partition'(List, Test, Passed, Failed).
'$partition'([], _, [], []).
'$partition'([Item|Items], Test, Passed, Failed) :-
    (   call(Test, Item)
    ->  Passed = [Item|Rest], '$partition'(Items, Test, Rest, Failed)
    ;   Failed = [Item|Rest], '$partition'(Items, Test, Passed, Rest)
    ).
:- meta_predicate partition(2, +, -, -, -).
partition(OrderOf, List, Less, Equal, Greater) :-
    foldl('$place'(OrderOf), List, Less-Equal-Greater, []-[]-[]).
'$place'(OrderOf, Item, Before, After) :- call(OrderOf, Item, Order), '$place_by'(Order, Item, Before, After).
'$place_by'(<, Item, [Item|Less]-Equal-Greater, Less-Equal-Greater).
'$place_by'(=, Item, Less-[Item|Equal]-Greater, Less-Equal-Greater).
'$place_by'(>, Item, Less-Equal-[Item|Greater], Less-Equal-Greater).
:- meta_predicate convlist(2, +, -).
convlist(Goal, Items, Results) :- foldl('$convert'(Goal), Items, Results, []).
'$convert'(Goal, Item, Results, Rest) :- ( call(Goal, Item, Result) -> Results = [Result|Rest] ; Results = Rest ).

%! :library sort
:- meta_predicate predsort(3, +, -).
predsort(Compare, List, Sorted) :- length(List, Count), '$sort_front'(Count, Compare, List, _, Found), !, Sorted = Found.
'$sort_front'(0, _, Rest, Rest, []) :- !.
'$sort_front'(1, _, [Item|Rest], Rest, [Item]) :- !.
'$sort_front'(Count, Compare, List, Rest, Sorted) :-
    Half is Count // 2, Others is Count - Half,
    '$sort_front'(Half, Compare, List, Back, Left),
    '$sort_front'(Others, Compare, Back, Rest, Right),
    '$merge'(Left, Right, Compare, Sorted).
'$merge'([], Right, _, Right) :- !.
'$merge'(Left, [], _, Left) :- !.
'$merge'([A|As], [B|Bs], Compare, Merged) :-
    call(Compare, Order, A, B), !,
    (   Order = (<) -> Merged = [A|Rest], '$merge'(As, [B|Bs], Compare, Rest)
    ;   Order = (>) -> Merged = [B|Rest], '$merge'([A|As], Bs, Compare, Rest)
    ;   Order = (=), '$merge'([A|As], Bs, Compare, Merged)
    ).

%! :library system
%! apply/2: calls-any
apply(Closure, Args) :- Goal =.. [call, Closure|Args], call(Goal).
${[0, 1, 2, 3, 4, 5, 6].map(lambda).join("")}
`;
