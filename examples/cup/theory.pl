% The cup problem of Winston and of Mitchell, Keller and Kedar-Cabelli (1986), retold.
% The theory says what a cup is for. The learned rule says what one looks like.
:- dynamic light/1, part_of/2, shape/2, made_of/2.

cup(X) :- stands(X), can_lift(X), holds_drink(X).

stands(X) :- part_of(Base, X), shape(Base, flat_bottom).

can_lift(X) :- light(X), can_grip(X).

can_grip(X) :- part_of(Handle, X), shape(Handle, handle).
can_grip(X) :- made_of(X, Material), insulates(Material).

holds_drink(X) :- part_of(Bowl, X), shape(Bowl, open_hollow).

insulates(cork).
insulates(foam).
