% A made-up income tax, written as statutes are formalized: events with roles, optional facts, and arguments that
% callers may leave unbound.
:- dynamic marriage_/1, payment_/1, residence_/1, birth_/1, blindness_/1, death_/1, joint_return_/1, child_/1.
:- dynamic agent_/2, patient_/2, start_/2, end_/2, amount_/2, purpose_/2.

day_to_stamp(Day, Stamp) :-
    split_string(Day, "-", "", [YS, MS, DS]),
    atom_number(YS, Y), atom_number(MS, M), atom_number(DS, D),
    Stamp is Y * 10000 + M * 100 + D.
is_before(Day1, Day2) :-
    nonvar(Day1), nonvar(Day2),
    day_to_stamp(Day1, Stamp1), day_to_stamp(Day2, Stamp2),
    Stamp1 =< Stamp2.
first_day_year(Year, Day) :- atom_concat(Year, '-01-01', Day).
last_day_year(Year, Day) :- atom_concat(Year, '-12-31', Day).

in_year(Event, Year) :-
    start_(Event, Day),
    first_day_year(Year, First), last_day_year(Year, Last),
    is_before(First, Day), is_before(Day, Last).

married(Taxp, Spouse, Marriage, Year) :-
    ( nonvar(Taxp) ; nonvar(Spouse) ),
    marriage_(Marriage), agent_(Marriage, Taxp), agent_(Marriage, Spouse),
    Taxp \== Spouse,
    last_day_year(Year, Last),
    ( start_(Marriage, Start) -> is_before(Start, Last) ; true ),
    ( \+ end_(Marriage, _) ; end_(Marriage, End), is_before(Last, End) ),
    \+ living_apart(Taxp, Spouse, Year).

living_apart(Taxp, Spouse, Year) :-
    home_of(Taxp, Home, Year),
    dependent(Child, Taxp, Year),
    home_of(Child, Home, Year),
    \+ home_of(Spouse, Home, Year).

home_of(Person, Home, Year) :-
    residence_(Residence), agent_(Residence, Person), patient_(Residence, Home),
    first_day_year(Year, First),
    ( start_(Residence, Start) -> true ; true ),
    ( var(Start) ; is_before(Start, First) ).

age_in(Person, Year, Age) :-
    birth_(Birth), agent_(Birth, Person), start_(Birth, Day),
    day_to_stamp(Day, Stamp),
    Age is Year - Stamp // 10000.

dependent(Dependent, Taxp, Year) :-
    ( qualifying_child(Dependent, Taxp, Year) ; qualifying_relative(Dependent, Taxp, Year) ),
    \+ files_jointly(Dependent, _, Year).
qualifying_child(Child, Taxp, Year) :-
    child_(Relation), agent_(Relation, Child), patient_(Relation, Taxp),
    home_of(Child, Home, Year), home_of(Taxp, Home, Year),
    age_in(Child, Year, Age), Age < 25.
qualifying_relative(Relative, Taxp, Year) :-
    home_of(Taxp, Home, Year), home_of(Relative, Home, Year),
    Relative \== Taxp,
    \+ qualifying_child(Relative, _, Year),
    \+ ( marriage_(Marriage), agent_(Marriage, Relative), agent_(Marriage, Taxp) ),
    gross_income(Relative, Year, Income), Income == 0.

files_jointly(Taxp, Spouse, Year) :-
    joint_return_(Return), agent_(Return, Taxp), agent_(Return, Spouse),
    Taxp \== Spouse,
    in_year(Return, Year).

gross_income(Person, Year, Income) :-
    findall(Amount, ( payment_(Payment), patient_(Payment, Person), in_year(Payment, Year),
                      \+ purpose_(Payment, gift), amount_(Payment, Amount) ), Amounts),
    sum_list(Amounts, Income).

status(Taxp, Year, joint) :- married(Taxp, Spouse, _, Year), files_jointly(Taxp, Spouse, Year).
status(Taxp, Year, separate) :- married(Taxp, Spouse, _, Year), \+ files_jointly(Taxp, Spouse, Year).
status(Taxp, Year, head) :- \+ married(Taxp, _, _, Year), once(dependent(_, Taxp, Year)).
status(Taxp, Year, single) :- \+ married(Taxp, _, _, Year), \+ dependent(_, Taxp, Year).

household_income(Taxp, Year, Income) :-
    gross_income(Taxp, Year, Own),
    (   files_jointly(Taxp, Spouse, Year)
    ->  gross_income(Spouse, Year, Other), Income is Own + Other
    ;   Income is Own
    ).

basic_deduction(Status, Amount) :- ( Status == joint -> Amount = 6000 ; Status == head -> Amount = 4400 ; Amount = 3000 ).
aged_or_blind(Person, Year, 600) :- age_in(Person, Year, Age), Age >= 65.
aged_or_blind(Person, _, 600) :- blindness_(Blindness), agent_(Blindness, Person).

deductions(Taxp, Status, Year, Total) :-
    basic_deduction(Status, Basic),
    findall(Amount, aged_or_blind(Taxp, Year, Amount), Amounts),
    sum_list(Amounts, Additional),
    findall(Dependent, dependent(Dependent, Taxp, Year), Found),
    list_to_set(Found, Dependents), length(Dependents, Count),
    ( Year >= 2018, Year =< 2025 -> Exemption = 0 ; Exemption = 2000 ),
    Total is Basic + Additional + Exemption * (Count + 1).

bracket(joint, 36900).
bracket(separate, 18450).
bracket(head, 29600).
bracket(single, 22100).

tax(Taxp, Year, Tax) :-
    nonvar(Taxp), nonvar(Year),
    status(Taxp, Year, Status),
    household_income(Taxp, Year, Income),
    deductions(Taxp, Status, Year, Deductions),
    Taxable is max(0, Income - Deductions),
    bracket(Status, Limit),
    (   Taxable =< Limit, Tax is round(Taxable * 15 rdiv 100)
    ;   Taxable > Limit, Tax is round(Limit * 15 rdiv 100 + (Taxable - Limit) * 28 rdiv 100)
    ).
