import { argsOf, deref, hasFunctor, isCompound, isText, type Term } from "@ebl/logic";
import { distance } from "fastest-levenshtein";
import type { TheoryApi } from "./builtin.ts";
import { type PrologError, placeOf } from "./errors.ts";
import { libraryIndicators } from "./library/index.ts";
import { showTerm } from "./load/index.ts";
import { lineOf } from "./load/record.ts";
import type { Machine } from "./machine/machine.ts";

const words = (atom: Term): string => String(atom).replaceAll("_", " ");

/** The predicate most likely meant: the same name with another arity, or a name within a few typos. */
function nearest(
  theory: TheoryApi,
  known: readonly string[],
  name: string,
  arity: number,
): string | undefined {
  const candidates = [...theory.predicates().map((each) => `${each.name}/${each.arity}`), ...known];
  let best: string | undefined;
  let bestCost = Math.max(1, Math.floor((name.length + 2) / 4)) + 1;
  for (const candidate of candidates) {
    const slash = candidate.lastIndexOf("/");
    const otherArity = Number(candidate.slice(slash + 1));
    const cost =
      distance(name.toLowerCase(), candidate.slice(0, slash).toLowerCase()) +
      (otherArity === arity ? 0 : 0.5);
    if (cost < bestCost && !candidate.startsWith("$")) [best, bestCost] = [candidate, cost];
  }
  return best;
}

function describeFormal({ theory, layer }: Machine, formal: Term): string {
  const show = (term: Term): string => showTerm(theory, term);
  if (formal === "instantiation_error") return "an argument is not bound";
  if (!isCompound(formal)) return show(formal);
  const [first, second, third] = argsOf(formal).map(deref);
  switch (`${formal.name}/${formal.arity}`) {
    case "existence_error/2": {
      if (first !== "procedure" || !hasFunctor(second, "/", 2))
        return `there is no ${words(first)} ${show(second)}`;
      const known = layer.program.system.builtins.flatMap((table) => Object.keys(table));
      const meant = nearest(
        theory,
        [...known, ...libraryIndicators()],
        String(second.arg0),
        Number(second.arg1),
      );
      return `unknown predicate ${show(second)}${meant ? ` (did you mean ${meant}?)` : ""}`;
    }
    case "type_error/2":
      if (first === "evaluable") return `${show(second)} is not a number or an arithmetic function`;
      return `type error: expected ${words(first)}, found ${show(second)}`;
    case "domain_error/2":
      return `domain error: expected ${words(first)}, found ${show(second)}`;
    case "evaluation_error/1":
      return `arithmetic error: ${words(first)}`;
    case "permission_error/3":
      return `no permission to ${words(first)} ${words(second)} ${show(third)}`;
    case "unsupported/1":
      return `${words(first)} are not supported`;
    case "format/1":
      return `format: ${isText(first) ? first.value : String(first)}`;
    default:
      return show(formal);
  }
}

function describeBall(machine: Machine, ball: Term): string {
  if (!hasFunctor(ball, "error", 2)) return `uncaught exception: ${showTerm(machine.theory, ball)}`;
  const context = deref(ball.arg1);
  const culprit = hasFunctor(context, "context", 2) && deref(context.arg0);
  const where = culprit && hasFunctor(culprit, "/", 2) ? `${culprit.arg0}/${culprit.arg1}: ` : "";
  return where + describeFormal(machine, deref(ball.arg0));
}

/** Gives an exception that leaves a search its message, and the place of the clause that raised it. */
export function describeError(machine: Machine, error: PrologError): PrologError {
  const { site } = machine;
  if (error.line !== undefined) return error;
  error.reason ||= describeBall(machine, deref(error.ball));
  error.file = site?.clause.file;
  error.line = site && (lineOf(machine.theory, site.literal) ?? site.clause.line);
  const place = error.line === undefined ? "" : `${placeOf(error)}: `;
  error.message = place + error.reason;
  return error;
}
