import {
  argumentsOf,
  type Callable,
  fromRule,
  indicator,
  nameOf,
  struct,
  type Term,
  toRule,
} from "@ebl/logic";
import { Effect, keyOf } from "@ebl/prover/internal";
import type { Boundary } from "../boundary/boundary.ts";
import { requireOperational } from "../boundary/faults.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { Definition } from "../program/program.ts";
import { SHORT_RULE, SizeLimit } from "../regression/size.ts";
import { withWholeFormulas } from "../simplification/formulas.ts";
import { describeMode } from "../symbolic/mode.ts";
import { withoutModule } from "../terms.ts";
import { inLayers, type RulePart, readable } from "./layers.ts";
import { weightOf, withModeTests } from "./mode-tests.ts";
import { nameArguments, withPlainVariables } from "./names.ts";
import { type Reading, type RuleOptions, readOff, withFewerGuards } from "./read.ts";
import { keptRemarks } from "./remarks.ts";
import { unspecializedSteps } from "./whole-steps.ts";

/** A learned rule. However it is called, and whatever the case, it gives only answers of the theory. */
export interface GeneralizedRule {
  /** It has the predicate of the goal. */
  readonly head: Term;
  readonly body: readonly Term[];
  /** `Head :- Body`, named `learned_...` if it would otherwise replace a predicate that it relies on. */
  readonly clause: Term;
  /** The same rule as it is written out: one clause if it is short, else a top clause and then its helpers. */
  readonly parts: readonly RulePart[];
  /** How the goal was asked, such as `fee(+, -)`: `+` is ground, `-` is unbound and `?` is anything. */
  readonly mode: string;
  /** For each literal of the body, the node that it is, or that it guards. */
  readonly origins: readonly ExplanationNode[];
  /** The mode, then why anything was kept whole. */
  readonly comments: readonly string[];
  /** The predicates that it calls, directly or not, as `name/arity`. */
  readonly reliesOn: readonly string[];
  /**
   * What loading it beside the theory does to its predicate. It `replaces` it; `adds` to it, by a `multifile` directive
   * of its own; `joins` it, as the theory has declared it `multifile`; or leaves it alone, being named `apart`.
   */
  readonly loading: "replaces" | "adds" | "joins" | "apart";
  /** The predicates whose clauses are built into it, so that no case may add to them. */
  readonly builtIn: readonly { readonly name: string; readonly arity: number }[];
}

const MAY_REACH_ANY = Effect.UNKNOWN_GOAL | Effect.READS_CLAUSES;
/** A longer rule tests its inputs, with no search for one that need not. */
const LONGEST_UNTESTED = 40;

/** The rule that takes nothing for granted, if it is as short and as general as the one that tests that its inputs are ground. */
function forAnyMode(boundary: Boundary, limit: SizeLimit): Reading {
  const { root, program } = boundary.explanation;
  const whole = limit.isLongReading ? unspecializedSteps(boundary) : [];
  const tested = withFewerGuards(readOff(boundary, "inputs", limit, whole));
  // The answers of a logical goal do not turn on what is bound at the call.
  if (!tested.mode.signs.includes("+") || !(root.predicate.effects & Effect.NONLOGICAL)) return tested;
  if (tested.literals.length <= LONGEST_UNTESTED && limit.isReadable) {
    const untested = withFewerGuards(readOff(boundary, "nothing", limit, whole));
    const isAsGeneral = untested.earlyCommitments <= tested.earlyCommitments;
    if (isAsGeneral && weightOf(program, untested) <= weightOf(program, tested)) return untested;
  }
  return { ...tested, ...withModeTests(tested, tested.mode, root) };
}

