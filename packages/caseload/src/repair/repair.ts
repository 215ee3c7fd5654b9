import { EblError } from "@ebl/logic";
import type { Clause, Theory } from "@ebl/prover";
import { keyOf, scratchLayer } from "@ebl/prover/internal";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { CaseMapping } from "../cases/mapping.ts";
import { check } from "../check/check.ts";
import { eachRecord, keep } from "../decide/records.ts";
import type { Records } from "../options.ts";
import { describeEdit, rank } from "./describe.ts";
import { Explanations } from "./disagreements.ts";
import type { Alternative, Repair, RepairEdit, RepairOptions, Suspect } from "./result.ts";
import { type Revised, revise } from "./revise.ts";
import { type Edit, predicateOf, type Revision } from "./revision.ts";
import type { Candidate } from "./round.ts";
import { type Finding, rounded, searchedAmong, type Tested } from "./search.ts";
import { Source } from "./source.ts";
import { type Sample, Tester } from "./tester.ts";
import { witnessOf } from "./witness.ts";

const MOST_ALTERNATIVES = 3;

const keysOf = (samples: Iterable<Sample>): Sample["key"][] => Array.from(samples, ({ key }) => key);

/** The clauses that the `fixed` option names. */
function fixedClauses(theory: Theory, source: Source, fixed: RepairOptions["fixed"] = []): Set<Clause> {
  const all = theory
    .predicates()
    .flatMap((each) => theory.clauses(each.name, each.arity).map((clause) => ({ clause, key: keyOf(each) })));
  return new Set(
    fixed.flatMap((name) => {
      const isLine = /^\d+$/.test(String(name));
      const named = all.filter(({ clause, key }) =>
        isLine ? source.has(clause) && clause.line === Number(name) : key === name,
      );
      if (named.length > 0) return named.map(({ clause }) => clause);
      const fault = isLine
        ? `no clause starts on line ${name}`
        : `the theory has no clause for ${name}; write it as name/arity`;
      throw new EblError("bad-option", `in the \`fixed\` option: ${fault}`, { option: "fixed" });
    }),
  );
}

function alternativesTo(
  tester: Tester,
  before: Revision,
  edit: Edit,
  { ties }: Finding,
  mended: Sample[],
  samples: readonly Sample[],
): Alternative[] {
  const { theory } = tester.mapping;
  const shown = new Set([describeEdit(theory, before, edit).summary]);
  return ties
    .values()
    .filter(({ edit: tie }) => tie.size < edit.size + 1)
    .filter(({ edit: tie }) =>
      [tie.before, tie.next].every(
        (clause) => !clause || before.clausesOf(predicateOf(tie)).includes(clause),
      ),
    )
    .take(MOST_ALTERNATIVES)
    .map((tie) => rounded(tester, (each) => before.with(each), tie.edit, samples))
    .map((other) => ({
      ...describeEdit(theory, before, other),
      witness: witnessOf(tester, before.with(edit), before.with(other), mended),
    }))
    .filter(({ summary }) => !shown.has(summary) && shown.add(summary))
    .toArray();
}

/** Each edit, with what it does after those before it. */
function editsOf(
  tester: Tester,
  { revision, wrong, findings }: Revised,
  samples: readonly Sample[],
): RepairEdit[] {
  let wrongBefore = new Set(tester.wrong);
  return revision.edits.map((edit, index): RepairEdit => {
    const before = revision.upTo(index);
    const isLast = index === revision.edits.length - 1;
    const wrongAfter = new Set(isLast ? wrong : tester.wrongIn(before.with(edit), tester.samples));
    const [mended, broken] = [[...wrongBefore.difference(wrongAfter)], wrongAfter.difference(wrongBefore)];
    const finding = findings.get(edit) as Finding;
    wrongBefore = wrongAfter;
    return {
      ...describeEdit(tester.mapping.theory, before, edit),
      mends: keysOf(mended),
      breaks: keysOf(broken),
      heldOut: finding.best?.heldOut ?? { mends: 0, breaks: 0 },
      alternatives: alternativesTo(tester, before, edit, finding, mended, samples),
    };
  });
}

function rankingOf(
  tester: Tester,
  { revision, rounds, findings }: Revised,
  waivers: readonly Candidate[],
): Suspect[] {
  const kept = new Set(revision.edits.map((edit) => findings.get(edit)?.best));
  return rank(tester.mapping.theory, revision, [
    ...rounds.flatMap(({ tried, wrong }) =>
      tried.map((each) => ({ ...each, wrong, isKept: kept.has(each as Tested) })),
    ),
    ...waivers.map((each) => ({ ...each, wrong: tester.wrong.length })),
  ]);
}

/**
 * Finds the clauses at fault where a theory disagrees with the outcomes on record, and the smallest edits that mend it.
 * The theory is not changed: the result has the repaired text.
 */
export function repair(theory: Theory, records: Records, options: RepairOptions): Repair {
  const { file, text } =
    typeof options.source === "string" ? { file: undefined, text: options.source } : { ...options.source };
  const source = typeof text === "string" ? new Source(theory, file, text) : undefined;
  if (!source?.size) {
    const message = `${file ?? "the `source` option"} has no clause that the theory loaded from it, so there is nothing to repair`;
    throw new EblError("bad-source", message, { option: "source" });
  }
  const fixed = fixedClauses(theory, source, options.fixed);

  const mapping = new CaseMapping(theory, options);
  const all: object[] = [];
  const warnings = eachRecord([mapping], records, options, (record) => keep(all, record));
  const checked = check(scratchLayer(theory), all, {
    ...options,
    tables: undefined,
    progress: undefined,
    coverage: false,
  });
  const tester = new Tester(mapping, all, options.budget, options.tolerance);
  const samples = searchedAmong(tester.samples, tester.wrong);
  const mayChange = (clause: Clause): boolean => source.has(clause) && !fixed.has(clause);
  const revised = revise(tester, samples, mayChange, options);
  const { revision, wrong, complete } = revised;

  const explanations = new Explanations(tester, tester.wrong);
  // Failing conditions are ranked only where the edits leave some case wrong.
  const waivers = wrong.length > 0 ? explanations.waivers(mayChange) : [];
  const ranking = rankingOf(tester, revised, waivers);
  const edits = editsOf(tester, revised, samples);
  for (const [index, edit] of revision.edits.entries()) source.apply(revision.upTo(index), edit);
  const name = file ?? "theory.pl";
  return {
    total: checked.total,
    wrong: checked.wrong,
    disagreements: explanations.disagreements(checked.mismatches, ranking),
    ranking,
    edits,
    unexplained: keysOf(wrong),
    text: source.text,
    diff:
      edits.length === 0
        ? ""
        : createTwoFilesPatch(name, name, text, source.text, undefined, undefined, {
            context: 3,
            headerOptions: FILE_HEADERS_ONLY,
          }),
    complete,
    errors: checked.errors,
    warnings: [...new Map([...warnings, ...checked.warnings].map((each) => [each.message, each])).values()],
  };
}
