import {
  type Callable,
  EblError,
  integer,
  mapVariables,
  someSubterm,
  type Term,
  type Var,
  variable,
} from "@ebl/logic";
import { readGoal, type Theory } from "@ebl/prover";
import { recordError } from "../errors.ts";
import { type ArgumentType, ArgumentTypes } from "./argument-types.ts";
import { type FactSink, Field } from "./field.ts";
import { findName, foldName, ownName } from "./names.ts";
import { type CasePredicate, casePredicatesOf } from "./predicates.ts";
import { Slips } from "./slips.ts";
import { quoted, termOf, truthOf, wordOf } from "./values.ts";

/** What tells a case from the others. */
export type Key = string | number | bigint;

/** How records become cases. */
export interface MappingOptions {
  /** The goal to decide, such as `grant(Case, Amount)`. The variable `Case` is the key. */
  readonly goal: string;
  /** The field that holds the key. By default it is `id`, or else the record's number, from 1. */
  readonly key?: string | undefined;
  /** The field that holds the outcome on record. It gives no fact. */
  readonly expect?: string | undefined;
  /** Fields that are to give no fact and no warning, such as a name or an address. */
  readonly ignore?: readonly string[] | undefined;
}

/** The facts of one record. */
export interface Case {
  readonly key: Key;
  readonly facts: readonly Callable[];
}

/** An outcome on record. `value` is that of the goal's last variable, if the goal has one and holds. */
export interface Expected {
  readonly holds: boolean;
  readonly value?: Term;
}

type Fields = Record<string, unknown>;

/** Turns records into the cases of one theory and goal. */
export class CaseMapping {
  readonly theory: Theory;
  readonly options: MappingOptions;
  /** The goal, with `Case` unbound. */
  readonly goal: Term;
  readonly caseVariable: Var | undefined;
  /** What the rules do with the key. */
  readonly keyType: ArgumentType;
  /** The goal's other variables, in order, less those whose names start with `_`. */
  readonly outputs: readonly { readonly name: string; readonly variable: Var; readonly type: ArgumentType }[];
  readonly predicates: readonly CasePredicate[];
  /** Every field that a record has had, with what it means. */
  readonly seen: Map<string, Field | undefined> = new Map();
  readonly #byName: Map<string, CasePredicate[]>;
  /** The fields of the last record. The next mostly has the same, in the same order. */
  readonly #lastNames: string[] = [];
  readonly #lastFields: (Field | undefined)[] = [];
  readonly #isKey = new Map<string, boolean>();
  readonly #slips: Slips;
  #keyName: string;

  constructor(theory: Theory, options: MappingOptions) {
    const { goal, variables } = readGoal(theory, options.goal);
    const types = new ArgumentTypes(theory, goal);
    this.theory = theory;
    this.options = options;
    this.goal = goal;
    this.caseVariable = variables.get("Case");
    this.keyType = types.ofVariable(this.caseVariable ?? variable());
    this.outputs = [...variables]
      .filter(([name]) => name !== "Case" && !name.startsWith("_"))
      .map(([name, variable]) => ({ name, variable, type: types.ofVariable(variable) }));
    this.predicates = casePredicatesOf(theory, goal, types);
    this.#byName = Map.groupBy(this.predicates, ({ name }) => foldName(ownName(name)));
    this.#keyName = options.key ?? "id";
    this.#slips = new Slips(theory, goal, this.caseVariable, this.predicates, types);
    if (this.caseVariable === undefined && someSubterm(goal, (part) => part === "case"))
      throw new EblError(
        "bad-option",
        "in the `goal` option the key is the variable Case, with a capital C",
        {
          option: "goal",
        },
      );
  }

  /** What a field of this name gives facts to, if anything. */
  field(name: string): Field | undefined {
    const alike =
      this.isExpected(name) || this.isIgnored(name) ? undefined : this.#byName.get(foldName(name));
    const exact = alike?.filter((predicate) => ownName(predicate.name) === name);
    return alike && new Field(name, exact?.length ? exact : alike);
  }

  /** Notes that some record has this field. */
  see(name: string): Field | undefined {
    return this.seen.getOrInsertComputed(name, () => {
      const field = this.field(name);
      if (!field && !this.isKey(name) && !this.isExpected(name) && !this.isIgnored(name))
        this.#slips.addUnread(name);
      return field;
    });
  }

