import {
  argAt,
  type Compound,
  compound,
  deref,
  identical,
  isCompound,
  isVar,
  mapVariables,
  struct,
  type Term,
  variantKey,
} from "@ebl/logic";
import { constant, type Expression, real, type Slot, type Sort, slot } from "../plan/expressions.ts";
import type { Bindings } from "./bindings.ts";
import { DATE, FLOAT, isFloatOf, isTextOf, NUMBER, TEXT, type Value } from "./values.ts";

/** What some terms have in common, with new slots where they differ. */
export interface Shape {
  readonly term: Term;
  readonly slots: Slot[];
  /** For each of the terms, the values of the slots. */
  readonly results: Expression[][];
}

export interface ShapeOptions {
  /** A term of the same form, whose variables give the slots their names. */
  readonly names?: Term | undefined;
  /** The shape is for another relation, which cannot read this one's slots. */
  readonly crosses?: boolean;
  /** Constants get slots too, unless they are in a list. */
  readonly widens?: boolean;
  /** What stands for a variable that is free in all of the terms. Without it, they have no common shape. */
  readonly free?: (variables: readonly Term[]) => Term | undefined;
  readonly tracksFloats: boolean;
}

/** Anti-unifies the outcomes of several branches. Undefined if their forms differ, as lists of two lengths do. */
export function commonShape(
  bindings: Bindings,
  terms: readonly Term[],
  options: ShapeOptions,
): Shape | undefined {
  const slots: Slot[] = [];
  const results = terms.map((): Expression[] => []);

  function merged(values: readonly Value[], name: string): Value | undefined {
    const column = (sort: Sort, suffix: string, cell: (value: Value) => Expression): Slot => {
      for (const [index, value] of values.entries()) results[index].push(cell(value));
      slots.push(slot(name + suffix, sort));
      return slots[slots.length - 1];
    };
    const kinds = values.reduce((union, value) => union | value.kinds, 0);
    if ((kinds & TEXT) === TEXT || (kinds & DATE && kinds & NUMBER)) return undefined;
    const sort = kinds & FLOAT ? "real" : "integer";
    const numberOf = ({ number = constant(0, sort) }: Value): Expression =>
      sort === "real" ? real(number) : number;
    const number = kinds & (NUMBER | DATE) ? column(sort, "", numberOf) : undefined;
    const text =
      kinds & TEXT
        ? column("text", number ? "Text" : "", (value) => value.text ?? constant("", "text"))
        : undefined;
    const tracks = options.tracksFloats && (kinds & NUMBER) === NUMBER && values.every(isFloatOf);
    return {
      kinds,
      number,
      text,
      isText: number && text && column("boolean", "IsText", isTextOf),
      isFloat: tracks ? column("boolean", "IsFloat", (value) => isFloatOf(value) as Expression) : undefined,
    };
  }

  function staysAsItIs(term: Term, value: Value, widens: boolean): boolean {
    if (!isVar(term)) return !widens;
    const { op } = (value.number ?? value.text) as Expression;
    return !options.crosses || op === "key" || op === "parameter";
  }

  function visit(sources: readonly Term[], names: Term | undefined, widens: boolean): Term | undefined {
    const parts = sources.map(deref);
    const [first] = parts;
    const values = parts.map((part) => bindings.valueOf(part));
    if (values.every((value) => value !== undefined)) {
      if (
        parts.every((part) => identical(part, first)) &&
        staysAsItIs(first, values[0], widens && first !== "[]")
      )
        return first;
      const name = nameIn(names) ?? parts.map(nameIn).find(Boolean);
      const value = merged(values, name ?? "Value");
      return value && bindings.standIn(value, name);
    }
    if (parts.every((part) => bindings.isFree(part))) return options.free?.(parts);
    if (!options.crosses && parts.every((part) => identical(part, first))) return first;
    const compounds = parts.map((part) => bindings.expanded(part));
    const [{ name, arity }] = compounds as Compound[];
    if (!compounds.every((part) => isCompound(part) && part.name === name && part.arity === arity))
      return undefined;
    const args: Term[] = [];
    for (let index = 0; index < arity; index++) {
      const inner =
        names !== undefined && isCompound(names) && names.arity === arity ? argAt(names, index) : names;
      const arg = visit(
        compounds.map((part) => argAt(part as Compound, index)),
        inner,
        widens && name !== "[|]",
      );
      if (arg === undefined) return undefined;
      args.push(arg);
    }
    return compound(name, args);
  }

  const term = visit(terms, options.names, options.widens ?? false);
  return term === undefined ? undefined : { term, slots, results };
}

const nameIn = (term: Term | undefined): string | undefined =>
  term !== undefined && isVar(term) && !term.name?.startsWith("_") ? term.name : undefined;

/** Text that is the same for two shapes of one form, with the same kinds of value in it. */
export function shapeKey(bindings: Bindings, term: Term): string {
  const described = mapVariables(term, (variable) => {
    const value = bindings.valueOf(variable);
    const source = value?.number ?? value?.text;
    const given = source?.op === "key" || source?.op === "parameter" ? source.name : "";
    return value ? struct("$value", value.kinds, value.isFloat ? 1 : 0, given) : variable;
  });
  return variantKey(described);
}
