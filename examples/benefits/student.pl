% A full-time student who has no protection. award(finn, Amount) fails.
age(finn, 22).
citizen(finn).
months_in_county(finn, 30).
studies(finn, full_time).
disability_points(finn, 5).
work_hours(finn, 18).
wages(finn, library, 700).
rent(finn, 500).
zone(finn, town).
