import { KD, S2 } from "@ebl/mob-grammar";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entriesOf } from "../../../../test/words.ts";
import { train } from "../index.ts";
import { FailureDrivenLearner } from "./learner.ts";

const example = (word, phones) => ({ letters: [...word], phones: phones.split(" ") });
const rulesOf = (learner) =>
  [...learner.system.rules.values()].map((rule) => `${rule.letters}:${rule.phones.join(" ")}`).sort();

describe.each([S2, KD])("with $name", (grammar) => {
  const fresh = () => new FailureDrivenLearner(grammar, new Set("aeiou"));

  test("general rules come first, context is added on a conflict, and a right word teaches nothing", () => {
    const learner = fresh();
    learner.learn(example("pit", "P IH T"));
    expect(rulesOf(learner)).toEqual(["i:IH", "p:P", "t:T"]);
    const { tried } = learner;
    expect([learner.learn(example("tip", "T IH P")), learner.tried]).toEqual(["right", tried]);
    learner.learn(example("pi", "P AY"));
    expect(rulesOf(learner)).toEqual(["i:IH", "p:P", "pi:P AY", "t:T"]);
    expect(learner.learn(example("pi", "P IY"))).toBe("conflicting");
  });

  test("a learned word is said rightly, and every rule kept from it is used in it", async () => {
    const words = fc.record({
      letters: fc.array(fc.constantFrom(..."abce"), { minLength: 1, maxLength: 9 }),
      phones: fc.array(fc.constantFrom(..."ABC"), { minLength: 1, maxLength: 6 }),
    });
    await fc.assert(
      fc.property(fc.array(words), (examples) => {
        const learner = fresh();
        for (const each of examples) {
          const word = each.letters.join("");
          const before = new Set(learner.system.rules.keys());
          const outcome = learner.learn(each);
          if (outcome === "conflicting") expect(learner.system.rules.has(word)).toBe(true);
          else expect(learner.pronounce(word)).toEqual(each.phones);
          const used = learner.run(word).map(({ rule }) => rule.letters);
          expect(
            [...learner.system.rules.keys()].filter((rule) => !before.has(rule) && !used.includes(rule)),
          ).toEqual([]);
        }
      }),
      { numRuns: 40 },
    );
  });

  test("a very long word is learned from where it fails", () => {
    const learner = fresh();
    learner.learn(example("ta", "T A"));
    expect(
      learner.learn(
        example(`${"ta".repeat(20)}xa${"ta".repeat(20)}`, `${"T A ".repeat(20)}K A${" T A".repeat(20)}`),
      ),
    ).toBe("learned");
    expect(rulesOf(learner)).toEqual(["a:A", "t:T", "x:K"]);
  });
});

test("a user's grammar decides which rules can be learned", () => {
  const grammar = {
    name: "pairs",
    start: "W",
    productions: { W: ["Pair", "Pair W"] },
    restrictions: { Pair: { letters: 1, phones: 1 } },
  };
  const { model, skipped } = train(entriesOf("cat\tK AE T", "ax\tAE K S"), { grammar });
  expect(model.method).toBe("pairs");
  expect(model.explain("tac").steps.map(({ rules }) => rules[0].rule)).toEqual([
    "t → /T/",
    "a → /AE/",
    "c → /K/",
  ]);
  expect(skipped).toMatchObject([{ entry: { line: 2 }, reason: "not explained by the grammar pairs" }]);
});
