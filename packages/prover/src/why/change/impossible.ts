import { hasFunctor, mapVariables, someSubterm, type Term, text } from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import { CHANGES_STATE, Effect } from "../../analysis/effects.ts";
import { isBudgetError, isPrologError } from "../../errors.ts";
import { keyOf } from "../../indicator.ts";
import type { Theory } from "../../theory.ts";
import type { Clause } from "../../types.ts";
import type { Body, Literal } from "../body.ts";
import { Found } from "../found.ts";
import type { Inquiry } from "../inquiry.ts";
import { type Call, Walk } from "../walk.ts";
import type { Changeable } from "./changeable.ts";

/** Stands for a value that a change could make anything. */
const ANY: Term = text("any");
const DEEPEST = 12;
const MOST_CALLS = 20_000;
const STOP = Symbol("stop");

/** Runs a body as if every condition that a change could affect held, and as if it had no cuts. */
class Hopeful extends Walk {
  protected override heedsCuts = false;
  private readonly proof: Impossibility;
  private readonly depth: number;

  constructor(proof: Impossibility, body: Body, clause: Clause | undefined, depth: number) {
    super(proof.inquiry, proof.database, body, clause);
    this.proof = proof;
    this.depth = depth;
  }

  protected override answer({ goal }: Call): Found | undefined {
    const { proof } = this;
    if (++proof.calls > MOST_CALLS) throw STOP;
    if (!someSubterm(goal, (part) => part === ANY)) {
      if (!proof.dependsOnChange(goal)) return this.inquiry.answer(this.database, goal);
      if (!proof.mayHold(goal, this.depth + 1)) return undefined;
    }
    return new Found(
      mapVariables(goal, () => ANY),
      "builtin",
    );
  }

  protected override reached(literal: Literal | undefined): boolean {
    return literal === undefined;
  }

  protected override failed(): void {}
}

class Impossibility {
  calls = 0;
  readonly inquiry: Inquiry;
  readonly database: Theory;
  private readonly changeable: Changeable;

  constructor(inquiry: Inquiry, changeable: Changeable) {
    this.inquiry = inquiry;
    this.database = inquiry.start() as Theory;
    this.changeable = changeable;
  }

  dependsOnChange(goal: Term): boolean {
    const { inquiry, changeable } = this;
    if (inquiry.may(Effect.UNKNOWN_GOAL | Effect.READS_CLAUSES | Effect.CHANGES_CLAUSES, goal)) return true;
    return inquiry.catalog.analysis.reachable(goal).some((each) => changeable.predicates.has(keyOf(each)));
  }

  /** For a goal that depends on a change. */
  mayHold(goal: Term, depth: number): boolean {
    const { catalog } = this.inquiry;
    const entry = catalog.entry(goal);
    const asBody = (body: Term): boolean =>
      new Hopeful(this, catalog.bodyOfGoal(body, false), undefined, depth).follow(body, false);
    if (depth > DEEPEST) return true;
    if (hasFunctor(goal, ",", 2)) return asBody(goal);
    if (hasFunctor(goal, ";", 2) && ifThenElse(goal) === undefined)
      return asBody(goal.arg0) || asBody(goal.arg1);
    if (
      !entry.hasRules ||
      entry.isRecursive ||
      entry.predicate?.tabled ||
      this.changeable.predicates.has(keyOf(entry))
    )
      return true;
    return this.database
      .candidates(goal)
      .some((clause) => new Hopeful(this, catalog.bodyOf(clause), clause, depth).follow(goal, false));
  }
}

/** Whether it is sure that the goal fails whatever the changeable facts are. */
export function isImpossible(inquiry: Inquiry, changeable: Changeable): boolean {
  const proof = new Impossibility(inquiry, changeable);
  if (inquiry.isVolatile) return false;
  if (!proof.dependsOnChange(inquiry.goal)) return true;
  try {
    return !(inquiry.effects & CHANGES_STATE) && !proof.mayHold(inquiry.goal, 0);
  } catch (error) {
    if (error !== STOP && !isPrologError(error) && !isBudgetError(error)) throw error;
    return false;
  }
}
