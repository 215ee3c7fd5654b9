import { describe, expect, test } from "vitest";
import { theoryOf } from "../../test/support.ts";
import { decide } from "../index.ts";

function outcome(rules, records) {
  const [{ error, holds }] = decide(theoryOf(rules), records, { goal: "p(Case)" }).decisions;
  return error ?? holds;
}
const csv = (text) => ({ file: "f.csv", text });

/** Ways in which the value of `zone/2` comes to meet the word `WORD`. */
const ROUTES = [
  "p(P) :- zone(P, WORD).",
  "p(P) :- zone(P, Z), Z == WORD.",
  "p(P) :- zone(P, Z), \\+ Z \\= WORD.",
  "p(P) :- zone(P, Z), rate(Z, _). rate(WORD, 5).",
  "p(P) :- zone(P, Z), zones(L), memberchk(Z, L). zones([a, b, WORD]).",
  "p(P) :- zone(P, Z), in(Z, [a, WORD]). in(X, [X|_]). in(X, [_|T]) :- in(X, T).",
  "p(P) :- findall(Z-1, zone(P, Z), L), msort(L, S), pairs_keys(S, [WORD]).",
  "p(P) :- findall((1, Z), zone(P, Z), L), member((_, WORD), L).",
  "p(P) :- aggregate_all(set(Z), zone(P, Z), L), include(is_it, L, [_]). is_it(WORD).",
  "p(P) :- findall(Z, zone(P, Z), L), maplist([X]>>(X == WORD), L).",
  "p(P) :- zone(P, Z), list_to_assoc([WORD-1], A), get_assoc(Z, A, _).",
  "p(P) :- zone(P, Z), nb_setval(k, Z), nb_getval(k, WORD).",
  "p(P) :- zone(P, Z), arg(1, f(WORD), Z).",
  ":- dynamic zone/2. p(P) :- rule(P, G), call(G). rule(P, (zone(P, Z), Z == WORD)).",
];

describe.each(["north_east", '"north_east"'])("a record's text matches %s", (word) => {
  test.each(ROUTES)("%s", (route) => {
    const rules = route.replace("WORD", word);
    expect(outcome(rules, [{ zone: "north_east" }])).toBe(true);
    expect(outcome(rules, csv("zone\nNorth East"))).toBe(true);
    expect(outcome(rules, [{ zone: "south" }])).toBe(false);
  });
});

test.each([
  ['p(P) :- day(P, D), string_concat("2027", "-01-01", E), D == E.', { day: "2027-01-01" }, true],
  [
    'p(P) :- first(D), day(P, D). first(D) :- string_concat("2027", "-01-01", D).',
    { day: "2027-01-01" },
    true,
  ],
  ['p(P) :- code(P, C), split_string(C, "-", "", [A|_]), area(P, A).', { code: "x-1", area: "x" }, true],
  ['p(P) :- day(P, D), D @< "2027-01-01".', { day: "2027-06-01" }, false],
  ['p(P) :- day(P, D), D @< "2027-01-01".', { day: "2026-06-01" }, true],
  ['p(P) :- a(P, X), b(P, X), X \\== "none".', { a: "x", b: "x" }, true],
  ['p(P) :- \\+ blocked(P). blocked("k1").', { id: "k1" }, false],
  ['p(P) :- boss(P, P), P \\== "k0".', { id: "k1", boss: "k1" }, true],
  ['p(P) :- member_of(P, "yes").', { member_of: true }, true],
  ['p(P) :- day(P, "2027-04-03").', { day: new Date("2027-04-03") }, true],
  [
    `p(P) :- day(P, D), string_concat("2027", "-01", E), D == E, atom_concat('2028', '-01', F), before(D, F).
     before(A, B) :- nonvar(A), year(A, X), year(B, Y), X @< Y. year(D, Y) :- sub_atom(D, 0, 4, _, Y).`,
    { day: "2027-01" },
    true,
  ],
  ["p(P) :- note(P, N), string(N).", { note: "x" }, true],
  ["p(P) :- note(P, N), ( atom(N) ; string(N) ).", { note: "x" }, true],
  ['p(P) :- zone(P, Z), atom_string(Z, S), S == "north", atom(Z).', { zone: "north" }, true],
  ['p(P) :- zone(P, Z), format(atom(_), "~w ~w", [Z, "north"]), atom(Z).', { zone: "north" }, true],
  ['p(P) :- zone(P, Z), ( Z == "south" ; atom_concat(no, rth, Z0), Z == Z0 ).', { zone: "north" }, true],
])("text is a string just where the rules need one: %s", (rules, record, holds) => {
  expect(outcome(rules, [record])).toBe(holds);
});

test("a cell of digits matches a string of digits", () => {
  expect(outcome('p(P) :- zip(P, "90210").', csv("zip\n90210"))).toBe(true);
  expect(outcome("p(P) :- a(P, A), sub_atom(A, 0, 2, _, B), b(P, B).", csv("a,b\n4412,44"))).toBe(true);
});

test.each([
  ['p(P) :- zone(P, north), zone(P, "north").', /both with an atom and with a string.*same quotes/],
  ["p(P) :- atom_concat(a, b, A), string_concat(a, b, S), ( zone(P, A) ; zone(P, S) ).", /atom_string/],
])("text that would have to be both is an error: %s", (rules, message) => {
  expect(outcome(rules, [{ zone: "north" }])).toMatch(message);
});

test.each([
  "p(P) :- findall(A, cost(P, A), L), sum_list(L, 1200).",
  "p(P) :- cost(P, A), price(A, E), E =:= 2400. price(A, A * 2).",
])("a cell is read as a number wherever the rules come to compute with it: %s", (rules) => {
  expect(outcome(rules, csv('cost\n"£1,200.00"'))).toBe(true);
});

test.each([
  "p(P) :- who(P, W), cost(P, C), _ = W-C, C - 1 > 0.",
  "p(P) :- who(P, W), cost(P, C), C > 0, show([W, C]). show(_).",
])("text is not taken for a number that stands in a like structure: %s", (rules) => {
  expect(outcome(rules, csv("who,cost\nAl,5"))).toBe(true);
});
