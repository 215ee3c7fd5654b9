import {
  argAt,
  argsOf,
  argumentsOf,
  type Compound,
  deref,
  hasFunctor,
  indicator,
  isAtom,
  isCallable,
  isCompound,
  isNumber,
  isText,
  isVar,
  nameOf,
  occurrences,
  type Term,
  termVariables,
  unrollList,
  type Var,
} from "@ebl/logic";
import { isIfThen } from "@ebl/logic/internal";
import type { Theory } from "@ebl/prover";
import { analysisOf, type Call, keyOf, type PredicateName } from "@ebl/prover/internal";
import { Flow, Use, withParts } from "./flow.ts";
import { DESCRIPTIONS, ownName } from "./names.ts";
import { signaturesOf } from "./signatures.ts";

/** The words of a signature. */
const USES: Readonly<Record<string, number>> = {
  number: Use.ARITHMETIC | Use.NUMBER,
  date: Use.DATE,
  text: Use.TEXT,
  atom: Use.TEXT | Use.MADE_ATOM,
  string: Use.TEXT | Use.MADE_STRING,
  tested: Use.TYPE_TEST,
  is_atom: Use.ATOM_TEST,
  is_string: Use.STRING_TEST,
};

/** A helper that passes a value on through more calls than this is taken to match it. */
const DEEPEST_HELPER = 50;

/** Whether an earlier goal of its clause has each variable of a call's argument, which the call then only reads. */
function isGiven(argument: Term, call: Call | undefined): boolean {
  const earlier: Term[] = [];
  for (let part = call; part?.parent !== undefined; part = part.parent) {
    const { term } = part.parent;
    if (part.position === 1 && (hasFunctor(term, ",", 2) || isIfThen(term)))
      earlier.push((term as Compound).arg0);
  }
  return new Set(termVariables(argument)).isSubsetOf(new Set(termVariables(earlier)));
}

/** Follows values through the clauses of a theory and through a goal, with no regard for the order of goals. */
export class Flows {
  /** Some clause has a `date/3`. */
  hasDates = false;
  /** The atoms that are written in the calls of each predicate. */
  readonly written: Map<string, Set<string>> = new Map();
  /** Where the values go that are not followed, such as those of global variables. */
  readonly #elsewhere = new Flow();
  readonly #theory: Theory;
  readonly #flows = new Map<string | Var, Flow>();
  readonly #evaluated: Flow[] = [];
  readonly #readings = new Map<string, number | undefined>();
  /** Structures that name a predicate, and so may be called or asserted. */
  readonly #goalsInData = new Set<Term>();
  readonly #separatesCallers: boolean;

