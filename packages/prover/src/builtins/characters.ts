import { compound, deref, isAtom, isCompound, isVar, type Term } from "@ebl/logic";
import type { Builtin, Builtins } from "../builtin.ts";
import { asCharacter, domainError, pair, typeError } from "./check.ts";
import { moded, oneOf, pure } from "./define.ts";

// Kept as text, since Unicode patterns take time to compile and few theories use them.
const CLASSES = new Map(
  Object.entries({
    alnum: "[\\p{L}\\p{Nd}]",
    alpha: "\\p{L}",
    csym: "[\\p{L}\\p{Nd}_]",
    csymf: "[\\p{L}_]",
    ascii: "\\p{ASCII}",
    white: "[ \\t]",
    space: "\\s",
    cntrl: "\\p{Cc}",
    digit: "[0-9]",
    lower: "\\p{Ll}",
    upper: "\\p{Lu}",
    punct: "[\\p{P}\\p{S}]",
    graph: "[^\\s\\p{C}]",
    print: "\\P{C}",
    end_of_line: "[\\r\\n]",
    newline: "\\n",
    period: "[.?!]",
    quote: "['\"`]",
    paren: "[()[\\]{}]",
    prolog_var_start: "[\\p{Lu}_]",
    prolog_atom_start: "[\\p{Ll}\\p{Lo}]",
    prolog_identifier_continue: "[\\p{L}\\p{Nd}_]",
    prolog_symbol: "[-#$&*+./:<=>?@\\\\^~]",
  }),
);

const patterns = new Map<string, RegExp>();

const weight = (character: string, base: number): number | undefined => {
  const value = Number.parseInt(character, base);
  return Number.isNaN(value) ? undefined : value;
};
const changed = (from: string, to: string): string | undefined =>
  to !== from && to.length === from.length ? to : undefined;

const toLower = (character: string): string => changed(character, character.toLowerCase()) ?? character;
const toUpper = (character: string): string => changed(character, character.toUpperCase()) ?? character;

/** The types with an argument: a number, or a character. */
const RELATIONS = new Map<string, (character: string) => number | string | undefined>([
  ["digit", (character) => weight(character, 10)],
  ["xdigit", (character) => weight(character, 16)],
  ["code", (character) => character.codePointAt(0)],
  ["upper", (character) => changed(character, character.toLowerCase())],
  ["lower", (character) => changed(character, character.toUpperCase())],
  ["to_lower", toUpper],
  ["to_upper", toLower],
]);

/** An unbound character ranges over the alphabets below this code. */
const ENUMERATED = 0x2000;

function characterType(make: (character: string) => Term): Builtin {
  return pure((context, subject, type) => {
    if (!isAtom(type) && !isCompound(type)) throw typeError("char_type", type);
    const source = isAtom(type) ? CLASSES.get(type) : undefined;
    const relation = isCompound(type) && type.arity === 1 ? RELATIONS.get(type.name) : undefined;
    if (!source && !relation) throw domainError("char_type", type);
    const pattern = source && patterns.getOrInsertComputed(source, () => new RegExp(source, "u"));
    const argument = isCompound(type) ? deref(type.arg0) : type;
    const typeOf = (character: string): Term | undefined => {
      if (pattern) return pattern.test(character) ? type : undefined;
      const value = relation?.(character);
      if (value === undefined || !isCompound(type)) return undefined;
      if (typeof value === "number") return compound(type.name, [value]);
      if (isVar(argument)) return compound(type.name, [make(value)]);
      return asCharacter(argument) === value ? type : undefined;
    };
    if (!isVar(argument) && (relation === toUpper || relation === toLower)) {
      const converted = (relation === toUpper ? toLower : toUpper)(asCharacter(argument));
      if (context.unify(subject, make(converted))) return true;
    }
    if (!isVar(subject)) {
      const found = typeOf(asCharacter(subject));
      return found !== undefined && context.unify(type, found);
    }

    function* candidates(): Generator<Term> {
      for (let code = 0; code < ENUMERATED; code++) {
        const found = typeOf(String.fromCharCode(code));
        if (found !== undefined && context.unifiable(type, found))
          yield pair(make(String.fromCharCode(code)), found);
      }
    }
    return oneOf(context, pair(subject, type), candidates());
  });
}

export const characters: Builtins = {
  "char_type/2": moded(
    characterType((character) => character),
    "-",
    "+,- is semidet",
  ),
  "code_type/2": moded(
    characterType((character) => character.codePointAt(0) as number),
    "-",
    "+,- is semidet",
  ),
};
