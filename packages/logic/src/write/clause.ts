import { classAt, SYMBOL } from "../characters.ts";
import { type Operators, standardOperators } from "../operators.ts";
import { operandsOf } from "../rule.ts";
import { hasFunctor } from "../shapes.ts";
import { argAt, deref, type Term } from "../term.ts";
import { isCyclic } from "../walk.ts";
import { nameVariables } from "./names.ts";
import { writeTerm } from "./term.ts";

export interface ClauseOptions {
  readonly operators?: Operators;
  /** A remark to put beside a literal of the body. `index` counts the body's outermost literals from 0. */
  readonly comment?: (literal: Term, index: number) => string | undefined;
}

const INDENT = "    ";
/** A goal that fits in this many characters stays on one line. */
const WIDTH = 72;
/** Control constructs nested deeper than this stay on one line, which bounds the recursion here. */
const DEEPEST = 16;

type Write = (term: Term, priority: number) => string;

const isIfThen = (term: Term): boolean => hasFunctor(term, "->", 2) || hasFunctor(term, "*->", 2);

function layOutBody(body: Term, depth: number, write: Write): string {
  const goals = operandsOf(body, ",").map((goal) => layOutGoal(goal, depth, write));
  return goals.join(`,\n${INDENT.repeat(depth)}`);
}

function layOutGoal(goal: Term, depth: number, write: Write): string {
  const isChoice = hasFunctor(goal, ";", 2) || isIfThen(goal);
  const flat = write(goal, 999);
  if (depth > DEEPEST || (flat.length <= WIDTH && !isChoice)) return flat;
  const margin = `\n${INDENT.repeat(depth)}`;
  const inner = (body: Term): string => layOutBody(body, depth + 1, write);
  if (hasFunctor(goal, "\\+", 1)) {
    const negated = deref(argAt(goal, 0));
    if (hasFunctor(negated, ",", 2) || hasFunctor(negated, ";", 2)) {
      return `\\+ (${margin}${INDENT}${inner(negated)}${margin})`;
    }
  }
  if (!isChoice) return flat;
  // Only the right spine is flattened: `((a -> b ; c) ; d)` is not `(a -> b ; c ; d)`.
  const branches: Term[] = [];
  let rest = goal;
  for (; hasFunctor(rest, ";", 2); rest = deref(argAt(rest, 1))) branches.push(deref(argAt(rest, 0)));
  const written = [...branches, rest].map((branch) => {
    if (!hasFunctor(branch, "->", 2) && !hasFunctor(branch, "*->", 2)) return inner(branch);
    return `${inner(argAt(branch, 0))}${margin}${branch.name.padEnd(4)}${inner(argAt(branch, 1))}`;
  });
  return `(   ${written.join(`${margin};   `)}${margin})`;
}

/** Ends text with a full stop that cannot be read as part of its last token. */
export function withFullStop(written: string): string {
  return classAt(written, written.length - 1) === SYMBOL ? `${written} .` : `${written}.`;
}

/** A clause laid out for people, one literal a line, with its full stop. Variables keep their names. */
export function writeClause(
  clause: Term,
  { operators = standardOperators, comment }: ClauseOptions = {},
): string {
  const term = deref(clause);
  const variableName = nameVariables([term], { singletons: true });
  const write: Write = (part, priority) => {
    const written = writeTerm(part, { spaced: true, operators, priority, variableName });
    const isOperator = operators.prefix.has(written) || operators.infix.has(written);
    return isOperator ? `(${written})` : written;
  };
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
