// The body of one function. A goal is printed around what follows it, so that failing is falling through.

import type { Names } from "../names.ts";
import { commented } from "../names.ts";
import { type Expression, type Slot, slotsIn } from "../plan/expressions.ts";
import {
  and,
  type Branch,
  conjunctsOf,
  freeIn,
  type Goal,
  type GoalOf,
  isField,
  type Relation,
  type Scan,
  type Table,
} from "../plan/goals.ts";
import { sourceOf } from "../refusal.ts";
import type { Field } from "../schema.ts";
import {
  AND,
  COMPARISON,
  type Code,
  chain,
  choice,
  negated,
  OR,
  printExpression,
  TYPES,
  tight,
  within,
} from "./expressions.ts";
import { block, literal, tuple, typed, when } from "./syntax.ts";

/** The names of what stands outside a function. */
export interface Module {
  readonly names: Names;
  functionOf(relation: Relation): string;
  fieldOf(field: Field): string;
  /** A table's rows, or their index by some columns. */
  tableOf(table: Table, columns: readonly number[]): string;
}

/** What to do with each solution. */
export interface Sequel {
  readonly lines: () => string[];
  /** The slots that it reads. */
  readonly reads: ReadonlySet<Slot>;
  /** It leaves the function. */
  readonly returns?: boolean;
  /** Each branch may have a copy of it. */
  readonly isShort?: boolean;
}

export const typeOf = (values: readonly Expression[]): string => tuple(values.map(({ sort }) => TYPES[sort]));

export class Body {
  readonly #module: Module;
  readonly #names: Names;
  readonly #codes = new Map<Slot, Code>();

  constructor(module: Module) {
    this.#module = module;
    this.#names = module.names.inner();
  }

  /** Gives a slot a new variable. */
  declare(slot: Slot): string {
    const name = this.#names.fresh(slot.name.replace(/^\p{Lu}+/u, (first) => first.toLowerCase()));
    this.#codes.set(slot, tight(name));
    return name;
  }

