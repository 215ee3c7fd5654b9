import {
  argumentsOf,
  type Callable,
  type Compound,
  deref,
  identical,
  isCompound,
  isGround,
  isVar,
  type Term,
  unifiable,
  variantKey,
} from "@ebl/logic";
import type { Theory } from "../../theory.ts";
import type { Clause } from "../../types.ts";
import type { Entry } from "../catalog.ts";
import { withArgument } from "../goals.ts";
import type { Inquiry } from "../inquiry.ts";
import { type Edit, numberOf, scaleOf, valueIn, withNumber } from "./edits.ts";
import { valuesFor } from "./values.ts";

const MOST_FACTS = 40;
const MOST_TRIED = 24;

/**
 * Proposes edits to the facts that a search looked for. They come in series: the edits of one series are alternatives
 * for one fact, the smallest first, so that the first that works ends it.
 */
export class Moves {
  private readonly values = new Map<string, Term[]>();
  private readonly inquiry: Inquiry;
  private readonly base: Theory;

  constructor(inquiry: Inquiry, base: Theory) {
    this.inquiry = inquiry;
    this.base = base;
  }

  /** `gaps` are the amounts by which comparisons fail. */
  *forCall(call: Callable, gaps: readonly number[]): Generator<Edit[]> {
    const predicate = this.inquiry.catalog.entry(call);
    const facts = this.matching(call);
    const open = argumentsOf(call).flatMap((arg, position) => (isVar(deref(arg)) ? position : []));
    for (const old of facts) {
      const head = deref(old.head) as Compound;
      const key = variantKey(head);
      const numbers = open.filter((position) => numberOf(valueIn(head, position)) !== undefined);
      for (const position of numbers)
        yield* this.numbers({ predicate, old, fact: head, position, key }, gaps);
      const last = predicate.arity - 1;
      for (const value of numbers.length === 0 && open.includes(last)
        ? this.valuesFor(predicate, last)
        : []) {
        const fact = withArgument(head, last, value);
        if (!identical(fact, head)) yield [{ predicate, old, fact, key: variantKey(fact) }];
      }
      yield [{ predicate, old, key }];
    }
    if (facts.length > 0) return;
    const rival = this.rivalOf(call, predicate);
    for (const series of this.filled(call, predicate, open)) {
      if (rival) yield series.map((edit) => ({ ...edit, old: rival, position: undefined }));
      yield series.map((edit) => ({ ...edit, isExtra: rival !== undefined }));
    }
  }

  private matching(call: Term): Clause[] {
    const matches = ({ head, body }: Clause): boolean =>
      body === "true" && isGround(head) && unifiable(head, call);
    return this.base.candidates(call).values().filter(matches).take(MOST_FACTS).toArray();
  }

  /** The fact that gives another value where the call wants one, if the predicate seems to have one value a subject. */
  private rivalOf(call: Callable, predicate: Entry): Clause | undefined {
    if (!isCompound(call)) return undefined;
    const last = call.arity - 1;
    const callers = this.inquiry.catalog.analysis.callersOf(predicate);
    // A lone argument that the rules do not state says whose fact it is.
    if (isVar(valueIn(call, last)) || (last === 0 && !callers.some(({ term }) => identical(term, call))))
      return undefined;
    const subjects = this.base
      .clauses(call.name, call.arity)
      .map(({ head }) => variantKey(withArgument(deref(head) as Compound, last, 0)));
    return new Set(subjects).size === subjects.length
      ? this.matching(withArgument(call, last))[0]
      : undefined;
  }

  /** New facts for a call that has none. An argument that the rules never look at stays open. */
  private filled(call: Callable, predicate: Entry, open: readonly number[]): Edit[][] {
    let series: Edit[][] = [[{ predicate, fact: call, key: variantKey(call) }]];
    for (const position of open) {
      const values = this.valuesFor(predicate, position);
      const numbers = values.filter((value) => numberOf(value) !== undefined);
      const set = (edit: Edit, value: Term): Edit => ({
        ...edit,
        fact: withArgument(edit.fact as Compound, position, value),
      });
      if (numbers.length > 0) {
        const around = (edit: Edit): Edit[] => {
          const exact = numbers.map((value) => ({ ...set(edit, value), position }));
          const step = (each: Edit, by: number): Edit =>
            withNumber(each, (numberOf(valueIn(each.fact as Term, position)) as number) + by);
          return exact.flatMap((each) => [each, step(each, 1), step(each, -1)]);
        };
        series = series.map((edits) => edits.flatMap(around).slice(0, 2 * MOST_TRIED));
      } else if (values.length > 0) {
        const keyed = (edit: Edit, value: Term): Edit => ({
          ...set(edit, value),
          key: `${edit.key} ${variantKey(value)}`,
        });
        series = series
          .flatMap((edits) => values.map((value) => edits.map((edit) => keyed(edit, value))))
          .slice(0, MOST_TRIED);
      }
    }
    return series;
  }

  /** A series of smaller numbers, and one of larger. They need only be near: a change that works is tightened. */
  private *numbers(edit: Edit, gaps: readonly number[]): Generator<Edit[]> {
    const position = edit.position as number;
    const current = valueIn(edit.fact as Term, position);
    const from = numberOf(current) as number;
    const stated = [
      ...this.valuesFor(edit.predicate, position),
      ...argumentsOf(this.inquiry.goal as Callable),
    ];
    const limits = stated.flatMap((value) => numberOf(value) ?? []);
    const scale = scaleOf(current, ...stated.filter((value) => numberOf(value) !== undefined));
    const around = (value: number): number[] =>
      [-1, 0, 1].map((step) => (Math.round(value * scale) + step) / scale);
    const shifted = gaps.flatMap((gap) => [from - gap, from + gap]).flatMap(around);
    const scaled = [0, 0.5, 2, 10, 1000].map((factor) => around((from || 1) * factor)[1]);
    // An amount does not turn negative unless a rule asks for that.
    const all = new Set([
      ...limits.flatMap(around),
      ...[...shifted, ...scaled].filter((value) => value >= 0 || from < 0),
    ]);
    for (const direction of [-1, 1]) {
      const side = [...all]
        .filter((value) => (value - from) * direction > 0)
        .sort((a, b) => (a - b) * direction);
      const tried = side.length > MOST_TRIED ? [...side.slice(0, MOST_TRIED - 4), ...side.slice(-4)] : side;
      yield tried.map((value) => withNumber(edit, value));
    }
  }

  private valuesFor(predicate: Entry, position: number): Term[] {
    const key = `${predicate.name}/${predicate.arity} ${position}`;
    return this.values.getOrInsertComputed(key, () => valuesFor(this.inquiry, predicate, position));
  }
}
