import { MobError } from "./error.ts";
import type { Count, Grammar, Restriction } from "./grammar.ts";

/** The least and the most letters and phones that something can cover. */
export interface Extent {
  leastLetters: number;
  mostLetters: number;
  leastPhones: number;
  mostPhones: number;
  /** The least letters and phones together, which may be above 0 where neither of the two is. */
  leastSize: number;
}

/** One place on a right-hand side, with the extent of all the places after it. */
export interface Place {
  symbol: GrammarSymbol;
  rest: Extent;
}

/** A symbol of a checked grammar. */
export interface GrammarSymbol extends Extent {
  name: string;
  index: number;
  /** The test that its nodes must pass, if any. */
  where: Restriction["where"];
  /** Empty for a leaf. */
  productions: Place[][];
  /** Whether a `where` test is at or below it. If not, only the lengths of a node decide its subtrees. */
  informed: boolean;
}

/** A grammar that has been checked, and prepared for building forests. */
export interface CheckedGrammar {
  start: GrammarSymbol;
  symbols: GrammarSymbol[];
}

const NOTHING: Extent = { leastLetters: 0, mostLetters: 0, leastPhones: 0, mostPhones: 0, leastSize: 0 };

const LEASTS = ["leastLetters", "leastPhones", "leastSize"] as const;

/** Checks a grammar, throwing an error that names its first fault. */
export function checkGrammar(grammar: Grammar): CheckedGrammar {
  const fault = (cause: string): Error =>
    new MobError("bad-grammar", `grammar ${grammar.name}: ${cause}`, { grammar: grammar.name });
  if (typeof grammar?.name !== "string" || !grammar.productions || !grammar.restrictions) {
    throw new MobError(
      "bad-grammar",
      'a grammar looks like { name: "mine", start: "X", productions: { X: ["Any X", "Any"] }, restrictions: { Any: {} } }',
    );
  }
  const productions = new Map(Object.entries(grammar.productions));
  const restrictions = new Map(Object.entries(grammar.restrictions));

  const symbols = new Map<string, GrammarSymbol>();
  for (const name of new Set([...productions.keys(), ...restrictions.keys()])) {
    const { letters, phones, where } = restrictions.get(name) ?? {};
    const [leastLetters, mostLetters] = range(letters ?? [productions.has(name) ? 0 : 1, Infinity]);
    const [leastPhones, mostPhones] = range(phones ?? [0, Infinity]);
    if (!isRange(leastLetters, mostLetters) || !isRange(leastPhones, mostPhones)) {
      throw fault(`the letters and phones of ${name} must each be a count, such as 1 or [0, 2]`);
    }
    if (where !== undefined && typeof where !== "function") {
      throw fault(`the "where" of ${name} must be a function, such as ({ letters }) => letters[0] === "c"`);
    }
    const extent = {
      leastLetters,
      mostLetters,
      leastPhones,
      mostPhones,
      leastSize: leastLetters + leastPhones,
    };
    symbols.set(name, { name, index: symbols.size, where, productions: [], informed: !!where, ...extent });
  }

  const named = (name: string): GrammarSymbol => {
    const symbol = symbols.get(name);
    if (!symbol) throw fault(`${name} has neither productions nor a restriction`);
    return symbol;
  };
  for (const [name, sides] of productions) {
    const valid = Array.isArray(sides) && sides.every((side) => typeof side === "string" && side.trim());
    if (!valid || sides.length === 0) {
      throw fault(`the productions of ${name} must be a list of right-hand sides, such as ["A B", "A"]`);
    }
    const places = (side: string): Place[] =>
      side.match(/\S+/g)?.map((child) => ({ symbol: named(child), rest: NOTHING })) ?? [];
    named(name).productions = sides.map(places);
  }

  const all = [...symbols.values()];
  const declared = all.map((symbol): Extent => ({ ...symbol }));
  for (const symbol of all.filter((symbol) => symbol.productions.length > 0)) {
    for (const least of LEASTS) symbol[least] = Infinity;
  }
  // What is true of a child reaches its furthest ancestor in as many rounds as there are symbols.
  for (let round = 0; round <= all.length; round++) {
    for (const symbol of all) inherit(symbol, declared[symbol.index]);
  }
  const endless = all.find((symbol) => symbol.leastSize === Infinity);
  if (endless) throw fault(`no production of ${endless.name} ends in leaves`);
  const looping = all.find(derivesItself);
  if (looping) throw fault(`${looping.name} can derive itself without using up a letter or a phone`);
  return { start: named(grammar.start), symbols: all };
}

function range(count: Count): readonly [number, number] {
  return Array.isArray(count) ? [count[0], count[1]] : [count as number, count as number];
}

function isRange(least: number, most: number): boolean {
  return Number.isInteger(least) && least >= 0 && most >= least;
}

function sum(a: Extent, b: Extent): Extent {
  return {
    leastLetters: a.leastLetters + b.leastLetters,
    mostLetters: a.mostLetters + b.mostLetters,
    leastPhones: a.leastPhones + b.leastPhones,
    mostPhones: a.mostPhones + b.mostPhones,
    leastSize: a.leastSize + b.leastSize,
  };
}

/** Narrows a symbol's extent to what its productions allow, so that hopeless divisions are never tried. */
function inherit(symbol: GrammarSymbol, declared: Extent): void {
  if (symbol.productions.length === 0) return;
  const extents = symbol.productions.map((places) =>
    places.reduceRight((rest, place) => {
      place.rest = rest;
      symbol.informed ||= place.symbol.informed;
      return sum(place.symbol, rest);
    }, NOTHING),
  );
  for (const least of LEASTS) {
    symbol[least] = Math.max(declared[least], Math.min(...extents.map((extent) => extent[least])));
  }
  for (const most of ["mostLetters", "mostPhones"] as const) {
    symbol[most] = Math.min(symbol[most], Math.max(...extents.map((extent) => extent[most])));
  }
}

/** Whether a node could have a descendant of its own symbol and span, which would make its trees endless. */
function derivesItself(symbol: GrammarSymbol): boolean {
  const mayBeEmpty = (place: Place): boolean => place.symbol.leastSize === 0;
  const reached = new Set([symbol]);
  for (const parent of reached) {
    for (const places of parent.productions) {
      for (const place of places) {
        if (!places.every((other) => other === place || mayBeEmpty(other))) continue;
        if (place.symbol === symbol) return true;
        reached.add(place.symbol);
      }
    }
  }
  return false;
}

/** Whether a symbol is a leaf that fits any letters and phones, as `λ` does. */
function takesAnything(symbol: GrammarSymbol): boolean {
  const { productions, where, leastSize, leastPhones, mostLetters, mostPhones } = symbol;
  const isUnbounded = mostLetters === Infinity && mostPhones === Infinity;
  return productions.length === 0 && !where && leastSize <= 1 && leastPhones === 0 && isUnbounded;
}

/**
 * Whether every stretch of a word is a node of its forest, as under S2, KD and their extensions: the start leads
 * to a symbol that may be cut anywhere, and may stop at any point.
 */
export function hasEveryStretch({ start }: CheckedGrammar): boolean {
  const wholes = new Set([start]);
  for (const symbol of wholes) {
    if (symbol.where) continue;
    const alone = symbol.productions.flatMap((places) => (places.length === 1 ? places[0].symbol : []));
    const halves = symbol.productions.some(
      (places) => places.length === 2 && places.every((place) => place.symbol === symbol),
    );
    if (halves && alone.some(takesAnything)) return true;
    for (const child of alone) wholes.add(child);
  }
  return false;
}
