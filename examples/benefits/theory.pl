% Housing support in the county of Eastmere. The county, its Act and all figures are fictional.
% Amounts are whole crowns a month.
%
%   ebl why examples/benefits/theory.pl --example examples/benefits/example.pl --goal "award(ana, Amount)"

% The facts of a case.
:- dynamic age/2, citizen/1, permit/2, months_in_county/2, weeks_abroad/2, abroad_for/2.
:- dynamic partner/2, child/2, in_school/1, studies/2, disability_points/2, care_hours/2.
:- dynamic wages/3, pension/2, other_income/3, asset/3, rent/2, landlord/2, relative/2, zone/2.
:- dynamic sanction/2, appealed/2, in_prison/1, registered_jobseeker/1, work_hours/2.

:- discontiguous reads_as/2, cited_as/2.

% Part 1. The award

award(Person, Amount) :-
    eligible(Person),
    covered_rent(Person, Rent),
    contribution(Person, Contribution),
    Amount is Rent - Contribution,
    Amount >= 10.

eligible(Person) :-
    of_age(Person),
    resident(Person),
    liable_for_rent(Person),
    within_capital_limit(Person),
    meets_work_condition(Person),
    \+ excluded(Person).

reads_as(award(P, A), [P, 'is awarded', A, 'crowns a month']).
reads_as(eligible(P), [P, 'is eligible for housing support']).
cited_as(award(_, _), 'Housing Support Act s. 1').
cited_as(eligible(_), 's. 2').

% Part 2. Age and residence

of_age(Person) :- age(Person, Years), Years >= 18.
of_age(Person) :- age(Person, Years), Years >= 16, Years < 18, parent(Person).

senior(Person) :- age(Person, Years), Years >= 65.

resident(Person) :-
    right_to_reside(Person),
    settled(Person),
    \+ long_absence(Person).

right_to_reside(Person) :- citizen(Person).
right_to_reside(Person) :- permit(Person, Kind), qualifying_permit(Kind).

qualifying_permit(permanent).
qualifying_permit(refugee).
qualifying_permit(family).

settled(Person) :- months_in_county(Person, Months), Months >= 12.
settled(Person) :- permit(Person, refugee).

long_absence(Person) :-
    weeks_abroad(Person, Weeks),
    Weeks > 8,
    \+ excused_absence(Person).

excused_absence(Person) :- abroad_for(Person, medical_treatment).
excused_absence(Person) :- abroad_for(Person, military_service).

reads_as(of_age(P), [P, 'is old enough to claim']).
reads_as(senior(P), [P, 'is a senior']).
reads_as(\+ senior(P), [P, 'is not a senior']).
reads_as(resident(P), [P, 'is resident in Eastmere']).
reads_as(right_to_reside(P), [P, 'has a right to reside']).
reads_as(qualifying_permit(K), [a, K, 'permit gives a right to reside']).
reads_as(settled(P), [P, 'is settled in the county']).
reads_as(long_absence(P), [P, 'has been away too long']).
reads_as(\+ long_absence(P), [P, 'has not been away too long']).
reads_as(excused_absence(P), ['the absence of', P, 'is excused']).
cited_as(of_age(_), 's. 3').
cited_as(senior(_), 's. 3(2)').
cited_as(resident(_), 's. 4').
cited_as(right_to_reside(_), 's. 4(1)').
cited_as(settled(_), 's. 4(2)').
cited_as(long_absence(_), 's. 4(3)').

% Part 3. The household

adult_of(Person, Person).
adult_of(Person, Partner) :- partner(Person, Partner).

dependant(Person, Child) :-
    child(Person, Child),
    age(Child, Years),
    (   Years < 16
    ->  true
    ;   Years < 20,
        in_school(Child)
    ).

parent(Person) :- once(dependant(Person, _)).

lone_parent(Person) :- parent(Person), \+ partner(Person, _).

dependants(Person, Count) :- aggregate_all(count, dependant(Person, _), Count).

disabled(Person) :- disability_points(Person, Points), Points >= 8.

carer(Person) :- care_hours(Person, Hours), Hours >= 35.

reads_as(adult_of(P, A), [A, 'is an adult in the household of', P]).
reads_as(dependant(P, C), [C, 'is a dependant of', P]).
reads_as(parent(P), [P, 'has a dependant']).
reads_as(lone_parent(P), [P, 'is a lone parent']).
reads_as(dependants(P, N), ['the number of dependants of', P, is, N]).
reads_as(disabled(P), [P, 'is disabled']).
reads_as(\+ disabled(P), [P, 'is not disabled']).
reads_as(carer(P), [P, 'is a full-time carer']).
cited_as(dependant(_, _), 's. 5').
cited_as(disabled(_), 's. 6(1)').
cited_as(carer(_), 's. 6(2)').

