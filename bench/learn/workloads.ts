/** A theory, an example and a goal whose proof has about a given number of steps. */
export interface Workload {
  readonly name: string;
  readonly theory: string;
  readonly example: string;
  readonly goal: string;
}

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

/** Deep recursion, with one fact of the example at each level. */
function route(steps: number): Workload {
  const length = Math.round(steps / 2);
  return {
    name: "route",
    theory: `
      :- dynamic road/2.
      route(Place, Place).
      route(From, To) :- road(From, Next), route(Next, To).
      operational(road(_, _)).`,
    example: lines(length, (index) => `road(t${index}, t${index + 1}).`),
    goal: `route(t0, t${length})`,
  };
}

/** A balanced tree, with arithmetic at each node. */
function assembly(steps: number): Workload {
  const joints = Math.round(steps / 5);
  return {
    name: "assembly",
    theory: `
      :- dynamic joins/3, mass/2.
      weight(Part, Weight) :- mass(Part, Weight).
      weight(Part, Weight) :- joins(Part, Left, Right), weight(Left, A), weight(Right, B), Weight is A + B.
      operational(joins(_, _, _)).
      operational(mass(_, _)).`,
    example:
      lines(joints, (index) => `joins(p${index}, p${2 * index + 1}, p${2 * index + 2}).`) +
      lines(joints + 1, (index) => `mass(p${joints + index}, ${1 + (index % 7)}).`),
    goal: "weight(p0, Weight)",
  };
}

/** Naive reverse: all the work is in building terms, and the rule has no body. */
function reversal(steps: number): Workload {
  const length = Math.round(Math.sqrt(2 * steps) - 1.5);
  return {
    name: "reversal",
    theory: `
      reversed([], []).
      reversed([X|Xs], Ys) :- reversed(Xs, Zs), joined(Zs, [X], Ys).
      joined([], Ys, Ys).
      joined([X|Xs], Ys, [X|Zs]) :- joined(Xs, Ys, Zs).
      operational(nothing).`,
    example: "",
    goal: `reversed([${Array.from({ length }, (_, index) => index)}], List)`,
  };
}

/** A cut, a negation and a condition at each level. Textbook EBG learns a wrong rule here. */
function billing(steps: number): Workload {
  const items = Math.round(steps / 9);
  return {
    name: "billing",
    theory: `
      :- dynamic next_item/2, price/2, recalled/1, voucher/2, last_item/1.
      total(Item, 0) :- last_item(Item).
      total(Item, Total) :-
          next_item(Item, Next), \\+ withdrawn(Item), charge(Item, Charge), total(Next, Rest), Total is Rest + Charge.
      withdrawn(Item) :- recalled(Item).
      charge(Item, 0) :- voucher(Item, Value), Value > 0, !.
      charge(Item, Charge) :- price(Item, Price), ( Price > 100 -> Charge is Price - 5 ; Charge is Price + 2 ).`,
    example: `${lines(items, (index) => `next_item(i${index}, i${index + 1}).`)}
      ${lines(items, (index) => `price(i${index}, ${(37 * index) % 200}).`)}
      last_item(i${items}).`,
    goal: "total(i0, Total)",
  };
}

/** A search through a hierarchy of roles, in which nearly every branch is a dead end. */
function permission(inferences: number): Workload {
  const roles = Math.round(inferences / 3);
  return {
    name: "permission",
    theory: `
      :- dynamic includes/2, grants/2.
      may(Role, Right) :- grants(Role, Right).
      may(Role, Right) :- includes(Role, Lesser), may(Lesser, Right).
      operational(includes(_, _)).
      operational(grants(_, _)).`,
    example: `${lines(roles, (index) => `includes(r${index >> 1}, r${index + 1}).`)}
      grants(r${2 ** Math.floor(Math.log2(roles + 2)) - 2}, read).`,
    goal: "may(r0, read)",
  };
}

/** A rule base of many schemes, of which only the last applies. */
function schemes(inferences: number): Workload {
  const count = Math.round(inferences / 5);
  const scheme = (index: number): string =>
    `entitled(P, s${index}) :- resident(P), earns_under(P, ${1000 - index}), in_group(P, g${index}).`;
  return {
    name: "schemes",
    theory: `
      :- dynamic lives_here/1, income/2, in_group/2.
      ${lines(count, scheme)}
      resident(P) :- lives_here(P).
      earns_under(P, Limit) :- income(P, Income), Income < Limit.
      operational(lives_here(_)).
      operational(income(_, _)).
      operational(in_group(_, _)).`,
    example: `lives_here(ann). income(ann, 500). in_group(ann, g${count - 1}).`,
    goal: "entitled(ann, Scheme)",
  };
}

/** A grammar with difference lists, whose words the case supplies. */
function sentence(steps: number): Workload {
  const phrases = Math.max(1, Math.round(steps / 10));
  const words = ["the dog saw", ...Array(phrases).fill("a big cat near"), "the house"].join(" ").split(" ");
  return {
    name: "sentence",
    theory: `
      :- dynamic article/1, adjective/1, noun/1, verb/1, preposition/1.
      sentence(Words, s(Subject, Verb, Object)) :-
          noun_phrase(Words, [Verb|Rest], Subject), verb(Verb), noun_phrase(Rest, [], Object).
      noun_phrase([Article|A], Rest, np(Article, Head, More)) :-
          article(Article), nominal(A, B, Head), attached(B, Rest, More).
      nominal([Noun|Rest], Rest, n(Noun)) :- noun(Noun).
      nominal([Adjective|A], Rest, a(Adjective, Head)) :- adjective(Adjective), nominal(A, Rest, Head).
      attached([Word|A], Rest, pp(Word, Phrase)) :- preposition(Word), noun_phrase(A, Rest, Phrase).
      attached(Rest, Rest, none).
      operational(article(_)).
      operational(adjective(_)).
      operational(noun(_)).
      operational(verb(_)).
      operational(preposition(_)).`,
    example: `article(a). article(the). adjective(big). noun(cat). noun(dog). noun(house).
      verb(saw). preposition(near).`,
    goal: `sentence([${words}], Tree)`,
  };
}

/** A test and a negation at each level. The textbook copies them; ebl also works out what they may see bound. */
function approvals(steps: number): Workload {
  const length = Math.round(steps / 4);
  return {
    name: "approvals",
    theory: `
      :- dynamic passes/2, director/1, suspended/1.
      approved(_, Last) :- director(Last).
      approved(Author, Holder) :- passes(Holder, Next), Next \\= Author, \\+ suspended(Next), approved(Author, Next).
      operational(director(_)).
      operational(passes(_, _)).
      operational(_ \\= _).
      operational(\\+ _).
      operational(suspended(_)).`,
    example: `${lines(length, (index) => `passes(e${index}, e${index + 1}).`)} director(e${length}).`,
    goal: "approved(e0, e0)",
  };
}

/** Those that the textbook method gets right. Only `permission` and `schemes` need much search. */
export const PURE = [route, assembly, reversal, permission, schemes, sentence, approvals];
/** Those whose proofs grow with the size asked for. */
export const GROWING = [route, assembly, reversal, billing];
