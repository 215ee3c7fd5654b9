% A lone parent in part-time work. award(ana, Amount) gives 714.
age(ana, 34).
age(ben, 7).
age(cleo, 17).
citizen(ana).
months_in_county(ana, 60).
child(ana, ben).
child(ana, cleo).
in_school(cleo).
work_hours(ana, 24).
wages(ana, bakery, 1500).
other_income(ana, child_maintenance, 200).
asset(ana, savings, 2500).
asset(ana, car, 4000).
rent(ana, 800).
landlord(ana, mere_homes).
zone(ana, town).
