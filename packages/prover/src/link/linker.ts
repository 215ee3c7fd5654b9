import {
  argAt,
  argumentsOf,
  arityOf,
  type Callable,
  CONS,
  type Compound,
  compound,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  isCyclic,
  isVar,
  NIL,
  nameOf,
  someSubterm,
  struct,
  type Term,
} from "@ebl/logic";
import { applied, isConnective } from "@ebl/logic/internal";
import { isGrammarControl, lambdaArguments } from "../analysis/calls.ts";
import { type ArgumentMode, argumentMode, goalArgumentsOf, propertiesOf } from "../analysis/declarations.ts";
import type { TheoryApi } from "../builtin.ts";
import { typeError } from "../builtins/check.ts";
import { linkIndicators } from "../modules/indicators.ts";
import {
  aliasedName,
  calledName,
  claimName,
  homeOf,
  isLibrary,
  isProtected,
  localName,
  partsOfName,
  qualifiedName,
  storedName,
  stripKnownModule,
  stripModule,
  USER,
} from "../modules/names.ts";
import { moduleTables } from "../modules/table.ts";
import type { Predicate } from "../types.ts";

type Mode = Exclude<ArgumentMode, undefined>;

/** How a built-in's argument names a predicate. With "module", the built-in itself looks at the qualifier. */
type Naming = "defines" | "removes" | "reads" | "declares" | "module";

const NAMING_ARGUMENTS = new Map<string, readonly (Naming | undefined)[]>([
  ...["assert/1", "asserta/1", "assertz/1", "retractall/1"].map((key) => [key, ["defines"]] as const),
  ...["dynamic/1", "discontiguous/1", "multifile/1", "table/1"].map((key) => [key, ["declares"]] as const),
  ...[
    "abolish/1",
    "current_predicate/1",
    "predicate_property/2",
    "listing/1",
    "strip_module/3",
    "apply/2",
  ].map((key) => [key, ["module"]] as const),
  ["current_predicate/2", [undefined, "module"]],
  ["retract/1", ["removes"]],
  ["clause/2", ["reads"]],
]);

/** Told of each goal that linking replaces. */
export type OnRenamed = (from: Callable, to: Callable) => void;

/** Past this many goals, it is worth making sure that the body ends. */
const CYCLE_CHECK_AT = 10_000;

/** Whether a mark of `meta_predicate` says that the argument comes with its caller's module. */
export const isQualifying = (mark: string): boolean => mark === ":" || argumentMode(mark) !== undefined;

const isQualified = (term: Term): boolean => hasFunctor(term, ":", 2);

/** Every clause that loads is asked, so a term within these bounds gets a quick look that allocates nothing. */
const SEARCHED = { depth: 64, parts: 1000 };

/** Whether `Module:Term` stands anywhere in a term. */
export const hasModule = (term: Term): boolean =>
  partsLeft(term, 0, SEARCHED.parts) < 0 && someSubterm(term, isQualified);

function partsLeft(source: Term, depth: number, allowed: number): number {
  const term = deref(source);
  if (!isCompound(term)) return allowed;
  if (depth > SEARCHED.depth || isQualified(term)) return -1;
  let left = allowed - 1;
  for (let index = 0; index < term.arity && left >= 0; index++)
    left = partsLeft(argAt(term, index), depth + 1, left);
  return left;
}

/** The term with other parts, or the term itself if they are the same. */
export function withParts(term: Callable, name: string, args: readonly Term[]): Callable {
  if (!isCompound(term)) return name;
  let isSame = name === term.name;
  for (let index = 0; isSame && index < term.arity; index++)
    isSame = deref(args[index]) === deref(argAt(term, index));
  return isSame ? term : compound(name, args);
}

/** What linking must know of a predicate that is provided, or that the host defines. */
interface Signature {
  readonly namings: readonly (Naming | undefined)[] | undefined;
  readonly modes: readonly ArgumentMode[] | undefined;
}

const makeSignatures = (): Map<string, Signature[]> => new Map();

/** A provided predicate's is kept, since it takes longer to work out than a whole rule does to link. */
function signatureOf(theory: TheoryApi, predicate: Predicate): Signature {
  const { name, arity, kind } = predicate;
  if (kind === "host") return { namings: undefined, modes: goalArgumentsOf(predicate.properties) };
  const known = theory.state(makeSignatures).getOrInsertComputed(name, () => []);
  known[arity] ??= {
    namings: NAMING_ARGUMENTS.get(`${aliasedName(name) ?? name}/${arity}`),
    modes: goalArgumentsOf(propertiesOf(predicate)),
  };
  return known[arity];
}

