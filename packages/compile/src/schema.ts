// Which fields the records have, and what each holds. The compiled code checks every record against it.
import type { ArgumentType, CaseMapping, CasePredicate, Field as Mapped } from "@ebl/caseload/cases";
import { findName, plainOf, planTable, termOf } from "@ebl/caseload/internal";
import { arityOf, type Callable, EblError, hasFunctor, isFloat, isText, nameOf, type Term } from "@ebl/logic";
import { keyOf } from "@ebl/prover/internal";
import type { FieldType } from "./options.ts";
import type { Sort } from "./plan/expressions.ts";
import type { Sample } from "./sample.ts";

export const SORTS: Record<FieldType, Sort> = {
  integer: "integer",
  number: "real",
  text: "text",
  date: "integer",
  boolean: "boolean",
};

/** One value of an item, and the argument that it fills. */
export interface Part {
  /** Its property in an item, and its column in a table. */
  readonly name: string;
  readonly position: number;
  readonly type: FieldType;
  /** Its text is a string in the rules, and not an atom. */
  readonly isString: boolean;
  /** The rules' spelling of each text that the sample spells otherwise: `north` for `North`. */
  readonly spellings: ReadonlyMap<string, string>;
  /** The text that a boolean stands for. */
  readonly words?: { readonly yes: string; readonly no: string } | undefined;
}

/** How an item is written: as yes or no, as one value, or as several by name or in order. */
type Form = "flag" | "value" | "object" | "array";

/** A field of the records that gives facts to a predicate. */
export interface Field {
  readonly name: string;
  readonly form: Form;
  /** A case may have several items. In a database they are the rows of a side table. */
  readonly many: boolean;
  readonly parts: readonly Part[];
  /** Where it is in a database, unless it is a column of the records' own table. `flag` is a column of yes or no. */
  readonly side?:
    | { readonly table: string; readonly key: string; readonly flag?: string | undefined }
    | undefined;
}

/** What the sample shows of one field. */
interface Evidence {
  many: boolean;
  layout?: { readonly form: Form; readonly predicate: CasePredicate; readonly names: readonly string[] };
  readonly types: Set<FieldType | "list">[];
}

/** SQL tests for each, one after the other. */
const MOST_SPELLINGS = 500;

const isItem = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && !(value instanceof Date);
const misfit = (field: string, message: string): EblError => new EblError("bad-schema", message, { field });

/** Whether the rules take some text as a string. Compiled text is of one kind in all the records. */
export function takesStrings({ atoms, strings, otherText }: ArgumentType, name: string): boolean {
  if (otherText === "atom" ? strings.size === 0 : otherText === "string" && atoms.size === 0)
    return otherText === "string";
  throw misfit(
    name,
    `the rules compare "${name}" both with atoms and with strings. Write them all in the same quotes`,
  );
}

function typeOf(value: unknown, term: Term): FieldType | "list" {
  if (typeof value === "boolean") return "boolean";
  if (Array.isArray(value)) return "list";
  if (typeof term === "string" || isText(term)) return "text";
  return hasFunctor(term, "date", 3) ? "date" : isFloat(term) ? "number" : "integer";
}

/** The form that a field must have, as far as the rules alone can tell. */
function expectedLayout({ flag, single, predicates, name }: Mapped): NonNullable<Evidence["layout"]> {
  const predicate = predicates.find(({ reached }) => reached) ?? predicates[0];
  const { fields, positions } = predicate;
  if (predicate === single?.predicate && positions.length === 1)
    return { form: "value", predicate, names: [name] };
  if (predicate === flag) return { form: "flag", predicate, names: [] };
  return {
    form: fields ? "object" : "array",
    predicate,
    names: positions.map((at) => fields?.[at] ?? `value${at}`),
  };
}