  print(expression: Expression): Code {
    return printExpression(expression, (slot) => this.#codes.get(slot) as Code);
  }

  /** The statements of a function that returns or yields the results of a branch. */
  functionBody({ goal, results }: Branch, yields: boolean): string[] {
    const simple = !yields && results.length === 0 && this.#condition(goal);
    if (simple) return [`return ${simple.text};`];
    const value = (): string =>
      results.length > 0 ? tuple(results.map((result) => this.print(result).text)) : "true";
    const sequel = {
      lines: () => [`${yields ? "yield" : "return"} ${value()};`],
      reads: slotsIn(results),
      returns: !yields,
      isShort: true,
    };
    const lines = this.statements(conjunctsOf(goal), sequel);
    return yields || /^(?:return|throw) /.test(lines.at(-1) ?? "")
      ? lines
      : [...lines, `return ${results.length > 0 ? "undefined" : "false"};`];
  }

  statements(goals: readonly Goal[], sequel: Sequel): string[] {
    if (goals.length === 0) return sequel.lines();
    for (let end = goals.length; end > 0; end--) {
      const run = and(...goals.slice(0, end));
      const condition =
        run.fails && run.binds.isDisjointFrom(freeIn(goals.slice(end), sequel.reads)) && this.#condition(run);
      if (condition) return when(condition.text, this.statements(goals.slice(end), sequel));
    }
    const [goal, ...rest] = goals;
    const after = { lines: () => this.statements(rest, sequel), reads: freeIn(rest, sequel.reads) };
    return this.#statement(goal, rest.length === 0 ? sequel : after);
  }

  /** A goal as one expression that says whether it holds, if it is simple enough. */
  #condition(goal: Goal): Code | undefined {
    if (goal.many || goal.raises) return undefined;
    const all = (goals: readonly Goal[]): Code[] | undefined => {
      const codes: Code[] = [];
      for (const each of goals) {
        const code = this.#condition(each);
        if (!code) return undefined;
        codes.push(code);
      }
      return codes;
    };
    if (goal.op === "test") return this.print(goal.condition);
    if (goal.op === "call") return goal.slots.length === 0 ? tight(this.#call(goal)) : undefined;
    if (goal.op === "scan") return this.#lookUp(goal);
    if (goal.op === "and" || goal.op === "not") {
      const codes = all(goal.op === "and" ? goal.goals : [goal.goal]);
      return codes && (goal.op === "and" ? chain(codes, AND) : negated(codes[0]));
    }
    if (goal.op !== "if" || goal.slots.length > 0) return undefined;
    const pairs = goal.branches.map(({ condition, goal }) => all([condition, goal]));
    if (!pairs.every((pair) => pair !== undefined)) return undefined;
    if (pairs.every(([, then]) => then.text === "true"))
      return chain(
        pairs.map(([condition]) => condition),
        OR,
      );
    return pairs.reduceRight(
      (no, [condition, yes]) => (condition.text === "true" ? yes : choice(condition, yes, no)),
      tight("false"),
    );
  }

  /** A scan with one row at most, whose slots then stand for what is known. */
  #lookUp({ source, slots, matches }: Scan): Code | undefined {
    if (!isField(source)) {
      if (!matches.every(Boolean)) return undefined;
      for (const [index, slot] of slots.entries())
        this.#codes.set(slot, this.print(matches[index] as Expression));
      return { text: `${this.#rows(source, matches)} !== undefined`, level: COMPARISON };
    }
    const value = tight(this.#module.fieldOf(source));
    if (slots.length === 0) return value;
    this.#codes.set(slots[0], value);
    return {
      text: `${value.text} ${matches[0] ? `=== ${within(this.print(matches[0]), COMPARISON + 1)}` : "!== undefined"}`,
      level: COMPARISON,
    };
  }

  #rows(table: Table, matches: Scan["matches"]): string {
    const columns = matches.flatMap((match, column) => (match ? column : []));
    const steps = columns.map((column) => `.get(${this.print(matches[column] as Expression).text})`);
    return this.#module.tableOf(table, columns) + steps.join("?");
  }

