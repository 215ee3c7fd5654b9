import {
  argsOf,
  CONS,
  compound,
  copyTerm,
  deref,
  hasFunctor,
  isCompound,
  isVar,
  list,
  NIL,
  nameVariables,
  struct,
  type Term,
  termVariables,
  text,
  unrollList,
  type Var,
  variable,
  type WriteOptions,
  withFullStop,
  writeClause,
  writeTerm,
} from "@ebl/logic";
import type { Builtin, Builtins, Context } from "../builtin.ts";
import { isoError } from "../errors.ts";
import type { EffectName } from "../properties.ts";
import { operatorsOf } from "../settings.ts";
import {
  asAtom,
  asCharacter,
  asIndex,
  asList,
  asNatural,
  asText,
  checkOptions,
  domainError,
  instantiationError,
  isSet,
  option,
} from "./check.ts";
import { effect, moded, pure, SEMIDET, writes } from "./define.ts";
import { evaluate } from "./numbers/evaluate.ts";
import { chars, codes } from "./text.ts";

/** What one search has written. */
interface Terminal {
  readonly host: { column: number };
  /** One for each open `with_output_to/2`. */
  readonly captures: { text: string; column: number }[];
}

const makeTerminals = (): WeakMap<Context, Terminal> => new WeakMap();
const newTerminal = (): Terminal => ({ host: { column: 0 }, captures: [] });

function terminalOf(context: Context): Terminal {
  return context.theory.state(makeTerminals).getOrInsertComputed(context, newTerminal);
}

export const CURRENT = "current_output";

export const columnAfter = (written: string, start: number): number =>
  written.includes("\n") ? written.length - written.lastIndexOf("\n") - 1 : start + written.length;

export function columnOf(context: Context, sink: Term): number {
  if (isCompound(sink)) return 0;
  const { host, captures } = terminalOf(context);
  return ((sink === CURRENT && captures.at(-1)) || host).column;
}

/** Sends text to a standard stream, or unifies it with the argument of `atom(A)`, `string(S)` and the like. */
export function send(context: Context, sink: Term, written: string): boolean {
  if (hasFunctor(sink, "atom", 1)) return context.unify(sink.arg0, written);
  if (hasFunctor(sink, "string", 1)) return context.unify(sink.arg0, text(written));
  if (isCompound(sink) && (sink.name === "codes" || sink.name === "chars")) {
    const [head, tail = NIL] = argsOf(sink);
    return context.unify(head, list(asList((sink.name === "codes" ? codes : chars)(written)), tail));
  }
  if (isVar(sink)) throw instantiationError();
  if (sink !== CURRENT && sink !== "user_output" && sink !== "user_error") {
    throw isoError(struct("existence_error", "stream", sink));
  }
  const { host, captures } = terminalOf(context);
  const capture = sink === CURRENT ? captures.at(-1) : undefined;
  const target = capture ?? host;
  target.column = columnAfter(written, target.column);
  if (capture) capture.text += written;
  else context.theory.options.output?.(written);
  return true;
}

const byAge = ({ age }: Var): string => (age < 0 ? `_G${2 ** 30 + age}` : `_${age}`);

/** A term as `write/1` gives it, or with other options. */
export function written(context: Context, term: Term, options?: WriteOptions): string {
  if (typeof term === "string" && options === undefined) return term;
  const operators = operatorsOf(context.theory);
  return writeTerm(term, { quoted: false, numberVars: true, operators, variableName: byAge, ...options });
}

export const quoted = (context: Context, term: Term): string => written(context, term, { quoted: true });

export function canonical(context: Context, term: Term): string {
  const unnamed = copyTerm(term, new Map(termVariables(term).map((each) => [each, variable()])));
  const variableName = nameVariables([unnamed], { singletons: true });
  return written(context, unnamed, { quoted: true, ignoreOps: true, numberVars: false, variableName });
}

/** `portray` and `cycles` change nothing here, since there is no `portray/1` and a cycle is always cut short. */
const WRITE_OPTIONS =
  "quoted ignore_ops numbervars spacing priority variable_names max_depth fullstop nl portray cycles".split(
    " ",
  );

