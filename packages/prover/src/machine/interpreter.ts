import type { Compound, Term } from "@ebl/logic";
import type { Builtin } from "../builtin.ts";
import * as ops from "../compile/code.ts";
import { ARITY, DETAIL, OPERANDS, type Page, PROCEDURE, SITE } from "../compile/code.ts";
import type { Site } from "../compile/goal.ts";
import type { ClauseList } from "../database/clause-list.ts";
import { isTable } from "../database/layer.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import { type Operation, orderOf, plus } from "../runtime/integers.ts";
import { FAILED, MAX_DEPTH, PROVED, type Status, SUSPENDED } from "../runtime/status.ts";
import { call, enter } from "./call.ts";
import { matchesFact, narrowed, nextFact, recordOnly, scan } from "./facts.ts";
import type { Machine } from "./machine.ts";
import { integerOf, matches, termOf } from "./operands.ts";
import { newSlots, type Slots } from "./terms.ts";

/** Runs a clause's byte code from an instruction to its end. */
export function execute(machine: Machine, depth: number, page: Page, start: number, slots: Slots): Status {
  const { words } = page;
  let at = start;
  let accumulator = 0;
  let mark = 0;
  // The first turn does nothing. V8 can leave a function with only its loop optimized, from the second turn on.
  for (let opcode = ops.START, word = 0; ; opcode = words[at], word = words[at + 1]) {
    switch (opcode) {
      case ops.START:
        break;
      case ops.CALL: {
        const definition = definitionAt(machine, page, at);
        const next = at + OPERANDS + words[at + ARITY];
        if (definition !== undefined && isTable(definition) && machine.fuel > 0) {
          machine.fuel--;
          const facts = narrowed(machine, definition, page, at, slots);
          if (facts.onlyHead === undefined) return lookUp(machine, depth, facts, page, at, slots);
          if (!matchesFact(machine, facts.onlyHead as Compound, page, at, slots)) return FAILED;
          if (machine.recording) recordOnly(machine, facts);
          at = next;
          break;
        }
        const status = callLiteral(machine, depth, definition, page, at, slots);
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
        const holds = Number.isNaN(accumulator)
          ? runLiteral(machine, page, at, slots)
          : matches(machine, page, words[at + OPERANDS], accumulator, slots);
        if (!holds) return FAILED;
        at += OPERANDS + 2;
        break;
      }
      case ops.COMPARE:
      case ops.TEST: {
        const otherwise = words[at + OPERANDS + 2];
        if (test(machine, page, at, slots)) at += OPERANDS + 3;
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
        const status = execute(machine, depth + 1, page, at + 3, slots);
        if (machine.boundary !== age) return status;
        machine.boundary = boundary;
        at += words[at + 2];
        if (status !== FAILED) return machine.orElse(age, trailTop, logTop, execute, page, at, slots);
        machine.undo(trailTop);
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
      case ops.PROCEED:
        return PROVED;
      default:
        return FAILED;
    }
  }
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
  const number = page.words[at + PROCEDURE];
  const last = page.definitions[number] as Definition | undefined;
  if (last !== undefined && !last.hasRival) return last;
  const definition = machine.layer.resolve(procedureAt(page, at));
  if (definition?.hasRival === false) page.definitions[number] = definition;
  return definition;
}

function lookUp(
  machine: Machine,
  depth: number,
  facts: ClauseList,
  page: Page,
  at: number,
  slots: Slots,
): Status {
  const { generation } = machine.layer.program;
  const first = nextFact(machine, facts.first, generation, page, at, slots);
  if (first?.next !== undefined) warm(machine, siteAt(page, at), facts.size);
  return first === undefined ? FAILED : scan(machine, depth, first, generation, page, at, slots);
}

function callLiteral(
  machine: Machine,
  depth: number,
  definition: Definition | undefined,
  page: Page,
  at: number,
  slots: Slots,
): Status {
  const { words } = page;
  if (words[at + SITE] >= 0) machine.setSiteIn(page, words[at + SITE]);
  const arity = words[at + ARITY];
  const args = newSlots(definition === undefined ? arity : definition.room);
  for (let index = 0; index < arity; index++)
    args[index] = termOf(machine, page, words[at + OPERANDS + index], slots);
  return definition === undefined
    ? call(machine, depth, procedureAt(page, at), args)
    : enter(machine, depth, definition, args);
}

function test(machine: Machine, page: Page, at: number, slots: Slots): boolean {
  const { words } = page;
  if (words[at] === ops.COMPARE) {
    const left = integerOf(page, words[at + OPERANDS], slots);
    const right = integerOf(page, words[at + OPERANDS + 1], slots);
    if (!Number.isNaN(left + right)) return (orderOf(left, right) & words[at + DETAIL]) !== 0;
  }
  return runLiteral(machine, page, at, slots);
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
