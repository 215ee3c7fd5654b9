import { type Compound, deref, isVar, type Term } from "@ebl/logic";
import type { Builtin } from "../builtin.ts";
import * as ops from "../compile/code.ts";
import {
  ARITY,
  DETAIL,
  KIND_BITS,
  KIND_MASK,
  OPERANDS,
  type Page,
  PROCEDURE,
  READ,
  SITE,
  WRITE,
} from "../compile/code.ts";
import type { Site } from "../compile/goal.ts";
import { SHORT } from "../database/clause-list.ts";
import { isTable } from "../database/layer.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import { type Operation, orderOf, plus } from "../runtime/integers.ts";
import { FAILED, MAX_DEPTH, PROVED, type Status, SUSPENDED } from "../runtime/status.ts";
import { isBoxed, isSameConstant, VAR } from "../runtime/tags.ts";
import { type Aggregation, beginInline, collect, finishInline } from "./builtin-call.ts";
import { call, enter, recordClause } from "./call.ts";
import { matchesFact, narrowed, nextFact, recordOnly, scan } from "./facts.ts";
import { type Frame, type Machine, negative } from "./machine.ts";
import { integerOf, make, matches, termOf } from "./operands.ts";
import { newSlots, type Slots } from "./terms.ts";

/** Runs a clause's byte code from an instruction to its end. */
export function execute(machine: Machine, depth: number, page: Page, start: number, slots: Slots): Status {
  const { words } = page;
  // Without `| 0`, V8 keeps it boxed.
  let at = start | 0;
  let accumulator = 0;
  let mark = 0;
  // The first turn does nothing. V8 can leave a function with only its loop optimized, from the second turn on.
  for (let opcode = ops.START, word = 0; ; opcode = words[at], word = words[at + 1]) {
    switch (opcode) {
      case ops.START:
        break;
      case ops.CALL: {
        let definition = page.definitions[word] as Definition | undefined;
        if (definition === undefined || definition.isAmbiguous) definition = definitionAt(machine, page, at);
        const arity = words[at + ARITY];
        const next = at + OPERANDS + arity;
        if (
          definition !== undefined &&
          definition.withCode === 0 &&
          machine.fuel > 0 &&
          isTable(definition)
        ) {
          machine.fuel--;
          if (definition.size === 0) return FAILED;
          const facts = definition.size > SHORT ? narrowed(machine, definition, page, at, slots) : definition;
          if (facts.onlyHead !== undefined) {
            if (!matchesFact(machine, facts.onlyHead as Compound, page, at, slots)) return FAILED;
            if (machine.recording) recordOnly(machine, facts);
          } else {
            const { generation } = machine.program;
            const first = nextFact(machine, facts.first, generation, page, at, slots);
            if (first === undefined) return FAILED;
            const second = first.next && nextFact(machine, first.next, generation, page, at, slots);
            if (second !== undefined) {
              warm(machine, siteAt(page, at), facts.size);
              return scan(machine, depth, first, generation, page, at, slots, second);
            }
            if (!matchesFact(machine, first.clause.head as Compound, page, at, slots)) return FAILED;
            if (machine.recording) recordClause(machine, first.clause);
          }
          at = next;
          break;
        }
        // An error in a theory's own predicate is blamed on a literal there, but a table has errors of its own.
        if ((definition?.kind !== "user" || definition.tabled) && words[at + SITE] >= 0)
          machine.setSiteIn(page, words[at + SITE]);
        const args = newSlots(definition === undefined ? arity : definition.room);
        for (let index = 0; index < arity; index++) {
          const operand = words[at + OPERANDS + index];
          args[index] =
            (operand & KIND_MASK) === READ
              ? deref(slots[operand >> KIND_BITS])
              : make(machine, page, operand, slots);
        }
        const status =
          definition === undefined
            ? call(machine, depth, procedureAt(page, at), args)
            : enter(machine, depth, definition, args);
        if (status === FAILED || words[next] === ops.PROCEED) return status;
        if (status === SUSPENDED) return machine.andThen(resume, siteAt(page, at), page, next, slots);
        at = next;
        break;
      }
      case ops.UNIFY:
        if (!matches(machine, page, words[at + 2], termOf(machine, page, word, slots), slots)) return FAILED;
        at += 3;
        break;
      case ops.LOAD:
        accumulator = integerOf(page, word, slots);
        at += 2;
        break;
      case ops.ADD:
        accumulator = plus(accumulator, integerOf(page, word, slots));
        at += 2;
        break;
      case ops.APPLY:
        accumulator = (page.shared[words[at + 2]] as Operation)(accumulator, integerOf(page, word, slots));
        at += 3;
        break;
      case ops.IS: {
        const operand = words[at + OPERANDS];
        if (Number.isNaN(accumulator)) {
          if (!runLiteral(machine, page, at, slots)) return FAILED;
        } else if ((operand & KIND_MASK) === WRITE) {
          slots[operand >> KIND_BITS] = accumulator;
        } else {
          const target = (operand & KIND_MASK) === READ ? slots[operand >> KIND_BITS] : 0;
          if (isBoxed(target) && target.tag === VAR && target.ref === undefined)
            machine.bind(target, accumulator);
          else if (!matches(machine, page, operand, accumulator, slots)) return FAILED;
        }
        at += OPERANDS + 2;
        break;
      }
      case ops.COMPARE: {
        const left = integerOf(page, words[at + OPERANDS], slots);
        const right = integerOf(page, words[at + OPERANDS + 1], slots);
        const orders = words[at + DETAIL];
        const otherwise = words[at + OPERANDS + 2];
        const holds = Number.isNaN(left + right)
          ? runLiteral(machine, page, at, slots)
          : (orderOf(left, right) & orders) !== 0;
        if (holds) at += OPERANDS + 3;
        else if (otherwise === 0) return FAILED;
        else at += otherwise;
        break;
      }
      case ops.TEST:
      case ops.BEGIN_AGGREGATE: {
        const otherwise = words[at + OPERANDS + 2];
        if (opcode === ops.TEST ? test(machine, page, at, slots) : begin(machine, page, at, slots))
          at += OPERANDS + 3;
        else if (otherwise === 0) return FAILED;
        else at += otherwise;
        break;
      }
      case ops.CUT:
        machine.cut(slots[word] as number);
        at += 2;
        break;
      case ops.FRESH:
        termOf(machine, page, word, slots);
        at += 2;
        break;
      case ops.CHOICE: {
        if (depth > MAX_DEPTH) return machine.andThen(execute, page, at, slots);
        const { boundary, trailTop, logTop } = machine;
        const age = ++machine.clock;
        machine.boundary = age;
        slots[word] = boundary;
        slots[word + 1] = age;
        slots[word + 2] = 0;
        const status = execute(machine, depth + 1, page, at + 4, slots);
        if (machine.boundary !== age) return status;
        machine.boundary = boundary;
        const step = words[at + 3] === 0 ? execute : executeElse;
        at += words[at + 2];
        if (status !== FAILED) return machine.orElse(age, trailTop, logTop, step, page, at, slots);
        if (machine.trailTop !== trailTop) machine.undo(trailTop);
        machine.logTop = logTop;
        break;
      }
      case ops.SIDE:
        if (machine.recording) machine.record(word);
        at += 2;
        break;
      case ops.MARK:
        mark = machine.logTop;
        at++;
        break;
      case ops.REWIND:
        machine.logTop = mark;
        at++;
        break;
      case ops.SOFTEN:
        slots[word + 2] = slots[word + 1];
        if (machine.boundary === slots[word + 1]) machine.cut(slots[word] as number);
        at += 2;
        break;
      case ops.UNLESS_SOFTENED:
        if (slots[word + 2] !== 0) return FAILED;
        at += 2;
        break;
      case ops.JUMP:
        at += word;
        break;
      case ops.UNLESS_RECORDING:
        at += machine.recording ? 2 : word;
        break;
      case ops.COLLECT:
        return collect(machine, depth, slots[word] as unknown as Aggregation);
      case ops.FINISH_AGGREGATE:
        if (!finishInline(machine, slots[word] as unknown as Aggregation)) return FAILED;
        at += 2;
        break;
      case ops.PROCEED:
        return PROVED;
      default:
        return FAILED;
    }
  }
}

