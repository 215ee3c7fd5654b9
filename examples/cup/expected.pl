% learns(Method, Goal, Rules)
learns(imex, cup(mug), [
    (cup(X) :- part_of(Base, X), shape(Base, flat_bottom), light(X),
        part_of(Handle, X), shape(Handle, handle), part_of(Bowl, X), shape(Bowl, open_hollow))]).
