import { below, type Layer, tableOf } from "../database/layer.ts";
import type { Definition, Generated, Procedure } from "../database/procedure.ts";
import { Flow } from "./flow.ts";
import { writePredicate } from "./predicate.ts";
import { Unit } from "./source.ts";

/** Clause selection keeps a bit for each. A predicate with more is served better by its indexes. */
const MAX_CLAUSES = 30;
const MAX_ARITY = 32;
/** How many predicates are written together, to call each other directly. */
const MAX_GROUP = 32;
/** A predicate gets code only if it has one part in this many of the interpreter's work. */
const MAX_SPREAD = 40;

/** The flow of each clause, if the predicate is one to generate code for. */
function flowsOf(layer: Layer, definition: Definition, recording: boolean): Flow[] | undefined {
  const { size, dynamic, tabled, procedure } = definition;
  // A layer between this one and the bottom could gain clauses unnoticed.
  const mayInherit = definition.extends && (below(definition) || definition.layer?.parent?.parent);
  if (mayInherit || dynamic || tabled || procedure.arity > MAX_ARITY) return undefined;
  if (size === 0 || size > MAX_CLAUSES) return undefined;
  const flows = definition.toArray().map((each) => new Flow(layer.program.compile(each), recording));
  return flows.every((flow) => flow.canBeGenerated) ? flows : undefined;
}

/** A hot predicate, and the nearest warm ones that it calls. */
function groupAround(layer: Layer, hot: Definition, recording: boolean): Map<Definition, Flow[]> {
  const group = new Map<Definition, Flow[]>();
  const found = new Set([hot]);
  const warm = Math.floor(hot.heat / 8);
  for (const definition of found) {
    if (group.size === MAX_GROUP) break;
    const flows = layer.program.generatedFor(definition, recording)
      ? undefined
      : flowsOf(layer, definition, recording);
    if (flows !== undefined) group.set(definition, flows);
    for (const goal of flows?.flatMap((flow) => [...flow.entrances.keys()]) ?? []) {
      const procedure = goal.procedure as Procedure | undefined;
      const callee = procedure && !procedure.layered && layer.resolve(procedure);
      if (callee && callee.withCode > 0 && callee.heat >= warm) found.add(callee);
    }
  }
  return group;
}

function writeGroup(layer: Layer, group: Map<Definition, Flow[]>, recording: boolean): Generated[] {
  const unit = new Unit(layer.program, recording);
  for (const definition of group.keys()) unit.names.set(definition, unit.reserve());
  // One that is unknown now is likely to get its facts from a layer.
  const isTable = (procedure: Procedure): boolean =>
    procedure.arity <= MAX_ARITY &&
    (layer.resolve(procedure) === undefined || tableOf(layer, procedure) !== undefined);
  const exported = [...group].map(([owner, flows]) => {
    const link = (procedure: Procedure): Definition | undefined => {
      const definition =
        procedure === owner.procedure ? owner : procedure.layered ? undefined : layer.resolve(procedure);
      procedure.pinned ||= definition !== undefined && !definition.dynamic;
      // A memoized predicate is called through the interpreter.
      return definition?.repeats && definition.credit > 0 ? undefined : definition;
    };
    const plans = owner.toArray().map((clause, index) => {
      return {
        unit,
        clause,
        flow: flows[index],
        owner,
        link,
        isTable,
        functions: new Map(),
      };
    });
    const name = unit.names.get(owner) as string;
    writePredicate(name, plans);
    const args = Array.from({ length: owner.procedure.arity }, (_, index) => `args[${index}], `).join("");
    return `{ epoch: ${layer.program.epoch}, direct: ${name}, enter: (m, d, args) => ${name}(m, d, ${args}0) }`;
  });
  return unit.evaluate(`[${exported.join(", ")}]`);
}

/**
 * New code is slower than the interpreter until the engine has optimized it, and the code of hundreds of predicates
 * stays slower, since it misses the processor's cache. So where the work is spread that thin, all cool down.
 */
function standsOut(layer: Layer, hot: Definition): boolean {
  const { names, libraryNames } = layer.program;
  const all = [...names.all, ...libraryNames.all].flatMap(
    (each) => layer.usersDefinition(each) ?? each.definition ?? [],
  );
  if (all.reduce((sum, { heat }) => sum + heat, 0) <= MAX_SPREAD * hot.heat) return true;
  for (const definition of all) definition.heat = 0;
  return false;
}

/** Gives a hot predicate generated code, unless it is unsuited or the runtime forbids that. */
export function generate(layer: Layer, hot: Definition, recording: boolean): void {
  const { program } = layer;
  const group = program.mayGenerate ? groupAround(layer, hot, recording) : undefined;
  const isWorthIt = group?.size && standsOut(layer, hot);
  hot.heat = 0;
  if (!isWorthIt) return;
  try {
    const code = writeGroup(layer, group, recording);
    for (const [index, definition] of [...group.keys()].entries()) {
      definition[recording ? "generatedRecording" : "generated"] = code[index];
      definition.procedure.pinned = true;
      definition.heat = 0;
    }
  } catch (error) {
    if ((error as Error).name !== "EvalError") throw error;
    program.mayGenerate = false;
  }
}
