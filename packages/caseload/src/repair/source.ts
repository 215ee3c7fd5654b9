import {
  argumentsOf,
  hasFunctor,
  isAtom,
  isCallable,
  isSourceError,
  nameOf,
  occurrences,
  type ReadOptions,
  readClauses,
  type SourceTerm,
  struct,
  type Term,
  termVariables,
  variant,
  writeClause,
  writeTerm,
} from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import { type Clause, operatorsOf, type Theory } from "@ebl/prover";
import { type Edit, goalsOf, predicateOf, type Revision } from "./revision.ts";

const WIDTH = 110;
/** A longer clause is written anew. */
const LONGEST_SEARCHED = 4000;
const TOKEN = /-?\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?|[<>=]+/gi;

const termOf = ({ head, body }: Clause): Term => clauseTerm(head, body);
const offsets = (text: string, pattern: RegExp, after: boolean): number[] =>
  [...text.matchAll(pattern)].map(({ index, 0: found }) => index + (after ? found.length : 0));

/**
 * The user's file, edited in place. The reader keeps no positions within a clause, so small changes to its text are tried
 * until one reads as the clause that is wanted. That keeps comments and layout, and cannot go wrong unseen.
 */
export class Source {
  text: string;
  readonly #syntax: ReadOptions;
  readonly #newline: string;
  /** The module and the name that each stored name such as `m:p` stands for. */
  readonly #qualified: ReadonlyMap<string, readonly [string, string]>;
  #module: Term = "user";
  /** Where each clause that stands in the text as it was loaded starts and ends. */
  readonly #spans = new Map<Clause, { start: number; end: number }>();

