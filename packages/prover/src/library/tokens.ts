/** The commonest grammar rules of SWI-Prolog's library(dcg/basics). They parse lists of codes. */
export const tokens = String.raw`
%! :library dcg_basics
eos([], []).
remainder(Rest, Rest, []).
string([]) --> [].
string([Code|Codes]) --> [Code], string(Codes).
string_without(Ends, Codes) --> { string_codes(Ends, Stops) }, '$until'(Stops, Codes).
'$until'(Stops, [Code|Codes]) --> [Code], { \+ memberchk(Code, Stops) }, !, '$until'(Stops, Codes).
'$until'(_, []) --> [].
'$one'(Type, Code) --> [Code], { nonvar(Code), code_type(Code, Type) }.
'$many'(Type, [Code|Codes]) --> '$one'(Type, Code), !, '$many'(Type, Codes).
'$many'(_, []) --> [].
blank --> '$one'(space, _).
blanks --> '$many'(space, _).
white --> '$one'(white, _).
whites --> '$many'(white, _).
nonblank(Code) --> '$one'(graph, Code).
nonblanks(Codes) --> '$many'(graph, Codes).
digit(Code) --> '$one'(digit, Code).
digits(Codes) --> '$many'(digit, Codes).
integer(Value, Before, After) :- integer(Value), !, format(codes(Before, After), "~d", [Value]).
integer(Value) --> '$signed'(Codes), { number_codes(Value, Codes) }.
number(Value, Before, After) :- number(Value), !, format(codes(Before, After), "~w", [Value]).
number(Value) -->
    '$signed'(Whole),
    ( ".", digit(First) -> digits(Rest), { Fraction = [0'., First|Rest] } ; { Fraction = [] } ),
    ( ( "e" ; "E" ), '$signed'(Power) -> { Exponent = [0'e|Power] } ; { Exponent = [] } ),
    { append([Whole, Fraction, Exponent], Codes), number_codes(Value, Codes) }.
'$signed'(Codes) -->
    ( "-" -> { Codes = [0'-, First|Rest] } ; ( "+" -> [] ; [] ), { Codes = [First|Rest] } ),
    digit(First), digits(Rest).
`;