export function withOptions(context: Context, term: Term, options: Term): string {
  checkOptions(options, "write_option", WRITE_OPTIONS);
  const names = new Map<Term, string>();
  for (const binding of asList(option(options, "variable_names") ?? NIL)) {
    if (hasFunctor(binding, "=", 2)) names.set(deref(binding.arg1), asAtom(deref(binding.arg0)));
  }
  const spacing = option(options, "spacing") ?? "standard";
  if (asAtom(spacing) !== "standard" && spacing !== "next_argument") throw domainError("spacing", spacing);
  const depth = asNatural(option(options, "max_depth") ?? 0);
  const shown = written(context, depth > 0 ? abridged(term, depth) : term, {
    quoted: isSet(options, "quoted"),
    ignoreOps: isSet(options, "ignore_ops"),
    numberVars: isSet(options, "numbervars"),
    spaced: spacing === "next_argument",
    priority: asIndex(option(options, "priority") ?? 1200),
    variableName: (variable) => names.get(variable) ?? byAge(variable),
  });
  const end = isSet(options, "nl") ? "\n" : "";
  return isSet(options, "fullstop") ? withFullStop(shown) + (end || " ") : shown + end;
}

/** The term with `...` for what lies below `depth`. Each item of a list lies one deeper than the one before. */
function abridged(source: Term, depth: number): Term {
  const term = deref(source);
  if (depth <= 0) return "...";
  if (!isCompound(term)) return term;
  if (!hasFunctor(term, CONS, 2))
    return compound(
      term.name,
      argsOf(term).map((arg) => abridged(arg, depth - 1)),
    );
  const { items, tail } = unrollList(term, Math.max(1, depth - 1));
  const shown = items.map((item, index) => abridged(item, depth - 1 - index));
  return list(shown, tail === NIL ? NIL : abridged(tail, depth - 1 - items.length));
}

/** What each output predicate writes, by its name and its arity without a stream. */
const WRITERS: [string, number, (context: Context, ...args: Term[]) => string][] = [
  ["nl", 0, () => "\n"],
  ["flush_output", 0, () => ""],
  ["write", 1, (context, term) => written(context, term)],
  ["writeln", 1, (context, term) => `${written(context, term)}\n`],
  ["print", 1, quoted],
  ["writeq", 1, quoted],
  ["write_canonical", 1, canonical],
  ["write_term", 2, withOptions],
  ["put_char", 1, (_, character) => asCharacter(character)],
  ["put_code", 1, (_, code) => asCharacter(code)],
  ["tab", 1, (context, count) => " ".repeat(Math.max(0, asIndex(evaluate(context, count))))],
  [
    "portray_clause",
    1,
    ({ theory }, clause) => `${writeClause(clause, { operators: operatorsOf(theory) })}\n`,
  ],
];

const effectsOf = (name: string): EffectName[] => (name === "tab" ? ["prints", "evaluates"] : ["prints"]);

const writers = WRITERS.flatMap(([name, arity, write]): [string, Builtin][] => [
  [
    `${name}/${arity}`,
    effect(effectsOf(name), (context, ...args) => send(context, CURRENT, write(context, ...args))),
  ],
  [
    `${name}/${arity + 1}`,
    moded(
      writes(effectsOf(name), (context, sink, ...args) => send(context, sink, write(context, ...args))),
      SEMIDET,
    ),
  ],
]);

export const output: Builtins = {
  ...Object.fromEntries(writers),
  "current_output/1": pure((context, stream) => context.unify(stream, CURRENT)),
  "normalize_space/2": {
    ...writes("prints", (context, sink, input) =>
      send(context, sink, asText(input).trim().replace(/\s+/g, " ")),
    ),
    writesToSink: true,
    modes: [SEMIDET],
  },
  "$begin_capture/0": effect("changes-globals", (context) =>
    terminalOf(context).captures.push({ text: "", column: 0 }),
  ),
  "$end_capture/1": writes("changes-globals", (context, sink) =>
    send(context, sink, terminalOf(context).captures.pop()?.text ?? ""),
  ),
};
