/** SWI-Prolog's library(lists) and library(pairs). */
export const lists = String.raw`
%! :library lists
%! append/3: logical
%! append(+, +, -) is semidet
%! append(-, -, +)
append([], List, List).
append([Item|Front], Back, [Item|Whole]) :- append(Front, Back, Whole).
append(Lists, Whole) :- must_be(list, Lists), '$append_all'(Lists, Whole).
'$append_all'([], []).
'$append_all'([List|Lists], Whole) :- append(List, Rest, Whole), '$append_all'(Lists, Rest).
prefix(Front, Whole) :- append(Front, _, Whole).

%! member/2: logical
%! member(-, +)
member(Item, [First|Rest]) :- '$member'(Rest, Item, First).
%! memberchk(?, ?) is semidet
%! memberchk(-, +)
memberchk(Item, [First|Rest]) :- ( Item = First -> true ; memberchk(Item, Rest) ).

%! select/3: logical
%! select(-, +, -)
select(Item, [First|Others], Rest) :- '$select'(Others, First, Item, Rest).
% With the tail first, the last item leaves no choice point.
'$select'(Rest, Item, Item, Rest).
'$select'([Next|Others], First, Item, [First|Rest]) :- '$select'(Others, Next, Item, Rest).
select(Old, [Old|Rest], New, [New|Rest]).
select(Old, [Other|Olds], New, [Other|News]) :- select(Old, Olds, New, News).
selectchk(Item, List, Rest) :- select(Item, List, Found), !, Rest = Found.
selectchk(Old, Olds, New, News) :- select(Old, Olds, New, News), !.
nextto(Left, Right, [Left,Right|_]).
nextto(Left, Right, [_|Rest]) :- nextto(Left, Right, Rest).
%! delete(+, +, -) is semidet
delete([], _, []).
delete([Item|List], Unwanted, Kept) :-
    ( Item \= Unwanted -> Kept = [Item|Rest] ; Kept = Rest ),
    delete(List, Unwanted, Rest).

%! nth0/3: logical
%! nth0(+, ?, ?) is semidet
%! nth0(-, +, -)
nth0(Index, List, Item) :- '$nth'(Index, 0, List, Item).
%! nth1/3: logical
%! nth1(+, ?, ?) is semidet
%! nth1(-, +, -)
nth1(Index, List, Item) :- '$nth'(Index, 1, List, Item).
'$nth'(Index, Base, List, Item) :-
    (   var(Index)
    ->  List = [First|Rest], '$each_nth'(Rest, First, Item, Base, Index)
    ;   integer(Index), Index >= 0
    ->  Skip is Index - Base, Skip >= 0, '$skip'(Skip, List, Item)
    ;   must_be(integer, Index), must_be(nonneg, Index)
    ).
'$each_nth'(_, Item, Item, Index, Index).
'$each_nth'([Next|Rest], _, Item, Here, Index) :- There is Here + 1, '$each_nth'(Rest, Next, Item, There, Index).
'$skip'(Count, [First|Rest], Item) :-
    ( Count =:= 0 -> Item = First ; Fewer is Count - 1, '$skip'(Fewer, Rest, Item) ).
nth0(Index, List, Item, Rest) :-
    (   var(Index)
    ->  '$select_nth'(List, Item, Rest, 0, Index)
    ;   must_be(nonneg, Index), length(Front, Index),
        append(Front, [Item|Back], List), append(Front, Back, Rest)
    ).
nth1(Index, List, Item, Rest) :-
    ( var(Index) -> nth0(Before, List, Item, Rest), succ(Before, Index)
    ; succ(Before, Index), nth0(Before, List, Item, Rest)
    ).
'$select_nth'([Item|Rest], Item, Rest, Index, Index).
'$select_nth'([Other|List], Item, [Other|Rest], Here, Index) :-
    There is Here + 1, '$select_nth'(List, Item, Rest, There, Index).

%! last/2: logical
%! last(+, -) is semidet
last([First|Rest], Last) :- '$last'(Rest, First, Last).
'$last'([], Last, Last).
'$last'([Next|Rest], _, Last) :- '$last'(Rest, Next, Last).
same_length([], []).
same_length([_|Left], [_|Right]) :- same_length(Left, Right).
proper_length(List, Length) :- is_list(List), length(List, Length).

% The second list bounds the walk, so that it ends whichever list is known.
%! reverse/2: logical
%! reverse(+, -) is semidet
reverse(List, Reversed) :- '$reverse'(List, Reversed, [], Reversed).
'$reverse'([], [], Reversed, Reversed).
'$reverse'([Item|Rest], [_|Bound], Done, Reversed) :- '$reverse'(Rest, Bound, [Item|Done], Reversed).
permutation(List, Shuffled) :-
    ( is_list(Shuffled) -> same_length(Shuffled, List) ; same_length(List, Shuffled) ),
    '$permutation'(List, Shuffled).
'$permutation'([], []).
'$permutation'([First|Others], [Item|Shuffled]) :-
    select(Item, [First|Others], Rest), '$permutation'(Rest, Shuffled).
%! flatten(+, -) is semidet
flatten(Nested, Flat) :- '$flatten'(Nested, Found, []), Flat = Found.
'$flatten'(Term, Flat, Tail) :-
    (   var(Term) -> Flat = [Term|Tail]
    ;   Term = [] -> Flat = Tail
    ;   Term = [First|Rest] -> '$flatten'(First, Flat, Middle), '$flatten'(Rest, Middle, Tail)
    ;   Flat = [Term|Tail]
    ).
clumped([], []).
clumped([Item|Items], [Item-Count|Counts]) :- '$run'(Items, Item, 1, Count, Rest), clumped(Rest, Counts).
'$run'(Items, Item, Seen, Count, Rest) :-
    (   Items = [Next|Others], Next == Item
    ->  More is Seen + 1, '$run'(Others, Item, More, Count, Rest)
    ;   Count = Seen, Rest = Items
    ).
subseq([], [], []).
subseq([Item|List], Chosen, [Item|Rest]) :- subseq(List, Chosen, Rest).
subseq([Item|List], [Item|Chosen], Rest) :- subseq(List, Chosen, Rest).

%! sum_list/2: logical, evaluates
%! sum_list(+, -) is semidet
sum_list(Numbers, Sum) :- '$sum'(Numbers, 0, Sum).
%! sumlist/2: logical, evaluates
%! sumlist(+, -) is semidet
sumlist(Numbers, Sum) :- '$sum'(Numbers, 0, Sum).
'$sum'([], Sum, Sum).
'$sum'([Number|Rest], Before, Sum) :- After is Before + Number, '$sum'(Rest, After, Sum).
%! max_list/2: logical, evaluates
%! max_list(+, -) is semidet
max_list([First|Rest], Max) :- '$max'(Rest, First, Max).
'$max'([], Max, Max).
'$max'([Number|Rest], Before, Max) :- After is max(Before, Number), '$max'(Rest, After, Max).
%! min_list/2: logical, evaluates
%! min_list(+, -) is semidet
min_list([First|Rest], Min) :- '$min'(Rest, First, Min).
'$min'([], Min, Min).
'$min'([Number|Rest], Before, Min) :- After is min(Before, Number), '$min'(Rest, After, Min).
%! max_member(-, +) is semidet
max_member(Max, List) :- max_member(@=<, Max, List).
%! min_member(-, +) is semidet
min_member(Min, List) :- min_member(@=<, Min, List).
:- meta_predicate max_member(2, -, +).
max_member(AtMost, Max, [First|Rest]) :- foldl('$greater'(AtMost), Rest, First, Max).
:- meta_predicate min_member(2, -, +).
min_member(AtMost, Min, [First|Rest]) :- foldl('$lesser'(AtMost), Rest, First, Min).
'$greater'(AtMost, Item, Best, Next) :- ( call(AtMost, Item, Best) -> Next = Best ; Next = Item ).
'$lesser'(AtMost, Item, Best, Next) :- ( call(AtMost, Best, Item) -> Next = Best ; Next = Item ).
%! numlist/3: logical
%! numlist(-, -, -) is semidet
numlist(Low, High, List) :- must_be(integer, Low), must_be(integer, High), Low =< High, '$numlist'(Low, High, List).
'$numlist'(Low, High, [Low|Rest]) :- ( Low =:= High -> Rest = [] ; Next is Low + 1, '$numlist'(Next, High, Rest) ).

%! is_set(@) is semidet
is_set(List) :- is_list(List), sort(List, Sorted), same_length(List, Sorted).
%! subset(+, +) is semidet
subset([], _).
subset([Item|Items], Set) :- memberchk(Item, Set), subset(Items, Set).
%! subtract(+, +, -) is semidet
subtract([], _, []).
subtract([Item|Items], Set, Kept) :-
    ( memberchk(Item, Set) -> Kept = Rest ; Kept = [Item|Rest] ),
    subtract(Items, Set, Rest).
%! intersection(+, +, -) is semidet
intersection([], _, []).
intersection([Item|Items], Set, Shared) :-
    ( memberchk(Item, Set) -> Shared = [Item|Rest] ; Shared = Rest ),
    intersection(Items, Set, Rest).
%! union(+, +, -) is semidet
union([], Set, Set).
union([Item|Items], Set, All) :-
    ( memberchk(Item, Set) -> All = Rest ; All = [Item|Rest] ),
    union(Items, Set, Rest).

%! :library pairs
%! pairs_keys_values(+, -, -) is semidet
pairs_keys_values(Pairs, Keys, Values) :-
    (   nonvar(Pairs) -> '$unzip'(Pairs, Keys, Values)
    ;   nonvar(Keys) -> '$zip'(Keys, Values, Pairs)
    ;   same_length(Values, Keys), '$zip'(Keys, Values, Pairs)
    ).
'$unzip'([], [], []).
'$unzip'([Key-Value|Pairs], [Key|Keys], [Value|Values]) :- '$unzip'(Pairs, Keys, Values).
'$zip'([], [], []).
'$zip'([Key|Keys], [Value|Values], [Key-Value|Pairs]) :- '$zip'(Keys, Values, Pairs).
%! pairs_keys(+, -) is semidet
pairs_keys([], []).
pairs_keys([Key-_|Pairs], [Key|Keys]) :- pairs_keys(Pairs, Keys).
%! pairs_values(+, -) is semidet
pairs_values([], []).
pairs_values([_-Value|Pairs], [Value|Values]) :- pairs_values(Pairs, Values).
transpose_pairs(Pairs, Transposed) :-
    pairs_keys_values(Pairs, Keys, Values), pairs_keys_values(Flipped, Values, Keys), keysort(Flipped, Transposed).
:- meta_predicate map_list_to_pairs(2, +, -).
map_list_to_pairs(KeyOf, Values, Pairs) :- maplist(KeyOf, Values, Keys), pairs_keys_values(Pairs, Keys, Values).
group_pairs_by_key([], []).
group_pairs_by_key([Key-Value|Pairs], [Key-[Value|Values]|Groups]) :-
    '$same_key'(Pairs, Key, Values, Rest), group_pairs_by_key(Rest, Groups).
'$same_key'(Pairs, Key, Values, Rest) :-
    (   Pairs = [Next-Value|Others], Next == Key
    ->  Values = [Value|More], '$same_key'(Others, Key, More, Rest)
    ;   Values = [], Rest = Pairs
    ).
`;