  #call({ relation, inputs }: GoalOf<"call">): string {
    return `${this.#module.functionOf(relation)}(${["facts", ...inputs.map((input) => this.print(input).text)].join(", ")})`;
  }

  /** Declares the slots that are needed, as the target of an assignment. */
  #pattern(slots: readonly Slot[], needed: ReadonlySet<Slot>, isTuple = slots.length > 1): string {
    if (!slots.some((slot) => needed.has(slot))) return "_";
    const names = slots
      .slice(0, slots.findLastIndex((slot) => needed.has(slot)) + 1)
      .map((slot) => (needed.has(slot) ? this.declare(slot) : ""));
    return isTuple ? `[${names.join(", ")}]` : names[0];
  }

  /** Goes on with what a call or a search gives. Its last line has no semicolon. */
  #using(
    source: readonly string[],
    { many, fails }: Goal,
    slots: readonly Slot[],
    sequel: Sequel,
    isTuple = slots.length > 1,
  ): string[] {
    const around = (before: string, after: string): string[] =>
      `${before}${source.join("\n")}${after}`.split("\n");
    const target = this.#pattern(slots, sequel.reads, isTuple);
    const nested = (head: string[], body: string[]): string[] => [
      ...head.slice(0, -1),
      ...(head.length === 1 && /^if /.test(head[0])
        ? when(head[0].slice(4, -1), body)
        : block(head[head.length - 1], body)),
    ];
    if (many) return nested(around(`for (const ${target} of `, ")"), sequel.lines());
    if (target === "_" && fails)
      return nested(around("if (", slots.length > 0 || isTuple ? " !== undefined)" : ")"), sequel.lines());
    if (!fails) return [...around(target === "_" ? "" : `const ${target} = `, ";"), ...sequel.lines()];
    const found = isTuple ? this.#names.fresh("found") : target;
    return [
      ...around(`const ${found} = `, ";"),
      ...when(`${found} !== undefined`, [
        ...(isTuple ? [`const ${target} = ${found};`] : []),
        ...sequel.lines(),
      ]),
    ];
  }

  /** A goal as a function that is called on the spot. */
  #searched(goal: Goal, slots: readonly Slot[], yields: boolean): string[] {
    const type = slots.length > 0 ? typeOf(slots) : "boolean";
    const head = yields
      ? `(function* ()${typed(`: Iterable<${type}>`)}`
      : `(()${typed(`: ${type}${goal.fails && slots.length > 0 ? " | undefined" : ""}`)} =>`;
    return block(head, this.closed(this.functionBody({ goal, results: slots }, yields), goal), "})()");
  }

  /** A body that cannot fail has no way past its last branch, which the type checker cannot see. */
  closed(lines: string[], { fails }: Pick<Goal, "fails">): string[] {
    return !fails && lines.at(-1) === "return undefined;"
      ? lines.with(-1, 'throw new Error("unreachable");')
      : lines;
  }

  #scan(goal: GoalOf<"scan">, sequel: Sequel): string[] {
    const { source, slots, matches, many } = goal;
    if (!isField(source)) {
      const rows = this.#rows(source, matches);
      const isIndexed = matches.some(Boolean);
      return this.#using(
        [many ? (isIndexed ? `${rows} ?? NONE` : rows) : `${rows}${isIndexed ? "?." : ""}[0]`],
        goal,
        slots,
        sequel,
        true,
      );
    }
    const tests = slots.filter((_, index) => matches[index]);
    const lines = (): string[] => {
      const equalities = tests.map((slot) =>
        this.print({ op: "=", sort: "boolean", args: [slot, matches[slots.indexOf(slot)] as Expression] }),
      );
      return tests.length > 0 ? when(chain(equalities, AND).text, sequel.lines()) : sequel.lines();
    };
    return this.#using([this.#module.fieldOf(source)], goal, slots, {
      lines,
      reads: sequel.reads.union(new Set(tests)),
    });
  }

  #aggregate(goal: GoalOf<"sum" | "min" | "max">, sequel: Sequel): string[] {
    const total = this.declare(goal.slots[0]);
    const step = (): string => {
      const value = this.print(goal.value);
      if (goal.op === "sum")
        return value.text === "1"
          ? `${total}++;`
          : `${total} = exact(${total} + ${within(value, COMPARISON + 2)});`;
      return `${total} = Math.${goal.op}(${total}, ${value.text});`;
    };
    const search = this.statements(conjunctsOf(goal.goal), {
      lines: () => [step()],
      reads: slotsIn([goal.value]),
      isShort: true,
    });
    if (goal.op === "sum") return [`let ${total} = 0;`, ...search, ...sequel.lines()];
    return [
      `let ${total} = ${goal.op === "max" ? "-" : ""}Infinity;`,
      ...search,
      ...when(`Number.isFinite(${total})`, sequel.lines()),
    ];
  }

  /** A branch, and then the sequel with the branch's results for `slots`. */
  #branch(
    goals: readonly Goal[],
    { results, place }: Branch,
    slots: readonly Slot[],
    sequel: Sequel,
  ): string[] {
    const lines = (): string[] => {
      const codes = results.map((result) => this.print(result));
      for (const [index, slot] of slots.entries()) this.#codes.set(slot, codes[index]);
      return sequel.lines();
    };
    const reads = slotsIn(results, new Set(sequel.reads.difference(new Set(slots))));
    const cited = place && sourceOf(place) ? [`// ${commented(sourceOf(place))}`] : [];
    return [...cited, ...this.statements(goals, { ...sequel, lines, reads })];
  }

  #cases(goal: GoalOf<"if">, sequel: Sequel): string[] {
    const lines: string[] = [];
    let depth = 0;
    const add = (more: readonly string[]): void => {
      for (const line of more) lines.push("  ".repeat(depth) + line);
    };
    for (const [index, branch] of goal.branches.entries()) {
      const whole = [...conjunctsOf(branch.condition), ...conjunctsOf(branch.goal)];
      if (index === goal.branches.length - 1 || (sequel.returns && !branch.goal.fails)) {
        add(this.#branch(whole, branch, goal.slots, sequel));
        continue;
      }
      const then = (): string[] => this.#branch(conjunctsOf(branch.goal), branch, goal.slots, sequel);
      const reads = freeIn([branch.goal], branch.results).union(sequel.reads);
      const simple = branch.condition.binds.isDisjointFrom(reads) && this.#condition(branch.condition);
      if (simple) add(block(`if (${simple.text})`, then(), "} else {"));
      else {
        const taken = this.#names.fresh("taken");
        const attempt = this.statements(conjunctsOf(branch.condition), {
          lines: () => [`${taken} = true;`, ...then()],
          reads,
        });
        add([`let ${taken} = false;`, ...attempt, `if (!${taken}) {`]);
      }
      depth++;
    }
    for (depth--; depth >= 0; depth--) add(["}"]);
    return lines;
  }

  /** A choice of one value, where every condition is an expression. */
  #chosen({ branches, slots, fails }: GoalOf<"if">): Code | undefined {
    if (slots.length !== 1 || fails || branches.some(({ goal }) => conjunctsOf(goal).length > 0))
      return undefined;
    const pairs = branches.map(({ condition, results }) => {
      const code = this.#condition(condition);
      return code && [code, this.print(results[0])];
    });
    if (!pairs.every((pair) => pair !== undefined)) return undefined;
    return pairs
      .slice(0, -1)
      .reduceRight((no, [condition, yes]) => choice(condition, yes, no), pairs[pairs.length - 1][1]);
  }

  #statement(goal: Goal, sequel: Sequel): string[] {
    switch (goal.op) {
      case "test":
        return when(this.print(goal.condition).text, sequel.lines());
      case "raise": {
        const raising = `throw new Error(${literal(goal.message)});`;
        return goal.condition.op === "constant"
          ? [raising]
          : [...when(this.print(goal.condition).text, [raising]), ...sequel.lines()];
      }
      case "let":
        return sequel.reads.has(goal.slots[0])
          ? this.#using([this.print(goal.value).text], goal, goal.slots, sequel)
          : sequel.lines();
      case "and":
        return this.statements(goal.goals, sequel);
      case "scan":
        return this.#scan(goal, sequel);
      case "call":
        return this.#using([this.#call(goal)], goal, goal.slots, sequel);
      case "sum":
      case "min":
      case "max":
        return this.#aggregate(goal, sequel);
      case "not": {
        const [first, ...rest] =
          goal.goal.op === "call" && goal.goal.slots.length === 0
            ? [this.#call(goal.goal)]
            : this.#searched(goal.goal, [], false);
        return this.#using([`!${first}`, ...rest], goal, [], sequel);
      }
      case "distinct":
        return this.#using(
          `unique(${this.#searched(goal.goal, goal.slots, true).join("\n")})`.split("\n"),
          goal,
          goal.slots,
          sequel,
        );
      case "first":
        return sequel.returns
          ? this.#statement(goal.goal, sequel)
          : this.#using(this.#searched(goal.goal, goal.slots, false), goal, goal.slots, sequel);
      default: {
        const value = goal.op === "if" && !sequel.isShort && this.#chosen(goal);
        if (value) return this.#using([value.text], goal, goal.slots, sequel);
        if (!sequel.isShort)
          return this.#using(this.#searched(goal, goal.slots, goal.many), goal, goal.slots, sequel);
        if (goal.op === "if") return this.#cases(goal, sequel);
        return goal.branches.flatMap((branch) =>
          this.#branch(conjunctsOf(branch.goal), branch, goal.slots, sequel),
        );
      }
    }
  }
}
