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
import { build, evaluate, match, type Slots } from "./terms.ts";

/* What `terms.ts` does for a template, for an operand of the byte code. Each keeps its commonest case small enough to be inlined. */

/** The operand's term, dereferenced. */
export const termOf = (machine: Bindings, page: Page, operand: number, slots: Slots): Term =>
  (operand & KIND_MASK) === READ ? deref(slots[operand >> KIND_BITS]) : make(machine, page, operand, slots);

function make(machine: Bindings, page: Page, operand: number, slots: Slots): Term {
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
  if (kind === READ)
    return slots[operand >> KIND_BITS] === term || machine.unify(slots[operand >> KIND_BITS], term);
  if (kind !== WRITE) return matchesOther(machine, page, operand, term, slots);
  slots[operand >> KIND_BITS] = term;
  return true;
}

function matchesOther(machine: Bindings, page: Page, operand: number, term: Term, slots: Slots): boolean {
  const kind = operand & KIND_MASK;
  if (kind === TEMPLATE) return match(machine, templateAt(page, operand), term, slots);
  return kind === ANY || machine.unify(make(machine, page, operand, slots), term);
}

/** The operand's value as a small integer, or NaN. */
export function integerOf(page: Page, operand: number, slots: Slots): number {
  const kind = operand & KIND_MASK;
  const value = kind === READ ? slots[operand >> KIND_BITS] : undefined;
  if (typeof value === "number") return value;
  return kind === INTEGER ? operand >> KIND_BITS : otherInteger(page, operand, value, slots);
}

function otherInteger(page: Page, operand: number, held: Term | undefined, slots: Slots): number {
  if (held === undefined)
    return (operand & KIND_MASK) === TEMPLATE ? evaluate(templateAt(page, operand), slots) : Number.NaN;
  const value = deref(held);
  return typeof value === "number" ? value : Number.NaN;
}
