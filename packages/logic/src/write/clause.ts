import { classAt, SYMBOL } from "../characters.ts";
import { isIfThen } from "../goals.ts";
import { type Operators, standardOperators } from "../operators.ts";
import { operandsOf } from "../rule.ts";
import { hasFunctor, indicator } from "../shapes.ts";
import { argAt, argsOf, deref, isCompound, type Term, type Var } from "../term.ts";
import { isCyclic } from "../walk.ts";
import { nameVariables } from "./names.ts";
import { type WriteOptions, writeTerm } from "./term.ts";

/** The options of `writeClause`. */
export interface ClauseOptions {
  readonly operators?: Operators;
  /** A goal that fits in this many characters stays on one line. Default: 72. */
  readonly width?: number;
  /** A remark to put beside a literal of the body. `index` counts the body's outermost literals from 0. */
  readonly comment?: (literal: Term, index: number) => string | undefined;
}

const INDENT = "    ";
/** Control constructs nested deeper than this stay on one line, which bounds the recursion here. */
const DEEPEST = 16;

type Write = ((term: Term, priority: number) => string) & { width: number };

/** A disjunction with no if-then stays on one line up to this many characters. */
const SHORT_CHOICE = 50;
/** The predicates whose long calls get an argument a line, with the positions of their goals. */
const GOAL_POSITIONS: Record<string, number[]> = {
  "\\+/1": [0],
  "once/1": [0],
  "ignore/1": [0],
  "forall/2": [0, 1],
  "catch/3": [0, 2],
  "findall/3": [1],
  "findall/4": [1],
  "bagof/3": [1],
  "setof/3": [1],
  "aggregate_all/3": [1],
};

const marginAt = (depth: number): string => `\n${INDENT.repeat(depth)}`;

function layOutBody(body: Term, depth: number, write: Write): string {
  const goals = operandsOf(body, ",").map((goal) => layOutGoal(goal, depth, write));
  return goals.join(`,${marginAt(depth)}`);
}

/** Only the right spine is flattened: `((a -> b ; c) ; d)` is not `(a -> b ; c ; d)`. */
function branchesOf(goal: Term): Term[] {
  const branches: Term[] = [];
  let rest = goal;
  for (; hasFunctor(rest, ";", 2); rest = deref(rest.arg1)) branches.push(deref(rest.arg0));
  return [...branches, rest];
}

function layOutBranches(branches: Term[], depth: number, write: Write): string {
  const margin = marginAt(depth);
  const inner = (body: Term): string => layOutBody(body, depth + 1, write);
  const written = branches.map((branch) => {
    if (!isCompound(branch) || !isIfThen(branch)) return inner(branch);
    return `${inner(branch.arg0)}${margin}${branch.name.padEnd(4)}${inner(branch.arg1)}`;
  });
  return `(   ${written.join(`${margin};   `)}${margin})`;
}

function layOutGoal(goal: Term, depth: number, write: Write): string {
  const flat = write(goal, 999);
  if (depth > DEEPEST || !isCompound(goal)) return flat;
  const branches = branchesOf(goal);
  const width = branches.length > 1 ? SHORT_CHOICE : write.width;
  if (flat.length <= width && !branches.some(isIfThen)) return flat;
  if (branches.length > 1 || isIfThen(goal) || hasFunctor(goal, ",", 2)) {
    return layOutBranches(branches, depth, write);
  }
  const positions = GOAL_POSITIONS[indicator(goal)];
  if (!positions) return flat;
  const negated = deref(goal.arg0);
  const isNegation = goal.name === "\\+";
  if (isNegation && !write(negated, 0).startsWith("(")) {
    return `\\+ ${layOutGoal(negated, depth, write)}`;
  }
  const margin = marginAt(depth + 1);
  if (isNegation) return `\\+ (${margin}${layOutBody(goal.arg0, depth + 1, write)}${marginAt(depth)})`;
  const args = argsOf(goal).map((arg, index) =>
    positions.includes(index) ? layOutGoal(deref(arg), depth + 1, write) : write(arg, 999),
  );
  return `${goal.name}(${margin}${args.join(`,${margin}`)}${marginAt(depth)})`;
}

/** Ends text with a full stop that cannot be read as part of its last token. */
export function withFullStop(written: string): string {
  return classAt(written, written.length - 1) === SYMBOL ? `${written} .` : `${written}.`;
}

/** A clause laid out for people, one literal a line, with its full stop. Variables keep their names. */
export function writeClause(
  clause: Term,
  { operators = standardOperators, width = 72, comment }: ClauseOptions = {},
): string {
  const term = deref(clause);
  // Most clauses of a large file are facts with no variable to name.
  let names: WriteOptions["variableName"];
  const variableName = (variable: Var): string => {
    names ??= nameVariables([term], { singletons: true });
    return names(variable);
  };
  const write: Write = (part, priority) => {
    const written = writeTerm(part, { spaced: true, operators, priority, variableName });
    const isOperator = operators.prefix.has(written) || operators.infix.has(written);
    return isOperator ? `(${written})` : written;
  };
  write.width = width;
  if (hasFunctor(term, ":-", 1)) return withFullStop(`:- ${write(argAt(term, 0), 1199)}`);
  if (!hasFunctor(term, ":-", 2) || isCyclic(term)) return withFullStop(write(term, 1200));
  const head = write(argAt(term, 0), 1199);
  if (deref(argAt(term, 1)) === "true") return withFullStop(head);
  const lines = operandsOf(argAt(term, 1), ",").map((literal, index, all) => {
    const goal = layOutGoal(literal, 1, write);
    const line = INDENT + (index < all.length - 1 ? `${goal},` : withFullStop(goal));
    const remark = comment?.(literal, index)?.replace(/\s+/g, " ");
    return remark ? `${line}  % ${remark}` : line;
  });
  return `${head} :-\n${lines.join("\n")}`;
}
