import { argsOf, type Compound, deref, hasFunctor, isCompound, isText, type Term } from "@ebl/logic";
import { type PrologError, placeOf } from "./errors.ts";
import { keyOf } from "./indicator.ts";
import { libraryIndicators } from "./library/index.ts";
import { lineOf } from "./load/record.ts";
import type { Machine } from "./machine/machine.ts";
import { nearest } from "./nearest.ts";
import { showTerm } from "./settings.ts";

const words = (atom: Term): string => String(atom).replaceAll("_", " ");

function describeUnknown({ theory, layer, site }: Machine, indicator: Compound): string {
  const [name, arity] = [String(indicator.arg0), Number(indicator.arg1)];
  const own = nearest(theory.predicates().map(keyOf), name, arity);
  const provided = [...layer.program.system.builtins.flatMap(Object.keys), ...libraryIndicators()];
  const meant = nearest(own ? [own, ...provided] : provided, name, arity);
  const unknown = `unknown predicate ${showTerm(theory, indicator)}${meant ? ` (did you mean ${meant}?)` : ""}`;
  if (site === undefined || (meant !== undefined && meant === own)) return unknown;
  return `${unknown}; if it is a fact that some cases lack, add ":- dynamic ${showTerm(theory, indicator)}." to the rules`;
}

function describeFormal(machine: Machine, formal: Term): string {
  const { theory } = machine;
  const show = (term: Term): string => showTerm(theory, term);
  if (formal === "instantiation_error") return "an argument is not bound";
  if (!isCompound(formal)) return show(formal);
  const [first, second, third] = argsOf(formal).map(deref);
  switch (`${formal.name}/${formal.arity}`) {
    case "existence_error/2":
      if (first === "procedure" && hasFunctor(second, "/", 2)) return describeUnknown(machine, second);
      return `there is no ${words(first)} ${show(second)}`;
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
