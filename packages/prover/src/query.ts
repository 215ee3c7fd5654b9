import {
  copyTerm,
  EblError,
  match,
  substitute,
  type Term,
  termVariables,
  type Var,
  writeTerm,
} from "@ebl/logic";
import type { TheoryApi } from "./builtin.ts";
import { Cache } from "./cache.ts";
import { hasModule, linkGoal } from "./link/linker.ts";
import { readWrittenGoal } from "./load/index.ts";
import { moduleTables } from "./modules/table.ts";
import type { Proof } from "./proof.ts";
import { flags, operators } from "./settings.ts";
import type { Solution } from "./types.ts";
import { type Input, toTerm, toValue, type Value } from "./values.ts";

/** An answer to a query. */
export interface Answer<Values = Record<string, Value>> extends Solution {
  /** The query's variables, except those that were given a value or whose names start with `_`. */
  readonly values: Values;
}

type Parsed = ReturnType<typeof readWrittenGoal>;

/** A goal as it is written, and the stamps of the operators and the flags that it was read with. */
interface Remembered extends Parsed {
  readonly hasModule: boolean;
  readonly operators: object;
  readonly flags: object;
}

/** A service asks the same few goals again and again, so they are read once. */
const makeGoals = (): Cache<Remembered> => new Cache();

export function parseGoal(theory: TheoryApi, text: string): Parsed {
  const known = theory.state(makeGoals);
  let parsed = known.get(text);
  if (parsed?.operators !== operators.stamp(theory) || parsed.flags !== flags.stamp(theory)) {
    const { goal, variables } = readWrittenGoal(theory, text);
    const stamps = { operators: operators.stamp(theory), flags: flags.stamp(theory) };
    parsed = { goal, variables, hasModule: hasModule(goal), ...stamps };
    known.set(text, parsed);
  }
  // What a qualified name means can differ from layer to layer.
  const isPlain = !parsed.hasModule && !moduleTables.read(theory).hasOwnConstructs;
  return isPlain ? parsed : { goal: linkGoal(theory, parsed.goal), variables: parsed.variables };
}

function withValues(
  goal: Term,
  variables: ReadonlyMap<string | undefined, Var>,
  inputs: Readonly<Record<string, Input>>,
  text?: string,
): Term {
  const given = new Map<Var, Term>();
  let shared: Map<string, Var> | undefined;
  for (const name of Object.keys(inputs)) {
    const variable = variables.get(name);
    if (variable === undefined) {
      const message = `the goal ${text ?? writeTerm(goal)} has no variable ${name}`;
      throw new EblError("unknown-variable", message, { variable: name });
    }
    if (typeof inputs[name] === "object") shared ??= new Map();
    given.set(
      variable,
      toTerm(inputs[name], () => `the value of ${name}`, shared),
    );
  }
  return given.size === 0 ? goal : substitute(goal, given);
}

/** A goal given as text or as a term, with `values` in place of the variables of those names. Text gets fresh variables. */
export function goalOf(theory: TheoryApi, goal: Term, values?: Readonly<Record<string, Input>>): Term {
  if (typeof goal === "string") return copyTerm(new Query(theory, goal, values ?? {}).goal);
  return values
    ? withValues(goal, new Map(termVariables(goal).map((each) => [each.name, each])), values)
    : goal;
}

class QueryAnswer<Values> implements Answer<Values> {
  readonly goal: Term;
  readonly #solution: Solution;
  readonly values: Values;

  constructor(values: Values, solution: Solution) {
    this.values = values;
    this.goal = solution.goal;
    this.#solution = solution;
  }

  get proof(): Proof {
    return this.#solution.proof;
  }

  get clauses(): Solution["clauses"] {
    return this.#solution.clauses;
  }
}

/** A goal's text with values for some of its variables. */
export class Query {
  readonly goal: Term;
  private readonly asked: [name: string, variable: Var][] = [];

  constructor(theory: TheoryApi, text: string, inputs: Readonly<Record<string, Input>>) {
    const { goal, variables } = parseGoal(theory, text);
    this.goal = withValues(goal, variables, inputs, text);
    for (const entry of variables)
      if (!Object.hasOwn(inputs, entry[0]) && !entry[0].startsWith("_")) this.asked.push(entry);
  }

  answer<Values>(solution: Solution): Answer<Values> {
    const found = new Map<Var, Term>();
    const names = new Map<Var, string>();
    const values: Record<string, Value> = {};
    if (this.asked.length > 0) match(this.goal, solution.goal, found);
    for (const [name, variable] of this.asked) values[name] = toValue(found.get(variable) as Term, names);
    return new QueryAnswer(values as Values, solution);
  }
}
