% A sample of the exercises that the theory is asked to solve.
solve(3 * x + 5 = 20, x, _).
solve(40 = (x + 3) * 4, x, _).
solve(7 * x + 2 = 4 * x + 11, x, _).
solve(9 * x + 4 = 3 * x + 40, x, _).
solve(5 * x + 8 = 33, x, _).
solve(18 = (x + 4) * 3, x, _).
solve(55 = (x + 6) * 5, x, _).
solve(8 * x + 3 = 5 * x + 30, x, _).
solve(6 * x + 7 = 49, x, _).
solve(12 * x + 5 = 7 * x + 45, x, _).
solve(4 * x + 9 = 21, x, _).
solve(63 = (x + 5) * 7, x, _).
