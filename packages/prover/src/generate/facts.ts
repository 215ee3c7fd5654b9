import { VAR } from "@ebl/logic";
import type { Goal } from "../compile/goal.ts";
import { FIRST, isRead, VOID } from "../compile/template.ts";
import { clashes, SHORT } from "../database/clause-list.ts";
import { tableOf } from "../database/layer.ts";
import { ALIVE } from "../database/stored-clause.ts";
import { recordClause } from "../machine/call.ts";
import { type Body, backtrack, failure, type LocalChoice } from "./choices.ts";
import { buildValue, field, isObject, unify } from "./terms.ts";

/*
 * A call of a predicate that has only ground facts is a loop over its table, with the rest of the clause inside.
 * So a join is nested loops, and a new variable takes a fact's argument without ever being made.
 */

/** For each argument, the local that holds it; or undefined if it is a new variable. */
type Inputs = readonly (string | undefined)[];

function isOutput({ args }: Goal, position: number): boolean {
  const { kind, slot } = args[position];
  return kind === VOID || (kind === FIRST && !isRead(slot, args));
}

export function writeLookUp(body: Body, goal: Goal, choices: readonly LocalChoice[]): void {
  const { out } = body;
  const { unit } = out;
  const table = out.temporary(`${unit.constant(tableOf)}(m.layer, ${unit.constant(goal.procedure)})`);
  out.line(`if (${table} === undefined || m.fuel === 0) {`);
  const ordinary = body.functionFor("ordinary call", goal, body.live(goal), (inner) => inner.call(goal, []));
  body.leave(`${ordinary}(${["m", "d + 1", ...body.live(goal)].join(", ")})`, choices);
  out.line("} m.fuel--;");
  const inputs = goal.args.map((arg, position) =>
    isOutput(goal, position) ? undefined : buildValue(out, arg),
  );
  for (const [position, input] of inputs.entries()) {
    if (input)
      out.line(`if (${table}.size > ${SHORT}) ${table} = ${table}.narrow(${input}, ${position + 1}, 1);`);
  }
  const cell = out.temporary(`${table}.first`);
  const generation = out.temporary(`${unit.constant(unit.program)}.generation`);
  out.line(`while (${misses(body, cell, generation, inputs)}) ${cell} = ${cell}.next;`);
  writeLoop(body, goal, cell, generation, inputs, choices);
}

/** An expression for whether there is a fact in the cell that the call cannot use. */
function misses({ out }: Body, cell: string, generation: string, inputs: Inputs): string {
  const differences = inputs.flatMap((input, position) => {
    if (input === undefined) return [];
    const value = field(`${cell}.clause.head`, position);
    const whenObject = `${input}.tag !== ${VAR} && ${out.unit.constant(clashes)}(${value}, ${input})`;
    return `(${isObject(input)} ? ${whenObject} : ${isObject(value)} || ${value} !== ${input})`;
  });
  const unseen = [
    `${cell}.clause.born > ${generation}`,
    `(${cell}.clause.died !== ${ALIVE} && ${cell}.clause.died <= ${generation})`,
  ];
  return `${cell} !== undefined && (${[...differences, ...unseen].join(" || ")})`;
}

function writeLoop(
  body: Body,
  goal: Goal,
  cell: string,
  generation: string,
  inputs: Inputs,
  choices: readonly LocalChoice[],
): void {
  const { out } = body;
  const { unit } = out;
  const barrier = out.temporary("m.boundary");
  const trailTop = out.temporary("m.trailTop");
  const logTop = unit.recording ? out.temporary("m.logTop") : "0";
  out.line(`while (${cell} !== undefined) {`);
  const fact = out.temporary(`${cell}.clause`);
  out.line(`do ${cell} = ${cell}.next; while (${misses(body, cell, generation, inputs)});`);
  const age = out.temporary(`${cell} === undefined ? -1 : (m.boundary = ++m.clock)`);
  const alternative = (): string => laterFacts(body, goal, cell, generation, inputs);
  const choice: LocalChoice = { label: out.label(), age, barrier, trailTop, logTop, alternative };
  out.line(`${choice.label}: {`);
  for (const [position, input] of inputs.entries()) {
    const value = field(`${fact}.head`, position);
    if (input !== undefined) {
      out.line(`if (${isObject(input)}) {`);
      unify(out, input, value, failure([choice]));
      out.line("}");
    } else if (goal.args[position].kind === FIRST) {
      out.line(`${out.slot(goal.args[position].slot)} = ${value};`);
    }
  }
  if (unit.recording) out.line(`${unit.constant(recordClause)}(m, ${fact});`);
  body.goOn(goal.next, [...choices, choice]);
  out.line(`} if (${cell} === undefined) break;`);
  backtrack(out, choice);
  out.line(`} ${failure(choices)}`);
}

/** The step that takes up the loop again after a suspension, with its arguments. */
function laterFacts(body: Body, goal: Goal, cell: string, generation: string, inputs: Inputs): string {
  const outputs = goal.args
    .filter((_, position) => inputs[position] === undefined)
    .filter(({ kind }) => kind === FIRST);
  const kept = body
    .live(goal.next)
    .filter((local) => !outputs.some(({ slot }) => body.out.slot(slot) === local));
  const renamed = inputs.map((input, position) => input && `a${position}`);
  const known = (locals: Inputs): string[] => [...locals.filter((local) => local !== undefined), ...kept];
  const name = body.functionFor("later facts", goal, ["cell", "generation", ...known(renamed)], (inner) =>
    writeLoop(inner, goal, "cell", "generation", renamed, []),
  );
  return body.out.unit.deferred(name, [cell, generation, ...known(inputs)]);
}
