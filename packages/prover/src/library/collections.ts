/** SWI-Prolog's library(ordsets), library(assoc) and library(heaps). */
export const collections = String.raw`
%! :library ordsets
list_to_ord_set(List, Set) :- sort(List, Set).
is_ordset(List) :- is_list(List), sort(List, Sorted), Sorted == List.
ord_empty([]).
ord_memberchk(Item, [First|Rest]) :- ( Item @> First -> ord_memberchk(Item, Rest) ; Item == First ).
ord_add_element(Set, Item, Larger) :- ord_union(Set, [Item], Larger).
ord_insert(Set, Item, Larger) :- ord_union(Set, [Item], Larger).
ord_del_element(Set, Item, Smaller) :- ord_subtract(Set, [Item], Smaller).
ord_selectchk(Item, Set, Smaller) :- ord_memberchk(Item, Set), ord_subtract(Set, [Item], Smaller).
ord_union(Sets, Union) :- append(Sets, All), sort(All, Union).
ord_union(As, Bs, Union) :- '$combine'(As, Bs, keep, keep, keep, Union).
ord_union(As, Bs, Union, New) :- ord_union(As, Bs, Union), ord_subtract(Bs, As, New).
ord_intersection(As, Bs, Shared) :- '$combine'(As, Bs, drop, keep, drop, Shared).
ord_intersect(As, Bs, Shared) :- ord_intersection(As, Bs, Shared).
ord_subtract(As, Bs, Rest) :- '$combine'(As, Bs, keep, drop, drop, Rest).
ord_symdiff(As, Bs, Unshared) :- '$combine'(As, Bs, keep, drop, keep, Unshared).
ord_subset(Part, Whole) :- ord_subtract(Part, Whole, []).
ord_disjoint(As, Bs) :- ord_intersection(As, Bs, []).
ord_intersect(As, Bs) :- \+ ord_disjoint(As, Bs).
ord_seteq(As, Bs) :- As == Bs.

% Merges two sets, told what to do with items on the left only, on both sides, and on the right only.
'$combine'([], Bs, _, _, Right, Result) :- ( Right == keep -> Result = Bs ; Result = [] ).
'$combine'([A|As], Others, Left, Both, Right, Result) :-
    (   Others = [B|Bs]
    ->  compare(Order, A, B),
        (   Order == (<) -> '$take'(Left, A, Result, Rest), '$combine'(As, Others, Left, Both, Right, Rest)
        ;   Order == (>) -> '$take'(Right, B, Result, Rest), '$combine'([A|As], Bs, Left, Both, Right, Rest)
        ;   '$take'(Both, A, Result, Rest), '$combine'(As, Bs, Left, Both, Right, Rest)
        )
    ;   Left == keep -> Result = [A|As]
    ;   Result = []
    ).
'$take'(keep, Item, [Item|Rest], Rest).
'$take'(drop, _, Rest, Rest).

%! :library assoc
% An association is an AVL tree: t, or t(Key, Value, Height, Left, Right).
empty_assoc(t).
is_assoc(Tree) :- nonvar(Tree), '$height'(Tree, _).
get_assoc(Key, Tree, Value) :- ( var(Tree) -> instantiation_error(Tree) ; '$look_up'(Tree, Key, Value) ).
'$look_up'(t(Here, Held, _, Left, Right), Key, Value) :-
    compare(Order, Key, Here),
    ( Order == (<) -> '$look_up'(Left, Key, Value) ; Order == (>) -> '$look_up'(Right, Key, Value) ; Value = Held ).
put_assoc(Key, Tree, Value, Larger) :- ( var(Tree) -> instantiation_error(Tree) ; '$put'(Tree, Key, Value, Larger) ).
'$put'(t, Key, Value, t(Key, Value, 1, t, t)).
'$put'(t(Here, Held, Height, Left, Right), Key, Value, Tree) :-
    compare(Order, Key, Here),
    (   Order == (<) -> '$put'(Left, Key, Value, New), '$balance'(Here, Held, New, Right, Tree)
    ;   Order == (>) -> '$put'(Right, Key, Value, New), '$balance'(Here, Held, Left, New, Tree)
    ;   Tree = t(Key, Value, Height, Left, Right)
    ).
del_assoc(Key, t(Here, Held, _, Left, Right), Value, Tree) :-
    compare(Order, Key, Here),
    (   Order == (<) -> del_assoc(Key, Left, Value, New), '$balance'(Here, Held, New, Right, Tree)
    ;   Order == (>) -> del_assoc(Key, Right, Value, New), '$balance'(Here, Held, Left, New, Tree)
    ;   del_min_assoc(Right, Next, Its, New) -> Value = Held, '$balance'(Next, Its, Left, New, Tree)
    ;   Value = Held, Tree = Left
    ).
del_min_assoc(Tree, Key, Value, Smaller) :- min_assoc(Tree, Key, Value), '$drop_min'(Tree, Smaller).
'$drop_min'(t(Key, Value, _, Left, Right), Tree) :-
    ( Left == t -> Tree = Right ; '$drop_min'(Left, New), '$balance'(Key, Value, New, Right, Tree) ).
del_max_assoc(Tree, Key, Value, Smaller) :- max_assoc(Tree, Key, Value), del_assoc(Key, Tree, _, Smaller).
min_assoc(t(Here, Held, _, Left, _), Key, Value) :- ( Left == t -> Key-Value = Here-Held ; min_assoc(Left, Key, Value) ).
max_assoc(t(Here, Held, _, _, Right), Key, Value) :- ( Right == t -> Key-Value = Here-Held ; max_assoc(Right, Key, Value) ).

'$height'(t, 0).
'$height'(t(_, _, Height, _, _), Height).
'$node'(Key, Value, Left, Right, t(Key, Value, Height, Left, Right)) :-
    '$height'(Left, OnLeft), '$height'(Right, OnRight), Height is max(OnLeft, OnRight) + 1.
'$lean'(Left, Right, Lean) :- '$height'(Left, OnLeft), '$height'(Right, OnRight), Lean is OnRight - OnLeft.
'$balance'(Key, Value, Left, Right, Tree) :-
    '$height'(Left, OnLeft), '$height'(Right, OnRight), Lean is OnRight - OnLeft,
    (   Lean > 1
    ->  Right = t(_, _, _, Inner, Outer), '$lean'(Inner, Outer, Tilt),
        ( Tilt < 0 -> '$raise_left'(Right, Straight) ; Straight = Right ),
        '$raise_right'(t(Key, Value, _, Left, Straight), Tree)
    ;   Lean < -1
    ->  Left = t(_, _, _, Outer, Inner), '$lean'(Outer, Inner, Tilt),
        ( Tilt > 0 -> '$raise_right'(Left, Straight) ; Straight = Left ),
        '$raise_left'(t(Key, Value, _, Straight, Right), Tree)
    ;   Height is max(OnLeft, OnRight) + 1, Tree = t(Key, Value, Height, Left, Right)
    ).
'$raise_left'(t(Key, Value, _, t(Top, Its, _, A, B), C), Tree) :-
    '$node'(Key, Value, B, C, Lowered), '$node'(Top, Its, A, Lowered, Tree).
'$raise_right'(t(Key, Value, _, A, t(Top, Its, _, B, C)), Tree) :-
    '$node'(Key, Value, A, B, Lowered), '$node'(Top, Its, Lowered, C, Tree).

list_to_assoc(Pairs, Tree) :-
    must_be(list, Pairs), pairs_keys(Pairs, Keys),
    ( is_set(Keys) -> foldl('$put_pair', Pairs, t, Tree) ; domain_error(unique_key_pairs, Pairs) ).
ord_list_to_assoc(Pairs, Tree) :- list_to_assoc(Pairs, Tree).
'$put_pair'(Key-Value, Tree, Larger) :- '$put'(Tree, Key, Value, Larger).
assoc_to_list(Tree, Pairs) :- must_be(nonvar, Tree), '$in_order'(Tree, Pairs, []).
'$in_order'(t, Rest, Rest).
'$in_order'(t(Key, Value, _, Left, Right), Pairs, Rest) :-
    '$in_order'(Left, Pairs, [Key-Value|After]), '$in_order'(Right, After, Rest).
assoc_to_keys(Tree, Keys) :- assoc_to_list(Tree, Pairs), pairs_keys(Pairs, Keys).
assoc_to_values(Tree, Values) :- assoc_to_list(Tree, Pairs), pairs_values(Pairs, Values).
gen_assoc(Key, Tree, Value) :-
    ( ground(Key) -> get_assoc(Key, Tree, Value) ; assoc_to_list(Tree, Pairs), member(Key-Value, Pairs) ).
:- meta_predicate map_assoc(1, +).
map_assoc(Goal, Tree) :- assoc_to_values(Tree, Values), maplist(Goal, Values).
:- meta_predicate map_assoc(2, +, -).
map_assoc(_, t, t).
map_assoc(Goal, t(Key, Old, Height, Left, Right), t(Key, New, Height, NewLeft, NewRight)) :-
    map_assoc(Goal, Left, NewLeft), call(Goal, Old, New), map_assoc(Goal, Right, NewRight).

%! :library heaps
% A heap is heap(Tree, Size), with a pairing tree: nil, or t(Key, Priority, Subtrees).
empty_heap(heap(nil, 0)).
singleton_heap(heap(t(Key, Priority, []), 1), Priority, Key).
heap_size(heap(_, Size), Size).
min_of_heap(heap(t(Key, Priority, _), _), Priority, Key).
add_to_heap(heap(Tree, Size), Priority, Key, heap(Larger, More)) :-
    '$meld'(Tree, t(Key, Priority, []), Larger), More is Size + 1.
get_from_heap(heap(t(Key, Priority, Subtrees), Size), Priority, Key, heap(Smaller, Fewer)) :-
    '$meld_pairs'(Subtrees, Smaller), Fewer is Size - 1.
merge_heaps(heap(Left, OnLeft), heap(Right, OnRight), heap(Tree, Size)) :-
    '$meld'(Left, Right, Tree), Size is OnLeft + OnRight.
list_to_heap(Pairs, Heap) :- foldl('$add_pair', Pairs, heap(nil, 0), Heap).
'$add_pair'(Priority-Key, Heap, Larger) :- add_to_heap(Heap, Priority, Key, Larger).
heap_to_list(Heap, Pairs) :-
    ( get_from_heap(Heap, Priority, Key, Rest) -> Pairs = [Priority-Key|More], heap_to_list(Rest, More) ; Pairs = [] ).
'$meld'(nil, Tree, Tree) :- !.
'$meld'(Tree, nil, Tree) :- !.
'$meld'(Left, Right, Tree) :-
    Left = t(LeftKey, LeftPriority, Lefts), Right = t(RightKey, RightPriority, Rights),
    (   LeftPriority @< RightPriority
    ->  Tree = t(LeftKey, LeftPriority, [Right|Lefts])
    ;   Tree = t(RightKey, RightPriority, [Left|Rights])
    ).
'$meld_pairs'([], nil).
'$meld_pairs'([First|Others], Tree) :-
    (   Others = [Second|Rest]
    ->  '$meld'(First, Second, Pair), '$meld_pairs'(Rest, Later), '$meld'(Pair, Later, Tree)
    ;   Tree = First
    ).
`;
