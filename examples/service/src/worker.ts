import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { struct, type Term, variable } from "@ebl/logic";
import { type Budget, isBudgetError, Theory } from "@ebl/prover";
import { theoryHash, type WhyDocument, why, whyDocument } from "@ebl/prover/why";
import { workerData } from "piscina";
import type { Row } from "./store.ts";

export interface Settings {
  readonly theoryFile: string;
  readonly budget: Budget;
}

export interface CasePredicate {
  readonly name: string;
  readonly arity: number;
}

export interface Claim {
  readonly claimant: string;
  readonly facts: readonly (CasePredicate & { readonly rows: readonly Row[] })[];
}

/** A spent budget is no decision, and above all not a refusal. */
export type Outcome = { readonly decision: WhyDocument } | { readonly undecided: string };

const { theoryFile, budget }: Settings = workerData;
const theory = new Theory().load(readFileSync(theoryFile, "utf8"), { file: basename(theoryFile) });
const hash = theoryHash(theory);

/** The claimant is a value in a term, never pasted into Prolog text. */
const goalFor = (claimant: Term): Term => struct("award", claimant, variable("Amount"));

export function casePredicates(): CasePredicate[] {
  return theory.casePredicates(goalFor(variable()));
}

export function decide({ claimant, facts }: Claim): Outcome {
  // The facts go on a layer, so the theory is shared by all claims and keeps nothing of any.
  const withCase = theory.layer();
  for (const { name, arity, rows } of facts) {
    const misfit = rows.find(({ values }) => values.length !== arity);
    if (misfit) throw new Error(`row ${misfit.id} does not have the ${arity} values of ${name}`);
    const columns = Array.from({ length: arity }, (_, index) => String(index));
    const records = rows.map(({ id, values }): Record<string, unknown> => ({ ...values, id }));
    withCase.addFacts(name, records, { columns, source: "id" });
  }
  try {
    const report = why(withCase, goalFor(claimant), { budget, effort: budget.milliseconds });
    return { decision: whyDocument(report, hash) };
  } catch (error) {
    if (isBudgetError(error)) return { undecided: error.message };
    throw error;
  }
}
