import {
  argsOf,
  type Compound,
  compound,
  copyTerm,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  isGround,
  isVar,
  list,
  listItems,
  mapVariables,
  match,
  resolve,
  type Substitution,
  someSubterm,
  subsumes,
  type Term,
  termVariables,
  unify,
  type Var,
  variable,
  variant,
  variantKey,
  writeTerm,
} from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import {
  type Budget,
  type Clause,
  isPrologError,
  type Proof,
  type SolveOptions,
  type Theory,
} from "@ebl/prover";
import {
  analysisOf,
  Effect,
  hasModule,
  keyOf,
  type PredicateName,
  qualifiedCallee,
} from "@ebl/prover/internal";
import { findBoundary } from "../boundary/find.ts";
import type { Condition, Literal, Operationality, Verdict } from "../boundary/operationality.ts";
import { badOperationality } from "../errors.ts";
import { Explanation } from "../explanation/explanation.ts";
import { AnalysedProgram, type PredicateInfo } from "../program/program.ts";
import { ruleInMode } from "../rule/read.ts";
import { binary, clash, unary } from "../terms.ts";
import { byDefault } from "./ready.ts";

const META = ["operational", "operational_together"];
/** What a meta-rule needed is stated by the example's facts that it used. */
const DOWN_TO_THE_CASE: Operationality = {
  operational: ({ predicate: { isCase, name, arity, isUtility } }) =>
    (isCase && !(arity === 1 && META.includes(name))) || isUtility,
};

/** The goal with a constant of its own for each variable, so that no meta-rule can hold by binding one. */
function withUnknownValues(goal: Term): Term {
  const variables = termVariables(goal);
  return variables.length === 0 ? goal : mapVariables(goal, (each) => `$unknown${variables.indexOf(each)}`);
}

/** The clauses of a meta-predicate. If the theory's ordinary rules call it, it means something else there. */
function metaClauses(theory: Theory, name: string): readonly Clause[] {
  const clauses = theory.clauses(name, 1);
  if (clauses.length === 0) return clauses;
  const analysis = analysisOf(theory);
  const isMeta = (caller: PredicateName): boolean =>
    META.some((each) => analysis.reachable(unary(each, variable())).map(keyOf).includes(keyOf(caller)));
  return analysis.callersOf({ name, arity: 1 }).every(({ caller }) => isMeta(caller)) ? clauses : [];
}

const namesModule = ({ head, body }: Clause): boolean => hasModule(head) || hasModule(body);

/** The theory, with each `module:goal` in its meta-rules under the name that proofs give that goal. */
function withStoredNames(theory: Theory, written: readonly (readonly Clause[])[]): Theory {
  const stored = (term: Term): Term => {
    if (!isCompound(term) || !hasModule(term)) return term;
    return qualifiedCallee(theory, term) ?? compound(term.name, argsOf(term).map(stored));
  };
  const layer = theory.layer("theory");
  for (const [index, clauses] of written.entries()) {
    if (!clauses.some(namesModule)) continue;
    layer.wipe(META[index], 1);
    for (const clause of clauses) layer.add(binary(":-", stored(clause.head), stored(clause.body)), clause);
  }
  return layer;
}

/** What a theory's meta-rules say, whatever the case. */
interface Stated {
  readonly single: readonly Clause[];
  readonly together: readonly Clause[];
  readonly hasModules: boolean;
  /** The verdict on every goal of a predicate, unless it depends on the goal. */
  readonly fixed: Map<PredicateInfo, boolean | "depends">;
}

const makeStated = (): WeakMap<AnalysedProgram, Stated> => new WeakMap();

function statedIn(theory: Theory): Stated {
  const read = (): Stated => {
    const [single, together] = META.map((name) => metaClauses(theory, name));
    return { single, together, hasModules: [...single, ...together].some(namesModule), fixed: new Map() };
  };
  // Cases share a program, though one may have meta-rules of its own.
  if (META.some((name) => theory.predicate(name, 1)?.isCase)) return read();
  return theory.state(makeStated).getOrInsertComputed(AnalysedProgram.of(theory), read);
}

