% How the rules of theory.pl read, and where the fictional scheme lays them down.
:- discontiguous reads_as/2, cited_as/2.

reads_as(grant(P, A), [P, 'gets a heating grant of', A]).
reads_as(eligible(P), [P, 'is eligible']).
reads_as(adult(P), [P, 'is an adult']).
reads_as(\+ adult(P), [P, 'is not an adult']).
reads_as(senior(P), [P, 'is a senior']).
reads_as(\+ senior(P), [P, 'is not a senior']).
reads_as(disabled(P), [P, 'is disabled']).
reads_as(\+ disabled(P), [P, 'is not disabled']).
reads_as(resident(P), [P, 'is resident']).
reads_as(\+ resident(P), [P, 'is not resident']).
reads_as(may_reside(S), ['the status', S, 'gives a right to reside']).
reads_as(\+ may_reside(S), ['the status', S, 'gives no right to reside']).
reads_as(settled(P), [P, 'is settled']).
reads_as(\+ settled(P), [P, 'is not settled']).
reads_as(housed(P), [P, 'has a home to heat']).
reads_as(\+ housed(P), [P, 'neither owns a home nor pays rent']).
reads_as(within_capital(P), [P, 'is within the limit on savings']).
reads_as(\+ within_capital(P), [P, 'is over the limit on savings']).
reads_as(capital_limit(P, L), ['the limit on savings for', P, is, L]).
reads_as(active(P), [P, 'meets the work condition']).
reads_as(\+ active(P), [P, 'does not meet the work condition']).
reads_as(excluded(P), [P, 'is excluded by a sanction']).
reads_as(\+ excluded(P), [P, 'is not excluded']).
reads_as(amount(P, A), ['the amount for', P, 'comes to', A]).
reads_as(total_income(P, I), [P, 'has a total income of', I]).
reads_as(children(P, N), ['the number of children of', P, is, N]).
reads_as(household_band(P, L, B), ['the household of', P, 'has the income limit', L, 'and the base amount', B]).
reads_as(band(Z, N, L, B), ['zone', Z, 'and size', N, 'give the income limit', L, 'and the base amount', B]).
reads_as(supplement(P, E), [P, 'gets a supplement of', E]).

cited_as(adult(_), 'rule 2').
cited_as(resident(_), 'rule 3').
cited_as(housed(_), 'rule 4').
cited_as(within_capital(_), 'rule 5').
cited_as(active(_), 'rule 6').
cited_as(excluded(_), 'rule 7').
cited_as(amount(_, _), 'rule 8').

% The facts of a case.
reads_as(age(P, Y), [P, 'is aged', Y]).
reads_as(status(P, S), [P, 'has the status', S]).
reads_as(months(P, M), [P, 'has lived here for', M, months]).
reads_as(weeks_abroad(P, W), [P, 'has been abroad for', W, weeks]).
reads_as(tenure(P, T), [P, 'is the', T, 'of the home']).
reads_as(rent(P, R), [P, 'pays rent of', R]).
reads_as(savings(P, S), [P, 'has savings of', S]).
reads_as(zone(P, Z), [P, 'lives in zone', Z]).
reads_as(work_hours(P, H), [P, works, H, 'hours a week']).
reads_as(disability(P, N), [P, has, N, 'disability points']).
reads_as(care_hours(P, H), [P, 'gives care for', H, 'hours a week']).
reads_as(jobseeker(P), [P, 'is a jobseeker']).
reads_as(\+ jobseeker(P), [P, 'is not a jobseeker']).
reads_as(sanctioned(P), [P, 'is under a sanction']).
reads_as(appealed(P), [P, 'has appealed']).
reads_as(\+ appealed(P), [P, 'has not appealed']).
reads_as(income(P, K, A), [P, receives, A, as, K]).
reads_as(child_aged(P, Y), [P, 'has a child aged', Y]).

reads_as(\+ grant(P, _), [P, 'gets no such grant']).
reads_as(\+ eligible(P), [P, 'is not eligible']).
reads_as(\+ amount(P, _), ['no such amount is due to', P]).
