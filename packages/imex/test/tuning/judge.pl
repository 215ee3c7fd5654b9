% Runs goals under a theory and under its tuned forms, and compares all that a caller can see.
user:message_hook(_, warning, _).

judge(Old, Tuned, Work, Promise, Wrong, Counts) :-
    term_string(Cases-Goals, Work),
    runs(Old, Cases, Goals, Right),
    findall(Verdict,
            ( member(New, Tuned), runs(New, Cases, Goals, Got), pairs_keys_values(Pairs, Right, Got),
              member(Pair, Pairs), verdict(Promise, Pair, Verdict) ),
            Verdicts),
    findall(Message, limit(1, member(wrong(Message), Verdicts)), Wrong),
    findall(Count, ( member(Kind, [none, one, several, raises, skipped]), aggregate_all(count, member(Kind, Verdicts), Count) ), Counts).

% Chance is seeded alike for both theories, so a value that tuning froze differs.
runs(Text, Cases, Goals, Runs) :-
    flag(next, _, 0), nb_setval(seen, none), forall(recorded(vat, _, Reference), erase(Reference)), set_random(seed(1)),
    gensym(theory, Module),
    setup_call_cleanup(open_string(Text, In), load_files(Module:Module, [stream(In), silent(true)]), close(In)),
    findall(run(Goal, Case, Events, Printed),
            ( member(Case, Cases), abolish_all_tables, reverse(Case, Reversed), member(Goal, Goals),
              snapshot(( forall(member(Clause, Reversed), asserta(Module:Clause)),
                         with_output_to(string(Printed), events(Module:Goal, Events)) )) ),
            Runs),
    unload_file(Module).

events(Goal, Events) :-
    call_with_inference_limit(findall(Event, event(Goal, Event), All), 100000, Result),
    ( Result == inference_limit_exceeded -> Events = endless ; Events = All ).

event(Module:Goal, Event) :-
    catch(( call_cleanup(Module:Goal, Done = true), ( Done == true -> Event = Goal-last ; Event = Goal-open ) ),
          Ball,
          ( Ball == inference_limit_exceeded -> throw(Ball) ; Ball = error(Error, _) -> without_module(Error, Plain), Event = raised(Plain) ; Event = raised(Ball) )).

% Each run has a module of its own.
without_module(Error, Plain) :- ( Error = existence_error(procedure, _:Name) -> Plain = existence_error(procedure, Name) ; Plain = Error ).

verdict(_, run(_, _, endless, _)-_, skipped) :- !.
verdict(set, run(_, _, Right, _)-_, skipped) :- last(Right, raised(Error)), malformed(Error), !.
verdict(Promise, run(_, _, Right, Printed)-run(_, _, Got, Printed), Kind) :- agree(Promise, Right, Got), !, kind(Right, Kind).
verdict(_, run(Goal, Case, Right, Printed)-run(_, _, Got, Other), wrong(Message)) :-
    format(atom(Message), "~q on ~q gives ~q and ~q, and should give ~q and ~q", [Goal, Case, Got, Other, Right, Printed]).

malformed(Error) :- functor(Error, Name, _), memberchk(Name, [instantiation_error, type_error, evaluation_error, existence_error]).

agree(sequence, Right, Got) :- maplist(same, Right, Got).
agree(set, Right, Got) :- as_set(Right, Set), as_set(Got, Set).

% A choice point may go, and none may come.
same(Right, Got) :- Right =@= Got, !.
same(Right-open, Got-last) :- Right =@= Got.

as_set(Events, Set) :-
    findall(Item, ( member(Event, Events), ( Event = Item-_ -> true ; Item = Event ), numbervars(Item, 0, _) ), Items),
    sort(Items, Set).

kind(Events, raises) :- last(Events, raised(_)), !.
kind([], none).
kind([_], one).
kind([_, _|_], several).