% Part 4. Conditions and exclusions

liable_for_rent(Person) :-
    rent(Person, Rent),
    Rent > 0,
    \+ rents_from_relative(Person).

rents_from_relative(Person) :- landlord(Person, Landlord), relative(Person, Landlord).

within_capital_limit(Person) :-
    capital(Person, Capital),
    capital_limit(Person, Limit),
    Capital =< Limit.

capital(Person, Total) :- aggregate_all(sum(Value), counted_asset(Person, Value), Total).

counted_asset(Person, Value) :-
    adult_of(Person, Adult),
    asset(Adult, Kind, Value),
    \+ disregarded_asset(Kind).

disregarded_asset(car).
disregarded_asset(pension_fund).
disregarded_asset(tools_of_trade).

capital_limit(Person, 24000) :- senior(Person), !.
capital_limit(_, 16000).

meets_work_condition(Person) :- work_hours(Person, Hours), Hours >= 16.
meets_work_condition(Person) :- registered_jobseeker(Person).
meets_work_condition(Person) :- exempt_from_work(Person).

exempt_from_work(Person) :- senior(Person).
exempt_from_work(Person) :- disabled(Person).
exempt_from_work(Person) :- carer(Person).
exempt_from_work(Person) :- child(Person, Child), age(Child, Years), Years < 3.

excluded(Person) :- in_prison(Person).
excluded(Person) :- studies(Person, full_time), \+ protected_student(Person).
excluded(Person) :- sanction(Person, Sanction), \+ appealed(Person, Sanction).

protected_student(Person) :- lone_parent(Person).
protected_student(Person) :- disabled(Person).

reads_as(liable_for_rent(P), [P, 'is liable for rent']).
reads_as(rents_from_relative(P), [P, 'rents from a relative']).
reads_as(\+ rents_from_relative(P), [P, 'does not rent from a relative']).
reads_as(within_capital_limit(P), [P, 'is within the capital limit']).
reads_as(capital(P, C), ['the household of', P, 'has capital of', C]).
reads_as(counted_asset(P, V), ['an asset worth', V, 'counts for', P]).
reads_as(disregarded_asset(K), [K, 'is disregarded']).
reads_as(\+ disregarded_asset(K), [K, 'is not disregarded']).
reads_as(capital_limit(P, L), ['the capital limit for', P, is, L]).
reads_as(meets_work_condition(P), [P, 'meets the work condition']).
reads_as(exempt_from_work(P), [P, 'need not look for work']).
reads_as(excluded(P), [P, 'is excluded']).
reads_as(\+ excluded(P), [P, 'is not excluded']).
reads_as(protected_student(P), [P, 'is a protected student']).
reads_as(\+ protected_student(P), [P, 'is not a protected student']).
cited_as(liable_for_rent(_), 's. 7').
cited_as(within_capital_limit(_), 's. 8').
cited_as(capital_limit(_, _), 's. 8(2)').
cited_as(meets_work_condition(_), 's. 9').
cited_as(exempt_from_work(_), 's. 9(2)').
cited_as(excluded(_), 's. 10').
cited_as(protected_student(_), 's. 10(2)').

% Part 5. The amount

covered_rent(Person, Covered) :-
    rent(Person, Rent),
    zone(Person, Zone),
    bedrooms(Person, Bedrooms),
    rent_cap(Zone, Bedrooms, Cap),
    Covered is min(Rent, Cap).