  /** Unless it `separatesCallers`, values meet in every argument that they are passed to, even one that is not used. */
  constructor(theory: Theory, goal: Term, separatesCallers = true) {
    this.#theory = theory;
    this.#separatesCallers = separatesCallers;
    this.#readBody(goal);
    for (const { name, arity } of theory.predicates()) {
      for (const { head, body } of DESCRIPTIONS.has(ownName(name)) ? [] : theory.clauses(name, arity)) {
        this.#readGoal(head, []);
        if (body !== "true") this.#readBody(body);
      }
    }
    for (const term of this.#goalsInData) this.#readBody(term);
    for (const flow of withParts([this.#elsewhere])) this.#elsewhere.join(flow);
    for (const flow of withParts(this.#evaluated)) flow.uses |= USES.number;
  }

  ofVariable(variable: Var): Flow {
    return this.#flows.getOrInsertComputed(variable, () => new Flow()).root;
  }

  ofArgument(name: string, arity: number, position: number): Flow {
    return this.#flows.getOrInsertComputed(`${name}/${arity}/${position}`, () => new Flow()).root;
  }

  /** Whether all that reaches a flow is known to belong there. */
  isFollowed(flow: Flow): boolean {
    return flow.root !== this.#elsewhere.root;
  }

  #readBody(body: Term): void {
    for (const call of analysisOf(this.#theory).callsIn(body)) {
      const { term, callee } = call;
      // A closure is read with the built-in that calls it.
      if (isCompound(term) && term.arity === callee?.arity) this.#readGoal(term, [], call);
    }
  }

  /** `added` has the flows of the arguments that a closure is given. */
  #readGoal(source: Term, added: readonly Flow[], call?: Call): void {
    const goal = deref(source);
    if (!isCallable(goal)) {
      for (const flow of added) flow.join(this.#elsewhere);
      return;
    }
    const [name, args] = [nameOf(goal), argumentsOf(goal)];
    const arity = args.length + added.length;
    if (name === ">>" && args.length === 2) {
      const parameters = deref(args[0]);
      const { items } = unrollList(hasFunctor(parameters, "/", 2) ? parameters.arg1 : parameters);
      for (const [at, flow] of added.slice(0, items.length).entries()) this.#meet(flow, items[at]);
    } else if ((this.#theory.predicate(name, arity)?.kind ?? "user") === "user") {
      for (const [position, arg] of args.entries()) {
        const reading = this.#separatesCallers ? this.#readingOf({ name, arity }, position) : undefined;
        const flow = reading === undefined ? this.ofArgument(name, arity, position) : new Flow();
        flow.uses |= reading ?? 0;
        this.#meet(flow, arg);
        if (isAtom(arg)) this.written.getOrInsertComputed(keyOf({ name, arity }), () => new Set()).add(arg);
      }
      for (const [at, flow] of added.entries()) flow.join(this.ofArgument(name, arity, args.length + at));
    } else this.#readBuiltin(keyOf({ name, arity }), args, added, call);
  }

  #readBuiltin(
    predicate: string,
    args: readonly Term[],
    added: readonly Flow[],
    call: Call | undefined,
  ): void {
    const signatures = signaturesOf(predicate);
    const first = deref(args[0] ?? 0);
    const signature =
      signatures.length === 1
        ? signatures[0]
        : signatures.find(
            ({ arg0 }) => isCompound(first) && indicator(first) === indicator(arg0 as Compound),
          );
    if (predicate.startsWith("assert") && isCompound(first)) this.#goalsInData.add(first);
    if (signature === undefined) return;

    const shared = new Map<Var, Flow>();
    const flowOf = (pattern: Term, canMake: boolean): Flow => {
      if (isVar(pattern)) return shared.getOrInsertComputed(pattern, () => new Flow());
      if (pattern === "anything") return this.#elsewhere;
      const flow = new Flow();
      if (pattern === "number") this.#evaluated.push(flow);
      if (isAtom(pattern)) flow.uses = USES[pattern] & (canMake ? -1 : ~(Use.MADE_ATOM | Use.MADE_STRING));
      else if (hasFunctor(pattern, "list", 1)) flow.items().join(flowOf(pattern.arg0, canMake));
      else if (isCompound(pattern))
        for (const [at, part] of argsOf(pattern).entries())
          flow.part(pattern.name, pattern.arity, at).join(flowOf(part, canMake));
      return flow;
    };
    for (const [position, pattern] of argsOf(signature).entries()) {
      const arg = args[position];
      if (arg === undefined) flowOf(pattern, true).join(added[position - args.length]);
      else if (isCompound(pattern) && pattern.name === "goal")
        this.#readGoal(
          arg,
          argsOf(pattern).map((part) => flowOf(part, true)),
        );
      // Nothing is known of an argument that is `_`, and a goal there is read as a call of its own.
      else if (!isVar(pattern) || pattern.name !== undefined)
        this.#meet(
          flowOf(pattern, !(pattern === "atom" || pattern === "string") || !isGiven(arg, call)),
          arg,
        );
    }
  }

  /**
   * The uses of an argument that a predicate only reads as text, or undefined if it may match or return it. The
   * values that different callers give to such a helper never meet, so one may pass an atom and another a string.
   */
  #readingOf({ name, arity }: PredicateName, position: number, depth = 0): number | undefined {
    const place = `${name}/${arity}/${position}`;
    if (this.#readings.has(place) || depth > DEEPEST_HELPER) return this.#readings.get(place);
    this.#readings.set(place, undefined);
    const predicate = this.#theory.predicate(name, arity);
    if (predicate === undefined || predicate.dynamic || predicate.isCase) return undefined;
    let uses = 0;
    if (predicate.kind !== "user") {
      const patterns = signaturesOf(keyOf(predicate)).map((signature) => argAt(signature, position));
      if (patterns.some((pattern) => pattern !== "text")) return undefined;
      if (analysisOf(this.#theory).goalArguments(predicate)) return undefined;
      uses = patterns.length > 0 ? Use.TEXT : 0;
    }
    for (const { head, body } of predicate.kind === "user" ? this.#theory.clauses(name, arity) : []) {
      const parameter = deref(argAt(head as Compound, position));
      if (!isVar(parameter)) return undefined;
      let unexplained = (occurrences([head, body]).get(parameter) ?? 0) - 1;
      for (const { term, callee } of analysisOf(this.#theory).callsIn(body)) {
        const at = isCompound(term) ? argsOf(term).findIndex((arg) => deref(arg) === parameter) : -1;
        const reading = callee && at >= 0 ? this.#readingOf(callee, at, depth + 1) : undefined;
        if (reading !== undefined) unexplained--;
        uses |= reading ?? 0;
      }
      if (unexplained > 0) return undefined;
    }
    this.#readings.set(place, uses);
    return uses;
  }

  /** Notes that a term stands where a flow is. */
  #meet(start: Flow, whole: Term): void {
    const pending: [Flow, Term][] = [[start, whole]];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const [flow, term] = [next[0].root, deref(next[1])];
      if (isVar(term)) flow.join(this.ofVariable(term));
      else if (isNumber(term)) flow.uses |= Use.NUMBER;
      else if (isText(term)) flow.strings = (flow.strings ?? new Set()).add(term.value);
      else if (isAtom(term)) flow.atoms = (flow.atoms ?? new Set()).add(term);
      else if (isCompound(term)) {
        const { name, arity } = term;
        if (name === "date" && arity === 3) {
          flow.uses |= Use.DATE;
          this.hasDates = true;
        }
        const isConversion = arity === 1 && (name === "integer" || name === "float");
        if (!isConversion && this.#theory.predicate(name, arity) !== undefined) this.#goalsInData.add(term);
        for (const [at, arg] of argsOf(term).entries()) pending.push([flow.part(name, arity, at), arg]);
      }
    }
  }
}
