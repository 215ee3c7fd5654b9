import {
  argsOf,
  type Compound,
  compound,
  copyTerm,
  deref,
  fromRule,
  hasFunctor,
  isCallable,
  list,
  listItems,
  type Term,
  toRule,
  variant,
  variantKey,
  writeClause,
} from "@ebl/logic";
import type { Boundary } from "@ebl/operationality";
import { type Clause, operatorsOf, type Theory } from "@ebl/prover";

/**
 * A justification is the fact `ebl_justification(Version, Rule, using(Clauses, Moves))`. The moves list the
 * explanation above the rule's boundary in preorder: a number is one of the clauses, counted from 1; `left` and
 * `right` are sides of a disjunction; 0 is a goal that the rule's body gives, or that is simply run.
 */
const NAME = "ebl_justification";
const VERSION = 1;

/** What to do with each goal of a derivation in turn, which leaves nothing to search for. */
export type Guide = readonly (Clause | "left" | "right" | "given")[];

/** The same term for a clause however its conjunction is bracketed. */
const normalized = (clause: Term): Term => fromRule(toRule(clause));
export const clauseTerm = ({ head, body }: Clause): Term => normalized(compound(":-", [head, body]));

/** The justification of the rule that was read off this boundary. */
export function justify(rule: Term, boundary: Boundary): Term {
  const numbers = new Map<Clause, number>();
  const moves: Term[] = [];
  const pending = [boundary.explanation.root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const { clause, kind } = node.proof;
    if (boundary.side(node) !== "above" || (clause === undefined && kind !== "left" && kind !== "right")) {
      moves.push(0);
      continue;
    }
    moves.push(clause === undefined ? kind : numbers.getOrInsert(clause, numbers.size + 1));
    pending.push(...node.children.toReversed());
  }
  const clauses = [...numbers.keys()].map((clause) => copyTerm(clauseTerm(clause)));
  return compound(NAME, [VERSION, copyTerm(rule), compound("using", [list(clauses), list(moves)])]);
}

/** The same justification, for another spelling of its rule. */
export function justifying(rule: Term, justification: Term): Term {
  const { arg0: version, arg2: derivation } = deref(justification) as Compound;
  return compound(NAME, [version, copyTerm(rule), derivation]);
}

/** The clauses from which a justified rule was derived. */
export function clausesUsed(justification: Term): Term[] {
  const derivation = deref((deref(justification) as Compound).arg2);
  return (hasFunctor(derivation, "using", 2) && listItems(derivation.arg0)) || [];
}

/** The rules' justifications as Prolog text, to be loaded with the rules. */
export function formatJustifications(
  rules: readonly { readonly justification: Term }[],
  theory?: Theory,
): string {
  const options = theory && { operators: operatorsOf(theory) };
  const facts = rules.map(({ justification }) => `${writeClause(justification, options)}\n`);
  return [`:- multifile ${NAME}/3.\n`, `:- discontiguous ${NAME}/3.\n`, ...facts].join("");
}

const makeKeys = (): WeakMap<Clause, string> => new WeakMap();

/** The justifications that a theory holds. They are hints: one that is stale or of another version is passed over. */
export class Justifications {
  private readonly byRule = new Map<string, Term>();
  private readonly guides = new Map<Clause, Guide | undefined>();
  private readonly theory: Theory;

  constructor(theory: Theory) {
    this.theory = theory;
    const keys = theory.state(makeKeys);
    for (const fact of theory.clauses(NAME, 3)) {
      const [version, rule, derivation] = argsOf(deref(fact.head) as Compound).map(deref);
      if (version !== VERSION) continue;
      const key = keys.getOrInsertComputed(fact, () => variantKey(normalized(rule)));
      this.byRule.set(key, derivation);
    }
  }

  guideFor(clause: Clause): Guide | undefined {
    if (this.byRule.size === 0) return undefined;
    return this.guides.getOrInsertComputed(clause, () =>
      this.read(this.byRule.get(variantKey(clauseTerm(clause)))),
    );
  }

  private read(derivation: Term | undefined): Guide | undefined {
    if (derivation === undefined || !hasFunctor(derivation, "using", 2)) return undefined;
    const clauses = listItems(derivation.arg0)?.map((clause) => this.find(clause));
    const guide = listItems(derivation.arg1)?.map((move) => {
      if (move === "left" || move === "right") return move;
      return move === 0 ? "given" : typeof move === "number" ? clauses?.[move - 1] : undefined;
    });
    return guide?.every((move) => move !== undefined) ? guide : undefined;
  }

  private find(term: Term): Clause | undefined {
    const { head } = toRule(term);
    if (!isCallable(deref(head))) return undefined;
    const wanted = normalized(term);
    return this.theory
      .candidates(head)
      .find((each) => each.origin === "theory" && variant(clauseTerm(each), wanted));
  }
}