  constructor(theory: Theory, file: string | undefined, text: string) {
    const flag = theory
      .query<{ Style: ReadOptions["doubleQuotes"] }>("current_prolog_flag(double_quotes, Style)")
      .first();
    this.text = text;
    this.#syntax = { operators: operatorsOf(theory), doubleQuotes: flag?.values.Style };
    this.#qualified = new Map(
      operatorsOf(theory)
        .qualified?.values()
        .map((parts) => [parts.join(":"), parts]),
    );
    this.#newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    const loaded = theory.predicates().flatMap(({ name, arity }) => theory.clauses(name, arity));
    const byLine = Map.groupBy(
      loaded.filter((each) => each.origin === "theory" && each.file === file),
      ({ line }) => line,
    );
    try {
      for (const { term, line, start, end } of readClauses(text, this.#syntax)) {
        if (hasFunctor(term, ":-", 1) && hasFunctor(term.arg0, "module", 2)) this.#module = term.arg0.arg0;
        const clause = byLine
          .get(line)
          ?.find((each) => !this.#spans.has(each) && this.#isSame(termOf(each), term));
        if (clause) this.#spans.set(clause, { start, end });
      }
    } catch (error) {
      // An operator was changed further down, so the rest cannot be read again, and stays as it is.
      if (!isSourceError(error)) throw error;
    }
  }

  get size(): number {
    return this.#spans.size;
  }

  /** A grammar rule, say, is not written as it is loaded, and so cannot be edited. */
  has(clause: Clause): boolean {
    return this.#spans.has(clause);
  }

  /** Makes the edit that follows a revision. */
  apply(revision: Revision, edit: Edit): void {
    const { before, after } = edit;
    if (before === undefined) {
      this.#insert(after as Clause, edit.next, revision.clausesOf(predicateOf(edit)));
      return;
    }
    const { start, end } = this.#spans.get(before) as { start: number; end: number };
    this.#spans.delete(before);
    if (after === undefined) {
      const [lineStart, lineEnd] = this.#lineAround(start, end);
      const isAlone = !/\S/.test(this.text.slice(lineStart, start) + this.text.slice(end, lineEnd));
      const blank = /^[ \t]*/.exec(this.text.slice(end, lineEnd))?.[0].length ?? 0;
      this.#splice(isAlone ? lineStart : start, isAlone ? lineEnd + this.#newline.length : end + blank, "");
      return;
    }
    const old = this.text.slice(start, end);
    const changed =
      old.length > LONGEST_SEARCHED
        ? undefined
        : this.#withNames(old, before, after)
            .flatMap((each) => this.#variations(each, edit))
            .find((each) => this.#readsAs(each, after));
    const text =
      changed === undefined
        ? this.#commentsIn(old, before) + this.#written(after, !old.includes(this.#newline))
        : this.#tidied(changed, before, after);
    this.#splice(start, end, text);
    this.#spans.set(after, { start, end: start + text.length });
  }

  /** A new condition may need a variable that was anonymous. */
  *#withNames(old: string, before: Clause, after: Clause): Generator<string> {
    yield old;
    const known = new Set(termVariables(termOf(before)).map(({ name }) => name));
    for (const { name } of termVariables(termOf(after)).filter((each) => each.name && !known.has(each.name)))
      for (const { index, 0: found } of old.matchAll(/\b_\w*/g))
        yield old.slice(0, index) + name + old.slice(index + found.length);
  }

  *#variations(old: string, edit: Edit): Generator<string> {
    const { kind, after } = edit;
    const write = (term: Term): string =>
      writeTerm(this.#unqualified(term, this.#module), {
        operators: this.#syntax.operators,
        spaced: true,
        priority: 999,
        variableName: ({ name }) => name ?? "_",
      });
    const [starts, ends] = [
      offsets(old, /(?::-|[,(;]|->)(?:\s|%.*)*/g, true),
      offsets(old, /\s*(?:[,);]|->|\.$)/g, false),
    ];
    if (kind === "add-condition") {
      const added = goalsOf(edit).map(write);
      for (const at of ends) {
        const margin = /[\r\n]([ \t]*(?:[(;]\s*|->\s*)?)[^\r\n]*$/.exec(old.slice(0, at))?.[1];
        const isAlone =
          margin !== undefined && /^(\)?[,.]?\s*(%.*)?)?([\r\n]|$)/.test(old.slice(at, at + 200));
        const gap = isAlone ? this.#newline + margin.replace(/\S/g, " ") : " ";
        const remark = isAlone ? /^([,.])([ \t]*%.*)/.exec(old.slice(at)) : null;
        // A remark at the end of the line stays with its goal.
        yield `${old.slice(0, at)},${remark?.[2] ?? ""}${gap}${added.join(`,${gap}`)}${remark?.[1] ?? ""}${old.slice(at + (remark?.[0].length ?? 0))}`;
      }
      for (const at of starts) yield `${old.slice(0, at)}${added.join(", ")}, ${old.slice(at)}`;
      yield `${old.slice(0, -1)} :- ${added.join(", ")}.`;
    } else if (kind === "drop-condition") {
      for (const from of starts) {
        for (const to of starts.filter((at) => at > from))
          yield old.slice(0, from) + this.#remarks(old.slice(from, to)) + old.slice(to);
      }
      for (const from of offsets(old, /,|\s*:-/g, false).reverse()) {
        for (const to of ends.filter((at) => at > from)) {
          const remark = /^,([ \t]*%.*)/.exec(old.slice(from, to))?.[1] ?? "";
          if (remark === "" || to === old.length - 1) yield old.slice(0, from) + old.slice(to) + remark;
        }
      }
    } else {
      const wanted = new Set(write(termOf(after as Clause)).match(TOKEN));
      for (const { index, 0: token } of old.matchAll(TOKEN)) {
        for (const other of wanted) {
          for (const sign of token.startsWith("-") ? ["", "-"] : [""])
            yield old.slice(0, index) + sign + other + old.slice(index + token.length);
        }
      }
    }
  }

