import type { Decision } from "../decision.ts";
import { commented, Names } from "../names.ts";
import { slotsIn } from "../plan/expressions.ts";
import { conjunctsOf, goalsIn, type Output, type Relation, type Table } from "../plan/goals.ts";
import { type Place, sourceOf } from "../refusal.ts";
import type { Field } from "../schema.ts";
import { Body, type Module, typeOf } from "./body.ts";
import { choice, TIGHT, TYPES, tight, within } from "./expressions.ts";
import { printReader } from "./reader.ts";
import { HELPER_NAMES, helpersFor } from "./runtime.ts";
import { block, indented, literal, property, RESERVED, typed } from "./syntax.ts";

const OWN_NAMES = [
  "decide",
  "facts",
  "record",
  "given",
  "readFacts",
  "FIELDS",
  "KNOWN_FIELDS",
  "Case",
  "Facts",
  "Given",
  "Outcome",
];

const citation = (place: Place): string =>
  `/** ${commented([place.predicate, sourceOf(place)].filter(Boolean).join(", "))} */`;

/** Names each relation, field and table as it is first met. */
class Declarations implements Module {
  readonly names = new Names([...RESERVED, ...HELPER_NAMES, ...OWN_NAMES]);
  readonly fields = new Map<Field, string>();
  readonly relations = new Map<Relation, string>();
  readonly tables: string[] = [];
  readonly #properties = new Names(["key", "given", "tables", "__proto__"]);
  readonly #constants = new Map<string, string>();

  functionOf(relation: Relation): string {
    return this.relations.getOrInsertComputed(relation, () => this.names.fresh(relation.name));
  }

  fieldOf(field: Field): string {
    return `facts.${this.fields.getOrInsertComputed(field, () => this.#properties.fresh(field.name))}`;
  }

  tableOf({ place, columns, rows }: Table, matched: readonly number[]): string {
    const row = `[${columns.map(({ sort }) => TYPES[sort]).join(", ")}]`;
    const stem = place.predicate.replace(/\/\d+$/, "").toUpperCase();
    const constant = (name: string, type: string, value: string, comment: string): string =>
      this.#constants.getOrInsertComputed(`${type} ${value}`, () => {
        const fresh = this.names.fresh(name);
        this.tables.push(`${comment}const ${fresh}${typed(`: ${type}`)} = ${value};`);
        return fresh;
      });
    const cells = rows.map((values) => `[${values.map(({ value }) => literal(value)).join(", ")}],`);
    const all = constant(stem, `${row}[]`, ["[", ...indented(cells), "]"].join("\n"), `${citation(place)}\n`);
    if (matched.length === 0) return all;
    const type = matched.reduceRight(
      (inner, column) => `Map<${TYPES[columns[column].sort]}, ${inner}>`,
      `${row}[]`,
    );
    return constant(`${all}_INDEX`, type, `indexed(${all}, [${matched.join(", ")}])`, "");
  }
}

function printFunction(relation: Relation, module: Declarations): string {
  const { inputs, body: branch, traits, tabledIn, place } = relation;
  const name = module.functionOf(relation);
  const body = new Body(module);
  const names = inputs.map((input) => body.declare(input));
  const parameters = [
    `facts${typed(": Facts")}`,
    ...inputs.map(({ sort }, index) => names[index] + typed(`: ${TYPES[sort]}`)),
  ];
  const one = branch.results.length > 0 ? typeOf(branch.results) : "boolean";
  const type = typed(
    `: ${traits.many ? `Iterable<${one}>` : one + (traits.fails && branch.results.length > 0 ? " | undefined" : "")}`,
  );
  let lines = body.closed(body.functionBody(branch, traits.many), traits);
  if (tabledIn)
    lines = block(
      `return tabled(facts.tables, ${literal(tabledIn)}, [${[literal(name), ...names].join(", ")}], function* ()${type}`,
      lines,
      "});",
    );
  return [
    citation(place),
    ...block(
      `function${traits.many && !tabledIn ? "*" : ""} ${name}(${parameters.join(", ")})${type}`,
      lines,
    ),
  ].join("\n");
}

function printOutput({ number, text, isText, isDate }: Output, body: Body): string {
  // Adding 0 turns -0 into 0.
  const asNumber =
    number &&
    tight(
      isDate
        ? `showDate(${body.print(number).text})`
        : `${within(body.print(number), TIGHT)}${number.op === "constant" ? "" : " + 0"}`,
    );
  const asText = text && body.print(text);
  const value =
    asNumber && asText && isText ? choice(body.print(isText), asText, asNumber) : (asNumber ?? asText);
  return value?.text ?? "";
}

/** The module's code, with its types marked. `decide` is its one export. */
export function printModule(decision: Decision, exported: string): string {
  const { goal, outputs, parameters, text } = decision;
  const module = new Declarations();
  // Functions are named first, so that no variable hides one.
  for (const each of goalsIn(goal)) if (each.op === "call") module.functionOf(each.relation);
  const body = new Body(module);
  const outcome = (): string[] => [
    `return {${outputs.map((output) => ` ${property(output.name)}: ${printOutput(output, body)}`).join(",")} };`,
  ];
  const reads = slotsIn(outputs.flatMap(({ number, text, isText }) => [number, text, isText]));
  const lines = body.statements(conjunctsOf(goal), { lines: outcome, reads, returns: true, isShort: true });
  const given = parameters.length > 0;
  const decide = block(
    `${exported}function decide(record${typed(": Case")}${given ? `, given${typed(": Given")}` : ""})${typed(": Outcome | undefined")}`,
    [
      `const facts = readFacts(record${given ? ", given" : ""});`,
      ...lines,
      ...(/^(?:return|throw) /.test(lines.at(-1) ?? "") ? [] : ["return undefined;"]),
    ],
  );

  const functions: string[] = [];
  for (const relation of module.relations.keys()) functions.push(printFunction(relation, module));
  const reader = printReader(
    decision,
    module.fields,
    module.names,
    module.relations.keys().some(({ tabledIn }) => tabledIn),
  );
  const outcomeType = outputs.map(
    ({ name, number, text, isDate }) =>
      `${property(name)}: ${number && !isDate ? (text ? "number | string" : "number") : "string"};`,
  );
  const parts = [
    `// Decides ${commented(text)}. ebl compiled it from Prolog: change the rules, and compile them again.`,
    typed(`${reader.types}\n\n${block("export interface Outcome", outcomeType).join("\n")}`),
    `/** The goal's values, or undefined if it does not hold. */\n${decide.join("\n")}`,
    ...functions,
    ...module.tables,
    ...reader.code,
  ];
  return `${[...parts, ...helpersFor(parts.join("\n"))].join("\n\n")}\n`;
}