function layoutOf(mapped: Mapped, item: unknown): Evidence["layout"] {
  const { flag, single, name, predicates } = mapped;
  let index: number | undefined;
  mapped.addFacts([item], 0, { add: (given) => (index = given) });
  if (!isItem(item)) {
    const isFlag = flag && (!single || typeof item === "boolean");
    return isFlag
      ? { form: "flag", predicate: flag, names: [] }
      : single && { form: "value", predicate: single.predicate, names: [name] };
  }
  const predicate = predicates.find((each) => each.index === index);
  if (!predicate) return undefined;
  const { fields, positions } = predicate;
  if (Array.isArray(item) && positions.length === 1)
    throw misfit(name, `the items of "${name}" are lists, which cannot be compiled`);
  if (Array.isArray(item))
    return { form: "array", predicate, names: positions.map((at) => fields?.[at] ?? `value${at}`) };
  const keys = Object.keys(item);
  return {
    form: "object",
    predicate,
    names: fields ? positions.map((at) => findName(keys, fields[at]) as string) : keys,
  };
}

const positionsOf = (
  mapped: Mapped,
  { form, predicate }: NonNullable<Evidence["layout"]>,
): readonly number[] =>
  form === "value" ? [mapped.single?.position ?? 1] : form === "flag" ? [] : predicate.positions;

function observe(mapped: Mapped, evidence: Evidence, value: unknown): void {
  evidence.many ||= Array.isArray(value);
  for (const item of Array.isArray(value) ? value : [value]) {
    const layout = item === null || item === undefined ? undefined : layoutOf(mapped, item);
    if (!layout) continue;
    evidence.layout ??= layout;
    const { form, predicate, names } = evidence.layout;
    if (form !== layout.form || predicate !== layout.predicate || String(names) !== String(layout.names))
      throw misfit(
        mapped.name,
        `the field "${mapped.name}" is written in several ways. Write it alike in every record`,
      );
    for (const [index, position] of positionsOf(mapped, layout).entries()) {
      const part = form === "value" ? item : item[form === "array" ? index : names[index]];
      evidence.types[index] ??= new Set();
      evidence.types[index].add(typeOf(part, termOf(part, predicate.types[position], mapped.name)));
    }
  }
}

export class Schema {
  readonly table: string;
  /** Undefined if the records are known by their numbers. Its type is undefined if it is not the same in all. */
  readonly key: { readonly name: string; readonly type: "integer" | "text" | undefined } | undefined;
  /** Each table, and each column as `table.column`. */
  readonly names = new Set<string>();
  readonly #fields = new Map<string, Field>();
  readonly #predicates: ReadonlySet<string>;
  readonly #types: Map<string, FieldType>;

