import {
  cons,
  isAtom,
  isCompound,
  isGround,
  isNumber,
  isText,
  isVar,
  list,
  listItems,
  NIL,
  parseNumber,
  type Term,
  text,
} from "@ebl/logic";
import type { Answers, Context } from "../builtin.ts";
import {
  asAtomic,
  asCharacter,
  asIndex,
  asList,
  asNatural,
  asText,
  domainError,
  instantiationError,
  pair,
  syntaxError,
  typeError,
} from "./check.ts";
import { converts, type Definition, type Definitions, iso, oneOf, pure } from "./define.ts";

type Make = (spelling: string) => Term;

const atom: Make = (spelling) => spelling;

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
const indexable = (spelling: string): string | string[] =>
  /[\uD800-\uDBFF]/.test(spelling) ? [...spelling] : spelling;

function slice(characters: string | string[], start: number, end?: number): string {
  const part = characters.slice(start, end);
  return typeof part === "string" ? part : part.join("");
}

const spell = (term: Term): string => (isCompound(term) ? asText(term) : asAtomic(term));

/** Unifies with text. If the target is already text, its type does not matter. */
function unifyText(context: Context, target: Term, spelling: string, make: Make): boolean {
  return isVar(target) || isCompound(target)
    ? context.unify(target, make(spelling))
    : asAtomic(target) === spelling;
}

/** Two forms of one text, either of which gives the other. */
function twoWays(first: Make, second: Make, spellFirst = asAtomic): Definition {
  return pure((context, left, right) => {
    if (isVar(left)) return context.unify(left, first(second === atom ? spell(right) : asText(right)));
    if (first === number && isGround(right)) return context.unify(left, number(asText(right)));
    if (isText(right)) return right.value === spellFirst(left);
    return context.unify(right, second(spellFirst(left)));
  });
}

function concatenation(make: Make): Definition {
  return pure((context, left, right, whole) => {
    if (!isVar(left) && !isVar(right))
      return unifyText(context, whole, asAtomic(left) + asAtomic(right), make);
    const spelling = asAtomic(whole);
    if (!isVar(left)) {
      const start = asAtomic(left);
      return spelling.startsWith(start) && context.unify(right, make(spelling.slice(start.length)));
    }
    if (!isVar(right)) {
      const end = asAtomic(right);
      return (
        spelling.endsWith(end) && context.unify(left, make(spelling.slice(0, spelling.length - end.length)))
      );
    }
    return oneOf(context, pair(left, right), splits(indexable(spelling), make));
  });
}

function* splits(characters: string | string[], make: Make): Generator<Term> {
  for (let at = 0; at <= characters.length; at++) {
    yield pair(make(slice(characters, 0, at)), make(slice(characters, at)));
  }
}

function known(term: Term): number | undefined {
  if (isVar(term)) return undefined;
  if (asIndex(term) < 0) throw domainError("not_less_than_zero", term);
  return asIndex(term);
}

/** Gives `answer` each position from `first` on, as `following` finds them, until that gives -1. */
function eachPosition(
  first: number,
  following: (position: number) => number,
  answer: (position: number) => boolean,
): boolean | Answers {
  let upcoming = first;
  return (
    first >= 0 && {
      next() {
        const position = upcoming;
        upcoming = following(position);
        return { done: upcoming < 0, value: answer(position) };
      },
    }
  );
}

function* eachSpan(total: number, answer: (start: number, size: number) => boolean): Answers {
  for (let start = 0; start < total; start++) {
    for (let size = 0; start + size <= total; size++) yield answer(start, size);
  }
  return answer(total, 0);
}

function substring(make: Make): Definition {
  return pure((context, whole, before, length, after, part) => {
    const characters = indexable(asAtomic(whole));
    const total = characters.length;
    const wanted = isVar(part) ? undefined : asAtomic(part);
    const size = wanted === undefined ? known(length) : indexable(wanted).length;
    const rest = known(after);
    const start = known(before);
    const answer = (from: number, count: number): boolean =>
      from >= 0 &&
      count >= 0 &&
      from + count <= total &&
      context.unify(before, from) &&
      context.unify(length, count) &&
      context.unify(after, total - from - count) &&
      unifyText(context, part, slice(characters, from, from + count), make);
    const upTo = (last: number, each: (value: number) => boolean): boolean | Answers =>
      last >= 0 && eachPosition(0, (value) => (value < last ? value + 1 : -1), each);

    if (start !== undefined) {
      if (size !== undefined) return answer(start, size);
      if (rest !== undefined) return answer(start, total - start - rest);
      return upTo(total - start, (count) => answer(start, count));
    }
    if (size === undefined) {
      if (rest === undefined) return eachSpan(total, answer);
      return upTo(total - rest, (from) => answer(from, total - from - rest));
    }
    if (rest !== undefined) return answer(total - size - rest, size);
    const startingAt = (from: number): boolean => answer(from, size);
    if (!wanted || typeof characters !== "string") return upTo(total - size, startingAt);
    return eachPosition(
      characters.indexOf(wanted),
      (from) => characters.indexOf(wanted, from + 1),
      startingAt,
    );
  });
}