  /** The comments on lines of their own in some text that is dropped, which belong to what follows. */
  #remarks(dropped: string): string {
    return /[\r\n][ \t]*(%[\s\S]*)$/.exec(dropped)?.[1] ?? "";
  }

  /** A variable that an edit leaves alone gets an underscore, so that loading warns of nothing. */
  #tidied(text: string, before: Clause, after: Clause): string {
    const old = occurrences([termOf(before)]);
    let tidy = text;
    for (const [each, count] of occurrences([termOf(after)])) {
      if (count > 1 || (old.get(each) ?? 0) < 2 || !/^[A-Z]\w*$/.test(each.name ?? "")) continue;
      const tries = offsets(tidy, new RegExp(`\\b${each.name}\\b`, "g"), false).map(
        (at) => `${tidy.slice(0, at)}_${tidy.slice(at)}`,
      );
      tidy =
        tries.find(
          (one) =>
            this.#readsAs(one, after) && this.#read(one)?.variables.every(({ name }) => name !== each.name),
        ) ?? tidy;
    }
    return tidy;
  }

  /** The comments inside a clause, to stand above it when it is written anew. */
  #commentsIn(old: string, clause: Clause): string {
    return [...old.matchAll(/%.*|\/\*[\s\S]*?\*\//g)]
      .filter(({ index, 0: found }) =>
        this.#readsAs(old.slice(0, index) + old.slice(index + found.length), clause),
      )
      .map(([comment]) => comment + this.#newline)
      .join("");
  }

  #insert(clause: Clause, next: Clause | undefined, siblings: readonly Clause[]): void {
    const own = siblings.filter((each) => this.has(each));
    const isBefore = next !== undefined && this.has(next);
    const { start, end } = this.#spans.get(isBefore ? next : (own.at(-1) as Clause)) as {
      start: number;
      end: number;
    };
    const text = this.#written(clause, !this.text.slice(start, end).includes(this.#newline));
    const [lineStart, lineEnd] = this.#lineAround(start, end);
    const indent = /^[ \t]*/.exec(this.text.slice(lineStart, start))?.[0] ?? "";
    const at = isBefore ? start : /^\s*(%.*)?$/.test(this.text.slice(end, lineEnd)) ? lineEnd : end;
    const gap = this.#newline + indent;
    this.#splice(at, at, isBefore ? text + gap : gap + text);
    const from = isBefore ? at : at + gap.length;
    this.#spans.set(clause, { start: from, end: from + text.length });
  }

  #written(clause: Clause, prefersOneLine: boolean): string {
    const text = writeClause(this.#unqualified(termOf(clause), this.#module), {
      operators: this.#syntax.operators,
    });
    const line = text.replace(/\n\s*/g, " ");
    return prefersOneLine && line.length <= WIDTH ? line : text.replaceAll("\n", this.#newline);
  }

  #read(text: string): SourceTerm | undefined {
    try {
      const clauses = [...readClauses(text, this.#syntax)];
      return clauses.length === 1 ? clauses[0] : undefined;
    } catch (error) {
      if (isSourceError(error)) return undefined;
      throw error;
    }
  }

  #readsAs(text: string, clause: Clause): boolean {
    const read = this.#read(text);
    return read !== undefined && this.#isSame(read.term, termOf(clause));
  }

  /** `Head :- true` is the fact `Head`, and a loaded clause names the module of each goal, where the text need not. */
  #isSame(one: Term, other: Term): boolean {
    const plain = (term: Term): Term =>
      this.#unqualified(hasFunctor(term, ":-", 2) && term.arg1 === "true" ? term.arg0 : term);
    return variant(plain(one), plain(other));
  }

  /** Takes the prefix of one module, or of any, off the names in a term. */
  #unqualified(term: Term, module?: Term): Term {
    if (this.#qualified.size === 0 || !isCallable(term)) return term;
    if (hasFunctor(term, ":", 2) && module === undefined && isAtom(term.arg0))
      return this.#unqualified(term.arg1);
    const [home, name] = this.#qualified.get(nameOf(term)) ?? [];
    const args = argumentsOf(term).map((each) => this.#unqualified(each, module));
    return struct(name !== undefined && (module ?? home) === home ? name : nameOf(term), ...args);
  }

  #lineAround(start: number, end: number): [number, number] {
    const before = Math.max(
      ...["\n", "\r"].map((mark) => (start === 0 ? -1 : this.text.lastIndexOf(mark, start - 1))),
    );
    return [before + 1, end + this.text.slice(end).search(/[\r\n]|$/)];
  }

  #splice(from: number, to: number, text: string): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    const shift = text.length - (to - from);
    for (const span of this.#spans.values())
      if (span.start >= to) Object.assign(span, { start: span.start + shift, end: span.end + shift });
  }
}
