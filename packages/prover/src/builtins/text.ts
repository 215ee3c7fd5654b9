import {
  cons,
  isAtom,
  isCompound,
  isGround,
  isNumber,
  isText,
  isVar,
  NIL,
  parseNumber,
  type Term,
  text,
} from "@ebl/logic";
import type { Builtin, Builtins, Context } from "../builtin.ts";
import {
  asAtomic,
  asCharacter,
  asIndex,
  asNatural,
  asText,
  checkPartialList,
  spellingOf,
  syntaxError,
  typeError,
} from "./check.ts";
import { alike, converts, GROUND, iso, pure } from "./define.ts";

export type Make = (spelling: string) => Term;

export const atom: Make = (spelling) => spelling;

/** A list with an item for each character. */
function spelledWith(itemOf: (character: string) => Term): Make {
  return (spelling) => {
    const characters = indexable(spelling);
    let items: Term = NIL;
    for (let at = characters.length - 1; at >= 0; at--) items = cons(itemOf(characters[at]), items);
    return items;
  };
}

export const chars = spelledWith(atom);
export const codes = spelledWith((character) => character.codePointAt(0) as number);

function number(spelling: string): Term {
  const value = parseNumber(spelling.trimStart());
  if (value === undefined) throw syntaxError("illegal_number");
  return value;
}

/** Text that can be indexed by character, which JavaScript's strings cannot be beyond U+FFFF. */
export const indexable = (spelling: string): string | string[] =>
  /[\uD800-\uDBFF]/.test(spelling) ? [...spelling] : spelling;

const spell = (term: Term): string => (isCompound(term) ? asText(term) : asAtomic(term));

/** Unifies with text. If the target is already text, its type does not matter. */
export function unifyText(context: Context, target: Term, spelling: string, make: Make): boolean {
  return isVar(target) || isCompound(target)
    ? context.unify(target, make(spelling))
    : asAtomic(target) === spelling;
}

/** Two forms of one text, either of which gives the other. */
function twoWays(first: Make, second: Make, spellFirst = asAtomic): Builtin {
  return pure((context, left, right) => {
    if (isVar(left)) return context.unify(left, first(second === atom ? spell(right) : asText(right)));
    if (isText(right)) return right.value === spellFirst(left);
    return context.unify(right, second(spellFirst(left)));
  });
}

/** An atom or a number, and the list of its characters or codes, with the checks of the standard. */
function spelledOut(type: "atom" | "number", asItems: Make): Builtin {
  const make = type === "atom" ? atom : number;
  const read = (items: Term): string => {
    // `asText` checks a list itself, but would take an atom.
    if (!isText(items) && !isCompound(items)) checkPartialList(items);
    return asText(items);
  };
  return pure((context, whole, items) => {
    if (isVar(whole)) return context.unify(whole, make(read(items)));
    if (type === "number" && !isNumber(whole)) throw typeError(type, whole);
    const spelling = spellingOf(whole, type);
    if (isVar(items)) return context.unify(items, asItems(spelling));
    if (isGround(items))
      return type === "atom" ? read(items) === spelling : context.unify(whole, make(read(items)));
    checkPartialList(items);
    return context.unify(items, asItems(spelling));
  });
}

/** Character by character, so that the length stays the same. */
function changeCase(change: (character: string) => string, make: Make): Builtin {
  const keepLength = (each: string): string => (change(each).length === each.length ? change(each) : each);
  return pure((context, input, output) => {
    const spelling = spell(input);
    const changed = /[^ -~]/.test(spelling) ? Array.from(spelling, keepLength).join("") : change(spelling);
    return unifyText(context, output, changed, make);
  });
}

const upper = (character: string): string => character.toUpperCase();
const lower = (character: string): string => character.toLowerCase();

function measuring(spellInput: (term: Term) => string): Builtin {
  return pure((context, input, length) => {
    const { length: count } = indexable(spellInput(input));
    return context.unify(isVar(length) ? length : asNatural(length), count);
  });
}

/** Atoms and strings, and their other forms. */
export const texts: Builtins = alike(
  { modes: [GROUND] },
  {
    "atom_length/2": iso(measuring(asAtomic)),
    "string_length/2": measuring(asText),
    "atom_chars/2": iso(spelledOut("atom", chars)),
    "atom_codes/2": iso(spelledOut("atom", codes)),
    "number_chars/2": iso(spelledOut("number", chars)),
    "number_codes/2": iso(spelledOut("number", codes)),
    "string_chars/2": twoWays(text, chars, asText),
    "string_codes/2": twoWays(text, codes, asText),
    "name/2": twoWays((spelling) => parseNumber(spelling) ?? spelling, codes),
    "atom_string/2": pure((context, name, string) =>
      isVar(name) ? context.unify(name, asText(string)) : unifyText(context, string, spell(name), text),
    ),
    "string_to_atom/2": twoWays(text, atom, asText),
    "text_to_string/2": converts((input) => text(asText(input))),
    "char_code/2": iso(
      pure((context, character, code) => {
        if (isVar(character)) return context.unify(character, asCharacter(asIndex(code)));
        if (!isAtom(character)) throw typeError("character", character);
        if (!isVar(code)) asCharacter(asIndex(code));
        return context.unify(code, asCharacter(character).codePointAt(0) as number);
      }),
    ),
    "atom_number/2": pure((context, name, value) => {
      if (isVar(name)) {
        if (!isNumber(value)) throw typeError("number", value);
        return context.unify(name, asAtomic(value));
      }
      if (!isAtom(name) && !isText(name)) throw typeError("atom", name);
      const parsed = parseNumber(asAtomic(name));
      return parsed !== undefined && context.unify(value, parsed);
    }),
    "number_string/2": pure((context, value, string) => {
      if (isVar(string)) return context.unify(string, text(asAtomic(value)));
      const parsed = parseNumber(asText(string));
      return parsed !== undefined && context.unify(value, parsed);
    }),
    "string_code/3": pure((context, position, string, code) => {
      const character: string | undefined = indexable(asText(string))[asNatural(position) - 1];
      return character !== undefined && context.unify(code, character.codePointAt(0) as number);
    }),
    "upcase_atom/2": changeCase(upper, atom),
    "downcase_atom/2": changeCase(lower, atom),
    "string_upper/2": changeCase(upper, text),
    "string_lower/2": changeCase(lower, text),
  },
);