/**
 * The operationality that a theory states with `operational/1` and `operational_together/1`, or the default if
 * it has neither. Pass the theory with its example, which conditional meta-rules consult. `budget` limits each
 * search for the proof of a meta-rule.
 */
export function metaRules(theory: Theory, budget?: Budget): Operationality {
  const written = statedIn(theory);
  if (written.single.length + written.together.length === 0) return byDefault;
  const linked = written.hasModules ? withStoredNames(theory, [written.single, written.together]) : theory;
  const rules = new MetaRules(linked, linked === theory ? written : statedIn(linked), budget);
  const operational = (literal: Literal): Verdict => rules.alone(literal);
  if (rules.lists.length === 0) return { operational };
  return {
    operational,
    candidate: ({ goal }) =>
      rules.lists.some(({ goals }) => goals.some((pattern) => subsumes(pattern, goal))),
    together: (literals, nonOperational) => rules.together(literals, nonOperational),
  };
}

class MetaRules {
  readonly lists: { readonly clause: Clause; readonly goals: readonly Term[] }[];
  private readonly stated: Stated;
  private readonly program: AnalysedProgram;
  private readonly theory: Theory;
  private readonly search: SolveOptions;

  constructor(theory: Theory, stated: Stated, budget: Budget | undefined) {
    this.stated = stated;
    this.search = { proofs: true, cutLoops: true, budget };
    this.theory = theory;
    this.program = AnalysedProgram.of(theory);
    this.lists = stated.together.map((clause) => {
      const goals = listItems((clause.head as Compound).arg0);
      if (goals?.every(isCallable)) return { clause, goals };
      const place = clause.file === undefined ? "" : `${clause.file}:${clause.line}: `;
      throw badOperationality(
        `${place}${writeTerm(clause.head)} needs a list of goals, as in operational_together([owns(P, X), red(X)]).`,
        { file: clause.file, line: clause.line },
      );
    });
  }

  alone(literal: Literal): Verdict {
    const { predicate } = literal;
    const { fixed } = this.stated;
    const verdict = fixed.get(predicate) ?? fixed.getOrInsert(predicate, this.verdictOnAll(predicate));
    if (verdict !== "depends") return verdict;
    const { goal, proof } = literal;
    const known = withUnknownValues(goal);
    const metaProof = this.prove(unary("operational", known), known !== goal);
    if (metaProof === undefined) return false;
    const general = mostGeneral(predicate);
    const requires = this.needs(metaProof, general, known);
    if (requires.length === 0 && variant(general, mostGeneral(predicate))) return true;
    // Under a negation there is no instance of the example for a condition to hold for.
    if (proof === undefined) return requires.length === 0;
    // Nor does a condition hold for an argument that the example leaves unbound.
    const values: Substitution = new Map();
    match(general, goal, values);
    const isKnown = (each: Var): boolean => !values.has(each) || isGround(values.get(each) as Term);
    return termVariables(requires).every(isKnown) && { patterns: [resolve(general)], requires };
  }

  /** The verdict on all goals of a predicate, where the meta-rules only list patterns. */
  private verdictOnAll(predicate: PredicateInfo): boolean | "depends" {
    const general = mostGeneral(predicate);
    for (const { head, body } of this.stated.single) {
      const subject = deref((head as Compound).arg0);
      if (clash(subject, general)) continue;
      const isNegated = hasFunctor(body, "\\+", 1);
      const patterns =
        body === "true" ? [subject] : this.listed(subject, isNegated ? deref(body.arg0) : body);
      if (patterns === undefined) return "depends";
      const isListed = patterns.some((pattern) => subsumes(pattern, general));
      if (!isListed && !patterns.every((pattern) => clash(pattern, general))) return "depends";
      if (isListed !== isNegated) return true;
    }
    return false;
  }

  /** The list in `member(Goal, [...])`. */
  private listed(subject: Term, test: Term): Term[] | undefined {
    const isMember = hasFunctor(test, "member", 2) || hasFunctor(test, "memberchk", 2);
    if (!isMember || !isVar(subject) || deref(test.arg0) !== subject) return undefined;
    return this.program.definitionOf(test).isBuiltIn ? listItems(test.arg1) : undefined;
  }

