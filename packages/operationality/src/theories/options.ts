import type { Budget, Theory } from "@ebl/prover";
import type { Operationality } from "../boundary/operationality.ts";
import { badOperationality } from "../errors.ts";
import { anyOf } from "./combine.ts";
import { metaRules } from "./meta-rules.ts";
import { byDefault, byOpening, byPredicate, readIndicator } from "./ready.ts";

/** What is operational, beside what the theory's meta-rules say. */
export interface OperationalityOptions {
  /** More operational predicates, each as `name/arity`. */
  readonly operational?: readonly string[] | undefined;
  /** The predicates to open, each as `name/arity`. All others stay whole, whatever else is said of them. */
  readonly open?: readonly string[] | undefined;
  /** Operationality theories, such as those of plugins. They replace the default. */
  readonly operationality?: Operationality | readonly Operationality[] | undefined;
  /** Limits each search, for a proof of the goal or of a meta-rule. Spending it is an error. */
  readonly budget?: Budget | undefined;
}

/** The operationality theories that the options and the theory's meta-rules state, without the default. */
export function statedTheories(theory: Theory, options: OperationalityOptions): Operationality[] {
  const { operational = [], open = [], operationality, budget } = options;
  const theories = operationality === undefined ? [] : [operationality].flat();
  if (theories.some((each) => typeof each?.operational !== "function")) {
    const message =
      "An operationality theory needs a method operational(literal), as in { operational: () => true }.";
    throw badOperationality(message, { method: "operational" });
  }
  const predicate = open.map(readIndicator).find((each) => operational.map(readIndicator).includes(each));
  if (predicate !== undefined) {
    const message = `${predicate} is named by both the \`open\` option and the \`operational\` option. Choose one.`;
    throw badOperationality(message, { option: "open", predicate });
  }
  if (open.length > 0) return [byOpening(...open)];
  if (operational.length > 0) theories.push(byPredicate(...operational));
  const stated = metaRules(theory, budget);
  return stated === byDefault ? theories : [...theories, stated];
}

/**
 * What is operational by any of the options or by the theory's own meta-rules. The default counts too, unless there
 * are meta-rules or operationality theories. Pass the theory with its example.
 */
export function operationalityOf(theory: Theory, options: OperationalityOptions = {}): Operationality {
  const theories = statedTheories(theory, options);
  // Each theory replaces the default, but for the one that the `operational` option makes.
  const added = options.operational?.length && !options.open?.length ? 1 : 0;
  if (theories.length === added) theories.push(byDefault);
  return theories.length === 1 ? theories[0] : anyOf(...theories);
}
