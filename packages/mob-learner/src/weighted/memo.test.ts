import { expect, test } from "vitest";
import { Memo } from "./memo.ts";

test("a memo gives each key its own row, also after it has been full", () => {
  const memo = new Memo(3);
  const asked = Int32Array.of(0, 1);
  let recalled = 0;
  let wrong = 0;
  for (let i = 0; i < 400_000; i++) {
    const key = i % 2 ? i : i % 1000;
    const start = memo.rowFor(key % 3, asked, Int32Array.of(key >> 8, key & 255), 3);
    if (memo.isNew) memo.rows.fill(key, start, start + 3);
    else recalled++;
    if (memo.rows[start] !== key || memo.rows[start + 2] !== key) wrong++;
  }
  expect(wrong).toBe(0);
  expect(recalled).toBeGreaterThan(190_000);
});
