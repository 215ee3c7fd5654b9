// Random rule bases. Each predicate calls only earlier ones, and each variable is bound before it is read.
export function randomTheory({ int, chance, pick }) {
  const predicates = [];
  let count = 0;
  const fresh = () => `V${count++}`;

  const operand = (bound) =>
    bound.length > 0 && chance(0.75) ? pick(...bound) : pick("0", "1", "2", "3", "(-2)", "7");
  function number(bound, depth = 2) {
    if (depth === 0 || chance(0.4)) return operand(bound);
    const [left, right] = [number(bound, depth - 1), number(bound, depth - 1)];
    return pick(
      `(${left} ${pick("+", "-", "*", "+", "-")} ${right})`,
      `(${left} ${pick("+", "//", "mod", "rem", "div", "/")} ${pick(right, "2", "(-3)", "4")})`,
      `${pick("min", "max")}(${left}, ${right})`,
      `${pick("abs", "round", "floor", "ceiling", "truncate", "-")}(${left}${pick("", " * 0.5")})`,
    );
  }

  /** A goal that binds `to`. */
  function binding(bound, to, depth) {
    const branch = () =>
      [...goals([...bound], depth - 1, int(0, 1)), binding(bound, to, depth - 1)].join(", ");
    const makers = [
      () => `${pick("a", "b", "b", "x")}(C, ${to})`,
      () => `${to} is ${number(bound)}`,
      () => `${to} = ${operand(bound)}`,
      () => pick(`rate(${operand(bound)}, ${to})`, `rate(_, ${to})`, `member(${to}, [2, 0, 2, 5])`),
      () => pick(`item(C, ${to})`, `pair(C, ${pick("p", "q", "_")}, ${to})`, `a(C, ${to})`),
      ...predicates.map((name) => () => `${name}(C, ${operand(bound)}, ${to})`),
    ];
    const nested = [
      () => `( ${branch()} ; ${branch()} )`,
      () => `( ${goals([...bound], depth - 1, 1)} -> ${branch()} ; ${branch()} )`,
      () => `once(( ${branch()} ))`,
      () => {
        const item = fresh();
        const search = [
          pick(`item(C, ${item})`, binding(bound, item, depth - 1)),
          ...goals([...bound, item], depth - 1, int(0, 1)),
        ].join(", ");
        const list = fresh();
        return pick(
          `aggregate_all(${pick("count", `sum(round(${item}))`, `max(${item})`, `min(${number([item, ...bound], 1)})`)}, ( ${search} ), ${to})`,
          `aggregate_all(${pick("bag", "set")}(${item}), ( ${search} ), ${list}), length(${list}, ${to})`,
        );
      },
    ];
    return pick(...(depth > 0 && chance(0.45) ? nested : makers))();
  }

  function goals(bound, depth, length) {
    return Array.from({ length }, () => {
      if (chance(0.5)) {
        const to = fresh();
        const goal = binding(bound, to, depth);
        bound.push(to);
        return goal;
      }
      if (depth > 0 && chance(0.3)) return `\\+ ( ${goals([...bound], depth - 1, int(1, 2))} )`;
      const compared = `${number(bound, 1)} ${pick("<", ">=", "=<", "=\\=", ">=")} ${number(bound, 1)}`;
      return pick(
        compared,
        compared,
        compared,
        "on(C)",
        `word(C, ${pick("p", "q")})`,
        `${operand(bound)} \\== ${operand(bound)}`,
        `item(C, ${operand(bound)})`,
      );
    });
  }

  const lines = [
    ":- dynamic a/2, b/2, x/2, word/2, on/1, item/2, pair/3.",
    "case_fields(pair(case, kind, amount)).",
    "rate(0, 3). rate(1, 4). rate(2, 1). rate(1, 0). rate(3, 2).",
  ];
  for (let index = int(1, 3); index > 0; index--) {
    const name = `p${index}`;
    for (let clauses = int(1, 3); clauses > 0; clauses--) {
      const bound = ["In"];
      const body = [...goals(bound, 2, int(0, 3)), binding(bound, "Out", 2)];
      if (chance(0.35)) body.splice(int(0, body.length), 0, "!");
      lines.push(`${name}(C, In, Out) :- ${body.join(", ")}.`);
    }
    predicates.push(name);
  }
  const call = "b(C, In), p1(C, In, Out)";
  lines.push(
    `r(C, R) :- ${pick(`${call}, R = Out`, `${call}, R = Out`, `aggregate_all(${pick("count", "max(Out)")}, ( ${call} ), R)`)}.`,
  );
  return lines.join("\n");
}

export function randomRecords({ int, chance, pick }, length) {
  const maybe = (value) => (chance(0.15) ? null : value);
  const some = (make) => Array.from({ length: int(0, 3) }, make);
  const first = {
    id: 0,
    a: 1,
    b: 2,
    x: 0.5,
    word: "p",
    on: true,
    item: [1],
    pair: [{ kind: "p", amount: 1 }],
  };
  const others = Array.from({ length }, (_, index) => ({
    id: index + 1,
    a: maybe(int(-4, 9)),
    b: int(-1, 3),
    x: maybe(int(-6, 10) / 4),
    word: maybe(pick("p", "q")),
    on: maybe(chance(0.6)),
    item: some(() => int(-1, 4)),
    pair: some(() => ({ kind: pick("p", "q"), amount: maybe(int(0, 5)) })),
  }));
  return [first, ...others];
}
