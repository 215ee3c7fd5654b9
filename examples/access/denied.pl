% An editor whose other group is denied. may(jon, write, roadmap) fails; may(jon, read, roadmap) holds.
employee(jon).
in_group(jon, engineering).
in_group(jon, summer_students).
subgroup(summer_students, interns).
stored_in(roadmap, plans).
grant(engineering, editor, plans).
deny(interns, write, plans).
network(jon, office).
