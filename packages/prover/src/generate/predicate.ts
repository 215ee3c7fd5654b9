import { mayCut } from "@ebl/logic/internal";
import { FIRST, VOID } from "../compile/template.ts";
import { UNNUMBERED } from "../database/stored-clause.ts";
import { postponeCall } from "../machine/call.ts";
import { FAILED, MAX_DEPTH } from "../runtime/status.ts";
import { BodyWriter, type ClausePlan } from "./body.ts";
import { backtrack, failure, type LocalChoice } from "./choices.ts";
import { selectClauses } from "./selection.ts";
import { Writer } from "./source.ts";
import { match, matchSelected } from "./terms.ts";

/** With more clauses, the code jumps to the first candidate. */
const FEW_CLAUSES = 4;

/**
 * Writes the function of a predicate. It takes the arguments, and then the clauses left to try as bits;
 * a new call passes 0. A last call of itself is a loop.
 */
export function writePredicate(name: string, plans: readonly ClausePlan[]): void {
  const [{ unit, owner }] = plans;
  const args = Array.from({ length: owner.procedure.arity }, (_, index) => `a${index}`);
  const out = new Writer(unit, name, [...args, "candidates"]);
  const postponed = `${unit.constant(postponeCall)}(m, ${unit.constant(owner.procedure)}, [${args.join(", ")}])`;
  out.line("again: for (;;) {");
  out.line("if (candidates === 0) {");
  out.line(`if (d > ${MAX_DEPTH} || m.fuel === 0) return ${postponed};`);
  out.line("m.fuel--;");
  const codes = plans.map((plan) => plan.flow.code);
  const selected = selectClauses(out, codes);
  out.line("}");
  const loop = (values: readonly string[]): string =>
    `${args.map((arg, index) => `${arg} = ${values[index]};`).join(" ")} candidates = 0; continue again;`;
  const jumps = plans.length > FEW_CLAUSES;
  out.line(jumps ? "switch (31 - Math.clz32(candidates & -candidates)) {" : "{");
  for (const [index, plan] of plans.entries()) {
    out.line(`${jumps ? `case ${index}:` : ""} if ((candidates & ${1 << index}) !== 0) {`);
    out.line(`${out.slot(args.length)} = m.boundary;`);
    const choices =
      index + 1 < plans.length ? [openChoice(out, 1 << index, args, mayCut(plan.clause.body))] : [];
    writeHead(out, plan, selected, failure(choices));
    new BodyWriter(out, plan, loop).write(plan.flow.code.body, choices);
    for (const choice of choices) {
      out.line(`} if (candidates === 0) return ${FAILED};`);
      backtrack(out, choice);
    }
    out.line("}");
  }
  out.line(`} return ${FAILED}; }`);
  out.finish();
}

/** The choice of the later clauses. If none is a candidate, its age is one that no boundary has. */
function openChoice(out: Writer, bit: number, args: readonly string[], isNegative: boolean): LocalChoice {
  const { unit } = out;
  const parameters = [...args, "candidates"];
  let step = isNegative ? undefined : out.name;
  const choice: LocalChoice = {
    label: out.label(),
    barrier: out.slot(args.length),
    age: out.temporary(`(candidates ^= ${bit}) === 0 ? -1 : (m.boundary = ++m.clock)`),
    trailTop: out.temporary("m.trailTop"),
    logTop: unit.recording ? out.temporary("m.logTop") : "0",
    alternative() {
      step ??= negativeAlias(out, parameters);
      return unit.deferred(step, parameters);
    },
  };
  out.line(`${choice.label}: {`);
  return choice;
}

/** The same function, marked as `negative` marks a step: after a clause that cuts, the later ones are its else. */
function negativeAlias({ unit, name }: Writer, parameters: readonly string[]): string {
  const alias = new Writer(unit, unit.reserve(), parameters);
  alias.line(`return ${name}(${["m", "d", ...parameters].join(", ")});`);
  alias.mark("isNegative", true);
  alias.finish();
  return alias.name;
}

function writeHead(
  out: Writer,
  { flow, clause }: ClausePlan,
  selected: number | undefined,
  fail: string,
): void {
  // What selection found holds only until something is bound.
  let isUntouched = true;
  for (const [position, template] of flow.code.head.entries()) {
    (position === selected && isUntouched ? matchSelected : match)(out, template, `a${position}`, fail);
    isUntouched &&= template.kind === FIRST || template.kind === VOID;
  }
  if (!out.unit.recording) return;
  out.line(clause.id === UNNUMBERED ? `m.note(${out.unit.constant(clause)});` : `m.record(${clause.id});`);
}
