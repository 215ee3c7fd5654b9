% An engineer on call, who has no grant. may(omar, read, runbook) holds.
employee(omar).
on_call(omar).
open_incident(inc_204, runbook).
label(runbook, secret).
second_factor(omar, hardware_key).
network(omar, home).
