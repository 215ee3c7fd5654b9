/*
 * The built-ins of the ISO standard that a theory can call, each with some good calls. A goal is made by putting other
 * values in place of one or two arguments of a good call.
 */

const GOOD_CALLS = String.raw`
call(G) | call(G, a) | once(G) | \+(G) | catch(G, ball, G) | throw(ball)
=(a, a) | \=(a, b) | unify_with_occurs_check(_, a) | subsumes_term(_, a) | compare(_, a, b)
==(a, a) | \==(a, b) | @<(a, b) | @>(b, a) | @=<(a, b) | @>=(b, a)
var(_) | nonvar(a) | atom(a) | number(1) | integer(1) | float(1.5) | atomic(a) | compound(f(x)) | callable(a) | ground(a) | acyclic_term(a)
functor(f(x), _, _) | functor(_, f, 2) | arg(1, f(x), _) | =..(f(x), _) | =..(_, [f, x]) | copy_term(a, _) | term_variables(f(_), _)
clause(fact(_), _) | current_predicate(fact/1) | asserta(scratch(1)) | assertz(scratch(1)) | retract(scratch(1)) | retractall(scratch(_)) | abolish(gone/1)
findall(x, G, _) | bagof(x, G, _) | setof(x, G, _) | sort([b, a], _) | keysort([b-1, a-2], _)
atom_length(abc, _) | atom_concat(a, b, _) | atom_concat(_, _, ab) | sub_atom(abc, _, _, _, _) | sub_atom(abc, 1, 1, _, _)
atom_chars(ab, _) | atom_chars(_, [a, b]) | atom_codes(ab, _) | atom_codes(_, [97]) | char_code(a, _) | char_code(_, 97)
number_chars(12, _) | number_chars(_, ['1']) | number_codes(12, _) | number_codes(_, [49])
op(0, xfy, scratch) | current_op(_, _, mod) | current_prolog_flag(bounded, _) | set_prolog_flag(unknown, error)
write(a) | writeq(a) | write_canonical(a) | write_term(f(x), []) | put_char(a) | put_code(97) | length([a], _) | length(_, 1)
`;

const VALUES = `
_ | a | '' | 'é' | abc | [] | 0 | 1 | 3 | -1 | 1.5 | 1201 | "ab" | f(x) | f(_) | [a] | [a, b] | [a|_] | [a|b] | [_] | [1] | [f(x)] | [f(x), a]
['1', a] | [' ', '1'] | ['1', ' '] | [-1] | [a-1] | [a-1|_] | (fail, 1) | (1 ; true) | (scratch(1) :- 1) | (_ :- true) | (1 :- true) | (atom(_) :- true)
atom(_) | fixed(_) | a/b | 1/1 | _/1 | a/_ | a/(-1) | atom/1 | (<) | xfy | ',' | '{}' | [quoted(a)] | [quoted(_)] | [max_depth(1)]
`;

/** These stand where a good call has `G`. A list is none of them, since SWI-Prolog would load it as files. */
const GOALS =
  'true | _ | fail | ! | 1 | 1.5 | "ab" | a | fact | fact(_) | (fail, 1) | (write(a), 1) | (1 ; true) | (fail, _) | (true, _) | throw(ball) | throw(_)';

const FUNCTIONS = String.raw`
- + abs sign \ float truncate round ceiling floor float_integer_part float_fractional_part sqrt exp log sin cos tan asin acos atan`;
const OPERATIONS = String.raw`+ - * / // rem mod div min max ** ^ >> << /\ \/ xor atan2`;
const COMPARISONS = String.raw`=:= =\= < > =< >=`;
const NUMBERS = "0 | 1 | -1 | 2 | -7 | 0.0 | -0.0 | 2.0 | -2.5 | 1.0e308";
const NOT_NUMBERS = '_ | a | f(1) | [1] | [1, 2] | [-1] | "ab"';

/** What the goals need. */
export const PROGRAM = ":- dynamic fact/1, scratch/1.\nfact(1).\nfixed(1).\n";

const itemsOf = (text: string): string[] => text.trim().split(/ \| |\n/);

function takeApart(call: string): [name: string, args: string[]] {
  const open = call.indexOf("(");
  return [call.slice(0, open), call.slice(open + 1, -1).split(/, (?![^([]*[)\]])/)];
}

/** Each good call, with each value in each place, and with an unbound argument beside that value. */
export function* builtinGoals(): Generator<string> {
  for (const call of itemsOf(GOOD_CALLS)) {
    const [name, written] = takeApart(call);
    const args = written.map((arg) => (arg === "G" ? "true" : arg));
    const goals = args.flatMap((_, place) =>
      itemsOf(written[place] === "G" ? GOALS : VALUES).flatMap((value) => {
        const changed = args.with(place, value);
        return args.map((__, other) => (other === place ? changed : changed.with(other, "_")));
      }),
    );
    yield* new Set([args, ...goals].map((each) => `${name}(${each.join(", ")})`));
  }
}

/** Each arithmetic function and comparison of the standard, on numbers and on one operand that is none. */
export function* arithmeticGoals(): Generator<string> {
  const [numbers, others] = [itemsOf(NUMBERS), itemsOf(NOT_NUMBERS)];
  const pairs = [
    ...numbers.flatMap((x) => numbers.map((y) => `${x}, ${y}`)),
    ...others.flatMap((other) => [`${other}, 1`, `1, ${other}`]),
  ];
  for (const name of FUNCTIONS.trim().split(" "))
    for (const x of [...numbers, ...others]) yield `_ is ${name}(${x})`;
  for (const name of OPERATIONS.split(" ")) for (const pair of pairs) yield `_ is ${name}(${pair})`;
  for (const name of COMPARISONS.split(" ")) for (const pair of pairs) yield `${name}(${pair})`;
}
