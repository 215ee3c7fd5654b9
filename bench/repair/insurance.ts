import { Dice, type Workload } from "../caseload/records.ts";

/** Seeded, fictional drivers for `insurance.pl`. */
export const INSURANCE: Workload = {
  files: ["bench/repair/insurance.pl"],
  goal: "premium(Case, Premium)",
  *records(count, seed = 1) {
    const { int, chance, pick } = new Dice(seed);
    for (let id = 1; id <= count; id++) {
      const age = chance(0.3) ? int(17, 28) : int(29, 80);
      yield {
        id,
        age,
        licenceYears: int(0, age - 17),
        points: chance(0.3) ? int(1, 12) : 0,
        engine: 100 * int(9, 30),
        value: 1000 * int(2, 80),
        use: pick("social", "social", "social", "business", "courier"),
        area: pick("city", "town", "rural"),
        miles: 500 * int(2, 40),
        garaged: chance(0.35),
        alarm: chance(0.5),
        modified: chance(0.15),
        course: chance(0.4),
        claim: Array.from({ length: pick(0, 0, 1, 2, 3) }, () => ({
          kind: pick("fault", "fault", "theft", "glass"),
          yearsAgo: int(0, 8),
        })),
      };
    }
  },
};
