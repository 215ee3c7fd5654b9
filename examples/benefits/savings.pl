% A jobseeker with too much capital. award(gus, Amount) fails.
age(gus, 52).
citizen(gus).
months_in_county(gus, 96).
registered_jobseeker(gus).
asset(gus, savings, 14000).
asset(gus, shares, 4500).
asset(gus, pension_fund, 60000).
rent(gus, 560).
zone(gus, town).
