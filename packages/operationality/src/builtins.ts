import { type Callable, deref, hasFunctor } from "@ebl/logic";

/**
 * What regression may assume about a goal that stays in a rule. Each is a claim that must hold in every mode,
 * so a predicate that is not listed gets none of them.
 */
export interface Behaviour {
  /** Binding a variable before the call gives the same answers as binding it afterwards. */
  readonly logical: boolean;
  /** It has at most one answer. */
  readonly deterministic: boolean;
  /** Its arguments are ground once it has succeeded. */
  readonly grounds: boolean;
  /** The variables that it leaves bound are those of: no argument, the last one, or any. */
  readonly binds: "nothing" | "last" | "any";
}

export const UNKNOWN: Behaviour = { logical: false, deterministic: false, grounds: false, binds: "any" };
export const RELATION: Behaviour = { ...UNKNOWN, logical: true };
const FUNCTION: Behaviour = { ...UNKNOWN, deterministic: true };
export const TEST: Behaviour = { ...FUNCTION, binds: "nothing" };

const GROUPS: readonly (readonly [Behaviour, string])[] = [
  [{ ...TEST, logical: true, grounds: true }, "</2 >/2 =</2 >=/2 =:=/2 =\\=/2"],
  [{ ...FUNCTION, logical: true, grounds: true }, "is/2 succ/2 plus/3 sum_list/2 sumlist/2 numlist/3"],
  [{ ...RELATION, grounds: true }, "between/3"],
  [{ ...FUNCTION, logical: true }, "max_list/2 min_list/2 =/2 =../2 functor/3 true/0 fail/0 false/0"],
  [RELATION, "member/2 append/3 select/3 nth0/3 nth1/3 length/2 reverse/2 last/2"],
  [{ ...TEST, grounds: true }, "ground/1 atom/1 atomic/1 number/1 integer/1 float/1 rational/1 string/1"],
  [TEST, "\\+/1 not/1 forall/2 var/1 nonvar/1 compound/1 callable/1 is_list/1"],
  [TEST, "==/2 \\==/2 \\=/2 =@=/2 \\=@=/2 @</2 @>/2 @=</2 @>=/2"],
  [{ ...FUNCTION, binds: "last" }, "findall/3 aggregate_all/3"],
  [
    { ...FUNCTION, grounds: true },
    `atom_length/2 atom_number/2 atom_string/2 atom_codes/2 atom_chars/2 number_codes/2 string_length/2
     string_codes/2 string_chars/2 upcase_atom/2 downcase_atom/2 split_string/4 atomic_list_concat/2`,
  ],
  [{ ...UNKNOWN, grounds: true }, "atom_concat/3 string_concat/3 sub_atom/5 sub_string/5"],
  [
    FUNCTION,
    "once/1 ignore/1 memberchk/2 sort/2 msort/2 sort/4 keysort/2 list_to_set/2 compare/3 copy_term/2",
  ],
  [FUNCTION, "date_time_stamp/2 format_time/3 nl/0 write/1 writeln/1 print/1 format/1 format/2 format/3"],
];

const namesIn = (text: string): string[] => text.split(/\s+/);

export const BEHAVIOURS: ReadonlyMap<string, Behaviour> = new Map(
  GROUPS.flatMap(([behaviour, names]) => namesIn(names).map((name) => [name, behaviour] as const)),
);

/** The modes in which these have one ground answer at most. `+` is a ground argument. */
export const BY_MODE: ReadonlyMap<string, RegExp> = new Map([
  ["atom_concat/3", /\+\+./],
  ["string_concat/3", /\+\+./],
  ["sub_atom/5", /\+\+\+../],
  ["sub_string/5", /\+\+\+../],
  ["append/3", /\+\+./],
  ["nth0/3", /\+\+./],
  ["nth1/3", /\+\+./],
  ["format_time/3", /.\+\+/],
  ...namesIn("length reverse last max_list min_list sort msort list_to_set date_time_stamp").map(
    (name) => [`${name}/2`, /\+./] as const,
  ),
]);

export const ARITHMETIC: ReadonlySet<string> = new Set(namesIn("is/2 </2 >/2 =</2 >=/2 =:=/2 =\\=/2"));

/** Whether an aggregate is a count or a sum. */
export function givesNumber(aggregate: Callable): boolean {
  const spec = hasFunctor(aggregate, "aggregate_all", 3) ? deref(aggregate.arg0) : "bag";
  return spec === "count" || hasFunctor(spec, "sum", 1);
}

/** Side effects that no later goal can observe. Any other one is taken to change the theory's state. */
export const OUTPUT: ReadonlySet<string> = new Set(
  namesIn("write writeln print writeq write_canonical write_term nl tab put_char format print_message"),
);

/** The built-ins that change the predicate named in their first argument. */
export const DATABASE: ReadonlySet<string> = new Set(namesIn("assert asserta assertz retract retractall"));

/** Arithmetic whose value is not fixed by its arguments. */
export const VOLATILE: ReadonlySet<string> = new Set(namesIn("random random_float cputime realtime"));

/** Tests whose outcome can turn on whether an argument is bound yet. `ground/1` is left out: it is mostly a guard. */
export const INSTANTIATION_TESTS: ReadonlySet<string> = new Set(namesIn("var/1 nonvar/1 ==/2 \\==/2"));
