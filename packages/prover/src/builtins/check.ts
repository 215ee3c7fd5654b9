import {
  type Callable,
  compound,
  deref,
  hasFunctor,
  isAtom,
  isCallable,
  isCompound,
  isInteger,
  isNumber,
  isText,
  isVar,
  NIL,
  struct,
  type Term,
  unrollList,
  writeTerm,
} from "@ebl/logic";
import { measureList } from "@ebl/logic/internal";
import { isoError, type PrologError } from "../errors.ts";

export const instantiationError = (): PrologError => isoError("instantiation_error");
export const domainError = (domain: string, culprit: Term): PrologError =>
  isoError(struct("domain_error", domain, culprit));
export const evaluationError = (what: string): PrologError => isoError(struct("evaluation_error", what));
export const syntaxError = (reason: string): PrologError => isoError(struct("syntax_error", reason));

/** The error for an argument that is not of the type, which is an instantiation error if it is unbound. */
export function typeError(type: string, culprit: Term): PrologError {
  return isVar(culprit) ? instantiationError() : isoError(struct("type_error", type, culprit));
}

/** Says that a feature of SWI-Prolog is left out. */
export function unsupported(feature: string): PrologError {
  return isoError(struct("unsupported", feature), `${feature} are not supported`);
}

export const pair = (key: Term, value: Term): Term => compound("-", [key, value]);

// Each of these takes a dereferenced argument, and gives its value or throws the ISO error.

export function asAtom(term: Term): string {
  if (!isAtom(term)) throw typeError("atom", term);
  return term;
}

export function asCallable(term: Term): Callable {
  if (!isCallable(term)) throw typeError("callable", term);
  return term;
}

export function asInteger(term: Term): number | bigint {
  if (!isInteger(term)) throw typeError("integer", term);
  return term;
}

/** A count or position. One too large to be exact is too large to matter. */
export const asIndex = (term: Term): number => Number(asInteger(term));

export function asNatural(term: Term): number {
  if (asIndex(term) < 0) throw typeError("not_less_than_zero", term);
  return Number(term);
}

/** The same, with the error that the standard gives for an arity or a position. */
export function asCount(term: Term): number {
  if (asIndex(term) < 0) throw domainError("not_less_than_zero", term);
  return Number(term);
}

export function asList(term: Term): Term[] {
  const { items, tail } = unrollList(term);
  if (tail !== NIL) throw typeError("list", isVar(tail) ? tail : term);
  return items;
}

/** For an argument that is to be unified with a list. */
export function checkPartialList(term: Term): void {
  const { tail } = measureList(term);
  if (tail !== NIL && !isVar(tail)) throw typeError("list", term);
}

const isCharacter = (term: Term): term is string =>
  isAtom(term) && term.length === ((term.codePointAt(0) ?? 0) > 0xffff ? 2 : 1);

const isCode = (term: Term): term is number => typeof term === "number" && term >= 0 && term <= 0x10ffff;

/** One character, given as itself or as its code. */
export function asCharacter(term: Term): string {
  if (isCode(term)) return term > 0xffff ? String.fromCodePoint(term) : String.fromCharCode(term);
  if (isText(term) && isCharacter(term.value)) return term.value;
  if (!isCharacter(term)) throw typeError(isInteger(term) ? "character_code" : "character", term);
  return term;
}

/** The spelling of an atom, a string or a number. */
export function asAtomic(term: Term): string {
  return isAtom(term) ? term : spellingOf(term, "text");
}

/** The same, where the error names another type. */
export function spellingOf(term: Term, type: string): string {
  if (isAtom(term)) return term;
  if (isText(term)) return term.value;
  if (!isNumber(term)) throw typeError(type, term);
  return typeof term === "number" ? String(term) : writeTerm(term);
}

/** Any text: something atomic, or a list of characters or codes. `[]` is the empty list. */
export function asText(term: Term): string {
  if (term !== NIL && !isCompound(term)) return asAtomic(term);
  let spelling = "";
  for (const item of asList(term)) spelling += asCharacter(item);
  return spelling;
}

/** The value of `name(Value)` in a list of options. */
export function option(options: Term, name: string): Term | undefined {
  for (const item of asList(options)) {
    if (hasFunctor(item, "=", 2) && deref(item.arg0) === name) return deref(item.arg1);
    if (hasFunctor(item, name, 1)) return deref(item.arg0);
  }
  return undefined;
}

/** Refuses any option but those named, so that none is ignored. */
export function checkOptions(options: Term, domain: string, names: readonly string[]): void {
  for (const item of asList(options)) {
    if (!isCallable(item)) throw typeError("option", item);
    const name = hasFunctor(item, "=", 2)
      ? deref(item.arg0)
      : isCompound(item) && item.arity === 1 && item.name;
    if (!names.includes(name as string)) throw domainError(domain, item);
  }
}

/** The value of an option that is `true` or `false`. */
export function isSet(options: Term, name: string): boolean {
  const value = option(options, name) ?? "false";
  if (value !== "true" && value !== "false" && value !== "on" && value !== "off")
    throw typeError("bool", value);
  return value === "true" || value === "on";
}
