/** Errors, and the small predicates of SWI-Prolog's other libraries. */
export const utilities = String.raw`
%! :library error
%! type_error/2: throws
%! type_error(@, @) is semidet
type_error(Type, Culprit) :- throw(error(type_error(Type, Culprit), _)).
%! domain_error/2: throws
%! domain_error(@, @) is semidet
domain_error(Domain, Culprit) :- throw(error(domain_error(Domain, Culprit), _)).
%! existence_error/2: throws
%! existence_error(@, @) is semidet
existence_error(Kind, Culprit) :- throw(error(existence_error(Kind, Culprit), _)).
%! permission_error/3: throws
%! permission_error(@, @, @) is semidet
permission_error(Action, Kind, Culprit) :- throw(error(permission_error(Action, Kind, Culprit), _)).
%! instantiation_error/1: throws
%! instantiation_error(@) is semidet
instantiation_error(_) :- throw(error(instantiation_error, _)).
%! must_be/2: throws
%! must_be(@, @) is semidet
must_be(Type, Term) :- ( is_of_type(Type, Term) -> true ; '$is_not'(Type, Term) ).
'$is_not'(var, Term) :- !, throw(error(uninstantiation_error(Term), _)).
'$is_not'(Type, Term) :- ( var(Term) ; Type == ground ), !, instantiation_error(Term).
'$is_not'(list, Term) :- '$is_partial_list'(Term), !, instantiation_error(Term).
'$is_not'(list(Type), Term) :- !, must_be(list, Term), maplist(must_be(Type), Term).
'$is_not'(Type, Term) :- type_error(Type, Term).
is_of_type(any, _).
is_of_type(acyclic, Term) :- acyclic_term(Term).
is_of_type(atom, Term) :- atom(Term).
is_of_type(atomic, Term) :- atomic(Term).
is_of_type(between(Low, High), Term) :-
    ( integer(Low), ( integer(High) ; High == inf ) -> integer(Term) ; number(Term) ), Term >= Low, Term =< High.
is_of_type(boolean, Term) :- ( Term == true -> true ; Term == false ).
is_of_type(bool, Term) :- is_of_type(boolean, Term).
is_of_type(callable, Term) :- callable(Term).
is_of_type(char, Term) :- atom(Term), atom_length(Term, 1).
is_of_type(chars, Term) :- is_of_type(list(char), Term).
is_of_type(code, Term) :- is_of_type(between(0, 1114111), Term).
is_of_type(codes, Term) :- is_of_type(list(code), Term).
is_of_type(compound, Term) :- compound(Term).
is_of_type(constant, Term) :- atomic(Term).
is_of_type(cyclic, Term) :- cyclic_term(Term).
is_of_type(float, Term) :- float(Term).
is_of_type(ground, Term) :- ground(Term).
is_of_type(integer, Term) :- integer(Term).
is_of_type(list, Term) :- is_list(Term).
is_of_type(list(Type), Term) :- is_list(Term), maplist(is_of_type(Type), Term).
is_of_type(list_or_partial_list, Term) :- ( is_list(Term) -> true ; '$is_partial_list'(Term) ).
is_of_type(negative_integer, Term) :- integer(Term), Term < 0.
is_of_type(nonneg, Term) :- integer(Term), Term >= 0.
is_of_type(nonvar, Term) :- nonvar(Term).
is_of_type(number, Term) :- number(Term).
is_of_type(oneof(Items), Term) :- nonvar(Term), \+ \+ memberchk(Term, Items).
is_of_type(pair, Term) :- nonvar(Term), Term = _-_.
is_of_type(positive_integer, Term) :- integer(Term), Term > 0.
is_of_type(proper_list, Term) :- is_list(Term).
is_of_type(rational, Term) :- rational(Term).
is_of_type(string, Term) :- string(Term).
is_of_type(symbol, Term) :- atom(Term).
is_of_type(text, Term) :- \+ number(Term), catch(text_to_string(Term, _), error(_, _), fail).
is_of_type(var, Term) :- var(Term).

%! :library system
%! abs/2: evaluates
%! abs(-, -) is semidet
abs(Number, Absolute) :- Absolute is abs(Number).
%! truncate/2: evaluates
%! truncate(-, -) is semidet
truncate(Number, Whole) :- Whole is truncate(Number).
%! divmod/4: evaluates
%! divmod(-, -, -, -) is semidet
divmod(Dividend, Divisor, Quotient, Remainder) :- Quotient is Dividend div Divisor, Remainder is Dividend mod Divisor.
%! :library random
%! random/1: volatile
random(Fraction) :- Fraction is random_float.
%! random/3: volatile
random(Low, High, Number) :-
    ( integer(Low), integer(High) -> Low < High, Number is Low + random(High - Low) ; Number is Low + (High - Low) * random_float ).
%! random_between/3: volatile
random_between(Low, High, Number) :- Low =< High, Number is Low + random(High - Low + 1).
%! random_member/2: volatile
random_member(Item, List) :- length(List, Count), random_between(1, Count, Index), nth1(Index, List, Item).
%! random_select/3: volatile
random_select(Item, List, Rest) :- length(List, Count), random_between(1, Count, Index), nth1(Index, List, Item, Rest).
%! random_permutation/2: volatile
random_permutation(List, Shuffled) :-
    same_length(List, Keys), maplist(random, Keys), pairs_keys_values(Pairs, Keys, List),
    keysort(Pairs, Sorted), pairs_values(Sorted, Shuffled).

%! :library system
atom_prefix(Whole, Prefix) :- sub_atom(Whole, 0, _, _, Prefix).
atomic_concat(Left, Right, Whole) :- atomic_list_concat([Left, Right], Whole).
string_lines(String, Lines) :-
    (   var(String)
    ->  append(Lines, [""], Ended), atomic_list_concat(Ended, "\n", Whole), atom_string(Whole, String)
    ;   split_string(String, "\n", "\r", All), ( append(Full, [""], All) -> Lines = Full ; Lines = All )
    ).
concat_atom(Parts, Whole) :- atomic_list_concat(Parts, Whole).
concat_atom(Parts, Separator, Whole) :- atomic_list_concat(Parts, Separator, Whole).
text_concat(Left, Right, Whole) :-
    ( ( string(Left) ; string(Right) ; string(Whole) ) -> string_concat(Left, Right, Whole) ; atom_concat(Left, Right, Whole) ).
sub_atom_icasechk(Whole, Start, Part) :-
    downcase_atom(Whole, Lower), downcase_atom(Part, Wanted), sub_atom(Lower, Start, _, _, Wanted), !.
%! gensym/2: reads-globals, changes-globals, evaluates
gensym(Stem, Name) :- flag('$gensym'(Stem), Last, Last + 1), Next is Last + 1, atom_concat(Stem, Next, Name).
%! reset_gensym/1: changes-globals
reset_gensym(Stem) :- flag('$gensym'(Stem), _, 0).
%! get_flag/2: reads-globals
get_flag(Key, Value) :- flag(Key, Now, Now), Value = Now.
%! set_flag/2: reads-globals, changes-globals, evaluates
set_flag(Key, Value) :- flag(Key, _, Value).

%! file_name_extension(-, -, -) is semidet
file_name_extension(Base, Extension, Name) :-
    (   nonvar(Name)
    ->  atomic_list_concat(Parts, '.', Name),
        (   append([First|Middle], [Last], Parts), \+ sub_atom(Last, _, _, _, /)
        ->  atomic_list_concat([First|Middle], '.', Stem)
        ;   atom_string(Stem, Name), Last = ''
        ),
        ( var(Extension) -> Extension = Last ; '$without_dot'(Extension, Last) ),
        ( var(Base) -> Base = Stem ; atom_string(Stem, Base) -> true ; atom_string(Base, Name) )
    ;   '$without_dot'(Extension, Plain), atom_concat('.', Plain, End),
        ( ( Plain == '' ; sub_atom(Base, _, _, 0, End) ) -> atom_string(Name, Base) ; atom_concat(Base, End, Name) )
    ).
'$without_dot'(Extension, Plain) :- ( atom_concat('.', Rest, Extension) -> Plain = Rest ; atom_string(Rest, Extension), Plain = Rest ).
file_base_name(Path, Name) :- atomic_list_concat(Parts, /, Path), exclude(==(''), Parts, Names), last([''|Names], Name).

subsumes_chk(General, Specific) :- subsumes_term(General, Specific).
strip_module(Term, Module, Plain) :-
    (   nonvar(Term), Term = Outer:Inner, atom(Outer)
    ->  ( nonvar(Inner), Inner = Next:_, atom(Next) -> strip_module(Inner, Module, Plain) ; Module-Plain = Outer-Inner )
    ;   Module-Plain = user-Term
    ).
duplicate_term(Term, Copy) :- copy_term(Term, Copy).
term_variables(Term, Variables, Tail) :- term_variables(Term, Found), append(Found, Tail, Variables).
sub_term(Term, Term).
sub_term(Part, Term) :- compound(Term), arg(_, Term, Argument), sub_term(Part, Argument).
contains_term(Part, Term) :- sub_term(Part, Term), !.
%! :library option
option(Option, Options) :-
    Option =.. [Name, Value], General =.. [Name, Found],
    ( memberchk(General, Options) -> true ; memberchk(Name = Found, Options) ), Value = Found.
option(Option, Options, Default) :-
    Option =.. [Name, Value], General =.. [Name, Found],
    ( option(General, Options) -> Value = Found ; Value = Default ).
select_option(Option, Options, Rest) :-
    Option =.. [Name, Value], General =.. [Name, Found],
    ( selectchk(General, Options, Others) -> true ; selectchk(Name = Found, Options, Others) ),
    Value = Found, Rest = Others.
select_option(Option, Options, Rest, Default) :-
    Option =.. [Name, Value], General =.. [Name, Found],
    ( select_option(General, Options, Others) -> Value-Rest = Found-Others ; Value-Rest = Default-Options ).
%! merge_options(+, +, -) is semidet
merge_options(New, Old, Merged) :-
    maplist('$as_option', New, News), maplist('$as_option', Old, Olds),
    (   ( News == [] ; Olds == [] )
    ->  append(News, Olds, Merged)
    ;   append(News, Olds, All), map_list_to_pairs('$option_key', All, Keyed),
        sort(1, @<, Keyed, Firsts), pairs_values(Firsts, Merged)
    ).
'$as_option'(Written, Option) :- must_be(nonvar, Written), ( Written = (Name = Value) -> Option =.. [Name, Value] ; Option = Written ).
'$option_key'(Option, Arity-Name) :- functor(Option, Name, Arity).

%! :library date
%! date/1: volatile
date(date(Year, Month, Day)) :- get_time(Now), stamp_date_time(Now, date(Year, Month, Day, _, _, _, _, _, _), local).
%! format_time/4: prints
format_time(Sink, Template, Time, posix) :- format_time(Sink, Template, Time).
date_time_value(date, date(Year, Month, Day, _, _, _, _, _, _), date(Year, Month, Day)).
date_time_value(time, date(_, _, _, Hour, Minute, Second, _, _, _), time(Hour, Minute, Second)).
date_time_value(Field, Date, Value) :-
    nth1(Index, [year, month, day, hour, minute, second, utc_offset, time_zone, daylight_saving], Field),
    arg(Index, Date, Found), Found \== (-), Value = Found.
%! :library system
statistics.
%! statistics/2: volatile, reads-globals, changes-globals
statistics(Key, Value) :-
    must_be(atom, Key),
    (   memberchk(Key, [cputime, process_cputime]) -> Value is cputime
    ;   '$clock'(Key, Now) -> flag('$clock'(Key), Last, Now), Since is Now - Last, Value = [Now, Since]
    ;   domain_error(statistics_key, Key)
    ).
'$clock'(runtime, Milliseconds) :- Milliseconds is round(cputime * 1000).
'$clock'(walltime, Milliseconds) :- Milliseconds is round(cputime * 1000).
'$clock'(real_time, Seconds) :- Seconds is realtime.

% A record is a clause of '$record'(Key, Value, Number).
%! recorda/2: reads-globals, changes-globals, changes-clauses
recorda(Key, Value) :- recorda(Key, Value, _).
%! recorda/3: reads-globals, changes-globals, changes-clauses
recorda(Key, Value, Reference) :- '$new_record'(Key, Value, Reference, Record), asserta(Record).
%! recordz/2: reads-globals, changes-globals, changes-clauses
recordz(Key, Value) :- recordz(Key, Value, _).
%! recordz/3: reads-globals, changes-globals, changes-clauses
recordz(Key, Value, Reference) :- '$new_record'(Key, Value, Reference, Record), assertz(Record).
%! recorded/2: reads-globals
recorded(Key, Value) :- recorded(Key, Value, _).
%! recorded/3: reads-globals
recorded(Key, Value, '$reference'(Number)) :-
    ( var(Key) -> General = Key ; '$record_key'(Key, General) ), clause('$record'(General, Value, Number), true).
%! erase/1: reads-globals, changes-globals, changes-clauses
erase(Reference) :-
    must_be(nonvar, Reference),
    (   Reference = '$reference'(Number), integer(Number), retract('$record'(_, _, Number)) -> true
    ;   existence_error(db_reference, Reference)
    ).
'$new_record'(Key, Value, '$reference'(Number), '$record'(General, Value, Number)) :-
    '$record_key'(Key, General), flag('$records', Number, Number + 1).
'$record_key'(Key, General) :- functor(Key, Name, Arity), functor(General, Name, Arity).

%! print_message/2: prints, evaluates
print_message(Kind, Message) :-
    (   Kind == silent -> true
    ;   Message = format(Template, Arguments) -> format(user_error, Template, Arguments), nl(user_error)
    ;   format(user_error, "~w: ~q~n", [Kind, Message])
    ).
%! writef/1: prints
writef(Template) :- writef(Template, []).
%! writef/2: prints
writef(Template, Arguments) :- atom_chars(Template, Characters), '$writef'(Characters, Arguments).
'$writef'([], _).
'$writef'([First|Rest], Arguments) :-
    (   First == '%', Rest = [Letter|After], memberchk(Letter, [w, d, p]), Arguments = [Argument|Others]
    ->  ( Letter == p -> print(Argument) ; write(Argument) ), '$writef'(After, Others)
    ;   First == '\\', Rest = [Letter|After], memberchk(Letter, [n, l])
    ->  nl, '$writef'(After, Arguments)
    ;   put_char(First), '$writef'(Rest, Arguments)
    ).
%! put/1: prints
put(Character) :- put_char(Character).
%! ansi_format/3: prints, evaluates
ansi_format(_, Template, Arguments) :- format(Template, Arguments).

% These tune or debug SWI-Prolog, and have nothing to do here.
debug(_).
debug(_, _, _).
nodebug(_).
debugging(_) :- fail.
notrace.
garbage_collect.
garbage_collect_atoms.
trim_stacks.
ttyflush.
style_check(_).
%! set_stream/2: throws
set_stream(_, Property) :-
    ( memberchk(Property, [encoding(utf8), buffer(_), tty(_)]) -> true ; domain_error(stream_property, Property) ).
use_module(library(_)).
use_module(library(_), _).
`;
