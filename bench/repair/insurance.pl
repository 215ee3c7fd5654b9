% A fictional insurer's yearly premium for a car. The search of `repair` was not developed on it.
:- dynamic age/2, licence_years/2, points/2, engine/2, value/2, use/2, area/2, miles/2.
:- dynamic garaged/1, alarm/1, modified/1, course/1, claim/3.
case_fields(claim(case, kind, years_ago)).

premium(D, Premium) :-
    acceptable(D),
    risk(D, Risk),
    car_group(D, Group),
    base(Risk, Group, Base),
    aggregate_all(sum(Each), loading(D, Each), Loadings),
    aggregate_all(sum(Each), discount(D, Each), Discounts),
    Premium is Base + Loadings - Discounts.

acceptable(D) :- age(D, Age), Age >= 18, points(D, Points), Points < 10, \+ excluded(D).

excluded(D) :- use(D, courier), novice(D).
excluded(D) :- modified(D), car_group(D, sports).
excluded(D) :- value(D, Value), Value > 60000, \+ secured(D).

novice(D) :- licence_years(D, Years), Years < 3.

secured(D) :- garaged(D).
secured(D) :- alarm(D), area(D, rural).

faults(D, Count) :- aggregate_all(count, (claim(D, fault, Ago), Ago =< 4), Count).

risk(D, high) :- faults(D, Count), Count >= 2, !.
risk(D, high) :- novice(D), age(D, Age), Age < 25, !.
risk(D, low) :- faults(D, 0), licence_years(D, Years), Years >= 10, !.
risk(_, medium).

car_group(D, sports) :- engine(D, Size), Size > 2400, !.
car_group(D, family) :- engine(D, Size), Size > 1300, !.
car_group(_, small).

base(low, small, 240).
base(low, family, 310).
base(low, sports, 520).
base(medium, small, 360).
base(medium, family, 450).
base(medium, sports, 780).
base(high, small, 690).
base(high, family, 860).
base(high, sports, 1500).

loading(D, 120) :- area(D, city), \+ garaged(D).
loading(D, 85) :- use(D, business).
loading(D, 260) :- use(D, courier).
loading(D, 70) :- points(D, Points), Points >= 4.

discount(D, 45) :- miles(D, Miles), Miles =< 6000.
discount(D, 30) :- course(D), novice(D).
discount(D, 20) :- secured(D).
