import { type Compound, indicator, readClauses } from "@ebl/logic";

/**
 * What the built-ins do with their arguments. One that is not listed passes no value on.
 *
 * - A variable stands for places between which a value passes.
 * - `list(T)` is a list of T, and `goal(A, B)` is a closure that is called with A and B.
 * - `number`, `date` and `text` are read as such. `atom` and `string` are text that the built-in can make.
 * - `tested`, `is_atom` and `is_string` have their type tested.
 * - `anything` passes on in a way that is not followed.
 */
const SIGNATURES = String.raw`
X = X. X \= X. X == X. X \== X. X @< X. X @> X. X @=< X. X @>= X. X =@= X. X \=@= X.
dif(X, X). compare(_, X, X). copy_term(X, X). subsumes_term(X, X). unify_with_occurs_check(X, X).

number is number. number < number. number > number. number =< number. number >= number.
number =:= number. number =\= number. succ(number, number). plus(number, number, number).
between(number, number, number). divmod(number, number, number, number).
date_time_stamp(date, _). day_of_the_week(date, _).

number(tested). integer(tested). float(tested). atomic(tested). compound(tested). atom(is_atom). string(is_string).

findall(X, _, list(X)). findall(X, _, list(X), list(X)). bagof(X, _, list(X)). setof(X, _, list(X)).
findnsols(_, X, _, list(X)).
aggregate_all(sum(number), _, number). aggregate_all(max(X), _, X). aggregate_all(min(X), _, X).
aggregate_all(max(X, Y), _, max(X, Y)). aggregate_all(min(X, Y), _, min(X, Y)).
aggregate_all(bag(X), _, list(X)). aggregate_all(set(X), _, list(X)).
aggregate_all(sum(number), _, _, number). aggregate_all(bag(X), _, _, list(X)).
aggregate(sum(number), _, number). aggregate(max(X), _, X). aggregate(min(X), _, X).
aggregate(max(X, Y), _, max(X, Y)). aggregate(min(X, Y), _, min(X, Y)).
aggregate(bag(X), _, list(X)). aggregate(set(X), _, list(X)).

member(X, list(X)). memberchk(X, list(X)). ord_memberchk(X, list(X)). random_member(X, list(X)).
max_member(X, list(X)). min_member(X, list(X)). last(list(X), X). nextto(X, X, list(X)).
nth0(_, list(X), X). nth1(_, list(X), X). nth0(_, list(X), X, list(X)). nth1(_, list(X), X, list(X)).
select(X, list(X), list(X)). selectchk(X, list(X), list(X)). select(X, list(X), X, list(X)).
delete(list(X), X, list(X)). ord_add_element(list(X), X, list(X)). ord_del_element(list(X), X, list(X)).
reverse(list(X), list(X)). permutation(list(X), list(X)). prefix(list(X), list(X)).
sort(list(X), list(X)). sort(_, _, list(X), list(X)). msort(list(X), list(X)). keysort(list(X), list(X)).
list_to_set(list(X), list(X)). list_to_ord_set(list(X), list(X)).
subset(list(X), list(X)). ord_subset(list(X), list(X)). ord_disjoint(list(X), list(X)).
append(list(X), list(X), list(X)). append(list(list(X)), list(X)). flatten(list(anything), list(anything)).
subtract(list(X), list(X), list(X)). union(list(X), list(X), list(X)). intersection(list(X), list(X), list(X)).
ord_subtract(list(X), list(X), list(X)). ord_union(list(X), list(X), list(X)).
ord_intersection(list(X), list(X), list(X)). ord_symdiff(list(X), list(X), list(X)).
sum_list(list(number), number). sumlist(list(number), number).
max_list(list(number), number). min_list(list(number), number). clumped(list(X), list(X-_)).

pairs_keys_values(list(K-V), list(K), list(V)). pairs_keys(list(K-_), list(K)). pairs_values(list(_-V), list(V)).
transpose_pairs(list(K-V), list(V-K)). group_pairs_by_key(list(K-V), list(K-list(V))).
list_to_assoc(list(K-V), assoc(K, V)). assoc_to_list(assoc(K, V), list(K-V)).
assoc_to_keys(assoc(K, _), list(K)). assoc_to_values(assoc(_, V), list(V)).
get_assoc(K, assoc(K, V), V). gen_assoc(K, assoc(K, V), V). put_assoc(K, assoc(K, V), V, assoc(K, V)).
min_assoc(assoc(K, V), K, V). max_assoc(assoc(K, V), K, V).

call(goal(A), A). call(goal(A, B), A, B). call(goal(A, B, C), A, B, C). call(goal(A, B, C, D), A, B, C, D).
maplist(goal(A), list(A)). maplist(goal(A, B), list(A), list(B)). maplist(goal(A, B, C), list(A), list(B), list(C)).
include(goal(X), list(X), list(X)). exclude(goal(X), list(X), list(X)). partition(goal(X), list(X), list(X), list(X)).
convlist(goal(A, B), list(A), list(B)). foldl(goal(X, S, S), list(X), S, S). predsort(goal(_, X, X), list(X), list(X)).
map_list_to_pairs(goal(X, K), list(X), list(K-X)).

anything =.. [is_atom|list(anything)]. arg(_, anything, anything). sub_term(anything, anything).
nb_setval(_, anything). nb_getval(_, anything). b_setval(_, anything). b_getval(_, anything).

atom_length(text, _). string_length(text, _). atom_number(text, _). atom_prefix(text, _).
parse_time(text, _). parse_time(text, _, _). string_code(_, text, _). wildcard_match(_, text). re_match(_, text).
atom_chars(atom, _). atom_codes(atom, _). atom_concat(atom, atom, atom). sub_atom(text, _, _, _, atom).
upcase_atom(text, atom). downcase_atom(text, atom). atomic_list_concat(_, atom). atomic_list_concat(_, _, atom).
atom_string(atom, string). string_to_atom(string, atom). number_string(_, string). term_string(_, string).
string_chars(string, _). string_codes(string, _). string_concat(string, string, string). text_to_string(text, string).
sub_string(text, _, _, _, string). split_string(text, _, _, list(string)).
string_upper(text, string). string_lower(text, string). re_replace(_, _, text, string).
format(atom(atom), _, _). format(string(string), _, _).
format_time(atom(atom), _, _). format_time(string(string), _, _).
normalize_space(atom(atom), text). normalize_space(string(string), text).
with_output_to(atom(atom), _). with_output_to(string(string), _).
`;

let byPredicate: ReadonlyMap<string, readonly Compound[]> | undefined;

/** The signatures of a built-in, given as `name/arity`. Where it has several, its first argument chooses. */
export function signaturesOf(predicate: string): readonly Compound[] {
  byPredicate ??= Map.groupBy(
    Array.from(readClauses(SIGNATURES), ({ term }) => term as Compound),
    indicator,
  );
  return byPredicate.get(predicate) ?? [];
}
