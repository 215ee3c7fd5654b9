import { struct, type Term, type Var, writeTerm } from "@ebl/logic";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Theory } from "../theory.ts";
import type { Report } from "./report.ts";

/** A report to be stored, with what is needed to read it later and to tell which rules it was made by. */
export interface WhyDocument extends Report {
  format: "ebl-why";
  version: 1;
  /** As `theoryHash` gives it. */
  theory: string;
}

/** The report in its versioned form, ready for `JSON.stringify`. */
export function whyDocument(report: Report, hash: string): WhyDocument {
  return { format: "ebl-why", version: 1, theory: hash, ...report };
}

/**
 * A SHA-256 of the theory's clauses and of which predicates are tabled. Comments, layout, the names of
 * variables and files, the order of predicates and the clauses of a case do not enter it.
 */
export function theoryHash(theory: Theory): string {
  const hash = sha256.create();
  const add = (term: Term): void => void hash.update(utf8ToBytes(`${canonical(term)}.\n`));
  const predicates = new Map(theory.predicates().map((found) => [`${found.name}/${found.arity}`, found]));
  for (const [, { name, arity, tabled, tableModes }] of [...predicates].sort(([a], [b]) =>
    a < b ? -1 : 1,
  )) {
    if (tabled) add(struct("table", tableModes ?? struct("/", name, arity)));
    for (const { head, body, origin } of theory.clauses(name, arity)) {
      if (origin !== "case") add(struct(":-", head, body));
    }
  }
  return `sha256:${hash.digest().toHex()}`;
}

/** Text that depends on neither operators nor the names of variables. */
function canonical(term: Term): string {
  const numbers = new Map<Var, number>();
  const variableName = (variable: Var): string => {
    if (!numbers.has(variable)) numbers.set(variable, numbers.size);
    return `_${numbers.get(variable)}`;
  };
  return writeTerm(term, { ignoreOps: true, variableName });
}
