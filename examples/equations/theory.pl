% Solves an equation in one unknown by trying ever longer sequences of rewrites.

% solve(+Equation, +Unknown, -Value)
solve(Equation, X, Value) :- steps(Steps), isolate(Steps, Equation, X, Value).

steps([]).
steps([_]).
steps([_, _]).
steps([_, _, _]).
steps([_, _, _, _]).
steps([_, _, _, _, _]).
steps([_, _, _, _, _, _]).

isolate([], X = Value, X, Value) :- number(Value).
isolate([_|Steps], Equation, X, Value) :- rewrite(Equation, Next), isolate(Steps, Next, X, Value).

% Two shortcuts that someone compiled from the rules below them.
rewrite(E + 1 = R, E = S) :- number(R), S is R - 1.
rewrite(2 * E = R, E = S) :- number(R), S is R rdiv 2.

rewrite(E + N = R, E = S) :- number(N), number(R), S is R - N.
rewrite(E - N = R, E = S) :- number(N), number(R), S is R + N.
rewrite(N - E = R, E = S) :- number(N), number(R), S is N - R.
rewrite(N * E = R, E = S) :- number(N), number(R), N =\= 0, S is R rdiv N.
rewrite(E / N = R, E = S) :- number(N), number(R), S is R * N.
rewrite(L = A + B, L - A = B).
rewrite(L = R, R = L).
rewrite(L = R, M = R) :- rearrange(L, M).
rewrite(L = R, L = M) :- rearrange(R, M).

rearrange(A + B, B + A).
rearrange(A * B, B * A).
rearrange(A + B - C, A - C + B).
rearrange(N * (A + B), N * A + N * B).
rearrange(N * E + M * E, K * E) :- number(N), number(M), K is N + M.
rearrange(N * E - M * E, K * E) :- number(N), number(M), K is N - M.
rearrange(A + B, C + B) :- rearrange(A, C).
rearrange(A - B, C - B) :- rearrange(A, C).
