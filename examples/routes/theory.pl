% A route planner that knows the classes of road, and nothing of the map's layout: at each class it
% searches blindly, by iterative deepening. A map gives at/3, street/2, avenue/2 and highway/2 (each
% road in both directions), and marks the crossings of avenues and the interchanges of highways.

% route(+From, +To, -Route): Route lists the junctions after From.
route(From, To, Route) :-
    distance(From, To, Distance), Distance =< 6,
    between(0, 8, Length), by_streets(Length, From, To, none, Route), !.
route(From, To, Route) :-
    to_avenue(From, On, Up), to_avenue(To, Off, Back),
    main_route(On, Off, Middle),
    join(Up, Middle, [To|Back], Route).

main_route(From, To, Route) :-
    distance(From, To, Distance), Distance =< 15, !,
    avenue_route(From, To, Route).
main_route(From, To, Route) :-
    best_ramp(From, To, On, Up), best_ramp(To, From, Off, Back),
    highway_route(On, Off, Middle),
    join(Up, Middle, [To|Back], Route).

% The way back to the destination was planned from it, so it is driven in reverse.
join(Up, Middle, Back, Route) :-
    reverse(Back, [_|Down]), append(Middle, Down, Rest), append(Up, Rest, Route).

distance(From, To, Distance) :-
    at(From, X1, Y1), at(To, X2, Y2), Distance is abs(X1 - X2) + abs(Y1 - Y2).

% Streets.
to_avenue(From, Crossing, Route) :-
    between(0, 30, Length), by_streets(Length, From, Crossing, none, Route), crossing(Crossing), !.

by_streets(0, Here, Here, _, []).
by_streets(Length, From, To, Last, [Next|Route]) :-
    Length > 0, Left is Length - 1,
    street(From, Next), Next \== Last,
    by_streets(Left, Next, To, From, Route).

% Avenues, a block at a time.
avenue_route(From, To, Route) :- between(0, 30, Blocks), by_blocks(Blocks, From, To, Route), !.

ramp(From, Interchange, Blocks, Route) :-
    between(0, 3, Blocks), interchange(Interchange), once(by_blocks(Blocks, From, Interchange, Route)).

best_ramp(From, Toward, Interchange, Route) :-
    findall(Cost-(I-R), (ramp(From, I, Blocks, R), distance(I, Toward, D), Cost is Blocks * 8 + D), Ramps),
    keysort(Ramps, [_-(Interchange-Route)|_]).

by_blocks(0, Here, Here, []).
by_blocks(Blocks, From, To, Route) :-
    Blocks > 0, Left is Blocks - 1,
    block(From, Next, Route, Rest), by_blocks(Left, Next, To, Rest).

block(From, To, [Next|Route], Rest) :- avenue(From, Next), follow_avenue(From, Next, To, Route, Rest).

follow_avenue(_, Here, Here, Rest, Rest) :- crossing(Here), !.
follow_avenue(Last, Here, To, [Next|Route], Rest) :-
    \+ crossing(Here), avenue(Here, Next), Next \== Last, follow_avenue(Here, Next, To, Route, Rest).

% Highways, a stretch at a time.
highway_route(From, To, Route) :-
    between(0, 30, Stretches), by_stretches(Stretches, From, To, none, Route), !.

by_stretches(0, Here, Here, _, []).
by_stretches(Stretches, From, To, Last, Route) :-
    Stretches > 0, Left is Stretches - 1,
    stretch(From, Next, Route, Rest), Next \== Last,
    by_stretches(Left, Next, To, From, Rest).

stretch(From, To, [Next|Route], Rest) :- highway(From, Next), follow_highway(From, Next, To, Route, Rest).

follow_highway(_, Here, Here, Rest, Rest) :- interchange(Here), !.
follow_highway(Last, Here, To, [Next|Route], Rest) :-
    \+ interchange(Here), highway(Here, Next), Next \== Last, follow_highway(Here, Next, To, Route, Rest).
