/** Control, grammars, and SWI-Prolog's library(solution_sequences) and library(aggregate). */
export const solutions = String.raw`
%! :library system
repeat :- between(1, inf, _).
otherwise.
:- meta_predicate '|'(0, 0).
'|'(Left, Right) :- call((Left ; Right)).
:- meta_predicate time(0).
time(Goal) :- call(Goal).
%! assertion/1: throws
%! assertion(@) is semidet
:- meta_predicate assertion(0).
assertion(Goal) :- ( \+ \+ catch(Goal, _, fail) -> true ; throw(error(assertion_failed(user:Goal), _)) ).
:- meta_predicate catch_with_backtrace(0, ?, 0).
catch_with_backtrace(Goal, Ball, Recovery) :- catch(Goal, Ball, Recovery).
%! call_with_inference_limit/3: volatile
:- meta_predicate call_with_inference_limit(0, +, -).
call_with_inference_limit(Goal, Limit, Result) :-
    catch(('$limit_steps'(Limit), call(Goal), '$end_limit'(Ended)), inference_limit_exceeded, Ended = inference_limit_exceeded),
    Result = Ended.
%! call_with_time_limit/2: volatile, throws
:- meta_predicate call_with_time_limit(+, 0).
call_with_time_limit(Seconds, Goal) :-
    ( Seconds > 0 -> true ; throw(time_limit_exceeded) ),
    ( '$limit_time'(Seconds), once(Goal), '$end_limit'(_) -> true ).
:- meta_predicate call_cleanup(0, 0).
call_cleanup(Goal, Cleanup) :- setup_call_cleanup(true, Goal, Cleanup).
:- meta_predicate setup_call_cleanup(0, 0, 0).
setup_call_cleanup(Setup, Goal, Cleanup) :-
    once(Setup), must_be(callable, Cleanup), '$begin_cleanup'(Cleanup, Index),
    call(Goal),
    term_variables(Cleanup, Variables), '$exit_cleanup'(Index, Variables).

:- meta_predicate phrase(//, ?).
phrase(Body, List) :- phrase(Body, List, []).
:- meta_predicate phrase(//, ?, ?).
phrase(Body, List, Rest) :-
    ( var(Body) -> instantiation_error(Body) ; true ),
    ( ( var(List) ; List = [] ; List = [_|_] ) -> true ; type_error(list, List) ),
    '$dcg_body'(Body, Before, After, Goal), Before = List, After = Rest,
    call(Goal).
expand_term(Term, Expanded) :- ( dcg_translate_rule(Term, Clause) -> Expanded = Clause ; Expanded = Term ).

%! :library solution_sequences
:- meta_predicate call_nth(0, ?).
call_nth(Goal, Nth) :- ( var(Nth) -> '$counting'(Goal, Nth) ; must_be(nonneg, Nth), Nth > 0, '$counting'(Goal, Nth), ! ).
'$counting'(Goal, Count) :- '$tally'(Tally), call(Goal), '$count'(Tally, answers, Count).
%! limit/2: evaluates
:- meta_predicate limit(+, 0).
limit(Most, Goal) :- Most == infinite, !, call(Goal).
limit(Most, Goal) :- Most > 0, '$counting'(Goal, Count), ( Count >= Most -> ! ; true ).
%! offset/2: evaluates
:- meta_predicate offset(+, 0).
offset(Skipped, Goal) :- '$counting'(Goal, Count), Count > Skipped.
:- meta_predicate findnsols(+, ?, 0, -).
findnsols(Most, Template, Goal, Chunk) :- findnsols(Most, Template, Goal, Chunk, []).
:- meta_predicate findnsols(+, ?, 0, -, ?).
findnsols(Most, Template, Goal, Chunk, Tail) :-
    must_be(nonneg, Most),
    (   Most =:= 0
    ->  Chunk = Tail
    ;   copy_term(Template-Goal, Item-Copy), '$tally'(Tally),
        ( call(Copy), '$gather'(Tally, Most, [Item], Items) ; '$gather'(Tally, Most, [], Items) ),
        append(Items, Tail, Chunk)
    ).
:- meta_predicate distinct(0).
distinct(Goal) :- distinct(Goal, Goal).
:- meta_predicate distinct(?, 0).
distinct(Witness, Goal) :- '$tally'(Tally), call(Goal), '$count'(Tally, Witness, 1).
:- meta_predicate order_by(+, 0).
order_by(Orders, Goal) :-
    term_variables(Goal, Variables),
    findall(Orders-Variables, Goal, Answers),
    length(Orders, Count), '$order_by'(Count, Orders, Answers, Sorted),
    member(Orders-Variables, Sorted).
'$order_by'(0, _, Answers, Answers) :- !.
'$order_by'(Nth, Orders, Answers, Sorted) :-
    nth1(Nth, Orders, Order),
    ( Order = asc(_) -> Direction = (@=<) ; Order = desc(_) -> Direction = (@>=) ; domain_error(order_specifier, Order) ),
    map_list_to_pairs('$order_key'(Nth), Answers, Keyed), sort(1, Direction, Keyed, Ranked), pairs_values(Ranked, Next),
    Earlier is Nth - 1, '$order_by'(Earlier, Orders, Next, Sorted).
'$order_key'(Nth, Orders-_, Key) :- nth1(Nth, Orders, Key).

%! :library aggregate
%! aggregate/3: evaluates
:- meta_predicate aggregate(?, ^, -).
aggregate(Spec, Goal, Result) :- bagof(Spec, Goal, Specs), aggregate_all(Spec, member(Spec, Specs), Found), Result = Found.
%! aggregate/4: evaluates
:- meta_predicate aggregate(?, ?, ^, -).
aggregate(Spec, Key, Goal, Result) :-
    setof(Key-Spec, Goal, Pairs), aggregate_all(Spec, member(_-Spec, Pairs), Found), Result = Found.
%! aggregate_all/4: evaluates
:- meta_predicate aggregate_all(?, ?, 0, -).
aggregate_all(Spec, Key, Goal, Result) :-
    findall(Key-Spec, Goal, All), sort(All, Pairs), aggregate_all(Spec, member(_-Spec, Pairs), Result).
:- meta_predicate foreach(0, 0).
foreach(Generator, Goal) :-
    term_variables(Generator, Own), term_variables(Own-Goal, All), append(Own, Shared, All),
    findall(Shared-Goal, Generator, Instances), maplist('$call_sharing'(Shared), Instances).
'$call_sharing'(Shared, Shared-Goal) :- call(Goal).
%! :library system
%! with_output_to/2: changes-globals
%! with_output_to(?, ?) is semidet
:- meta_predicate with_output_to(?, 0).
with_output_to(Sink, Goal) :-
    '$begin_capture',
    (   catch(Goal, Error, ('$end_capture'(atom(_)), throw(Error)))
    ->  '$end_capture'(Sink)
    ;   '$end_capture'(atom(_)), fail
    ).
`;
