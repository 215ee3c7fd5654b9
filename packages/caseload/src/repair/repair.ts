import { EblError } from "@ebl/logic";
import type { Clause, Theory } from "@ebl/prover";
import { keyOf, scratchLayer } from "@ebl/prover/internal";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { CaseMapping } from "../cases/mapping.ts";
import { check } from "../check/check.ts";
import { eachRecord } from "../decide/records.ts";
import type { Records } from "../options.ts";
import { describeEdit, rank } from "./describe.ts";
import { Explanations } from "./disagreements.ts";
import type { Alternative, Repair, RepairEdit, RepairOptions } from "./result.ts";
import { type Edit, predicateOf, type Revision } from "./revision.ts";
import { type Finding, findEdit, rounded, searchedAmong, type Tested } from "./search.ts";
import { Source } from "./source.ts";
import { type Sample, Tester } from "./tester.ts";
import { witnessOf } from "./witness.ts";

const DEFAULT_EDITS = 5;
const DEFAULT_EFFORT = 2_000_000;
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

/** An earlier edit was chosen while other faults hid cases from it, so it is fitted again, or dropped if it is now idle. */
function revisited(
  tester: Tester,
  start: Revision,
  samples: readonly Sample[],
  findings: Map<Edit, Finding>,
): Revision {
  let revision = start;
  for (const edit of start.edits.slice(0, -1)) {
    const [current, without] = [revision, revision.replacing(edit)];
    if (without === undefined) continue;
    const revise = (other: Edit): Revision => current.replacing(edit, other) as Revision;
    const isIdle = tester.wrongIn(without, samples).length <= tester.wrongIn(current, samples).length;
    const refitted = isIdle ? edit : rounded(tester, revise, edit, samples);
    findings.set(refitted, findings.get(edit) as Finding);
    revision = isIdle ? without : revise(refitted);
  }
  return revision;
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

/**
 * Finds the clauses at fault where a theory disagrees with the outcomes on record, and the smallest edits that mend it.
 * The theory is not changed: the result has the repaired text.
 */
export function repair(theory: Theory, records: Records, options: RepairOptions): Repair {
  const {
    maxEdits = DEFAULT_EDITS,
    effort = DEFAULT_EFFORT,
    operational,
    open,
    operationality,
    budget,
  } = options;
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
  const warnings = eachRecord([mapping], records, options, (record) => all.push(record));
  const checked = check(scratchLayer(theory), all, {
    ...options,
    tables: undefined,
    progress: undefined,
    coverage: false,
  });
  const tester = new Tester(mapping, all, budget, options.tolerance);
  const wrongAtFirst = tester.wrongIn(tester.original, tester.samples);
  const samples = searchedAmong(tester.samples, wrongAtFirst);

  let revision = tester.original;
  let wrong = wrongAtFirst;
  const isEditable = (clause: Clause): boolean => {
    const origin = revision.originOf(clause);
    return (
      revision.edits.some(({ before, after }) => !before && after === origin) ||
      (source.has(origin) && !fixed.has(origin))
    );
  };
  const findings = new Map<Edit, Finding>();
  const rounds: Finding[] = [];
  let isStuck = false;
  while (
    wrong.length > 0 &&
    !isStuck &&
    (rounds.length === 0 || (revision.edits.length < maxEdits && tester.runs < effort))
  ) {
    const current = revision;
    const finding = findEdit(tester, current, samples, isEditable, {
      operational,
      open,
      operationality,
      budget,
    });
    const { best } = finding;
    const edit = best && rounded(tester, (each) => current.with(each), best.edit, samples);
    const left = edit ? tester.wrongIn(current.with(edit), tester.samples) : wrong;
    isStuck = edit === undefined || left.length >= wrong.length;
    if (isStuck && current.edits.length > 0) break;
    rounds.push(finding);
    if (edit === undefined || isStuck || maxEdits === 0) break;
    findings.set(edit, finding);
    revision = revisited(tester, current.with(edit), samples, findings);
    wrong = current.edits.length === 0 ? left : tester.wrongIn(revision, tester.samples);
  }

  const explanations = new Explanations(tester, wrongAtFirst);
  // They rank what no edit mends.
  const waivers = (wrong.length > 0 ? explanations.waivers(isEditable) : []).map((each) => ({
    ...each,
    wrong: wrongAtFirst.length,
  }));
  const original = source.text;
  let wrongBefore = new Set(wrongAtFirst);
  const edits = revision.edits.map((edit, index): RepairEdit => {
    const before = revision.upTo(index);
    const isLast = index === revision.edits.length - 1;
    const wrongAfter = new Set(isLast ? wrong : tester.wrongIn(before.with(edit), tester.samples));
    const [mended, broken] = [[...wrongBefore.difference(wrongAfter)], wrongAfter.difference(wrongBefore)];
    const finding = findings.get(edit) as Finding;
    wrongBefore = wrongAfter;
    source.apply(before, edit);
    return {
      ...describeEdit(theory, before, edit),
      mends: keysOf(mended),
      breaks: keysOf(broken),
      heldOut: finding.best?.heldOut ?? { mends: 0, breaks: 0 },
      alternatives: alternativesTo(tester, before, edit, finding, mended, samples),
    };
  });
  const kept = new Set(revision.edits.map((edit) => findings.get(edit)?.best));
  const tried = rounds.flatMap((round) =>
    round.tried.map((each) => ({ ...each, wrong: round.wrong, isKept: kept.has(each as Tested) })),
  );
  const ranking = rank(theory, revision, [...tried, ...waivers]);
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
        : createTwoFilesPatch(name, name, original, source.text, undefined, undefined, {
            context: 3,
            headerOptions: FILE_HEADERS_ONLY,
          }),
    complete: wrong.length === 0 || isStuck,
    errors: checked.errors,
    warnings: [...new Map([...warnings, ...checked.warnings].map((each) => [each.message, each])).values()],
  };
}
