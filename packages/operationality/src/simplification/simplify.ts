import { type Callable, conjunction, deref, hasFunctor, isGround, type Term } from "@ebl/logic";
import { CHANGES_STATE, Effect } from "@ebl/prover/internal";
import type { Operationality } from "../boundary/operationality.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { Definition } from "../program/program.ts";
import type { DraftRule, Entry } from "../regression/draft.ts";
import type { SizeLimit } from "../regression/size.ts";
import { grouped } from "../regression/validate.ts";
import { enterHead, type Mode } from "../symbolic/mode.ts";
import { Store, variablesIn } from "../symbolic/store.ts";
import type { SymbolicVar } from "../symbolic/variable.ts";
import { binary, unary } from "../terms.ts";
import { Implications } from "./implied.ts";
import { withoutImpliedGuards } from "./implied-guards.ts";
import { Opener } from "./opening.ts";
import type { BodyLiteral, SimplifiedRule } from "./place.ts";
import { repeatedGroups, withoutIdleOnce, withoutUnreadLists } from "./prune.ts";
import { type Findings, Simplifier } from "./simplifier.ts";

type Item = Pick<Entry, "literal" | "node" | "kind">;

/** Whether an entry has no goal in it that could be opened. */
const isPlain = ({ kind, node }: Item): boolean =>
  kind === "standing" ? !node.predicate.takesGoals : kind === "condition" || kind === "equation";

/** Longer rules are not searched for implied guards, which takes quadratic time. */
const MOST_COMPARED = 300;

/**
 * Opens what regression left whole, as far as there is room, and simplifies the result. Unless it is to be `concise`, the
 * rule keeps the guards that other literals imply.
 */
export function simplifyDraft(
  { mode, store, head, entries }: DraftRule,
  operationality: Operationality,
  limit: SizeLimit,
  findings: Findings,
  concise: boolean,
): SimplifiedRule {
  const root = mode.predicate;
  const { program } = root;
  let opener: Opener | undefined;
  let items: readonly Item[] = entries;
  if (entries.some((entry) => entry.kind !== "standing" || entry.commitment || !isPlain(entry))) {
    opener = new Opener(program, operationality);
    const wholes = entries.filter((entry) => !isPlain(entry)).map(({ literal }) => literal);
    if (wholes.length > 0) opener.plan(wholes, entries.length - wholes.length, limit);
    items = withCommitments(entries, opener);
  }
  let rule = simplify(root, store, head, items, opener, findings);
  // A binding made late, or a choice that came down to one branch, can make other literals simpler.
  if (store.isUnsettled) rule = simplifyAgain(rule, mode, findings);
  if (!(root.effects & Effect.NONLOGICAL)) return rule;
  if (!concise || root.isStateful || rule.literals.length > MOST_COMPARED) return withIdentityTests(rule);
  const literals = withoutUnreadLists(program, {
    head: rule.head,
    literals: withoutImpliedGuards(program, rule, findings.closed),
  });
  const shorter = { head: rule.head, literals };
  // An equation may have stood where it does only because of a guard that is now gone.
  const mayMove =
    literals.length < rule.literals.length && literals.some(({ goal }) => hasFunctor(goal, "=", 2));
  return withIdentityTests(mayMove ? simplifyAgain(shorter, mode, findings) : shorter);
}

function simplifyAgain(rule: SimplifiedRule, mode: Mode, findings: Findings): SimplifiedRule {
  const store = new Store();
  const head = store.adopt(rule.head) as Callable;
  enterHead(head, mode);
  const items = rule.literals.map(
    ({ goal, origin }): Item => ({ literal: store.adopt(goal), node: origin, kind: "whole" }),
  );
  return simplify(mode.predicate, store, head, items, undefined, findings);
}

/** Puts the entries of each commitment into one `once/1`. */
function withCommitments(entries: readonly Entry[], opener: Opener): readonly Item[] {
  if (entries.every(({ kind, commitment }) => commitment === undefined && kind !== "condition"))
    return entries;
  return Array.from(grouped(entries), (group) => {
    for (const entry of group) if (isPlain(entry)) opener.standing.add(entry.literal);
    const [{ commitment, node }] = group;
    if (commitment === undefined) return group[0];
    return { literal: unary("once", conjunction(group.map(({ literal }) => literal))), node, kind: "whole" };
  });
}

function simplify(
  root: Definition,
  store: Store,
  head: Callable,
  items: readonly Item[],
  opener: Opener | undefined,
  findings: Findings,
): SimplifiedRule {
  const { program, isStateful } = root;
  const implications = new Implications(root, store, singletonTest(head, items));
  const simplifier = new Simplifier(root, store, implications, opener, findings);
  const place = { counted: isStateful, hasRoomReserved: false, depth: 0 };
  const body: Term[] = [];
  const origins: ExplanationNode[] = [];
  store.checksOccurrence = true;
  store.isUnsettled = false;
  for (const { literal, node, kind } of items) {
    const goal = literal as Callable;
    const { predicate } = node;
    let holds = true;
    if (isStateful && program.effectsOf(goal) & CHANGES_STATE) {
      simplifier.keep(goal, program.definitionOf(goal), body);
      store.freezeAll();
    } else if (kind !== "standing") {
      holds = simplifier.add(goal, body, place);
    } else if (predicate.isBuiltIn) {
      holds = goal === "true" || simplifier.addBuiltIn(goal, predicate, body, place);
    } else {
      holds = simplifier.addLeaf(goal, predicate, body, place, node.clause);
    }
    if (!holds) body.push("fail");
    while (origins.length < body.length) origins.push(node);
  }
  for (const each of implications.reused) if (each.body === body) findings.reused.add(origins[each.index]);
  const { onceOutputs } = simplifier;
  const { repeatCandidates } = implications;
  if (repeatCandidates.length === 0 && onceOutputs.size === 0)
    return { head, literals: body.map((goal, at) => ({ goal, origin: origins[at] })) };
  const repeated = repeatedGroups(program, head, body, repeatCandidates);
  const kept = withoutIdleOnce(head, body, onceOutputs).map((parts, index) =>
    repeated.has(index) ? [] : parts,
  );
  store.isUnsettled ||= kept.some((parts, index) => parts[0] !== body[index]);
  return {
    head,
    literals: kept.flatMap((goals, at) => goals.map((goal) => ({ goal, origin: origins[at] }))),
  };
}

/** Few rules need this, so the occurrences are counted when it is first called. */
function singletonTest(head: Term, items: readonly Item[]): (symbol: SymbolicVar) => boolean {
  let isCounted = false;
  return (symbol) => {
    if (!isCounted) {
      for (const term of [head, ...items.map(({ literal }) => literal)]) {
        for (const each of variablesIn(term)) each.uses++;
      }
      isCounted = true;
    }
    return symbol.uses === 1;
  };
}

/** Writes `ground(X), X = a` as `X == a`. */
function withIdentityTests({ head, literals }: SimplifiedRule): SimplifiedRule {
  const kept: BodyLiteral[] = [];
  for (const literal of literals) {
    const { goal, origin } = literal;
    const previous = kept.at(-1)?.goal ?? "true";
    const follows = hasFunctor(goal, "=", 2) && hasFunctor(previous, "ground", 1);
    if (follows && deref(previous.arg0) === deref(goal.arg0) && isGround(goal.arg1)) {
      kept[kept.length - 1] = { goal: binary("==", goal.arg0, goal.arg1), origin };
    } else {
      kept.push(literal);
    }
  }
  return { head, literals: kept };
}
