% An engineer at home, who is an editor through two nested groups. may(ines, write, roadmap) holds.
employee(ines).
clearance(ines, 1).
in_group(ines, firmware).
subgroup(firmware, engineering).
subgroup(engineering, product).
subgroup(product, engineering).
stored_in(roadmap, plans).
label(plans, confidential).
grant(product, editor, plans).
deny(interns, write, plans).
device(ines, managed).
network(ines, vpn).
second_factor(ines, app).
failed_login(ines, '08:58').
