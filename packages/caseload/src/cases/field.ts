import { type Callable, compound, isText, type Term } from "@ebl/logic";
import { compoundOf } from "@ebl/logic/internal";
import { ensureRoom } from "@ebl/prover/internal";
import { recordError } from "../errors.ts";
import type { ArgumentType } from "./argument-types.ts";
import { findName, isMisspelling } from "./names.ts";
import type { CasePredicate } from "./predicates.ts";
import { quoted, termOf, truthOf } from "./values.ts";

/** Takes the facts of a case, each with the index of its predicate. */
export interface FactSink {
  /** `index` is that of the predicate among those of the mapping. */
  add(index: number, fact: Callable): void;
}

/** A field with more texts than this holds names or ids, and not a few categories. */
const MOST_JUDGED = 200;

/** For more items than these, the heap is asked first whether it has room for their facts. */
const MANY_ITEMS = 50_000;
const FACT_BYTES = 250;

const isItem = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && !(value instanceof Date) && !Error.isError(value);

/** A field of the records, and the predicates of its name. The shape of a value chooses among them. */
export class Field {
  readonly name: string;
  readonly predicates: readonly CasePredicate[];
  /** For yes or no: `jobseeker(Key)`, or a predicate with no arguments. */
  readonly flag: CasePredicate | undefined;
  /** For one value, such as `age(Key, 40)`, and the argument that it fills. */
  readonly single: { readonly predicate: CasePredicate; readonly position: number } | undefined;
  /** Some item had no value in one of its fields, and so gave no fact. */
  hadGap = false;
  /** Texts that the rules never mention, for an argument at which they mention others. Each has the one that it is nearly. */
  readonly nearMisses: Map<string, string> = new Map();
  readonly #judged = new Set<string>();
  /** The predicate that a plain number or text fills, if that is all there is to it. Most fields have one. */
  readonly #plain: CasePredicate | undefined;

  constructor(name: string, predicates: readonly CasePredicate[]) {
    this.name = name;
    this.predicates = predicates;
    this.flag = predicates.find(({ arity }) => arity <= 1);
    const declared = predicates.find(({ positions }) => positions.length === 1);
    const predicate = declared ?? predicates.find(({ arity }) => arity === 2);
    this.single = predicate && { predicate, position: declared?.positions[0] ?? 1 };
    this.#plain = predicate?.arity === 2 && this.single?.position === 1 ? predicate : undefined;
  }

  /** Gives the sink the facts that a value stands for. */
  addFacts(value: unknown, key: Term, sink: FactSink): void {
    const plain = this.#plain;
    if (plain !== undefined && (typeof value === "number" || typeof value === "string"))
      sink.add(
        plain.index,
        compoundOf(plain.name, 2, key, this.#termOf(value, plain.types[1]), 0, undefined),
      );
    else if (!Array.isArray(value)) this.#addItem(value, key, sink);
    else {
      if (value.length > MANY_ITEMS) ensureRoom(FACT_BYTES * value.length, `the field "${this.name}"`);
      for (let at = 0; at < value.length; at++) this.#addItem(value[at], key, sink);
    }
  }

  #addItem(value: unknown, key: Term, sink: FactSink): void {
    if (value === null || value === undefined) return;
    const { flag, single } = this;
    if (isItem(value) && this.#addParts(value, key, sink)) return;
    if (flag !== undefined && (single === undefined || typeof value === "boolean")) {
      const truth = typeof value === "boolean" ? value : truthOf(value);
      if (truth === undefined) throw this.#misfit(value);
      if (truth)
        sink.add(flag.index, flag.arity === 0 ? flag.name : compoundOf(flag.name, 1, key, 0, 0, undefined));
      return;
    }
    if (single === undefined) throw this.#misfit(value);
    const { predicate, position } = single;
    const term = this.#termOf(value, predicate.types[position]);
    const { name, arity, index } = predicate;
    if (arity === 2 && position === 1) sink.add(index, compoundOf(name, 2, key, term, 0, undefined));
    else sink.add(index, compound(name, new Array<Term>(arity).fill(key).with(position, term)));
  }

  /** An item with several parts: an object, or an array in the order of the arguments. False if it fits nothing. */
  #addParts(item: Record<string, unknown>, key: Term, sink: FactSink): boolean {
    for (const predicate of this.predicates) {
      const { name, arity, positions, types } = predicate;
      const values = partsOf(item, predicate);
      if (values === undefined) continue;
      const args = new Array<Term>(arity);
      for (let position = 0; position < arity; position++) args[position] = key;
      for (let at = 0; at < positions.length; at++) {
        if (values[at] === null || values[at] === undefined) {
          this.hadGap = true;
          return true;
        }
        args[positions[at]] = this.#termOf(values[at], types[positions[at]]);
      }
      sink.add(predicate.index, compound(name, args));
      return true;
    }
    if (Array.isArray(item) || this.predicates.every(({ fields }) => fields === undefined)) return false;
    throw this.#misfit(item);
  }

  #termOf(value: unknown, type: ArgumentType): Term {
    const term = termOf(value, type, this.name);
    const text = isText(term) ? term.value : term;
    if (typeof text === "string" && type.atoms.size + type.strings.size > 0) this.#judge(text, type);
    return term;
  }

  #judge(text: string, { atoms, strings }: ArgumentType): void {
    const judged = this.#judged;
    if (atoms.has(text) || strings.has(text) || judged.size === MOST_JUDGED || judged.has(text)) return;
    if (atoms.size + strings.size > MOST_JUDGED) return;
    judged.add(text);
    const meant = [...atoms, ...strings].find((word) => isMisspelling(text, word));
    if (meant !== undefined) this.nearMisses.set(text, meant);
  }

  #misfit(value: unknown): unknown {
    if (Error.isError(value)) return value;
    const { name, arity, fields, positions } =
      this.predicates.find((each) => each.fields) ?? this.predicates[0];
    if (fields !== undefined && positions.length > 0) {
      const needed = positions.map((position) => fields[position]).join(", ");
      return recordError(this.name, `${quoted(value)} must have the fields ${needed}`);
    }
    if (arity <= 1)
      return recordError(this.name, `${quoted(value)} is neither yes nor no, as ${name}/${arity} needs`);
    const names =
      isItem(value) && !Array.isArray(value) ? Object.keys(value) : positions.map((at) => `field${at}`);
    return recordError(
      this.name,
      `${quoted(value)} does not fit ${name}/${arity}. Give a list of objects, and name their fields in the theory: case_fields(${name}(case, ${names.join(", ")})).`,
    );
  }
}

/** An item's values for the arguments that it fills, or undefined if it does not fit the predicate. */
function partsOf(item: Record<string, unknown>, { fields, positions }: CasePredicate): unknown[] | undefined {
  if (Array.isArray(item)) return positions.length > 1 && item.length === positions.length ? item : undefined;
  if (positions.length === 0) return undefined;
  if (fields === undefined) {
    // An object with one field needs no order.
    const values = Object.values(item);
    return positions.length === 1 && values.length === 1 ? values : undefined;
  }
  const values = new Array<unknown>(positions.length);
  for (let at = 0; at < positions.length; at++) {
    const wanted = fields[positions[at]];
    const name = Object.hasOwn(item, wanted) ? wanted : findName(Object.keys(item), wanted);
    if (name === undefined) return undefined;
    values[at] = item[name];
  }
  return values;
}
