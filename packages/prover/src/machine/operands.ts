import { deref, type Term } from "@ebl/logic";
import {
  ANY,
  ATOM,
  INTEGER,
  KIND_BITS,
  KIND_MASK,
  type Page,
  READ,
  TEMPLATE,
  templateAt,
  WRITE,
} from "../compile/code.ts";
import type { Bindings } from "../runtime/bindings.ts";
import { isBoxed, VAR } from "../runtime/tags.ts";
import { build, evaluate, match, type Slots } from "./terms.ts";

/* What `terms.ts` does for a template, for an operand of the byte code. Each keeps its commonest case small enough to be inlined. */

/** The operand's term, dereferenced. */
export const termOf = (machine: Bindings, page: Page, operand: number, slots: Slots): Term =>
  (operand & KIND_MASK) === READ ? deref(slots[operand >> KIND_BITS]) : make(machine, page, operand, slots);

export function make(machine: Bindings, page: Page, operand: number, slots: Slots): Term {
  const kind = operand & KIND_MASK;
  if (kind === INTEGER) return operand >> KIND_BITS;
  if (kind === ATOM) return page.shared[operand >> KIND_BITS] as string;
  if (kind === TEMPLATE) return build(machine, templateAt(page, operand), slots);
  const variable = machine.fresh();
  if (kind === WRITE) slots[operand >> KIND_BITS] = variable;
  return variable;
}

export function matches(machine: Bindings, page: Page, operand: number, term: Term, slots: Slots): boolean {
  const kind = operand & KIND_MASK;
  if (kind === READ) return machine.unify(slots[operand >> KIND_BITS], term);
  if (kind !== WRITE) return matchesOther(machine, page, operand, term, slots);
  slots[operand >> KIND_BITS] = term;
  return true;
}

export function matchesOther(
  machine: Bindings,
  page: Page,
  operand: number,
  term: Term,
  slots: Slots,
): boolean {
  const kind = operand & KIND_MASK;
  if (kind === TEMPLATE) return match(machine, templateAt(page, operand), term, slots);
  return kind === ANY || machine.unify(make(machine, page, operand, slots), term);
}

/** The operand's value as a small integer, or NaN. */
export function integerOf(page: Page, operand: number, slots: Slots): number {
  const kind = operand & KIND_MASK;
  if (kind === INTEGER) return operand >> KIND_BITS;
  if (kind !== READ) return kind === TEMPLATE ? evaluate(templateAt(page, operand), slots) : Number.NaN;
  let value: Term | undefined = slots[operand >> KIND_BITS];
  while (typeof value !== "number") {
    // In `X < X` with a new variable, the slot is still empty.
    if (value === undefined || !isBoxed(value) || value.tag !== VAR) return Number.NaN;
    value = value.ref;
  }
  return value;
}
