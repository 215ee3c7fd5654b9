import {
  defineOperator,
  isGround,
  isSourceError,
  isVar,
  list,
  listItems,
  NIL,
  nameVariables,
  type OperatorType,
  readTerm,
  type SourceTerm,
  struct,
  type Term,
  text,
} from "@ebl/logic";
import type { Context } from "../builtin.ts";
import { isoError } from "../errors.ts";
import { stripModule } from "../modules/names.ts";
import { operators, operatorsOf, syntaxOf } from "../settings.ts";
import { asAtom, asIndex, asText, domainError, option, syntaxError } from "./check.ts";
import {
  converts,
  type Definition,
  type Definitions,
  effect,
  iso,
  meta,
  moded,
  oneOf,
  pure,
  reads,
  SEMIDET,
} from "./define.ts";
import { translateBody, translateRule } from "./grammar.ts";
import { written } from "./output.ts";

function read(context: Context, source: Term): SourceTerm {
  try {
    return readTerm(source === NIL ? NIL : asText(source), syntaxOf(context.theory));
  } catch (error) {
    throw isSourceError(error) ? syntaxError(error.reason.replace("syntax error: ", "")) : error;
  }
}

function readWithNames(context: Context, source: Term, target: Term, bindings: Term): boolean {
  const { term, variables } = read(context, source);
  const names = list(variables.map((each) => struct("=", each.name as string, each)));
  return context.unify(target, term) && context.unify(bindings, names);
}

function termAsText(make: (spelling: string) => Term): Definition {
  return meta((context, term, spelling) => {
    if (!isVar(spelling)) return context.unify(term, read(context, spelling).term);
    const variableName = isGround(term) ? undefined : nameVariables([term], { singletons: true });
    return context.unify(spelling, make(written(context, term, { quoted: true, variableName })));
  });
}

function op({ theory }: Context, priority: Term, type: Term, names: Term): void {
  if (asIndex(priority) < 0 || asIndex(priority) > 1200) throw domainError("operator_priority", priority);
  if (!/^(f[xy]|[xy]f|xf[xy]|yfx)$/.test(asAtom(type))) throw domainError("operator_specifier", type);
  for (const item of listItems(names) ?? [names]) {
    const name = asAtom(stripModule(item)[1]);
    if (name === "," || name === "|") {
      throw isoError(struct("permission_error", name === "," ? "modify" : "create", "operator", name));
    }
    defineOperator(operators.change(theory), asIndex(priority), type as OperatorType, name);
  }
}

/** Operators, grammar rules, and terms to and from text. */
export const syntax: Definitions = {
  "op/3": iso(effect("changes-globals", op)),
  "current_op/3": iso(
    reads("reads-globals", (context, priority, type, name) => {
      const { prefix, infix, postfix } = operatorsOf(context.theory);
      const all = [...prefix, ...infix, ...postfix].map(([key, each]) =>
        struct("op", each.priority, each.type, key),
      );
      return oneOf(context, struct("op", priority, type, name), all);
    }),
  ),
  "term_to_atom/2": moded(
    termAsText((spelling) => spelling),
    SEMIDET,
  ),
  "term_string/2": moded(termAsText(text), SEMIDET),
  "atom_to_term/3": moded(pure(readWithNames), SEMIDET),
  "read_term_from_atom/3": moded(
    pure((context, source, term, options) =>
      readWithNames(context, source, term, option(options, "variable_names") ?? context.fresh()),
    ),
    SEMIDET,
  ),
  "dcg_translate_rule/2": moded(converts(translateRule), SEMIDET),
  "$dcg_body/4": pure((context, body, before, after, goal) =>
    context.unify(goal, translateBody(body, before, after)),
  ),
};