const executeElse = negative<typeof execute>((machine, depth, page, start, slots) =>
  execute(machine, depth, page, start, slots),
);

/** Whether a choice is the else of a soft cut whose condition has had an answer, so that it can only fail. */
export function isSoftened({ step, a, b, c }: Frame): boolean {
  if (step !== executeElse) return false;
  const { words } = a as Page;
  const at = words[b as number] === ops.SIDE ? (b as number) + 2 : (b as number);
  return words[at] === ops.UNLESS_SOFTENED && (c as Slots)[words[at + 1] + 2] !== 0;
}

/** A clause that is called once but backtracked into again and again is hot too. */
function warm(machine: Machine, site: Site | undefined, heat: number): void {
  const owner = site && machine.layer.resolve(site.owner as Procedure);
  if (owner !== undefined) owner.heat += heat;
}

/** Goes on after the call at a site. */
export function resume(
  machine: Machine,
  depth: number,
  site: Site | undefined,
  page: Page,
  at: number,
  slots: Slots,
): Status {
  warm(machine, site, 1);
  return execute(machine, depth, page, at, slots);
}

const siteAt = ({ words, refs }: Page, at: number): Site | undefined =>
  words[at + SITE] < 0 ? undefined : (refs[words[at + SITE]] as Site);
const procedureAt = ({ words, shared }: Page, at: number): Procedure =>
  shared[words[at + PROCEDURE]] as Procedure;

