% A heating grant. The scheme, its figures and its claimants are fictional.
%
%   ebl decide examples/grant/theory.pl --cases examples/grant/claims.csv --goal "grant(Case, Amount)" \
%     --table income=examples/grant/incomes.csv --table child_aged=examples/grant/children.csv

% The facts of a case.
:- dynamic age/2, status/2, months/2, weeks_abroad/2, tenure/2, rent/2, savings/2, zone/2, work_hours/2.
:- dynamic disability/2, care_hours/2, jobseeker/1, sanctioned/1, appealed/1, income/3, child_aged/2.

case_fields(income(case, kind, amount)).

grant(Claimant, Amount) :- eligible(Claimant), amount(Claimant, Amount).

eligible(P) :- adult(P), resident(P), housed(P), within_capital(P), active(P), \+ excluded(P).

adult(P) :- age(P, Years), Years >= 18.
senior(P) :- age(P, Years), Years >= 65.
disabled(P) :- disability(P, Points), Points >= 8.

resident(P) :- status(P, Status), may_reside(Status), settled(P), weeks_abroad(P, Weeks), Weeks =< 8.
may_reside(citizen).
may_reside(permanent).
may_reside(refugee).
settled(P) :- months(P, Months), Months >= 12.
settled(P) :- status(P, refugee).

housed(P) :- tenure(P, tenant), rent(P, Rent), Rent > 0.
housed(P) :- tenure(P, owner).

within_capital(P) :- savings(P, Savings), capital_limit(P, Limit), Savings =< Limit.
capital_limit(P, 24000) :- senior(P), !.
capital_limit(_, 16000).

active(P) :- work_hours(P, Hours), Hours >= 16.
active(P) :- jobseeker(P).
active(P) :- senior(P).
active(P) :- disabled(P).
active(P) :- care_hours(P, Hours), Hours >= 35.

excluded(P) :- sanctioned(P), \+ appealed(P).

amount(P, Amount) :-
    total_income(P, Income),
    household_band(P, Limit, Base),
    Income =< Limit,
    supplement(P, Extra),
    Amount is Base + Extra - Income * 5 // 100,
    Amount >= 10.

total_income(P, Income) :- aggregate_all(sum(A), (income(P, Kind, A), Kind \== maintenance), Income).
children(P, Count) :- aggregate_all(count, (child_aged(P, Years), Years < 18), Count).
household_band(P, Limit, Base) :- zone(P, Zone), children(P, Count), Size is min(3, Count), band(Zone, Size, Limit, Base).
supplement(P, Extra) :- ( disabled(P) -> Extra = 60 ; Extra = 0 ).

band(north, 0, 1500, 120).  band(north, 1, 1900, 160).  band(north, 2, 2300, 200).  band(north, 3, 2700, 240).
band(middle, 0, 1400, 90).  band(middle, 1, 1800, 125). band(middle, 2, 2200, 160). band(middle, 3, 2600, 195).
band(south, 0, 1300, 60).   band(south, 1, 1700, 90).   band(south, 2, 2100, 120).  band(south, 3, 2500, 150).
