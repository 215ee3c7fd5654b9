:- discontiguous agent_/2, patient_/2, start_/2, amount_/2, payment_/1, residence_/1.
marriage_(wed). agent_(wed, ada). agent_(wed, ben). start_(wed, "2001-06-09").
joint_return_(ret). agent_(ret, ada). agent_(ret, ben). start_(ret, "2017-01-01").
payment_(pay1). patient_(pay1, ada). start_(pay1, "2017-05-31"). amount_(pay1, 41000).
payment_(pay2). patient_(pay2, ben). start_(pay2, "2017-07-31"). amount_(pay2, 23000).
child_(kin). agent_(kin, cy). patient_(kin, ada).
birth_(born). agent_(born, cy). start_(born, "2009-02-03").
residence_(res). agent_(res, ada). agent_(res, ben). agent_(res, cy). patient_(res, flat).
