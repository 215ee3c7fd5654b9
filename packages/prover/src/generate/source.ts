import type { Definition } from "../database/procedure.ts";
import type { CompiledProgram } from "../database/program.ts";

/** The arguments that a frame or a choice point holds. */
const FRAME_FIELDS = 5;

/**
 * The JavaScript being written for a group of predicates. Names, atoms and all else that a user wrote reach it
 * only as numbered constants, never as text.
 */
export class Unit {
  readonly functions: string[] = [];
  /** The function of each predicate in the group. */
  readonly names = new Map<Definition, string>();
  private readonly constants = new Map<unknown, string>();
  readonly program: CompiledProgram;
  readonly recording: boolean;

  constructor(program: CompiledProgram, recording: boolean) {
    this.program = program;
    this.recording = recording;
  }

  constant(value: unknown): string {
    if (typeof value === "number") return `(${value})`;
    return this.constants.getOrInsert(value, `k${this.constants.size}`);
  }

  /** Reserves a place for a function, and returns its name. */
  reserve(): string {
    return `f${this.functions.push("") - 1}`;
  }

  define(name: string, text: string): void {
    this.functions[Number(name.slice(1))] = text;
  }

  /** The arguments of `andThen` or `orElse` that will call a function with these values. */
  deferred(name: string, values: readonly string[]): string {
    if (values.length <= FRAME_FIELDS) return [name, ...values].join(", ");
    const fields = values.slice(0, FRAME_FIELDS - 1);
    const rest = values.slice(FRAME_FIELDS - 1);
    const parameters = fields.map((_, index) => `a${index}`).join(", ");
    const unpacked = rest.map((_, index) => `rest[${index}]`).join(", ");
    const adapter = this.reserve();
    const call = `${name}(m, d, ${parameters}, ${unpacked})`;
    this.define(
      adapter,
      `function ${adapter}(m, d, ${parameters}, rest) { return ${call}; }\nObject.assign(${adapter}, ${name});`,
    );
    return `${adapter}, ${fields.join(", ")}, [${rest.join(", ")}]`;
  }

  /** Compiles the unit, and returns the value of an expression in its scope. */
  evaluate<Value>(expression: string): Value {
    const constants = [...this.constants.values()].map(
      (name, index) => `const ${name} = constants[${index}];`,
    );
    // V8 shares the code of equal sources, and then no longer builds their constants in, which is 2.5 times slower.
    const source = [
      `"use strict"; // ${Math.random()}`,
      ...constants,
      ...this.functions,
      `return ${expression};`,
    ].join("\n");
    return new Function("constants", source)([...this.constants.keys()]);
  }
}

/** One function being written. In it `m` is the machine, `d` the depth, and `vN` a clause's slot N. */
export class Writer {
  private readonly lines: string[] = [];
  private readonly locals = new Set<string>();
  private readonly marks: string[] = [];
  private labels = 0;
  readonly unit: Unit;
  readonly name: string;
  private readonly parameters: readonly string[];

  constructor(unit: Unit, name: string, parameters: readonly string[]) {
    this.unit = unit;
    this.name = name;
    this.parameters = parameters;
  }

  line(text: string): void {
    this.lines.push(text);
  }

  slot(slot: number): string {
    this.locals.add(`v${slot}`);
    return `v${slot}`;
  }

  /** A new local, set to the expression if there is one. */
  temporary(expression?: string): string {
    const name = `t${this.locals.size}`;
    this.locals.add(name);
    if (expression !== undefined) this.line(`${name} = ${expression};`);
    return name;
  }

  label(): string {
    return `L${this.labels++}`;
  }

  /** Gives the function a property, for those who find it in a frame or a choice. */
  mark(property: string, value: unknown): void {
    this.marks.push(`${this.name}.${property} = ${this.unit.constant(value)};`);
  }

  finish(): void {
    const { name, parameters } = this;
    const locals = ["status", "ref", ...this.locals].filter((local) => !parameters.includes(local));
    const header = `function ${name}(${["m", "d", ...parameters].join(", ")}) {`;
    this.unit.define(
      name,
      [header, `let ${locals.join(", ")};`, ...this.lines, "}", ...this.marks].join("\n"),
    );
  }
}
