import { Decider, type Decision, type Undecided } from "@ebl/caseload";
import { type Batch, cellOf, RecordReader } from "@ebl/caseload/internal";
import { inFlags } from "../flags.ts";
import type { OpenTheory } from "../theory.ts";
import type { CaseFlags } from "./flags.ts";
import { decisionJson, jsonLine } from "./report.ts";

export interface DecideFlags extends CaseFlags {
  readonly reasons?: boolean;
  readonly threads?: number;
  readonly json?: boolean;
  readonly output?: string;
}

/** What a thread makes of a batch. It is plain data. */
export interface Decided {
  readonly text: string;
  readonly count: number;
  readonly held: number;
  readonly milliseconds: number;
  readonly errors: readonly Undecided[];
}

/** A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe goes before it. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function csvCell(value: string | number | bigint): string {
  if (typeof value !== "string") return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  // A spreadsheet may part cells at a semicolon or a tab too.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Reads, decides and words batches of records. Each thread has one. */
export class BatchDecider {
  readonly decider: Decider;
  /** What goes before the first batch. */
  readonly heading: string;
  readonly #reader: RecordReader;
  readonly #flags: DecideFlags;
  readonly #outputs: string[];

  constructor({ withCase, budget }: OpenTheory, flags: DecideFlags) {
    const { goal, key, ignore, reasons } = flags;
    this.decider = new Decider(withCase, { goal, key, ignore, reasons, budget });
    this.#reader = new RecordReader([this.decider.mapping], flags);
    this.#flags = flags;
    this.#outputs = this.decider.mapping.outputs.map(({ name }) => name);
    const columns = ["case", "holds", ...this.#outputs, ...(reasons ? ["reasons"] : []), "error"];
    this.heading = flags.json ? "" : `${columns.join(",")}\n`;
  }

  decide(batch: Batch): Decided {
    const errors: Undecided[] = [];
    const began = performance.now();
    let held = 0;
    const lines: string[] = [];
    for (const record of this.#reader.read(batch)) {
      const decision = this.decider.decide(record, batch.first + lines.length);
      if (decision.error !== undefined) errors.push(decision);
      if (decision.holds) held++;
      lines.push(this.#flags.json ? jsonLine(decisionJson(decision)) : this.#csvLine(decision));
    }
    return {
      text: lines.join(""),
      count: lines.length,
      held,
      errors,
      milliseconds: performance.now() - began,
    };
  }

  #csvLine(decision: Decision): string {
    const { error, holds, values } = decision;
    let line = `${csvCell(decision.case)},${error !== undefined ? "" : holds ? "yes" : "no"},`;
    for (const name of this.#outputs) line += holds ? `${csvCell(cellOf(values[name]))},` : ",";
    if (this.#flags.reasons)
      line += `${csvCell((error === undefined && decision.reasons?.join("\n")) || "")},`;
    return `${line}${error === undefined ? "" : csvCell(inFlags(error))}\n`;
  }
}