bedrooms(Person, Bedrooms) :-
    dependants(Person, Count),
    Bedrooms is min(3, 1 + (Count + 1) // 2).

rent_cap(town, 1, 620).
rent_cap(town, 2, 780).
rent_cap(town, 3, 930).
rent_cap(country, 1, 480).
rent_cap(country, 2, 600).
rent_cap(country, 3, 720).

% The household pays 55% of its income above its allowance.
contribution(Person, Contribution) :-
    income(Person, Income),
    allowance(Person, Allowance),
    (   Income > Allowance
    ->  Contribution is (Income - Allowance) * 55 // 100
    ;   Contribution = 0
    ).

income(Person, Total) :- aggregate_all(sum(Amount), household_income(Person, Amount), Total).

household_income(Person, Amount) :- adult_of(Person, Adult), counted_income(Adult, Amount).

counted_income(Person, Amount) :- wages(Person, _, Gross), Amount is Gross * 80 // 100.
counted_income(Person, Amount) :- pension(Person, Amount).
counted_income(Person, Amount) :- other_income(Person, Source, Amount), \+ disregarded_income(Source).

disregarded_income(child_maintenance).
disregarded_income(disability_grant).

allowance(Person, Allowance) :-
    basic_allowance(Person, Basic),
    dependants(Person, Count),
    premium(Person, Premium),
    Allowance is Basic + 210 * Count + Premium.

basic_allowance(Person, 820) :- partner(Person, _), !.
basic_allowance(_, 540).

% Only the highest premium is paid.
premium(Person, 260) :- disabled(Person), !.
premium(Person, 180) :- senior(Person), !.
premium(Person, 120) :- lone_parent(Person), !.
premium(_, 0).

reads_as(covered_rent(P, R), ['the covered rent of', P, is, R]).
reads_as(bedrooms(P, B), ['the number of bedrooms allowed for', P, is, B]).
reads_as(rent_cap(Z, B, C), ['the cap in zone', Z, 'for size', B, is, C]).
reads_as(contribution(P, C), [P, 'must contribute', C]).
reads_as(income(P, I), ['the household of', P, 'has income of', I]).
reads_as(household_income(P, A), [A, 'counts toward the household income of', P]).
reads_as(counted_income(P, A), [P, 'has counted income of', A]).
reads_as(disregarded_income(S), [S, 'is disregarded']).
reads_as(\+ disregarded_income(S), [S, 'is not disregarded']).
reads_as(allowance(P, A), ['the allowance of', P, is, A]).
reads_as(basic_allowance(P, A), ['the basic allowance of', P, is, A]).
reads_as(premium(P, A), ['the premium of', P, is, A]).
cited_as(covered_rent(_, _), 's. 11').
cited_as(rent_cap(_, _, _), 'Schedule 1').
cited_as(contribution(_, _), 's. 12').
cited_as(income(_, _), 's. 13').
cited_as(allowance(_, _), 's. 14').
cited_as(premium(_, _), 's. 14(3)').

% How the facts of a case read.

reads_as(age(P, Y), [P, 'is aged', Y]).
reads_as(citizen(P), [P, 'is a citizen']).
reads_as(\+ citizen(P), [P, 'is not a citizen']).
reads_as(permit(P, K), [P, 'holds a', K, permit]).
reads_as(months_in_county(P, M), [P, 'has lived in the county for', M, months]).
reads_as(weeks_abroad(P, W), [P, 'has been abroad for', W, weeks]).
reads_as(abroad_for(P, R), [P, 'is abroad for', R]).
reads_as(partner(P, Q), [P, 'lives with', Q]).
reads_as(child(P, C), [C, 'is a child of', P]).
reads_as(in_school(P), [P, 'is in school']).
reads_as(studies(P, H), [P, studies, H]).
reads_as(disability_points(P, N), [P, has, N, 'disability points']).
reads_as(care_hours(P, H), [P, 'gives care for', H, 'hours a week']).
reads_as(wages(P, E, G), [P, earns, G, from, E]).
reads_as(pension(P, A), [P, 'draws a pension of', A]).
reads_as(other_income(P, S, A), [P, receives, A, as, S]).
reads_as(asset(P, K, V), [P, owns, K, worth, V]).
reads_as(rent(P, R), [P, 'pays rent of', R]).
reads_as(landlord(P, L), [P, 'rents from', L]).
reads_as(relative(P, R), [R, 'is a relative of', P]).
reads_as(zone(P, Z), [P, 'lives in zone', Z]).
reads_as(sanction(P, S), [P, 'is under sanction', S]).
reads_as(appealed(P, S), [P, 'has appealed against', S]).
reads_as(\+ appealed(P, S), [P, 'has not appealed against', S]).
reads_as(in_prison(P), [P, 'is in prison']).
reads_as(\+ in_prison(P), [P, 'is not in prison']).
reads_as(registered_jobseeker(P), [P, 'is a registered jobseeker']).
reads_as(work_hours(P, H), [P, works, H, 'hours a week']).

% How the main conditions read when they fail.
reads_as(\+ award(P, _), [P, 'gets no such award']).
reads_as(\+ eligible(P), [P, 'is not eligible for housing support']).
reads_as(\+ of_age(P), [P, 'is too young to claim']).
reads_as(\+ resident(P), [P, 'is not resident in Eastmere']).
reads_as(\+ right_to_reside(P), [P, 'has no right to reside']).
reads_as(\+ settled(P), [P, 'is not settled in the county']).
reads_as(\+ liable_for_rent(P), [P, 'is not liable for rent']).
reads_as(\+ within_capital_limit(P), [P, 'is over the capital limit']).
reads_as(\+ meets_work_condition(P), [P, 'does not meet the work condition']).
reads_as(\+ carer(P), [P, 'is not a full-time carer']).
reads_as(\+ parent(P), [P, 'has no dependant']).
reads_as(\+ lone_parent(P), [P, 'is not a lone parent']).
