% Permissions through a hierarchy of roles. An organization gives includes/2 and grants/3.
:- dynamic has_role/2.

can(User, Action, Resource) :-
    has_role(User, Role), inherits(Role, Junior), grants(Junior, Action, Resource).

inherits(Role, Role).
inherits(Role, Junior) :- includes(Role, Middle), inherits(Middle, Junior).
