import { type Domain, deal, pick, seeded, theoryOf } from "./domain.ts";

/** The forms of a school exercise sheet. Each N becomes a number of its own. */
const FORMS = [
  "N * x + N = N",
  "N + x * N = N",
  "N = N * x - N",
  "N - N * x = N",
  "x / N + N = N",
  "(x + N) / N = N",
  "(N * x - N) / N = N",
  "N * (x + N) = N",
  "N = (N + x) * N",
  "N * (N * x + N) - N = N",
  "N * x + N * x = N",
  "N * x + N * x + N = N",
  "N = N * x - N * x + N",
  "N * x = N * x + N",
  "N * x + N = N * x + N",
  "N * x + N = N + N * x",
  "N + N * (x - N) = N",
  "(N + N * x) / N + N = N",
];

/** `unsolvablePercent` of the equations are quadratic, which the theory cannot solve. */
export function equations(seed: number, unsolvablePercent: number): Domain {
  const random = seeded(seed);
  function exercise(): string {
    const form = random(100) < unsolvablePercent ? "x * x + N = N" : pick(random, FORMS);
    const numbers = new Set<number>();
    while (numbers.size < form.length) numbers.add(1 + random(60));
    return `solve(${form.replace(/N/g, (_, place: number) => String([...numbers][place]))}, x, _)`;
  }
  const name = unsolvablePercent > 0 ? `equations, ${unsolvablePercent}% unsolvable` : "equations";
  return { name, text: theoryOf("equations"), ...deal(400, 300, exercise) };
}