  /** A meta-rule that computes with a value that is not known does not hold. */
  private prove(goal: Term, hasUnknownValues: boolean): Proof | undefined {
    try {
      return this.theory.solve(goal, this.search).first()?.proof;
    } catch (error) {
      if (hasUnknownValues && isPrologError(error)) return undefined;
      throw error;
    }
  }

  /** Generalizes the proof of a meta-rule about `instance`. Binds `general` to the part that it relied on. */
  private needs(proof: Proof, general: Term, instance: Term): Term[] {
    const asked = withUnknownValues(proof.goal);
    const rule = ruleInMode(findBoundary(new Explanation(this.theory, proof, asked, true), DOWN_TO_THE_CASE));
    const subject = deref((rule.head as Compound).arg0);
    const isAboutForm = (goal: Term): boolean =>
      isVar(subject) &&
      someSubterm(goal, (part) => part === subject) &&
      !(this.program.effectsOf(goal) & Effect.CASE);
    const aboutForm = new Set(rule.body.filter(isAboutForm));
    unify(subject, general, []);
    // A test of the goal's form, such as `member(Goal, [...])`, leaves only the pattern that it matched.
    for (const test of aboutForm) {
      if (this.program.definitionOf(test).behaviour.logical) this.settle(test, general, instance);
    }
    return rule.body.filter((goal) => !aboutForm.has(goal)).map(resolve);
  }

  private settle(test: Term, general: Term, instance: Term): void {
    const query = list([general, test]);
    // The equation makes each answer show the variables of the pattern too.
    const asked = binary(",", binary("=", query, query), test);
    for (const { goal } of this.theory.solve(asked, this.search)) {
      const answer = deref((deref((goal as Compound).arg0) as Compound).arg0) as Compound;
      if (!subsumes(answer.arg0, instance)) continue;
      unify(answer, query, []);
      return;
    }
  }

  together(literals: readonly Literal[], nonOperational: readonly Literal[]): Verdict {
    const keys = new Map(literals.map((literal) => [literal, variantKey(literal.goal)]));
    const distinct = new Map(literals.map((literal) => [keys.get(literal), literal.goal]));
    const needed = new Set(nonOperational.map((literal) => distinct.get(keys.get(literal))));
    for (const { clause, goals } of this.lists) {
      if (needed.size > goals.length) continue;
      for (const chosen of assignments(goals, [...distinct.values()], new Map())) {
        if (![...needed].every((goal) => chosen.includes(goal as Term))) continue;
        const condition = this.conditionOf(clause, goals, chosen);
        if (condition === undefined) continue;
        const patternOf = (literal: Literal): Term | undefined =>
          condition.patterns[chosen.indexOf(distinct.get(keys.get(literal)) as Term)];
        return { patterns: literals.map(patternOf), requires: condition.requires ?? [] };
      }
    }
    return false;
  }

  /** What one list asks of the literals chosen for it. Undefined if its clause has a body that fails for them. */
  private conditionOf(
    clause: Clause,
    goals: readonly Term[],
    chosen: readonly Term[],
  ): Condition | undefined {
    const general = copyTerm(list(goals));
    const patterns = listItems(general) ?? [];
    chosen.forEach((goal, index) => void unify(patterns[index], patterns[chosen.indexOf(goal)], []));
    if (clause.body === "true") return { patterns };
    const asked = unary("operational_together", list(chosen));
    for (const { proof } of this.theory.solve(asked, this.search)) {
      if (proof.clause === clause) return { patterns, requires: this.needs(proof, general, list(chosen)) };
    }
    return undefined;
  }
}

/** Each way to match all the patterns at once, each to one of the goals. */
function* assignments(
  patterns: readonly Term[],
  goals: readonly Term[],
  values: Substitution,
): Generator<Term[]> {
  if (patterns.length === 0) {
    yield [];
    return;
  }
  for (const goal of goals) {
    if (clash(patterns[0], goal)) continue;
    const extended = new Map(values);
    if (!match(patterns[0], goal, extended)) continue;
    for (const rest of assignments(patterns.slice(1), goals, extended)) yield [goal, ...rest];
  }
}
