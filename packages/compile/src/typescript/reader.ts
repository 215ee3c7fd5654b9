// The part of a module that checks a record, and puts its fields into the form that the predicates read.
import type { Decision } from "../decision.ts";
import type { Names } from "../names.ts";
import type { FieldType } from "../options.ts";
import { type Field, type Part, SORTS } from "../schema.ts";
import { TYPES } from "./expressions.ts";
import { block, indented, literal, member, property, tuple, typed, when } from "./syntax.ts";

const READERS: Record<FieldType, string> = {
  integer: "readInteger",
  number: "readNumber",
  text: "readText",
  date: "readDate",
  boolean: "readBoolean",
};

const ODD_ITEMS: Partial<Record<FieldType, string>> = {
  integer: "!Number.isSafeInteger(item)",
  text: 'typeof item !== "string"',
};

const writtenType = (type: FieldType): string => (type === "date" ? "string | Date" : TYPES[SORTS[type]]);

function itemType({ form, parts }: Field): string {
  if (form === "flag") return "boolean";
  if (form === "value") return writtenType(parts[0].type);
  if (form === "array")
    return `readonly [${parts.map(({ type }) => `${writtenType(type)} | null`).join(", ")}]`;
  return `{ ${parts.map(({ name, type }) => `${property(name)}: ${writtenType(type)} | null`).join("; ")} }`;
}

const factType = ({ parts }: Field): string =>
  parts.length > 0 ? tuple(parts.map(({ type }) => TYPES[SORTS[type]])) : "boolean";

/** Gives the code that reads one value, from the code of its source and its name for messages. */
type ValueReader = (part: Part, source: string, label: string) => string;

/** Reads a field that has many items. One with an empty part gives no fact. */
function itemsReader(field: Field, name: string, readValue: ValueReader): string {
  const { form, parts } = field;
  const label = literal(field.name);
  const reads = parts.map((part, index) => {
    const source =
      form === "value" ? "item" : form === "array" ? `item[${index}]` : member("item", part.name);
    return `const part${index} = ${readValue(part, source, form === "value" ? field.name : `${field.name}.${part.name}`)};`;
  });
  const values = parts.map((_, index) => `part${index}`);
  const misfits =
    form === "array"
      ? `!Array.isArray(item) || item.length !== ${parts.length}`
      : ['typeof item !== "object"', ...parts.map((part) => `!(${literal(part.name)} in item)`)].join(" || ");
  const expected = literal(`items with ${parts.map((part) => part.name).join(", ")}`);
  const refusing = `if (${misfits}) misfit(${label}, JSON.stringify(item), ${expected});`;
  const isWhole = values.map((value) => `${value} !== undefined`).join(" && ");
  const loop = [
    "if (item === undefined || item === null) continue;",
    ...(form === "array" ? [refusing] : []),
    ...reads,
    form === "flag"
      ? `if (readFlag(item, ${label})) rows.push(true);`
      : `if (${isWhole}) rows.push(${tuple(values)});`,
    ...(form === "object" ? [`else ${refusing}`] : []),
  ];
  // A list that is already as it should be needs no copy.
  const isOdd = form === "value" && parts[0].spellings.size === 0 && ODD_ITEMS[parts[0].type];
  const rows = `${factType(field)}[]`;
  return block(`function ${name}(value${typed(": unknown")})${typed(`: ${rows}`)}`, [
    ...(isOdd ? [`if (Array.isArray(value) && value.findIndex((item) => ${isOdd}) < 0) return value;`] : []),
    `const rows${typed(`: ${rows}`)} = [];`,
    ...block("for (const item of Array.isArray(value) ? value : [value])", loop),
    "return rows;",
  ]).join("\n");
}

