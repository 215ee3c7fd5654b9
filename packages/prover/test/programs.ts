import * as fc from "fast-check";

const LEVELS = 4;
const FIXED = `count(N,[]) :- N =< 0.
count(N,[N|R]) :- N > 0, M is N-1, count(M,R).
few(a,1). few(1,1). few(a,[1|a]). few(1.5,b).
many(0,1). many(1,2). many(2,0). many(a,b). many(a,a). many([],[0]). many([a],1). many(1,[1]). many(b,2). many(1,1).`;
const variables = fc.constantFrom("X", "Y", "Z", "W", "U", "V");
const simple = fc.oneof(
  { weight: 3, arbitrary: variables },
  fc.constantFrom("a", "b", "0", "1", "2", "[]", "_", "1.5"),
);
const term = fc.oneof(
  { weight: 5, arbitrary: simple },
  fc.tuple(simple, simple).map(([head, tail]) => `[${head}|${tail}]`),
  fc.tuple(simple, simple).map(([first, last]) => `f(${first},g(${last}),1,${last})`),
);
const expression = fc
  .tuple(variables, fc.constantFrom("+", "-", "*", " mod ", "//", "/", ">>"), fc.constantFrom("1", "2", "X"))
  .map((parts) => parts.join(""));
const fill = (template, ...parts) =>
  fc.tuple(...parts).map((texts) => template.replace(/#(\d)/g, (_, n) => texts[n]));

/** A body that calls only predicates of lower levels, so that it ends. */
function body(level) {
  const callee = fc.nat(level - 1);
  return fc.letrec((tie) => ({
    goal: fc.oneof(
      { maxDepth: 2, depthSize: "small" },
      { weight: 8, arbitrary: fill("p#0(#1,#2)", callee, simple, term) },
      { weight: 2, arbitrary: fill("member(#0,[0,1,2])", variables) },
      { weight: 5, arbitrary: fill("#0(#1,#2)", fc.constantFrom("few", "many"), simple, term) },
      fill("between(1,2,#0)", variables),
      fill("count(2,#0)", term),
      fill("call(p#0(#1),#2)", callee, simple, simple),
      { weight: 3, arbitrary: fc.constantFrom("!", "!", "true", "fail", "throw(ball(X))") },
      fill("#0 #1 #2", variables, fc.constantFrom("==", "\\==", "\\="), simple),
      fill("unify_with_occurs_check(#0,#1)", term, term),
      fill("#0 = #1", simple, simple),
      fill(
        "#0(#1)",
        fc.constantFrom("var", "nonvar", "atom", "integer", "atomic", "compound", "number"),
        variables,
      ),
      fill("#0 is #1", simple, expression),
      fill("#0 #1 #2", variables, fc.constantFrom("<", ">=", "=:="), fc.constantFrom("1", "Y")),
      { weight: 2, arbitrary: fill("(#0 ; #1)", tie("body"), tie("body")) },
      { weight: 2, arbitrary: fill("(#0 -> #1 ; #2)", tie("body"), tie("body"), tie("body")) },
      fill("(#0 #1 #2)", tie("body"), fc.constantFrom("->", "*->"), tie("body")),
      fill("#0((#1))", fc.constantFrom("\\+", "once", "ignore", "call"), tie("body")),
      fill("findall(X,(#0),#1)", tie("body"), variables),
      fill(
        "aggregate_all(#0,(#1),#2)",
        fc.constantFrom("count", "sum(X)", "max(X)", "bag(X-Y)"),
        tie("body"),
        variables,
      ),
      fill("forall((#0),(#1))", tie("body"), tie("body")),
      fill("catch((#0),_,(#1))", tie("body"), tie("body")),
    ),
    body: fc.array(tie("goal"), { minLength: 1, maxLength: 3 }).map((goals) => goals.join(", ")),
  })).body;
}

/** Predicates `p0/2` to `p3/2`, with every construct. */
export const program = fc
  .tuple(
    ...Array.from({ length: LEVELS }, (_, level) =>
      fc.array(
        level === 0
          ? fill("p0(#0,#1).", term, term)
          : fill(`p${level}(#0,#1) :- #2.`, simple, term, body(level)),
        {
          minLength: 2,
          maxLength: 4,
        },
      ),
    ),
  )
  .map((levels) => `${levels.flat().join("\n")}\n${FIXED}`);
