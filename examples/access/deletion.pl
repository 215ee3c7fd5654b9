% An owner with two approvals besides her own. may(lea, delete, old_survey) holds.
employee(lea).
employee(max).
employee(noor).
owner(old_survey, lea).
approval(lea, delete, old_survey).
approval(max, delete, old_survey).
approval(noor, delete, old_survey).
network(lea, office).
