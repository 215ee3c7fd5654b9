import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { CaseMapping, type Decisions, decide } from "@ebl/caseload";
import { type Budget, isBudgetError, Theory } from "@ebl/prover";
import { theoryHash, type WhyDocument, why, whyDocument } from "@ebl/prover/why";
import { workerData } from "piscina";

export interface Settings {
  readonly theoryFiles: readonly string[];
  /** For each claim. */
  readonly budget: Budget;
}

/** A spent budget is no decision, and above all not a refusal. */
export type Outcome = { readonly decision: WhyDocument } | { readonly undecided: string };

const goal = "award(Case, Amount)";
const { theoryFiles, budget }: Settings = workerData;
const theory = new Theory();
for (const path of theoryFiles) theory.load(readFileSync(path, "utf8"), { file: basename(path) });
const hash = theoryHash(theory);
const mapping = new CaseMapping(theory, { goal });

export function casePredicates(): string[] {
  return mapping.predicates.filter(({ reached }) => reached).map(({ name, arity }) => `${name}/${arity}`);
}

export function decideAll(records: object[]): Decisions {
  return decide(theory, records, { goal, budget });
}

export function explain(record: object): Outcome {
  // The facts go on a layer, so the theory is shared by all claims and keeps nothing of any.
  const claim = mapping.caseOf(record);
  try {
    const report = why(mapping.layerOf(claim), mapping.goalOf(claim.key), { budget });
    return { decision: whyDocument(report, hash) };
  } catch (error) {
    if (isBudgetError(error)) return { undecided: error.message };
    throw error;
  }
}