function definitionAt(machine: Machine, page: Page, at: number): Definition | undefined {
  const definition = machine.layer.resolve(procedureAt(page, at));
  if (definition?.isAmbiguous === false) page.definitions[page.words[at + PROCEDURE]] = definition;
  return definition;
}

function test(machine: Machine, page: Page, at: number, slots: Slots): boolean {
  const { words } = page;
  const which = words[at + DETAIL];
  const left = termOf(machine, page, words[at + OPERANDS], slots);
  if (which === ops.IS_VAR || which === ops.IS_NONVAR) return isVar(left) === (which === ops.IS_VAR);
  const right = termOf(machine, page, words[at + OPERANDS + 1], slots);
  if (which !== 0 && (typeof left !== "object" || typeof right !== "object"))
    return isSameConstant(left, right) === (which === ops.ARE_IDENTICAL);
  return runDeterministic(machine, procedureAt(page, at), siteAt(page, at), left, right);
}

function begin(machine: Machine, page: Page, at: number, slots: Slots): boolean {
  const { words } = page;
  const template = termOf(machine, page, words[at + OPERANDS], slots);
  const result = termOf(machine, page, words[at + OPERANDS + 1], slots);
  const aggregation = beginInline(machine, procedureAt(page, at), siteAt(page, at), template, result);
  slots[words[at + DETAIL]] = aggregation as unknown as Term;
  return aggregation !== undefined;
}

function runLiteral(machine: Machine, page: Page, at: number, slots: Slots): boolean {
  const { words } = page;
  return runDeterministic(
    machine,
    procedureAt(page, at),
    siteAt(page, at),
    termOf(machine, page, words[at + OPERANDS], slots),
    termOf(machine, page, words[at + OPERANDS + 1], slots),
  );
}

/** Runs a pure built-in that has one answer at most, on one or two dereferenced arguments. */
export function runDeterministic(
  machine: Machine,
  procedure: Procedure,
  site: Site | undefined,
  left: Term,
  right: Term,
): boolean {
  if (site !== undefined) machine.site = site;
  machine.running = procedure;
  const builtin = machine.layer.resolve(procedure)?.builtin as Builtin;
  return builtin.run(machine, left, right) === true;
}
