% The suicide problem of DeJong and Mooney (1986), retold as the plot of a crime novel.
% The theory is about one person killing another. The proof makes them the same person,
% and the learned rule keeps that constraint while it drops the person's name.
:- dynamic despairs/1, wronged_by/2, buys/2, inherits/2, pistol/1, dagger/1.

kills(Killer, Victim) :- hates(Killer, Victim), owns(Killer, Thing), weapon(Thing).

hates(Person, Person) :- despairs(Person).
hates(Person, Other) :- wronged_by(Person, Other).

owns(Person, Thing) :- buys(Person, Thing).
owns(Person, Thing) :- inherits(Person, Thing).

weapon(Thing) :- pistol(Thing).
weapon(Thing) :- dagger(Thing).