/** `fields` has each field's property in `Facts`. Gives the types, and the code. */
export function printReader(
  decision: Decision,
  fields: ReadonlyMap<Field, string>,
  names: Names,
  isTabled: boolean,
): { types: string; code: string[] } {
  const { schema, readsKey, parameters } = decision;
  const record: string[] = [];
  const facts: string[] = [];
  const values: string[] = [];
  const code: string[] = [];
  const add = (name: string, type: string, value: string): void => {
    facts.push(`${name}: ${type};`);
    values.push(`${name}: ${value},`);
  };
  const readValue: ValueReader = ({ type, spellings }, source, label) => {
    const value = `${READERS[type]}(${source}, ${literal(label)})`;
    if (type !== "text" || spellings.size === 0) return value;
    const table = names.fresh(`${label}_spellings`.toUpperCase());
    const pairs = Array.from(spellings, (pair) => `[${pair.map((text) => literal(text)).join(", ")}],`);
    code.push([`const ${table} = new Map([`, ...indented(pairs), "]);"].join("\n"));
    return `respelt(${value}, ${table})`;
  };
  const required = (type: FieldType, source: string, name: string): string =>
    `${READERS[type]}(${source}, ${literal(name)}) ?? misfit(${literal(name)}, undefined, "given")`;
  // A record need not have a field of its own for what every object inherits.
  const sourceOf = (name: string): string =>
    name in Object.prototype
      ? `Object.getOwnPropertyDescriptor(record, ${literal(name)})?.value`
      : member("record", name);

  if (readsKey && schema.key?.type) {
    const { name, type } = schema.key;
    record.push(`${property(name)}: ${TYPES[type]};`);
    add("key", TYPES[type], required(type, sourceOf(name), name));
  } else if (schema.key) record.push(`${property(schema.key.name)}?: string | number;`);
  if (parameters.length > 0) {
    const given = parameters.map(
      ({ name, sort }) => `${property(name)}: ${required(sort as FieldType, member("given", name), name)}`,
    );
    add("given", "Given", `{ ${given.join(", ")} }`);
  }
  if (isTabled) add("tables", "Map<string, Tables>", "new Map()");
  for (const [field, name] of fields) {
    const type = itemType(field);
    if (!(field.name in Object.prototype) && field.name !== schema.key?.name)
      record.push(
        `${property(field.name)}?: ${field.many ? `ReadonlyArray<${type}> | ` : ""}${type} | null;`,
      );
    if (field.many) {
      const reader = names.fresh(`read_${field.name}`);
      code.push(itemsReader(field, reader, readValue));
      add(name, `${factType(field)}[]`, `${reader}(${sourceOf(field.name)})`);
    } else {
      const [part] = field.parts;
      add(
        name,
        `${factType(field)}${part ? " | undefined" : ""}`,
        part
          ? readValue(part, sourceOf(field.name), field.name)
          : `readFlag(${sourceOf(field.name)}, ${literal(field.name)})`,
      );
    }
  }

  const absent = [...fields.keys()].map(({ name }) => `${sourceOf(name)} === undefined`);
  const read = [...fields.keys()].map(({ name }) => literal(name));
  const given = parameters.length > 0 ? `, given${typed(": Given")}` : "";
  const types = [
    block("/** A record. A field that is missing or null gives no fact. */\nexport interface Case", record),
    ...(parameters.length > 0
      ? [
          block(
            "export interface Given",
            parameters.map(({ name, sort }) => `${property(name)}: ${TYPES[sort]};`),
          ),
        ]
      : []),
    block("interface Facts", facts),
  ];
  const reader = block(`function readFacts(record${typed(": Case")}${given})${typed(": Facts")}`, [
    'if (typeof record !== "object" || record === null || Array.isArray(record)) misfit("a record", record, "an object");',
    ...(absent.length > 0 ? when(absent.join(" || "), ["checkSpelling(record, KNOWN_FIELDS, FIELDS);"]) : []),
    "return {",
    ...indented(values),
    "};",
  ]);
  return {
    types: types.map((lines) => lines.join("\n")).join("\n\n"),
    code: [
      ...(read.length > 0
        ? [
            `const FIELDS${typed(": string[]")} = [${read.join(", ")}];\nconst KNOWN_FIELDS = new Set(FIELDS);`,
          ]
        : []),
      reader.join("\n"),
      ...code,
    ],
  };
}
