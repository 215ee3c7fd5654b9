import type { CaseloadOptions, CaseWarning, Decision, Excerpt, Key, Undecided } from "@ebl/caseload";
import { cellOf, exactDigits, jsonOf } from "@ebl/caseload/internal";
import type { Budget, Value } from "@ebl/prover";
import { counted, withCommas } from "../counts.ts";
import { inFlags } from "../flags.ts";
import type { CaseFlags } from "./flags.ts";
import { tableFiles } from "./records.ts";

const LISTED_ERRORS = 5;

/** Text from a record can neither start a line nor steer a terminal. */
export const oneLine = (text: Key): string => String(text).replace(/[\p{Cc}\u2028\u2029]/gu, "\ufffd");

export const placed = ({ text, file, line }: Excerpt): string =>
  `${file}:${line}  ${text.replace(/\n\s*/g, " ")}`;

/** The first few of some lines, and how many more there are. */
export function someOf<Item>(items: readonly Item[], most: number, show: (item: Item) => string): string[] {
  const lines = items.slice(0, most).map(show);
  return items.length > most ? [...lines, `and ${withCommas(items.length - most)} more`] : lines;
}

/** A title with its lines below it, or nothing if there are none. */
export const section = (title: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : [[title, ...lines.map((line) => `  ${line}`)].join("\n")];

export function outcomeText(decision: Decision): string {
  if (decision.error !== undefined) return `an error (${inFlags(decision.error)})`;
  const values = Object.entries(decision.values).map(([name, value]) => `${name} = ${cellOf(value)}`);
  return decision.holds ? values.join(", ") || "yes" : "no";
}

/** A decision as `--json` prints it. */
export function decisionJson(decision: Decision): object {
  if (decision.error !== undefined) return { ...decision, error: inFlags(decision.error) };
  const entries = Object.entries<Value>(decision.values);
  if (entries.every(([, value]) => typeof value === "string" || Number.isFinite(value))) return decision;
  return { ...decision, values: Object.fromEntries(entries.map(([name, value]) => [name, jsonOf(value)])) };
}

export function jsonLine(value: object): string {
  try {
    return `${JSON.stringify(value)}\n`;
  } catch {
    // Only a bigint needs a replacer, which takes several times as long.
    return `${JSON.stringify(value, exactDigits)}\n`;
  }
}

/** Counts records on standard error: on a terminal in one line that is rewritten, and in a log every ten seconds. */
export function progressOf({ quiet }: CaseFlags): ((count: number) => void) & Disposable {
  const { stderr } = process;
  let shownAt = performance.now();
  const clear = (): void => {
    if (stderr.isTTY) stderr.write("\r\x1b[K");
  };
  const show = (count: number): void => {
    if (quiet || performance.now() - shownAt < (stderr.isTTY ? 250 : 10_000)) return;
    shownAt = performance.now();
    clear();
    stderr.write(`${counted(count, "record")}${stderr.isTTY ? "\r" : "\n"}`);
  };
  return Object.assign(show, { [Symbol.dispose]: clear });
}

/** Calls the library with the options that the flags stand for. */
export function withOptions<Result>(
  flags: CaseFlags,
  budget: Budget,
  run: (options: CaseloadOptions) => Result,
): Result {
  const { goal, key, ignore, decimal, dates } = flags;
  using progress = progressOf(flags);
  return run({ goal, key, ignore, decimal, dates, budget, tables: tableFiles(flags), progress });
}

/** Prints what went wrong to standard error, and sets the exit code if it is an error. */
export function reportFaults(
  flags: CaseFlags,
  warnings: readonly CaseWarning[],
  errors: readonly Undecided[],
  errorCount: number = errors.length,
): void {
  for (const { message } of warnings) console.error(`ebl: warning: ${oneLine(message)}`);
  for (const { case: key, error } of errors.slice(0, LISTED_ERRORS))
    console.error(`ebl: case ${oneLine(key)}: ${oneLine(inFlags(error))}`);
  if (errorCount > 0) console.error(`ebl: ${counted(errorCount, "record")} could not be decided`);
  if (errorCount > 0 || (flags.strict && warnings.length > 0)) process.exitCode = 2;
}
