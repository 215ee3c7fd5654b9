import { expect, test } from "vitest";
import { compound, parseTerm, variable, writeClause, writeTerm } from "../index.ts";

test("a clause gets a literal a line, its own names, and comments", () => {
  const clause =
    parseTerm(`fee(Who, Fee, Unused) :- (young(Who) ; old(Who)), (vip(Who) -> Fee = 0 ; Fee is 2*Base+1),
    findall(Item, (bought_in_the_last_year(Who, Item), \\+ returned_to_the_shop(Item, Base)), [_|_])`);
  expect(
    writeClause(clause, { comment: (_, index) => (index === 0 ? "age" : undefined) }),
  ).toBe(`fee(Who, Fee, _) :-
    (young(Who) ; old(Who)),  % age
    (   vip(Who)
    ->  Fee = 0
    ;   Fee is 2 * Base + 1
    ),
    findall(
        Item,
        (   bought_in_the_last_year(Who, Item),
            \\+ returned_to_the_shop(Item, Base)
        ),
        [_|_]
    ).`);
});

test("variables that share a name are told apart", () => {
  const [first, second, third] = [variable("X"), variable("X"), variable("X2")];
  expect(writeTerm(compound("f", [first, second, third, second, variable()]))).toBe("f(X,X3,X2,X3,A)");
});

test("a long term can be cut short", () => {
  expect(writeTerm(parseTerm("[alpha, beta, gamma, delta]"), { maxLength: 8 })).toBe("[alpha,b...");
});
