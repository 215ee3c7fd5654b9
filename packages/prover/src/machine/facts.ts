import { argAt, type Compound, deref } from "@ebl/logic";
import { ARITY, DETAIL, KIND_BITS, KIND_MASK, OPERANDS, type Page, READ, WRITE } from "../compile/code.ts";
import { type Cell, type ClauseList, clashes, SHORT } from "../database/clause-list.ts";
import { isVisible, UNNUMBERED } from "../database/stored-clause.ts";
import { FAILED, MAX_DEPTH, type Status } from "../runtime/status.ts";
import { isBoxed, isSameConstant } from "../runtime/tags.ts";
import { recordClause } from "./call.ts";
import { execute } from "./interpreter.ts";
import type { Machine } from "./machine.ts";
import { make, matchesOther, termOf } from "./operands.ts";
import type { Slots } from "./terms.ts";

/*
 * The interpreter's calls of a predicate that has only ground facts. No arguments are built: a new variable takes
 * a fact's value, and the rest of the body runs inside the loop over the table.
 */

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The facts that the indexes leave for the call at an instruction. */
export function narrowed(
  machine: Machine,
  table: ClauseList,
  page: Page,
  at: number,
  slots: Slots,
): ClauseList {
  const { words } = page;
  let list = table;
  for (let inputs = words[at + DETAIL]; inputs !== 0 && list.size > SHORT; inputs &= inputs - 1) {
    const position = lowestBit(inputs);
    const operand = words[at + OPERANDS + position];
    const given =
      (operand & KIND_MASK) === READ ? slots[operand >> KIND_BITS] : make(machine, page, operand, slots);
    list = isBoxed(given) ? list.narrow(deref(given), position + 1, 1) : list.withKey(given, position + 1);
  }
  return list;
}

export function matchesFact(machine: Machine, fact: Compound, page: Page, at: number, slots: Slots): boolean {
  const { words } = page;
  const arity = words[at + ARITY];
  for (let position = 0; position < arity; position++) {
    const operand = words[at + OPERANDS + position];
    const value = position === 0 ? fact.arg0 : position === 1 ? fact.arg1 : argAt(fact, position);
    const kind = operand & KIND_MASK;
    if (kind === WRITE) slots[operand >> KIND_BITS] = value;
    else if (kind === READ) {
      const given = slots[operand >> KIND_BITS];
      if (isBoxed(given) ? !machine.unify(given, value) : !isSameConstant(given, value)) return false;
    } else if (!matchesOther(machine, page, operand, value, slots)) return false;
  }
  return true;
}

export function recordOnly(machine: Machine, facts: ClauseList): void {
  if (facts.onlyId === UNNUMBERED) machine.note((facts.first as Cell).clause);
  else machine.record(facts.onlyId);
}

/** The first cell from here on that the call may use. */
export function nextFact(
  machine: Machine,
  from: Cell | undefined,
  generation: number,
  page: Page,
  at: number,
  slots: Slots,
): Cell | undefined {
  const { words } = page;
  let cell = from;
  const all = words[at + DETAIL];
  // The first input is the likeliest to tell the facts apart, so it is fetched once.
  const key = all === 0 ? undefined : termOf(machine, page, words[at + OPERANDS + lowestBit(all)], slots);
  const keyAt = lowestBit(all);
  for (; cell !== undefined; cell = cell.next) {
    const { clause } = cell;
    const head = clause.head as Compound;
    if (key !== undefined && clashes(keyAt === 0 ? head.arg0 : argAt(head, keyAt), key)) continue;
    let inputs = all & (all - 1);
    for (; inputs !== 0; inputs &= inputs - 1) {
      const position = lowestBit(inputs);
      if (clashes(argAt(head, position), termOf(machine, page, words[at + OPERANDS + position], slots)))
        break;
    }
    if (inputs === 0 && isVisible(clause, generation)) break;
  }
  return cell;
}

/** Runs the call at an instruction, and the rest of its body, for each fact from `first` on. */
export function scan(
  machine: Machine,
  depth: number,
  first: Cell,
  generation: number,
  page: Page,
  at: number,
  slots: Slots,
  second?: Cell,
): Status {
  if (depth > MAX_DEPTH) return machine.andThen(scan, first, generation, page, at, slots);
  const { boundary, trailTop, logTop } = machine;
  const rest = at + OPERANDS + page.words[at + ARITY];
  for (let cell = first; ;) {
    const next =
      cell === first && second !== undefined
        ? second
        : nextFact(machine, cell.next, generation, page, at, slots);
    const age = next === undefined ? -1 : ++machine.clock;
    if (next !== undefined) machine.boundary = age;
    let status: Status = FAILED;
    if (matchesFact(machine, cell.clause.head as Compound, page, at, slots)) {
      if (machine.recording) recordClause(machine, cell.clause);
      status = execute(machine, depth + 1, page, rest, slots);
    }
    if (next === undefined || machine.boundary !== age) return status;
    machine.boundary = boundary;
    if (status !== FAILED)
      return machine.orElse(age, trailTop, logTop, scan, next, generation, page, at, slots);
    machine.undo(trailTop);
    machine.logTop = logTop;
    cell = next;
  }
}
