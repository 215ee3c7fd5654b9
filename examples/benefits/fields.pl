% How records give the facts of theory.pl. A record may speak of a partner and of children too, so those items
% name their person. A plain value, such as `age: 34`, is the claimant's own.

case_fields(age(person, years)).
case_fields(in_school(child)).
case_fields(wages(person, employer, gross)).
case_fields(pension(person, amount)).
case_fields(other_income(person, source, amount)).
case_fields(asset(person, kind, value)).
