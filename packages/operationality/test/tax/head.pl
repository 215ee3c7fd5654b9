:- discontiguous agent_/2, patient_/2, start_/2, amount_/2, payment_/1, residence_/1.
payment_(pay1). patient_(pay1, ada). start_(pay1, "2017-05-31"). amount_(pay1, 41000).
child_(kin). agent_(kin, cy). patient_(kin, ada).
birth_(born). agent_(born, cy). start_(born, "2009-02-03").
residence_(res). agent_(res, ada). agent_(res, cy). patient_(res, flat).
