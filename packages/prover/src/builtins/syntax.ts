import {
  defineOperator,
  isAtom,
  isGround,
  isSourceError,
  isVar,
  list,
  NIL,
  nameVariables,
  type OperatorType,
  readTerm,
  type SourceTerm,
  struct,
  type Term,
  text,
} from "@ebl/logic";
import type { Builtin, Builtins, Context } from "../builtin.ts";
import { isoError } from "../errors.ts";
import { stripModule } from "../modules/names.ts";
import { operators, operatorsOf, syntaxOf } from "../settings.ts";
import { asAtom, asIndex, asList, asText, checkOptions, domainError, option, syntaxError } from "./check.ts";
import { converts, effect, iso, meta, moded, oneOf, pure, reads, SEMIDET } from "./define.ts";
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

function termAsText(make: (spelling: string) => Term): Builtin {
  return meta((context, term, spelling) => {
    if (!isVar(spelling)) return context.unify(term, read(context, spelling).term);
    const variableName = isGround(term) ? undefined : nameVariables([term], { singletons: true });
    return context.unify(spelling, make(written(context, term, { quoted: true, variableName })));
  });
}

function asPriority(term: Term, lowest: number): number {
  if (asIndex(term) < lowest || asIndex(term) > 1200) throw domainError("operator_priority", term);
  return asIndex(term);
}

function asOperatorType(term: Term): OperatorType {
  if (!/^(f[xy]|[xy]f|xf[xy]|yfx)$/.test(asAtom(term))) throw domainError("operator_specifier", term);
  return term as OperatorType;
}

function op({ theory }: Context, writtenPriority: Term, writtenType: Term, qualified: Term): void {
  const type = asOperatorType(writtenType);
  const priority = asPriority(writtenPriority, 0);
  const [, names] = stripModule(qualified);
  const items = isAtom(names) && names !== NIL ? [names] : asList(names);
  for (const name of items.map((item) => asAtom(stripModule(item)[1]))) {
    const isBarAllowed = type.length === 3 && (priority === 0 || priority > 1000);
    if (name === "," || (name === "|" && !isBarAllowed))
      throw isoError(struct("permission_error", name === "," ? "modify" : "create", "operator", name));
    defineOperator(operators.change(theory), priority, type, name);
  }
}

/** Operators, grammar rules, and terms to and from text. */
export const syntax: Builtins = {
  "op/3": iso(effect("changes-globals", op)),
  "current_op/3": iso(
    reads("reads-globals", (context, priority, type, name) => {
      if (!isVar(priority)) asPriority(priority, 1);
      if (!isVar(type)) asOperatorType(type);
      if (!isVar(stripModule(name)[1])) asAtom(stripModule(name)[1]);
      const { prefix, infix, postfix } = operatorsOf(context.theory);
      const all = [...prefix, ...infix, ...postfix].map(([key, each]) =>
        struct("op", each.priority, each.type, key),
      );
      return oneOf(context, struct("op", priority, type, stripModule(name)[1]), all);
    }),
  ),
  "term_to_atom/2": moded(
    termAsText((spelling) => spelling),
    SEMIDET,
  ),
  "term_string/2": moded(termAsText(text), SEMIDET),
  "atom_to_term/3": moded(pure(readWithNames), SEMIDET),
  "read_term_from_atom/3": moded(
    pure((context, source, term, options) => {
      checkOptions(options, "read_option", ["variable_names"]);
      return readWithNames(context, source, term, option(options, "variable_names") ?? context.fresh());
    }),
    SEMIDET,
  ),
  "dcg_translate_rule/2": moded(converts(translateRule), SEMIDET),
  "$dcg_body/4": pure((context, body, before, after, goal) =>
    context.unify(goal, translateBody(body, before, after)),
  ),
};