  /** With `expectsAll`, a predicate that the sample gives no facts still has a field, as a later record may have it. */
  constructor(
    mapping: CaseMapping,
    sample: Sample,
    types: Readonly<Record<string, FieldType>>,
    expectsAll: boolean,
  ) {
    const found = new Map<string, Evidence>();
    const keyTypes = new Set<"integer" | "text">();
    let keyName: string | undefined;
    for (const [index, record] of sample.records.entries()) {
      keyTypes.add(typeof mapping.keyOf(record, index + 1) === "string" ? "text" : "integer");
      for (const [name, value] of Object.entries(record)) {
        if (mapping.isKey(name)) keyName ??= name;
        const mapped = mapping.see(name);
        if (mapped?.predicates.some(({ reached }) => reached))
          observe(
            mapped,
            found.getOrInsertComputed(name, () => ({ many: false, types: [] })),
            value,
          );
      }
    }
    mapping.checkNames([...mapping.seen.keys()]);
    if (sample.records.length === 0)
      throw misfit("", "the `cases` option has no records, and so shows no fields");
    this.table = sample.table;
    this.key =
      keyName === undefined
        ? undefined
        : { name: keyName, type: keyTypes.size === 1 ? [...keyTypes][0] : undefined };
    this.names.add(this.table).add(`${this.table}.${keyName}`);
    this.#predicates = new Set(mapping.predicates.map(keyOf));
    this.#types = new Map(Object.entries(types));
    for (const [name, evidence] of found) this.#add(mapping.field(name) as Mapped, evidence, sample);
    for (const { name, arity, reached } of expectsAll ? mapping.predicates : []) {
      const mapped = mapping.field(name);
      const isKnown = mapped?.predicates.some((each) => this.#fields.has(keyOf(each)));
      if (mapped && reached && !isKnown) this.#add(mapped, { many: arity > 2, types: [] }, sample);
    }
    for (const name of this.#types.keys())
      throw misfit(name, `the \`types\` option names "${name}", which the rules do not read`);
  }

  /** Whether a case may give facts for a goal. */
  isCaseData(goal: Callable): boolean {
    return this.#predicates.has(keyOf({ name: nameOf(goal), arity: arityOf(goal) }));
  }

  fieldOf(goal: Callable): Field | undefined {
    return this.#fields.get(keyOf({ name: nameOf(goal), arity: arityOf(goal) }));
  }

  #add(mapped: Mapped, evidence: Evidence, sample: Sample): void {
    const { name } = mapped;
    const layout = evidence.layout ?? expectedLayout(mapped);
    const table = sample.sideTables.get(name);
    const columns = table?.columns.length
      ? planTable(mapped, table.columns, table.table).columns.map(({ index }) => table.columns[index])
      : undefined;
    const parts = positionsOf(mapped, layout).map((position, index): Part => {
      const part = columns?.[index] ?? layout.names[index];
      const argument = layout.predicate.types[position];
      const expected = argument.kind === "date" ? "date" : argument.numbers ? "number" : "text";
      const type = this.#typeOf(
        layout.form === "value" ? name : `${name}.${part}`,
        evidence.types[index] ?? new Set([expected]),
      );
      const [no, yes] = [false, true].map((truth) => String(plainOf(termOf(truth, argument, name))));
      if (type === "text" && argument.dates && argument.atoms.size + argument.strings.size > 0)
        throw misfit(name, `"${name}" may hold both dates and words. Give each a field of its own`);
      const isString = (type === "text" || type === "boolean") && takesStrings(argument, name);
      const spellings = sample.spellings?.get(argument) ?? new Map();
      if (spellings.size > MOST_SPELLINGS)
        throw misfit(
          name,
          `"${name}" has over ${MOST_SPELLINGS} values that the rules spell otherwise. Spell them alike in both`,
        );
      return {
        name: part,
        position,
        type,
        isString,
        spellings,
        words: type === "boolean" ? { yes, no } : undefined,
      };
    });
    const form = table && layout.form === "array" ? "object" : layout.form;
    const isSide = evidence.many || form === "object" || form === "array";
    const side = {
      table: table?.table ?? name,
      key: table?.columns[0] ?? this.key?.name ?? "id",
      flag: form === "flag" ? (table ? columns?.[0] : name) : undefined,
    };
    const other = this.#fields.get(keyOf(layout.predicate));
    if (other)
      throw misfit(name, `the fields "${other.name}" and "${name}" mean the same. Keep one spelling`);
    const columnNames = isSide ? [side.key, side.flag, ...parts.map((part) => part.name)] : [name];
    if (isSide) this.names.add(side.table);
    for (const column of columnNames)
      if (column) this.names.add(`${isSide ? side.table : this.table}.${column}`);
    this.#fields.set(keyOf(layout.predicate), {
      name,
      form,
      many: isSide,
      parts,
      side: isSide ? side : undefined,
    });
  }

  #typeOf(name: string, seen: Set<FieldType | "list">): FieldType {
    const chosen = this.#types.get(name);
    this.#types.delete(name);
    if (chosen && !Object.hasOwn(SORTS, chosen))
      throw misfit(name, `there is no type "${chosen}". Choose from ${Object.keys(SORTS).join(", ")}`);
    if (seen.has("number")) seen.delete("integer");
    const [only] = seen;
    if (chosen || (seen.size === 1 && only !== "list")) return chosen ?? (only as FieldType);
    throw misfit(
      name,
      `"${name}" holds ${[...seen].join(" and ")} values, and a compiled field has one plain type. Mend the records, or choose one with the \`types\` option`,
    );
  }
}