  /** Throws if a record with just these fields would be decided wrongly, for a misspelt name in it or in the rules. */
  checkNames(fields: readonly string[]): void {
    this.#slips.check(
      fields,
      fields.flatMap((name) => this.see(name)?.predicates ?? []),
    );
  }

  /** Whether a field of this name holds the key. */
  isKey(name: string): boolean {
    return this.#isKey.getOrInsertComputed(name, () => foldName(name) === foldName(this.options.key ?? "id"));
  }

  /** Whether it holds the outcome on record. */
  isExpected(name: string): boolean {
    return this.options.expect !== undefined && foldName(name) === foldName(this.options.expect);
  }

  /** Whether the `ignore` option names it. */
  isIgnored(name: string): boolean {
    return findName(this.options.ignore ?? [], name) !== undefined;
  }

  /** A record's key. `number` is its place among the records, from 1. */
  keyOf(record: object, number: number): Key {
    if (Error.isError(record)) throw record;
    if (typeof record !== "object" || record === null || Array.isArray(record))
      throw new EblError("bad-record", `a record must be an object with fields, not ${quoted(record)}`);
    let key = (record as Fields)[this.#keyName];
    if (key === undefined) {
      const name = Object.keys(record).find((each) => this.isKey(each));
      if (name === undefined && this.options.key === undefined) return number;
      this.#keyName = name ?? this.#keyName;
      key = (record as Fields)[this.#keyName];
    }
    if (typeof key === "string" ? key !== "" : Number.isSafeInteger(key)) return key as Key;
    if (typeof key === "bigint") return integer(key);
    if (typeof key === "number") return String(key);
    if (key instanceof Date) return key.toISOString();
    const fault =
      (key ?? "") === "" ? "has no key" : `has the key ${quoted(key)}, which is not text or a number`;
    throw recordError(this.#keyName, `record ${number} ${fault}`);
  }

  /** A key as the facts and the goal have it. */
  termOfKey(key: Key): Term {
    return typeof key === "string" ? wordOf(key, this.keyType, this.#keyName) : key;
  }

  /** Gives a sink the facts of a record. */
  addFacts(record: object, key: Key, sink: FactSink): void {
    const keyTerm = this.termOfKey(key);
    const names = this.#lastNames;
    const fields = this.#lastFields;
    let at = 0;
    for (const name in record) {
      if (names[at] !== name) {
        names[at] = name;
        fields[at] = this.see(name);
      }
      fields[at++]?.addFacts((record as Fields)[name], keyTerm, sink);
    }
    if (!this.#slips.isEmpty) this.checkNames(names.slice(0, at));
  }

  /** The case of a record. A value that does not fit is thrown as an error with the code `bad-record`. */
  caseOf(record: object, number = 1): Case {
    const key = this.keyOf(record, number);
    const facts: Callable[] = [];
    this.addFacts(record, key, { add: (_, fact) => facts.push(fact) });
    return { key, facts };
  }

  /** A new layer with the facts of a case, for `why`, `learn` or any query. */
  layerOf({ key, facts }: Case, theory: Theory = this.theory): Theory {
    const layer = theory.layer();
    for (const { name, arity } of this.predicates)
      if (theory.predicate(name, arity) === undefined) layer.declare(name, arity, "dynamic");
    const place = { source: `case ${key}` };
    for (const fact of facts) layer.add(fact, place);
    return layer;
  }

  /** The goal for one case. */
  goalOf(key: Key): Term {
    return mapVariables(this.goal, (each) => (each === this.caseVariable ? this.termOfKey(key) : each));
  }

  /** The outcome that a record has in the field that the `expect` option names. */
  expectedOf(record: object): Expected {
    const { expect = "" } = this.options;
    const name = Object.hasOwn(record, expect) ? expect : findName(Object.keys(record), expect);
    const value = name === undefined ? undefined : (record as Fields)[name];
    const last = this.outputs.at(-1);
    if (last !== undefined)
      return (value ?? "") === ""
        ? { holds: false }
        : { holds: true, value: termOf(value, last.type, expect) };
    if (Error.isError(value)) throw value;
    const holds = truthOf(value ?? "");
    if (holds === undefined) throw recordError(expect, `${quoted(value)} is neither yes nor no`);
    return { holds };
  }
}
