import { isCompound, isVar, list, listItems, type Term, text } from "@ebl/logic";
import type { Answers, Builtin, Builtins, Context } from "../builtin.ts";
import {
  asAtomic,
  asCount,
  asList,
  asText,
  domainError,
  instantiationError,
  pair,
  spellingOf,
  typeError,
} from "./check.ts";
import { GROUND, iso, moded, oneOf, pure } from "./define.ts";
import { atom, indexable, type Make, unifyText } from "./text.ts";

function slice(characters: string | string[], start: number, end?: number): string {
  const part = characters.slice(start, end);
  return typeof part === "string" ? part : part.join("");
}

function concatenation(make: Make): Builtin {
  return pure((context, left, right, whole) => {
    const stray = isCompound(left) ? left : isCompound(right) ? right : whole;
    if (isCompound(stray)) throw typeError("atomic", stray);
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

const known = (term: Term): number | undefined => (isVar(term) ? undefined : asCount(term));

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

function substring(make: Make): Builtin {
  return pure((context, whole, before, length, after, part) => {
    const characters = indexable(spellingOf(whole, "atom"));
    const total = characters.length;
    const wanted = isVar(part) ? undefined : spellingOf(part, "atom");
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
  return context.unify(parts, list(asAtomic(whole).split(separator)));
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

const CONCATENATION = ["-", "+,+,- is semidet", "+,-,+ is semidet", "-,+,+ is semidet"];
const SUBSTRING = [
  "-",
  "+,+,+,-,- is semidet",
  "+,+,-,+,- is semidet",
  "+,-,+,+,- is semidet",
  "+,+,-,-,+ is semidet",
];

/** Joining atoms and strings, and taking them apart. */
export const textParts: Builtins = {
  "atom_concat/3": moded(iso(concatenation(atom)), ...CONCATENATION),
  "string_concat/3": moded(concatenation(text), ...CONCATENATION),
  "sub_atom/5": moded(iso(substring(atom)), ...SUBSTRING),
  "sub_string/5": moded(substring(text), ...SUBSTRING),
  "atomic_list_concat/2": moded(
    pure((context, parts, whole) => unifyText(context, whole, asList(parts).map(asAtomic).join(""), atom)),
    GROUND,
  ),
  "atomic_list_concat/3": moded(
    pure((context, parts, separator, whole) => joinOrSplit(context, parts, asAtomic(separator), whole)),
    GROUND,
  ),
  "split_string/4": moded(
    pure((context, string, separators, padding, fields) =>
      context.unify(fields, list(splitString(asText(string), asText(separators), asText(padding)))),
    ),
    GROUND,
  ),
};