function joinOrSplit(context: Context, parts: Term, separator: string, whole: Term): boolean {
  const items = listItems(parts);
  if (items && !items.some(isVar))
    return unifyText(context, whole, items.map(asAtomic).join(separator), atom);
  if (isVar(whole)) throw items ? instantiationError() : typeError("list", asList(parts)[0]);
  if (separator === "") throw domainError("non_empty_atom", separator);
  const pieces = asAtomic(whole).split(separator);
  if (!items) return context.unify(parts, list(pieces));
  return (
    items.length === pieces.length && items.every((item, at) => unifyText(context, item, pieces[at], atom))
  );
}

function splitString(spelling: string, separators: string, padding: string): Term[] {
  const characters = indexable(spelling);
  let start = 0;
  let end = characters.length;
  // Padding goes from the whole first, and then from each field.
  while (start < end && padding.includes(characters[start])) start++;
  while (start < end && padding.includes(characters[end - 1])) end--;
  const fields: Term[] = [];
  const joinsRuns = [...separators].every((each) => padding.includes(each));
  for (;;) {
    while (joinsRuns && start < end && separators.includes(characters[start])) start++;
    let stop = start;
    while (stop < end && !separators.includes(characters[stop])) stop++;
    while (start < stop && padding.includes(characters[start])) start++;
    let last = stop;
    while (last > start && padding.includes(characters[last - 1])) last--;
    fields.push(text(slice(characters, start, last)));
    if (stop === end) return fields;
    start = stop + 1;
  }
}

/** Character by character, so that the length stays the same. */
function changeCase(change: (character: string) => string, make: Make): Definition {
  const keepLength = (each: string): string => (change(each).length === each.length ? change(each) : each);
  return pure((context, input, output) => {
    const spelling = spell(input);
    const changed = /[^ -~]/.test(spelling) ? Array.from(spelling, keepLength).join("") : change(spelling);
    return unifyText(context, output, changed, make);
  });
}

const upper = (character: string): string => character.toUpperCase();
const lower = (character: string): string => character.toLowerCase();

function measuring(spellInput: (term: Term) => string): Definition {
  return pure((context, input, length) =>
    context.unify(isVar(length) ? length : asNatural(length), indexable(spellInput(input)).length),
  );
}

/** Atoms and strings. */
export const texts: Definitions = {
  "atom_length/2": iso(measuring(asAtomic)),
  "string_length/2": measuring(asText),
  "atom_chars/2": iso(twoWays(atom, chars)),
  "atom_codes/2": iso(twoWays(atom, codes)),
  "number_chars/2": iso(twoWays(number, chars)),
  "number_codes/2": iso(twoWays(number, codes)),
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
  "atom_concat/3": iso(concatenation(atom)),
  "string_concat/3": concatenation(text),
  "sub_atom/5": iso(substring(atom)),
  "sub_string/5": substring(text),

  "atomic_list_concat/2": pure((context, parts, whole) =>
    unifyText(context, whole, asList(parts).map(asAtomic).join(""), atom),
  ),
  "atomic_list_concat/3": pure((context, parts, separator, whole) =>
    joinOrSplit(context, parts, asAtomic(separator), whole),
  ),
  "split_string/4": pure((context, string, separators, padding, fields) =>
    context.unify(fields, list(splitString(asText(string), asText(separators), asText(padding)))),
  ),
  "string_code/3": pure((context, position, string, code) => {
    const character: string | undefined = indexable(asText(string))[asNatural(position) - 1];
    return character !== undefined && context.unify(code, character.codePointAt(0) as number);
  }),
  "upcase_atom/2": changeCase(upper, atom),
  "downcase_atom/2": changeCase(lower, atom),
  "string_upper/2": changeCase(upper, text),
  "string_lower/2": changeCase(lower, text),
};
