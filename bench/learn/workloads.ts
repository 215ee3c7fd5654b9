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

export const PURE = [route, assembly, reversal];
export const ALL = [...PURE, billing];
