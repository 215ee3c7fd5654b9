import {
  deref,
  float,
  hasFunctor,
  identical,
  integer,
  isAtom,
  isCompound,
  isFloat,
  isInteger,
  isText,
  isVar,
  list,
  listItems,
  struct,
  type Term,
  text,
  writeTerm,
} from "@ebl/logic";
import type { Builtins, Context } from "../builtin.ts";
import { isoError } from "../errors.ts";
import { asAtom, asAtomic, asList, asText, checkOptions, domainError, option, typeError } from "./check.ts";
import { meta, moded, SEMIDET } from "./define.ts";
import { atom, codes, type Make } from "./text.ts";

const CONSTANTS = ["true", "false", "null"];
const MAKERS = new Map<Term, Make>([
  ["atom", atom],
  ["string", text],
  ["codes", codes],
]);

/** `JSON.parse` checks the text, but would put keys such as "2" first and round long integers, so it is then read here. */
function fromJson(source: string, constantOf: (name: string) => Term, makeString: Make): Term {
  try {
    JSON.parse(source);
  } catch {
    throw isoError(struct("syntax_error", struct("json", "illegal_json")));
  }
  const open: Term[][] = [[]];
  for (const [token, colon] of source.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"(?=\s*(:)|)|[[\]{}]|[-+.\w]+/g)) {
    if (token === "[" || token === "{") {
      open.push([]);
      continue;
    }
    let value: Term;
    if (token === "]") value = list(open.pop() as Term[]);
    else if (token === "}") value = struct("json", list(asPairs(open.pop() as Term[])));
    else if (token.startsWith('"')) value = (colon ? atom : makeString)(JSON.parse(token));
    else if (CONSTANTS.includes(token)) value = constantOf(token);
    else value = /[.eE]/.test(token) ? float(Number(token)) : integer(BigInt(token));
    open.at(-1)?.push(value);
  }
  return open[0][0];
}

const asPairs = (flat: readonly Term[]): Term[] =>
  flat.flatMap((key, index) => (index % 2 === 0 ? [struct("=", key, flat[index + 1])] : []));

/** On one line, spaced as SWI-Prolog spaces it. */
function toJson(source: Term, constantOf: (name: string) => Term): string {
  const term = deref(source);
  const constant = CONSTANTS.find((name) => identical(constantOf(name), term));
  if (constant !== undefined) return constant;
  const inner = (part: Term): string => {
    const written = toJson(part, constantOf);
    return /^[[{]/.test(written) ? ` ${written}` : written;
  };
  const items = listItems(term);
  if (items) return items.length === 0 ? "[]" : `[${items.map(inner).join(", ")} ]`;
  if (isAtom(term) || isText(term)) return JSON.stringify(asAtomic(term));
  if (isInteger(term) || (isFloat(term) && Number.isFinite(term.value))) return writeTerm(term);
  if (!hasFunctor(term, "json", 1)) throw typeError("json_term", term);
  const members = asList(deref(term.arg0)).map((member) => {
    const isPair = hasFunctor(member, "=", 2) || hasFunctor(member, "-", 2);
    if (!isCompound(member) || (!isPair && member.arity !== 1)) throw typeError("pair", member);
    const [key, value] = isPair ? [asAtomic(deref(member.arg0)), member.arg1] : [member.name, member.arg0];
    return `${JSON.stringify(key)}:${inner(value)}`;
  });
  return `{${members.join(", ")}}`;
}

function atomJsonTerm(context: Context, spelling: Term, term: Term, options: Term): boolean {
  checkOptions(options, "json_option", [...CONSTANTS, "string", "as", "width"]);
  const constantOf = (name: string): Term => option(options, name) ?? struct("@", name);
  const kind = option(options, isVar(spelling) ? "as" : "string") ?? "atom";
  const make = MAKERS.get(asAtom(kind));
  if (make === undefined) throw domainError("json_text_type", kind);
  return isVar(spelling)
    ? context.unify(spelling, make(toJson(term, constantOf)))
    : context.unify(term, fromJson(asText(spelling), constantOf, make));
}

/** JSON as the classic terms of SWI-Prolog's library(http/json), such as `json([age=40])`. */
export const json: Builtins = { "atom_json_term/3": moded(meta(atomJsonTerm), SEMIDET, "+,-,+") };