/** `goals` are the literals of the `body`, and the goals inside them. */
function relianceOf(
  root: Definition,
  body: readonly Term[],
  goals: readonly Term[],
): Pick<GeneralizedRule, "reliesOn" | "loading"> {
  const { program } = root;
  const called = program.closureOf(goals);
  const mayReachAny =
    root.effects & MAY_REACH_ANY && body.some((goal) => program.effectsOf(goal) & MAY_REACH_ANY);
  if (mayReachAny) called.add(root);
  const reliesOn = Array.from(called, ({ indicator }) => indicator);
  if (root.declared?.multifile) return { reliesOn, loading: "joins" };
  if (mayReachAny || !called.has(root)) return { reliesOn, loading: "replaces" };
  const { recursiveCalls, members } = program.analysis.componentOf(root);
  const cycle = new Set(members.map(keyOf));
  const plain = new Set(body.filter((goal) => cycle.has(program.definitionOf(goal).indicator)));
  const isForAnswers =
    recursiveCalls.every(({ positive, ordered }) => positive && !ordered) &&
    !program.closureOf(goals.filter((goal) => !plain.has(goal))).has(root);
  return { reliesOn, loading: isForAnswers ? "adds" : "replaces" };
}

/** The rule whose body stands directly below a boundary. Throws, naming them, if the boundary has faults. */
export function ruleBelow(boundary: Boundary, options: RuleOptions = {}): GeneralizedRule {
  requireOperational(boundary);
  const { operationality, explanation } = boundary;
  const { root, program } = explanation;
  const limit = new SizeLimit(boundary, options.size);
  const reading = forAnyMode(boundary, limit);
  nameArguments(reading.head, explanation);
  const plain = withPlainVariables(reading);
  const { head } = plain;
  const literals = limit.isReadable ? withWholeFormulas(program, head, plain.literals) : plain.literals;
  const body = literals.map(({ goal }) => goal);
  const clause = fromRule({ head, body });
  const isLayered =
    limit.isReadable &&
    body.length > SHORT_RULE &&
    reading.steps.keys().some(({ predicate }) => predicate !== root.predicate);
  const { effects } = root.predicate;
  const isLogical = !(effects & Effect.NONLOGICAL);
  const goals = program.goalsIn(body);
  const { text, remark } = describeMode(reading.mode);
  const [rule] = loadableTogether([
    {
      head,
      body,
      clause,
      parts: isLayered
        ? inLayers(root, plain, reading)
        : [{ clause, reading: { head, body: readable(body) } }],
      mode: text,
      origins: literals.map(({ origin }) => origin),
      comments: [
        remark,
        ...(isLogical
          ? []
          : keptRemarks(root.predicate, operationality, boundary.literals, goals, reading.refusals)),
      ],
      ...relianceOf(root.predicate, body, goals),
      builtIn: Array.from(reading.closed.predicates, ({ name, arity }) => ({ name, arity })),
    },
  ]);
  return rule;
}

/** Loading a rule replaces the predicate of its head. So each rule for a predicate that any of them relies on is renamed, unless it can be added instead. */
export function loadableTogether<Each extends GeneralizedRule>(rules: readonly Each[]): Each[] {
  const needed = new Set(
    rules.flatMap(({ head, reliesOn, loading }) =>
      reliesOn.filter((each) => loading !== "adds" || each !== indicator(head as Callable)),
    ),
  );
  return rules.map((rule) => {
    const goal = rule.head as Callable;
    const [top, ...helpers] = rule.parts;
    if (!needed.has(indicator(goal)) || rule.loading === "joins" || rule.loading === "apart") return rule;
    const head = struct(`learned_${withoutModule(nameOf(goal))}`, ...argumentsOf(goal));
    const renamed = (clause: Term): Term => fromRule({ head, body: toRule(clause).body });
    const comment = `Named apart, so that loading it leaves ${indicator(goal)} in place, which is still called.`;
    const parts = [{ ...top, clause: renamed(top.clause) }, ...helpers];
    return {
      ...rule,
      clause: renamed(rule.clause),
      parts,
      loading: "apart",
      comments: [...rule.comments, comment],
    };
  });
}
