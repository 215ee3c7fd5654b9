import { type ArgumentType, CaseMapping, type CaseWarning } from "@ebl/caseload/cases";
import { warningsOf } from "@ebl/caseload/internal";
import { EblError, mapVariables, type Term, type Var, variable } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { oneGroup, type Subject, withGroups } from "./groups.ts";
import type { Context } from "./lower/context.ts";
import { Lowering } from "./lower/lowering.ts";
import { ATOM, DATE, INTEGER, STRING, type Value } from "./lower/values.ts";
import type { CompileOptions, Groups } from "./options.ts";
import type { Expression, Given } from "./plan/expressions.ts";
import { expressionsOf, goalsIn, isDeadEnd, type Output, type Plan } from "./plan/goals.ts";
import { checkOrder } from "./plan/order.ts";
import { readSample } from "./sample.ts";
import { Schema, takesStrings } from "./schema.ts";

/** A goal as a plan over the fields of some records. */
export interface Decision extends Plan {
  /** The goal as it was written. */
  readonly text: string;
  readonly schema: Schema;
  readonly readsKey: boolean;
  readonly warnings: CaseWarning[];
}

function givenValue(given: Given, type: ArgumentType): Value {
  if (given.sort !== "text") return { kinds: INTEGER, number: given };
  return { kinds: takesStrings(type, given.name) ? STRING : ATOM, text: given };
}

const hasKey = (expression: Expression | undefined): boolean =>
  expression !== undefined &&
  (expression.op === "key" || ("args" in expression && expression.args.some(hasKey)));

function outputOf(lowering: Lowering, name: string, source: Term): Output {
  const { bindings } = lowering;
  const value = bindings.valueOf(source);
  if (value)
    return {
      name,
      isDate: (value.kinds & DATE) !== 0,
      number: value.number,
      text: value.text,
      isText: value.isText,
    };
  throw lowering.refuse(
    `${name} is a structure or a list, or is left unbound`,
    `Give each number, atom or date a variable of its own, or write _${name}`,
  );
}

function planOf(
  mapping: CaseMapping,
  subject: Subject,
  schema: Schema,
  parameters: Plan["parameters"],
  abilities: Pick<Context, "tracksFloats" | "hasSameMath">,
): Plan {
  const key = givenValue({ op: "key", name: "Case", sort: schema.key?.type ?? "text" }, mapping.keyType);
  const lowering = new Lowering(subject.theory, schema, key, abilities);
  const terms = new Map<Var, Term>();
  const term = mapVariables(subject.goal, (each) =>
    terms.getOrInsertComputed(each, ({ name }) => {
      const given = parameters.find((parameter) => parameter.name === name);
      const type = mapping.outputs.find((output) => output.name === name)?.type;
      if (given && type)
        return lowering.bindings.standIn(givenValue({ op: "parameter", ...given }, type), name);
      return each === mapping.caseVariable ? lowering.key : variable(name);
    }),
  );
  const wanted = [
    ...mapping.outputs,
    ...(subject.group ? [{ name: "Group", variable: subject.group }] : []),
  ].filter(({ name }) => !parameters.some((parameter) => parameter.name === name));
  const results = wanted.map((output) => terms.get(output.variable) as Term);
  const goal = lowering.lowerFirst(term, results);
  const outputs = wanted.map(({ name }, index) =>
    outputOf(lowering, name, isDeadEnd(goal) ? 0 : results[index]),
  );
  return { goal, outputs, parameters };
}

function subjectOf(
  mapping: CaseMapping,
  records: readonly object[],
  { groups, group }: CompileOptions,
): Subject {
  if (group !== undefined) return oneGroup(mapping, groups as Groups, group);
  if (groups && mapping.outputs.some(({ name }) => name === "Group"))
    throw new EblError(
      "bad-option",
      "the `groups` option adds the value Group. Give the goal's variable another name",
      { option: "groups" },
    );
  return groups ? withGroups(mapping, groups, records) : mapping;
}

/** Plans a decision. A program keeps the order of a record's items, and may meet fields that the sample lacks. */
export function planDecision(
  theory: Theory,
  options: CompileOptions,
  target: "program" | "database",
): Decision {
  const mapping = new CaseMapping(theory, options);
  const sample = readSample(mapping, options);
  const subject = subjectOf(mapping, sample.records, options);
  const schema = new Schema(mapping, sample, options.types ?? {}, target === "program");
  const parameters = Object.entries(options.parameters ?? {}).map(([name, sort]) => {
    if (mapping.outputs.some((output) => output.name === name) && (sort === "text" || sort === "integer"))
      return { name, sort };
    throw new EblError(
      "bad-option",
      `the \`parameters\` option takes a variable of the goal and text or integer, not ${name} and ${sort}`,
      { option: "parameters" },
    );
  });
  const hasSameMath = target === "program";
  let plan: Plan;
  try {
    plan = planOf(mapping, subject, schema, parameters, { tracksFloats: false, hasSameMath });
  } catch (error) {
    // Few theories tell 1 from 1.0, and the code is plainer without that.
    if (!(error as { needsFloats?: boolean }).needsFloats) throw error;
    plan = planOf(mapping, subject, schema, parameters, { tracksFloats: true, hasSameMath });
  }
  checkOrder(plan, target === "program");

  const expressions = goalsIn(plan.goal).flatMap((goal) => [
    ...expressionsOf(goal),
    ...(goal.op === "call" ? goal.relation.body.results : []),
  ]);
  const readsKey =
    expressions.some(hasKey) || plan.outputs.some(({ number, text }) => hasKey(number ?? text));
  if ((readsKey || target === "database") && !schema.key)
    throw new EblError(
      "bad-schema",
      "the records have no field `id`. Name the one that tells them apart with the `key` option",
      { option: "key" },
    );
  if (readsKey && !schema.key?.type)
    throw new EblError(
      "bad-schema",
      "the rules use the key as a value, and some keys are numbers and others text. Make them all text",
    );
  const warnings = warningsOf(mapping).filter(
    ({ code }) => target === "database" || code !== "unsupplied-predicate",
  );
  return { ...plan, text: options.goal, schema, readsKey, warnings };
}
