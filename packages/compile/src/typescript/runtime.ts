import { typed } from "./syntax.ts";

/** The helpers that a module may need. Each is printed only if it is used. Types stand between « and ». */
const HELPERS: Record<string, string> = {
  NONE: "const NONE«: readonly never[]» = [];",
  misfit: `function misfit(field«: string», value«: unknown», kind«: string»)«: never» {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new TypeError(\`\${field} must be \${kind}, not \${shown}\`);
}`,
  readInteger: `function readInteger(value«: unknown», field«: string»)«: number | undefined» {
  if (Number.isSafeInteger(value)) return value« as number»;
  if (typeof value === "bigint") return exact(Number(value));
  return value === undefined || value === null ? undefined : misfit(field, value, "an integer");
}`,
  readNumber: `function readNumber(value«: unknown», field«: string»)«: number | undefined» {
  if (typeof value === "number" || typeof value === "bigint") return exact(Number(value));
  return value === undefined || value === null ? undefined : misfit(field, value, "a number");
}`,
  readText: `function readText(value«: unknown», field«: string»)«: string | undefined» {
  if (typeof value === "string") return value;
  return value === undefined || value === null ? undefined : misfit(field, value, "text");
}`,
  respelt: `/** Text as the rules spell it. */
function respelt(text«: string | undefined», spellings«: ReadonlyMap<string | undefined, string>»)«: string | undefined» {
  return spellings.get(text) ?? text;
}`,
  readBoolean: `function readBoolean(value«: unknown», field«: string»)«: boolean | undefined» {
  if (typeof value === "boolean") return value;
  return value === undefined || value === null ? undefined : misfit(field, value, "true or false");
}`,
  readFlag: `function readFlag(value«: unknown», field«: string»)«: boolean» {
  if (typeof value === "boolean") return value;
  const word = String(value ?? "").toLowerCase();
  if (typeof value !== "object" && /^(true|yes|y|t|1)$/.test(word)) return true;
  return /^(false|no|n|f|0|)$/.test(word) ? false : misfit(field, value, "yes or no");
}`,
  readDate: `/** A day as a number such as 20270403. A Date must be a midnight, local or in UTC. */
function readDate(value«: unknown», field«: string»)«: number | undefined» {
  if (value === undefined || value === null) return undefined;
  let time = typeof value === "string" && /^\\d{4}-\\d\\d-\\d\\d$/.test(value) ? Date.parse(value) : Number.NaN;
  if (value instanceof Date) {
    const local = value.getTime() - value.getTimezoneOffset() * 60_000;
    time = local % 86_400_000 === 0 ? local : value.getTime();
  }
  const day = time % 86_400_000 === 0 ? new Date(time).toISOString().slice(0, -14) : "";
  const isDay = day.length === 10 && (typeof value !== "string" || day === value);
  return isDay ? Number(day.replaceAll("-", "")) : misfit(field, value, "a date such as 2027-04-03");
}`,
  showDate: `function showDate(day«: number»)«: string» {
  return String(day).padStart(8, "0").replace(/(..)(..)$/, "-$1-$2");
}`,
  checkSpelling: `/** A field that is spelled in another way than it was for the compiler would be passed over. */
function checkSpelling(record«: object», known«: Set<string>», read«: readonly string[]»)«: void» {
  for (const name in record) {
    if (known.has(name)) continue;
    const fold = (text«: string») => text.normalize("NFKC").toLowerCase().replace(/[^\\p{L}\\p{M}\\p{N}]/gu, "");
    const meant = read.find((field) => fold(field) === fold(name));
    if (meant !== undefined && meant !== name) throw new TypeError(\`\${name} must be spelled \${meant}\`);
    if (known.size < 1000) known.add(name);
  }
}`,
  exact: `function exact(number«: number»)«: number» {
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return number;
  throw new RangeError(\`\${number} is too large to be exact\`);
}`,
  modulo: `function modulo(left«: number», right«: number»)«: number» {
  const rest = left % right;
  return rest !== 0 && rest < 0 !== right < 0 ? rest + right : rest;
}`,
  rounded: `/** Halves go away from zero. */
function rounded(number«: number»)«: number» {
  return number < 0 ? -Math.round(-number) : Math.round(number);
}`,
  textOrder: `/** By code point, as in Prolog. */
function textOrder(left«: string», right«: string»)«: number» {
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
}`,
  unique: `function unique«<Answer>»(answers«: Iterable<Answer>»)«: Iterable<Answer>» {
  return new Map(Array.from(answers, (answer) => [JSON.stringify(answer), answer])).values();
}`,
  indexed: `/** Rows in nested maps, by the values in some of their columns. */
function indexed«<Index>»(rows«: readonly (readonly unknown[])[]», columns«: readonly number[]»)«: Index» {
  const index = new Map«<unknown, unknown>»();
  for (const row of rows) {
    let level = index;
    for (const [depth, column] of columns.entries()) {
      if (!level.has(row[column])) level.set(row[column], depth < columns.length - 1 ? new Map() : []);
      level = level.get(row[column])« as typeof index»;
    }
    (level« as unknown as unknown[]»).push(row);
  }
  return index« as Index»;
}`,
  tabled: `«interface Tables {
  round: number;
  grew: boolean;
  running: boolean;
  calls: Map<string, { answers: Map<string, unknown>; round: number }>;
}

»/** The answers of a tabled call. The predicates of a group are run again and again, until no call gains an answer. */
function tabled«<Answer>»(groups«: Map<string, Tables>», group«: string», call«: unknown[]», solve«: () => Iterable<Answer>»)«: Answer[]» {
  const tables«: Tables» = groups.get(group) ?? { round: 0, grew: false, running: false, calls: new Map() };
  const table = tables.calls.get(JSON.stringify(call)) ?? { answers: new Map«<string, unknown>»(), round: -1 };
  groups.set(group, tables);
  tables.calls.set(JSON.stringify(call), table);
  const leads = !tables.running;
  if (leads ? table.round < 0 : table.round < tables.round) {
    tables.running = true;
    do {
      if (leads) Object.assign(tables, { round: tables.round + 1, grew: false });
      table.round = tables.round;
      for (const answer of solve()) {
        const before = table.answers.size;
        if (table.answers.set(JSON.stringify(answer), answer).size > before) tables.grew = true;
      }
      if (table.answers.size > 1_000_000) throw new RangeError(\`\${group} has over a million answers\`);
    } while (leads && tables.grew);
    tables.running = !leads;
  }
  return [...table.answers.values()]« as Answer[]»;
}`,
};

export const HELPER_NAMES: readonly string[] = [...Object.keys(HELPERS), "Tables"];

/** The helpers that some code uses, and those that they use. */
export function helpersFor(code: string): string[] {
  const used = new Set<string>();
  const note = (text: string): void => {
    const bare = text.replace(/"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*.*?\*\//g, "");
    for (const [name] of bare.matchAll(/(?<![.\w])\w+(?![\w:])/g))
      if (Object.hasOwn(HELPERS, name)) used.add(name);
  };
  note(code);
  for (const name of used) note(HELPERS[name]);
  return Object.keys(HELPERS)
    .filter((name) => used.has(name))
    .map((name) => HELPERS[name].replace(/«([^»]*)»/g, (_, types) => typed(types)));
}