const NO_VARIABLES: ReadonlySet<Term> = new Set();

/** Gives each goal the stored name that it means in its module. A goal that is not yet known keeps `Module:`. */
export class Linker {
  /** The names that were looked up, and the qualified ones that were made for what no module defines. */
  readonly mentioned: string[] = [];
  /** Variables that hold a goal with its module, as the arguments of a meta-predicate do. */
  qualified: ReadonlySet<Term> = NO_VARIABLES;
  readonly #theory: TheoryApi;
  readonly #onRenamed: OnRenamed | undefined;

  constructor(theory: TheoryApi, onRenamed?: OnRenamed) {
    this.#theory = theory;
    this.#onRenamed = onRenamed;
  }

  /** A goal, or by its `mode` a closure, a goal with `^`, or a grammar body. */
  goal(source: Term, context: string, mode: Mode = 0): Term {
    // A long body leans to the right, so that side is followed in a loop. Each construct comes before its left side.
    let spine: Term[] | undefined;
    let module = context;
    let term = deref(source);
    for (;;) {
      if (isQualified(term)) [module, term] = stripModule(term, module);
      if (!this.#isConstruct(term, module, mode)) break;
      const left = term.name === "^" ? term.arg0 : this.goal(term.arg0, module, mode === "//" ? mode : 0);
      spine ??= [];
      if (spine.push(term, left) === 2 * CYCLE_CHECK_AT && isCyclic(source))
        throw typeError("acyclic_term", source);
      term = deref(term.arg1);
    }
    let linked = this.#literal(term, module, mode, module !== context);
    while (spine?.length) {
      const left = spine.pop() as Term;
      const construct = spine.pop() as Compound;
      linked = this.#replace(construct, construct.name, [left, linked]);
    }
    return linked;
  }

  #isConstruct(term: Term, module: string, mode: Mode): term is Compound {
    if (mode === "^" && hasFunctor(term, "^", 2)) return true;
    if (mode === "//") return isGrammarControl(term) && arityOf(term as Compound) === 2;
    if (mode !== 0 && mode !== "^") return false;
    return (
      isConnective(term) && (term.name !== "*->" || homeOf(this.#theory, module, "*->", 2) === undefined)
    );
  }

  /** Leaves a term to be linked when it is called. */
  #later(term: Term, module: string): Term {
    const needsNone = module === USER && !moduleTables.read(this.#theory).hasOwnConstructs;
    return needsNone ? term : this.#withModule(term, module);
  }

  #withModule(term: Term, module: string): Term {
    const known = deref(term);
    return this.qualified.has(known) || stripModule(known)[1] !== known ? term : struct(":", module, term);
  }

  #literal(term: Term, module: string, mode: Mode, isExplicit: boolean): Term {
    if (isVar(term)) return this.#later(term, module);
    if (!isCallable(term) || hasFunctor(term, ":", 2)) return term;
    if (mode === "//") {
      if (term === NIL || term === "!" || term === "{}" || hasFunctor(term, CONS, 2)) return term;
      if (hasFunctor(term, "{}", 1)) return withParts(term, "{}", [this.goal(term.arg0, module)]);
      if (hasFunctor(term, "\\+", 1)) return withParts(term, "\\+", [this.goal(term.arg0, module, mode)]);
    }
    const theory = this.#theory;
    const name = nameOf(term);
    const arity = arityOf(term) + (mode === "//" ? 2 : mode === "^" ? 0 : mode);
    const isFixed = isProtected(theory, name, arity);
    if (!isFixed) this.mentioned.push(name);
    const home = isFixed ? undefined : homeOf(theory, module, name, arity);
    let stored = home === undefined ? name : storedName(theory, home, name, arity);
    // What no module defines is left for a case to give: to `user`, unless the goal names another module.
    if (isExplicit && home === undefined && module !== USER && theory.predicate(name, arity) === undefined) {
      stored = qualifiedName(theory, module, name, arity);
      this.mentioned.push(stored);
    }
    const args = this.#arguments(term, module, stored, arity, home ?? USER);
    if (args === undefined) return this.#later(term, module);
    if (stored !== name && arity !== arityOf(term))
      qualifiedName(theory, ...partsOfName(theory, stored, arity), arityOf(term));
    return this.#replace(term, stored, args);
  }

