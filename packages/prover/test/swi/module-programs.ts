/** Programs of several files, of which `main` is loaded, and goals to ask of each. */
export const MODULE_PROGRAMS: { title: string; files: Record<string, string>; goals: string[] }[] = [
  {
    title: "qualified facts stay apart",
    files: {
      main: "uk:rate(20). de:rate(19). vat(R) :- uk:rate(R). any(M, R) :- M:rate(R). de:(twice(T) :- rate(R), T is 2 * R). fr:s --> [a], fr:t. fr:t([b|R], R).",
    },
    goals: [
      "vat(R)",
      "member(M, [de, uk]), any(M, R)",
      "rate(R)",
      "any(_, R)",
      "de:twice(T)",
      "phrase(fr:s, L)",
      "fr:vat(R)",
      "setof(M, current_predicate(M:rate/1), Ms)",
    ],
  },
  {
    title: "private predicates stay private",
    files: {
      main: ":- use_module(orders), use_module(a), use_module(b).\nhelper(user).",
      orders:
        ":- module(orders, [count/2]).\n:- use_module(util).\ncount(L, M) :- clean(L, M).\ndelete(_, _, deleted).",
      util: ":- module(util, [clean/2]).\nclean(L, M) :- delete(L, none, M).",
      a: ":- module(a, [seen_a/1, from_a/1]).\n:- dynamic cache/1.\nseen_a(X) :- assertz(cache(X)).\nfrom_a(X) :- helper(X).\nhelper(a).",
      b: ":- module(b, [seen_b/1, from_b/1]).\n:- dynamic cache/1.\nseen_b(X) :- cache(X).\nfrom_b(X) :- helper(X).",
    },
    goals: [
      "count([a, none], M)",
      "seen_a(1), seen_b(X)",
      "a:cache(X)",
      "cache(X)",
      "clean([none], M)",
      "orders:clean([none], M)",
      "from_a(X), from_b(Y)",
      "orders:delete(1, 2, X), delete([1], 1, Y)",
      "predicate_property(count(_, _), imported_from(M))",
      "current_predicate(cache/1)",
      "current_predicate(a:cache/N)",
    ],
  },
  {
    title: "meta-predicates run a goal in its caller's module",
    files: {
      main: ":- use_module(meta), use_module(client).\nitem(user).\ntest(X) :- twice(item(X)).\ndouble(X, X).",
      meta: `:- module(meta, [twice/1, show/2, all/2, plain/1, each/2]).
        :- meta_predicate twice(0), show(:, -), all(1, -), each(1, +).
        twice(G) :- call(G), G.
        show(M:G, M-G).
        all(P, L) :- collect(P, L).
        collect(P, L) :- findall(X, call(P, X), L).
        each(P, L) :- maplist(P, L).
        plain(G) :- call(G).
        item(meta).`,
      client: `:- module(client, [run/2]).
        :- use_module(meta).
        run(twice, X) :- twice(item(X)).
        run(show, X) :- show(item, X).
        run(all, X) :- all(item, X).
        run(each, X) :- each(item, [X]).
        run(plain, X) :- plain(item(X)).
        run(late, X) :- G = item(X), \\+ \\+ G, once(G).
        run(map, X) :- maplist(double, [1, 2], X).
        run(lambda, X) :- maplist([A, B]>>double(A, B), [1], X), foldl([A]>>add(A), [1], 0, _).
        run(goals, X) :- maplist(call, [item(X)]).
        run(bag, X) :- G = Y^pair(Z, Y), setof(Z, G, X).
        run(grammar, X) :- G = word, phrase((G, word), X).
        run(apply, X) :- apply(item, [X]).
        run(caught, X) :- catch(throw(item(1)), item(_), item(X)).
        item(client).
        double(A, B) :- B is 2 * A.
        add(A, B, C) :- C is A + B.
        pair(2, a). pair(1, b).
        word --> [w], { item(_) }.`,
    },
    goals: [
      "run(K, X)",
      "test(X)",
      "show(item, X)",
      "all(item, L)",
      "plain(item(X))",
      "maplist(client:double, [1], L)",
    ],
  },
  {
    title: "changes to the database stay in their module",
    files: {
      main: ":- dynamic u/1, v/1, w/1.\nu(1). v(1). w(1).\n:- use_module(m).",
      m: `:- module(m, [t/2, d/1]).
        :- dynamic d/1.
        t(assert, X) :- assertz(u(2)), u(X).
        t(retract, X) :- retract(v(X)).
        t(retractall, X) :- retractall(w(_)), w(X).
        t(clause, X) :- clause(v(X), true).
        t(rule, X) :- assertz((r(Y) :- own(Y))), r(X).
        t(all, X) :- maplist(assertz, [late(1)]), t(late, X).
        t(late, X) :- late(X).
        t(solve, X) :- solve(top(X)).
        own(m).
        top(X) :- ask(X), own(_).
        solve((A, B)) :- !, solve(A), solve(B).
        solve(ask(asked)) :- !.
        solve(true) :- !.
        solve(G) :- clause(G, B), solve(B).`,
    },
    goals: [
      "member(K, [assert, retract, retractall, clause, rule, all, solve]), t(K, X)",
      "u(X), v(Y), w(Z)",
      "assertz(d(1)), G = d(2), assertz(m:G), findall(X, d(X), L)",
      "abolish(u/1), u(_)",
    ],
  },
  {
    title: "imports are chosen, renamed, passed on and overridden",
    files: {
      main: ":- use_module(hub).\n:- use_module(deep).\n:- use_module(some, [p/1, q/1 as mine]).\n:- use_module(rest, except([p/1])).\n:- use_module(own).\nshared(user).\nlast(_, mine).",
      hub: ":- module(hub, [shared/1, uses/1, again/1]).\n:- use_module(library(lists)).\n:- reexport(again).\n:- use_module(deep).\n:- export(later/1).\nshared(hub).\nuses(X-Y-Z) :- shared(X), deep(Y), last([1], Z).\nlater(1).",
      again:
        ':- module(again, [again/1, op(700, xfx, likes)]).\n:- op(700, xfx, hates).\n:- set_prolog_flag(double_quotes, codes).\nagain(a likes "b").',
      deep: ":- module(deep, [deep/1, path/2]).\n:- dynamic deep/1.\n:- assertz(deep(1)).\n:- table path/2.\npath(A, B) :- path(A, C), edge(C, B).\npath(A, B) :- edge(A, B).\nedge(a, b). edge(b, a).",
      some: ":- module(some, [p/1, q/1, s/1]).\np(some). q(some). s(some).",
      rest: ":- module(rest, [p/1, z/1]).\np(rest).\nz(X) :- last([1], X).",
      own: ":- module(own, [subset/2, s/1, club/1]).\n:- use_module(library(lists)).\n:- use_module(some).\n:- dynamic member/2.\nsubset(a, b).\ns(own).\nclub(X) :- member(X, [1]).",
    },
    goals: [
      "shared(X)",
      "uses(X)",
      "again(X)",
      "later(X)",
      "assertz(deep(2)), findall(X, uses(X), L)",
      "setof(B, path(a, B), L)",
      "p(X), mine(Y), z(Z)",
      "q(_)",
      "s(X), subset(Y, Z), member(W, [1])",
      "club(X)",
      "lists:last([1], X)",
      "current_op(P, T, hates)",
      'X = "s"',
    ],
  },
  {
    title: "a program has its own not/1, forall/2, ignore/1 and assert/1",
    files: {
      main: `early(X) :- not(X).
        not(mine).
        forall(a, b).
        ignore(X) :- X == loud.
        assert(claim).
        late(G) :- call(G).
        all(L) :- maplist(not, L).`,
    },
    goals: [
      "early(X)",
      "not(X)",
      "late(not(X))",
      "forall(X, Y)",
      "ignore(fail)",
      "assert(X)",
      "all([X])",
      "system:forall(fail, x)",
      "foreach(member(X, [1]), X > 0)",
    ],
  },
  {
    title: "a module's expansions are its own",
    files: {
      main: ":- use_module(m).\nboth(3, 4).",
      m: ":- module(m, [p/1, q/1]).\nterm_expansion(both(A, B), [p(A), p(B)]).\ngoal_expansion(old(X), new(X)).\nboth(1, 2).\nq(L) :- findall(X, old(X), L).\nnew(1).",
    },
    goals: ["p(X)", "q(L)", "both(X, Y)"],
  },
];
