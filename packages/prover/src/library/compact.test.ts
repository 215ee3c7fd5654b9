import { readClauses, variant } from "@ebl/logic";
import { expect, test } from "vitest";
import { compact } from "./compact.ts";
import { source } from "./source.ts";

test("the library that ships has the clauses that are written, each on a line", () => {
  const written = [...readClauses(source)];
  const shipped = [...readClauses(compact(source).replace(/^%!.*\n/gm, ""))];
  expect(shipped.map(({ line }) => line)).toEqual(written.map((_, index) => index + 1));
  expect(written.filter(({ term }, index) => !variant(term, shipped[index].term))).toEqual([]);
  expect(compact(source).length).toBeLessThan(0.75 * source.length);
});
