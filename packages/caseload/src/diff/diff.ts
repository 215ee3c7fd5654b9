import type { Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { CaseMapping, type Key } from "../cases/mapping.ts";
import type { CaseWarning } from "../cases/warnings.ts";
import { agrees } from "../decide/agrees.ts";
import { type Decision, type Undecided, undecided } from "../decide/decision.ts";
import { rounded } from "../decide/format.ts";
import { eachRecord, keep } from "../decide/records.ts";
import { CaseRunner } from "../decide/runner.ts";
import type { CaseloadOptions, Records } from "../options.ts";
import { Causes, type Edit } from "./causes.ts";
import { amountOf, type Impact, impactOf } from "./impact.ts";

/** A case that the two versions decide differently. */
export interface Change {
  readonly case: Key;
  readonly before: Decision;
  readonly after: Decision;
}

/** The cases that the same edits changed. */
export interface Cause extends Impact {
  /** Together they give the new outcome, and none can be spared. Empty if no clause made the difference. */
  readonly edits: Edit[];
  readonly cases: Key[];
}

/** The result of `diff`. */
export interface Difference {
  /** How many records there are. */
  readonly total: number;
  /** In the order of the records. */
  readonly changed: Change[];
  readonly impact: Impact;
  /** The goal's last variable, if it is a number, with its sums over the cases that both versions decide. */
  readonly amount: { readonly name: string; readonly before: number; readonly after: number } | undefined;
  /** Each changed case is in one. The largest comes first. */
  readonly causes: Cause[];
  /** The edits that are among no cause's. */
  readonly idleEdits: Edit[];
  /** The records that either version could not decide. */
  readonly errors: Undecided[];
  readonly warnings: CaseWarning[];
}

/** An answer, undefined for a refusal, or an error. */
type Result = Term | undefined | Error;

function run(runner: CaseRunner, record: object, number: number): [Result, Decision] {
  try {
    runner.load(record, number);
    const answer = runner.solve()?.goal;
    return [answer, runner.outcomeOf(answer)];
  } catch (error) {
    const decision = undecided(runner.key, error);
    return [new Error(decision.error), decision];
  }
}

function isSame(runner: CaseRunner, one: Result, other: Result): boolean {
  if (Error.isError(one) || Error.isError(other)) return Error.isError(one) && Error.isError(other);
  if (one === undefined || other === undefined) return one === other;
  return runner.mapping.outputs.every((_, at) =>
    agrees(runner.outputOf(one, at), runner.outputOf(other, at)),
  );
}

/** Decides each record under two versions of the rules, and says what changed and which clauses changed it. */
export function diff(before: Theory, after: Theory, records: Records, options: CaseloadOptions): Difference {
  const [old, now] = [before, after].map(
    (theory) => new CaseRunner(new CaseMapping(theory, options), options.budget),
  );
  const causes = new Causes(old.mapping, now.mapping, now.budget);
  const name = now.mapping.outputs.at(-1)?.name;
  const changed: Change[] = [];
  const errors: Undecided[] = [];
  const byEdits = new Map<string, { edits: number[]; changes: Change[] }>();
  const sums = { before: 0, after: 0, isAmount: false };
  let total = 0;
  const warnings = eachRecord([now.mapping, old.mapping], records, options, (record, number) => {
    total = number;
    const [[was, before], [is, after]] = [run(old, record, number), run(now, record, number)];
    const error = [after, before].find((decision) => decision.error !== undefined);
    if (error) keep(errors, error);
    const [from, to] = [amountOf(before, name), amountOf(after, name)];
    if (from !== undefined && to !== undefined) {
      sums.before += from;
      sums.after += to;
      sums.isAmount ||= before.holds === true || after.holds === true;
    }
    if (isSame(now, was, is)) return;
    const change = { case: after.case, before, after };
    const edits = causes.of(record, number, (result) => isSame(now, result, is));
    keep(changed, change);
    byEdits.getOrInsert(edits.join(), { edits, changes: [] }).changes.push(change);
  });
  const found = [...byEdits.values()].sort((a, b) => b.changes.length - a.changes.length);
  const active = new Set(found.flatMap(({ edits }) => edits));
  return {
    total,
    changed,
    impact: impactOf(changed, name),
    amount:
      name && sums.isAmount ? { name, before: rounded(sums.before), after: rounded(sums.after) } : undefined,
    causes: found.map(({ edits, changes }) => ({
      edits: edits.map((edit) => causes.edits[edit]),
      cases: changes.map((change) => change.case),
      ...impactOf(changes, name),
    })),
    idleEdits: causes.edits.filter((_, edit) => !active.has(edit)),
    errors,
    warnings,
  };
}
