import { type Answer, type Entry, testWords } from "@ebl/mob-learner";

export function percent(share: number, digits = 2): string {
  return `${(100 * share).toFixed(digits)}%`;
}

export function printTable(head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`${lines.join("\n")}\n`);
}

/** One guess at a held-out word. */
export interface Bet {
  rank: number;
  probability: number;
  right: boolean;
}

export function betsOf(test: Entry[], pronounce: (word: string) => Answer): Bet[] {
  return testWords(test).flatMap(({ word, references }) =>
    pronounce(word).readings.map(({ phones, probability }, rank) => ({
      rank,
      probability,
      right: references.some((reference) => reference.join(" ") === phones.join(" ")),
    })),
  );
}

const BANDS = [0, 0.05, 0.2, 0.4, 0.6, 0.75, 0.85, 0.95, 1];

/** How often answers were right, by the probability they were given. */
export function printCalibration(bets: Bet[]): void {
  const rows = BANDS.slice(1).map((high, i) => {
    const band = bets.filter(({ probability }) => probability > BANDS[i] && probability <= high);
    const given = band.reduce((sum, { probability }) => sum + probability, 0);
    const right = band.filter((bet) => bet.right).length;
    const shares = [given, right].map((part) => (band.length > 0 ? percent(part / band.length, 1) : ""));
    return [`${percent(BANDS[i], 0)} to ${percent(high, 0)}`, band.length, ...shares];
  });
  printTable(["Probability given", "Answers", "Mean given", "Right"], rows);
}