  #replace(term: Callable, name: string, args: readonly Term[]): Callable {
    const linked = withParts(term, name, args);
    if (linked !== term) this.#onRenamed?.(term, linked);
    return linked;
  }

  /** Undefined for a closure that is yet to be given an argument that depends on the module. */
  #arguments(
    term: Callable,
    module: string,
    stored: string,
    arity: number,
    home: string,
  ): readonly Term[] | undefined {
    const theory = this.#theory;
    const args = argumentsOf(term);
    const predicate = home === USER || isLibrary(theory, home) ? theory.predicate(stored, arity) : undefined;
    if (predicate === undefined || predicate.kind === "user") {
      const marks = moduleTables.read(theory).marksOf(home, nameOf(term), arity);
      // A meta-predicate takes an argument that has no module to be from `user`.
      if (marks === undefined || module === USER) return args;
      if (marks.slice(args.length).some(isQualifying)) return undefined;
      return args.map((arg, index) => (isQualifying(marks[index]) ? this.#withModule(arg, module) : arg));
    }
    const { namings, modes: declared } = signatureOf(theory, predicate);
    if (namings !== undefined) {
      if (args.length < namings.length) return undefined;
      return args.map((arg, index) => this.#named(arg, module, namings[index]));
    }
    if (declared === undefined) return args;
    let modes = declared;
    if (modes.slice(args.length).some((mode) => mode !== undefined)) return undefined;
    if ((aliasedName(stored) ?? stored) === ">>") {
      const passedOn = lambdaArguments(term as Compound, arity);
      if (passedOn === undefined) return [args[0], this.#later(args[1], module), ...args.slice(2)];
      modes = [undefined, passedOn];
    }
    return args.map((arg, index) =>
      modes[index] === undefined ? arg : this.goal(arg, module, modes[index]),
    );
  }

  #named(argument: Term, module: string, naming: Naming | undefined): Term {
    if (naming === undefined) return argument;
    if (naming === "module") return module === USER ? argument : this.#withModule(argument, module);
    if (naming === "declares") {
      return linkIndicators(argument, module, (inner, name, arity) => {
        this.mentioned.push(name);
        return claimName(this.#theory, inner, name, arity);
      });
    }
    const [inner, plain] = stripModule(argument, module);
    const isRule = hasFunctor(plain, ":-", 2);
    const head = this.head(isRule ? plain.arg0 : plain, inner, naming);
    // A rule's body is linked when it is asserted, so that `clause/2` can still give it as it was written.
    if (head !== undefined && !isRule) return head;
    return inner === USER ? plain : this.#withModule(plain, inner);
  }

  /** A head with its stored name. Undefined if it is not yet known, or is no head. */
  head(source: Term, context: string, naming: Naming): Callable | undefined {
    const [module, head] = stripModule(source, context);
    if (!isCallable(head) || hasFunctor(head, ":", 2)) return undefined;
    const find = naming === "defines" ? claimName : naming === "reads" ? calledName : localName;
    const stored = find(this.#theory, module, nameOf(head), arityOf(head));
    this.mentioned.push(nameOf(head), stored);
    return withParts(head, stored, argumentsOf(head));
  }
}

/** A goal that is asked of a theory, with stored names. */
export function linkGoal(theory: TheoryApi, goal: Term, module: string = USER): Term {
  const isPlain = module === USER && !moduleTables.read(theory).hasOwnConstructs;
  return isPlain && !hasModule(goal) ? goal : new Linker(theory).goal(goal, module);
}

/** What `call/N` calls, if its closure has the form `Module:Closure`. */
export function linkCall(theory: TheoryApi, closure: Term, more: readonly Term[]): Term {
  const [module, plain] = stripKnownModule(closure);
  if (!isCallable(plain)) throw typeError("callable", plain);
  return new Linker(theory).goal(struct(":", module, applied(plain, more)), USER);
}

/** What `Module:Goal` or `call(Module:Closure, ...)` calls. Undefined for any other goal, or if that is not yet known. */
export function qualifiedCallee(theory: TheoryApi, goal: Term): Term | undefined {
  const isCall = isCompound(goal) && goal.name === "call" && goal.arity > 0;
  const [closure, ...more] = isCall ? argumentsOf(goal) : [goal];
  const [, plain] = stripModule(closure);
  const isKnown = plain !== deref(closure) && isCallable(plain) && !isQualified(plain);
  return isKnown ? linkCall(theory, closure, more) : undefined;
}
