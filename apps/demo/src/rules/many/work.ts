// What the worker does with a caseload. Each job gives plain data.
import {
  type CaseloadOptions,
  CaseMapping,
  type Decision,
  decide,
  diff,
  group,
  type Key,
  type RecordFile,
  readRecords,
} from "@ebl/caseload";
import { cellOf } from "@ebl/caseload/internal";
import { repair } from "@ebl/caseload/repair";
import { compile } from "@ebl/compile";
import type { Theory } from "@ebl/prover";
import { why, whyText } from "@ebl/prover/why";
import { budget, type Fault, goalOf, load, noting } from "../faults.ts";
import type { Caseload } from "../saved.ts";

export interface Job {
  readonly theory: string;
  readonly caseload: Caseload;
}

/** A decision in words. */
export interface Row {
  readonly key: Key;
  readonly kind: "yes" | "no" | "error";
  readonly text: string;
}

export type Target = "typescript" | "sqlite" | "postgres" | "duckdb";

interface Opened {
  readonly theory: Theory;
  readonly records: RecordFile;
  readonly options: CaseloadOptions & { readonly tables: Record<string, RecordFile> };
}

function opened({ theory: text, caseload }: Job, warnings: Fault[]): Opened {
  const {
    files: [records, ...tables],
    goal,
    key,
    expect,
    decimal,
    dates,
  } = caseload;
  const theory = load(text, warnings);
  goalOf(theory, goal);
  const named = Object.fromEntries(tables.map((file) => [file.table, file]));
  const passedOver = tables.find((file) => named[file.table] !== file);
  if (passedOver) {
    const { file, table } = passedOver;
    throw new Error(
      `${file} and ${named[table].file} both give the facts of ${table}. Join them, or remove one.`,
    );
  }
  return {
    theory,
    records,
    options: { goal, key: key || undefined, expect: expect || undefined, decimal, dates, tables: named },
  };
}

/** Runs a job, with its warnings among those of the rules. */
const running = <Result extends { warnings: readonly Fault[] }>(job: Job, work: (open: Opened) => Result) =>
  noting((warnings) => {
    const result = work(opened(job, warnings));
    warnings.push(...result.warnings);
    return result;
  });

function rowOf(decision: Decision): Row {
  if (decision.error !== undefined) return { key: decision.case, kind: "error", text: decision.error };
  const values = Object.entries(decision.values).map(([name, value]) => `${name} = ${cellOf(value)}`);
  return { key: decision.case, kind: decision.holds ? "yes" : "no", text: values.join(", ") };
}

export const work = {
  /** The records' columns, and the predicates that they can give facts to. */
  survey: (job: Job) =>
    running(job, ({ theory, records, options }) => {
      const mapping = new CaseMapping(theory, { goal: options.goal });
      const predicates = mapping.predicates
        .filter(({ reached }) => reached)
        .map(({ name, arity }) => ({ name, arity }));
      return {
        predicates,
        columns: records ? Object.keys(readRecords(mapping, records).next().value ?? {}) : [],
        warnings: [],
      };
    }),

  outcomes: (job: Job) =>
    running(job, ({ theory, records, options }) => {
      const { decisions, warnings } = decide(theory, records, options);
      return { rows: decisions.map(rowOf), warnings };
    }),

  /** The reasons for the record at an index, and what changes to some predicates' facts would make its goal hold. */
  reasons: (job: Job, index: number, change: string[]) =>
    running(job, ({ theory, records, options }) => {
      const mapping = new CaseMapping(theory, options);
      const example = mapping.caseOf(
        readRecords(mapping, records, options).drop(index).next().value as object,
        index + 1,
      );
      return {
        account: whyText(why(mapping.layerOf(example), mapping.goalOf(example.key), { budget, change })),
        warnings: [],
      };
    }),

  groups: (job: Job) => running(job, ({ theory, records, options }) => group(theory, records, options)),

  changes: (job: Job) =>
    running(job, ({ theory, records, options }) => {
      const { changed, ...rest } = diff(load(job.caseload.baseline), theory, records, options);
      return {
        ...rest,
        changed: changed.map(({ before, after }) => ({ before: rowOf(before), after: rowOf(after) })),
      };
    }),

  repair: (job: Job) =>
    running(job, ({ theory, records, options }) =>
      repair(theory, records, {
        ...options,
        expect: options.expect ?? "",
        source: { file: "rules", text: job.theory },
      }),
    ),

  code: (job: Job, to: Target) =>
    running(job, ({ theory, records, options }) =>
      compile(theory, { ...options, cases: records, to, ignore: options.expect ? [options.expect] : [] }),
    ),
};

export type Work = typeof work;
