% learns(Method, Goal, Rules)
learns(imex, kills(colonel, colonel), [
    (kills(P, P) :- despairs(P), buys(P, Thing), pistol(Thing))]).
