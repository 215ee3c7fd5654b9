import { conjunction, conjuncts, float, isFloat, struct, type Term, variable } from "@ebl/logic";
import type { Clause } from "@ebl/prover";
import type { Range } from "./result.ts";
import { type Edit, predicateOf, type Revision } from "./revision.ts";
import type { Round } from "./round.ts";
import { type Path, partAt, pathsTo, replacedAt } from "./terms.ts";
import { FIGURE, type Judge, type Sample, spread, type Tester, type Verdict } from "./tester.ts";

/** Values are sought for this many wrong cases. */
const CASES_SOLVED = 8;
const MOST_KEYS = 8;
const MOST_MOVES = 6;
/** A float is moved in steps this many places finer than it was written. */
const FINER_PLACES = 2;

export const isFigure = (term: Term): boolean =>
  typeof term === "number" || (isFloat(term) && Number.isFinite(term.value));

/** Rules often write a day as 20270401, and then 20270400 is not rounder. */
const isDate = (value: number): boolean =>
  /^(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.test(String(value));

/** One number in the clause that an edit makes, which can be given any value with no new layer. Values count in steps. */
export class Figure {
  readonly start: number;
  readonly #tester: Tester;
  readonly #edit: Edit;
  readonly #path: Path;
  readonly #judge: Judge;
  readonly #isFloat: boolean;
  /** The steps in 1. */
  readonly #scale: number;

  constructor(tester: Tester, revise: (edit: Edit) => Revision, edit: Edit, path: Path) {
    const number = partAt(edit.after as Clause, path);
    const value = isFloat(number) ? number.value : (number as number);
    const places = String(value).split(".")[1]?.length ?? 0;
    this.#tester = tester;
    this.#edit = edit;
    this.#path = path;
    this.#isFloat = isFloat(number);
    this.#scale = this.#isFloat ? 10 ** Math.min(8, places + FINER_PLACES) : 1;
    this.start = Math.round(value * this.#scale);
    const open = variable();
    const clause = replacedAt(edit.after as Clause, path, open);
    const body = conjunction([struct(FIGURE, open), ...conjuncts(clause.body)]);
    this.#judge = tester.judgeOf(revise({ ...edit, after: { ...clause, body } }).theory);
  }

  verdict(sample: Sample, value: number): Verdict {
    this.#tester.figure = this.#term(value);
    return this.#judge(sample);
  }

  wrongAt(value: number, samples: readonly Sample[]): Sample[] {
    return samples.filter((sample) => this.verdict(sample, value) !== "right");
  }

  editAt(value: number): Edit {
    return { ...this.#edit, after: replacedAt(this.#edit.after as Clause, this.#path, this.#term(value)) };
  }

  /** The nearest value on each side of `from` that mends a case: strides grow until the verdict changes, and then halve. */
  mending(sample: Sample, from: number): number[] {
    const first = this.verdict(sample, from);
    return [1, -1].flatMap((sign) => {
      const limit = this.#limit(from, sign);
      let [near, verdict, changes] = [from, first, 0];
      for (let stride = 1; near !== limit && changes < 3; stride *= 4) {
        let far = sign > 0 ? Math.min(near + stride, limit) : Math.max(near - stride, limit);
        // A divisor has its largest effect at 1, and none that helps beyond.
        if (near > 1 && far < 1) far = 1;
        let there = this.verdict(sample, far);
        while (there !== verdict && Math.abs(far - near) > 1) {
          const middle = Math.round((near + far) / 2);
          const between = this.verdict(sample, middle);
          if (between === verdict) near = middle;
          else [far, there] = [middle, between];
        }
        if (there === "right") return far;
        // The amount has passed the one on record.
        if ([there, verdict].sort().join() === "high,low") break;
        if (there !== verdict) changes++;
        [near, verdict] = [far, there];
      }
      return [];
    });
  }

  /** The values that mend some of these cases, each with how many. The best come first, and of those the nearest. */
  valuesFor(
    wrong: readonly Sample[],
    from: number,
    guesses: readonly number[] = [],
  ): { value: number; mends: number }[] {
    const values = new Set<number>();
    for (const sample of spread(wrong, CASES_SOLVED)) {
      if (values.values().some((value) => this.verdict(sample, value) === "right")) continue;
      const guessed = guesses.filter((value) => this.verdict(sample, value) === "right");
      for (const value of [...this.mending(sample, from), ...guessed.slice(0, 1)]) values.add(value);
    }
    return [...values]
      .map((value) => ({ value, mends: wrong.length - this.wrongAt(value, wrong).length }))
      .sort((a, b) => b.mends - a.mends || Math.abs(a.value - from) - Math.abs(b.value - from));
  }

  /** Moves while that leaves fewer cases wrong. `wrong` has those that are wrong at the start. */
  climb(samples: readonly Sample[], wrong: readonly Sample[]): { value: number; wrong: readonly Sample[] } {
    let best = { value: this.start, wrong };
    for (let moves = 0, hasMoved = true; hasMoved && moves < MOST_MOVES; moves++) {
      hasMoved = this.valuesFor(spread(best.wrong, 60), best.value)
        .slice(0, 3)
        .some(({ value }) => {
          const left = samples
            .values()
            .filter((each) => this.verdict(each, value) !== "right")
            .take(best.wrong.length)
            .toArray();
          if (left.length < best.wrong.length) best = { value, wrong: left };
          return best.value === value;
        });
    }
    return best;
  }

  /** The roundest of the values around `value` that keep these cases right. */
  roundest(value: number, right: readonly Sample[]): { edit: Edit; range: Range } {
    const [low, high] = [-1, 1].map((sign) => {
      let [near, far] = [value, this.#limit(value, sign)];
      // A case that is right at both ends is taken to be right between them.
      let bounding = this.wrongAt(far, right);
      if (bounding.length === 0) return undefined;
      for (let stride = 1; Math.abs(far - near) > 1; stride *= 8) {
        const middle = near + sign * Math.min(stride, Math.floor(Math.abs(far - near) / 2));
        const broken = this.wrongAt(middle, bounding);
        if (broken.length === 0) near = middle;
        else [far, bounding] = [middle, broken];
      }
      return near;
    });
    const round = roundestIn(
      low ?? Math.min(value, (high ?? value) - Math.abs(value) / 4),
      high ?? Math.max(value, (low ?? value) + Math.abs(value) / 4),
    );
    const isUsable = isDate(round) || !isDate(value);
    const chosen = isUsable && round !== value && this.wrongAt(round, right).length === 0 ? round : value;
    const plain = (steps: number | undefined): number | undefined => steps && steps / this.#scale;
    return {
      edit: this.editAt(chosen),
      range: { value: chosen / this.#scale, low: plain(low), high: plain(high) },
    };
  }

  #limit(from: number, sign: number): number {
    const size = Math.abs(from);
    return sign > 0
      ? Math.min(20 * size + 100_000 * this.#scale, Number.MAX_SAFE_INTEGER)
      : -size - 10 * this.#scale;
  }

  #term(value: number): Term {
    return this.#isFloat ? float(value / this.#scale) : value;
  }
}

/** The whole number in a range that ends in the most zeros, or else in a five, and of those the most central. */
export function roundestIn(low: number, high: number): number {
  if (low <= 0 && high >= 0) return 0;
  for (let power = 10 ** Math.ceil(Math.log10(Math.max(-low, high))); ; power /= 10) {
    for (const step of power > 1 ? [power, power / 2] : [1]) {
      const multiple = Math.round((low + high) / 2 / step) * step;
      if (step === 1 || (multiple >= low && multiple <= high)) return multiple;
    }
  }
}

/** For each number in the theory, the values that mend most. */
export function* figureEdits(round: Round): Generator<Edit> {
  for (const clause of round.clauses) {
    for (const path of pathsTo(clause, isFigure)) {
      const edit: Edit = { kind: "figure", before: clause, after: clause, figures: [path], size: 1 };
      const figure = new Figure(round.tester, (each) => round.revision.with(each), edit, path);
      const guesses = keysBeside(round.revision.clausesOf(predicateOf(edit)), path);
      for (const { value } of figure.valuesFor(round.few, figure.start, guesses).slice(0, 3))
        yield figure.editAt(value);
    }
  }
}

/** A number that picks a row of a table has one right value, which strides would miss. Other rows may have it too. */
function keysBeside(siblings: readonly Clause[], path: Path): number[] {
  const column = path.length === 2 && path[0] === 0 ? siblings.map((clause) => partAt(clause, path)) : [];
  const keys = [...new Set(column.filter((each) => typeof each === "number"))];
  return keys.length <= MOST_KEYS && keys.length < column.length ? keys : [];
}
