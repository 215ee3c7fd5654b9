import { float, identical, isAtom, isVar, NIL, resolve, struct, type Term } from "@ebl/logic";
import type { Answers, Builtins, Context } from "../builtin.ts";
import { isoError } from "../errors.ts";
import { flags } from "../settings.ts";
import { asAtom, domainError, instantiationError, option, pair, typeError, unsupported } from "./check.ts";
import { effect, iso, oneOf, reads } from "./define.ts";

/** The release of SWI-Prolog whose behaviour this follows. */
const VERSION = [9, 0, 0];

const READ_ONLY = new Map<string, Term>([
  ["bounded", "false"],
  ["dialect", "swi"],
  ["integer_rounding_function", "toward_zero"],
  ["max_integer", 2n ** 63n - 1n],
  ["min_integer", -(2n ** 63n)],
  ["max_tagged_integer", 2n ** 60n - 1n],
  ["min_tagged_integer", -(2n ** 60n)],
  ["max_arity", "unbounded"],
  ["float_max", float(Number.MAX_VALUE)],
  ["float_min", float(2 ** -1022)],
  ["version", VERSION[0] * 10_000 + VERSION[1] * 100 + VERSION[2]],
  ["version_data", struct("swi", ...VERSION, NIL)],
]);

/** Flags that change what programs mean, and of which only the default is honoured. */
const FIXED = new Map<string, Term>([
  ...`occurs_check prefer_rationals iso char_conversion var_prefix allow_variable_name_as_functor allow_dot_in_atom
    multiline_quoted protect_static_code cycles quasi_quotations`
    .split(/\s+/)
    .map((flag): [string, Term] => [flag, "false"]),
  ["character_escapes", "true"],
  ["rational_syntax", "compatibility"],
  ["float_overflow", "error"],
  ["float_zero_div", "error"],
  ["float_undefined", "error"],
  ["float_underflow", "ignore"],
  ["float_rounding", "to_nearest"],
  ["float_format", ""],
  ["max_rational_size", "infinite"],
  ["max_integer_size", "infinite"],
  ["max_answers_for_subgoal", "infinite"],
  ["max_table_answer_size", "infinite"],
  ["max_table_subgoal_size", "infinite"],
  ["write_attributes", "ignore"],
]);

/** The flags that are honoured, with their values. */
const CHOICES = new Map<string, Term[]>([
  ["double_quotes", ["string", "codes", "chars", "atom"]],
  ["back_quotes", ["codes", "chars", "string"]],
  ["unknown", ["error", "fail", "warning"]],
  ["debug", ["false", "true", "off", "on"]],
]);

/** Any other flag is the theory's own, or tunes SWI-Prolog and changes no answer, so it is only kept. */
function setFlag({ theory }: Context, flag: Term, value: Term): void {
  const name = asAtom(flag);
  if (isVar(value)) throw instantiationError();
  if (READ_ONLY.has(name)) throw isoError(struct("permission_error", "modify", "flag", name));
  const fixed = FIXED.get(name);
  if (fixed !== undefined && !identical(value, fixed) && !(fixed === "false" && value === "off"))
    throw unsupported(`other values of the flag ${name} than ${fixed || "its default"}`);
  if (name === "print_write_options") throw unsupported("other options for print/1");
  if (CHOICES.get(name)?.includes(asAtom(value)) === false) throw domainError(name, value);
  flags.change(theory).set(name, resolve(value));
}

function currentFlag(context: Context, flag: Term, value: Term): Answers {
  if (!isVar(flag) && !isAtom(flag)) throw typeError("atom", flag);
  const all = new Map([
    ["debug", "false"],
    ["argv", NIL],
    ...READ_ONLY,
    ...FIXED,
    ...flags.read(context.theory),
  ]);
  const entries = [...all].filter(([name]) => isVar(flag) || name === flag);
  return oneOf(
    context,
    pair(flag, value),
    entries.map((entry) => pair(...entry)),
  );
}

export const prologFlags: Builtins = {
  "set_prolog_flag/2": iso(effect("changes-globals", setFlag)),
  "create_prolog_flag/3": effect(["reads-globals", "changes-globals"], (context, flag, value, options) => {
    const isKept = option(options, "keep") === "true" && flags.read(context.theory).has(asAtom(flag));
    if (!isKept) setFlag(context, flag, value);
  }),
  "current_prolog_flag/2": iso(reads("reads-globals", currentFlag)),
};
