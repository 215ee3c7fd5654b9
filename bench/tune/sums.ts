import { type Domain, deal, seeded } from "./domain.ts";

const THEORY = `
steps(1, Steps, Steps) :- !.
steps(N, SoFar, Steps) :- Next is SoFar + 1, ( N mod 2 =:= 0 -> M is N // 2 ; M is 3 * N + 1 ), steps(M, Next, Steps).
total([], 0).
total([N|Ns], Total) :- steps(N, 0, Steps), total(Ns, Rest), Total is Steps + Rest.
`;

/** Arithmetic with no search and no repeats, which learning cannot help. */
export function sums(seed: number): Domain {
  const random = seeded(seed);
  const goal = (): string => `total([${Array.from({ length: 20 }, () => 1 + random(1_000_000))}], _)`;
  return { name: "Collatz sums", text: THEORY, ...deal(500, 500, goal) };
}
