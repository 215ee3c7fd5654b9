import { styleText } from "node:util";
import { group } from "@ebl/caseload";
import { learn } from "@ebl/imex";
import { writeClause } from "@ebl/logic";
import { drawSample, evaluate, type Model, type Sample, train } from "@ebl/mob-learner";
import { Theory } from "@ebl/prover";
import children from "../../../../examples/grant/children.csv";
import claims from "../../../../examples/grant/claims.csv";
import incomes from "../../../../examples/grant/incomes.csv";
import grantRules from "../../../../examples/grant/theory.pl";
import grantWords from "../../../../examples/grant/words.pl";
import example from "../../../../examples/safe-to-stack/example.pl";
import theoryText from "../../../../examples/safe-to-stack/theory.pl";
import { withCommas } from "../counts.ts";
import { commonEntries } from "../mob/common-words.ts";

const GOAL = "safe_to_stack(obj1, obj2)";
const SEED = 1;
const GROUPS_SHOWN = 8;
const WORDS_SHOWN = 5;

const say = (...lines: string[]): void => console.log(lines.join("\n"));
const percent = ({ rate }: { rate: number }): string => `${(100 * rate).toFixed(1)}%`;

function showCaseload(): void {
  const theory = new Theory().load(grantRules).load(grantWords);
  const file = (text: string) => ({ file: "grant", text });
  const tables = { income: file(incomes), child_aged: file(children) };
  const { total, groups } = group(theory, file(claims), { goal: "grant(Case, Amount)", tables });
  say(styleText("bold", `A caseload: ${total} claims for a fictional heating grant, from a spreadsheet`), "");
  say(`The rules decide them by ${groups.length} lines of reasoning. The commonest are:`, "");
  say(
    ...groups
      .slice(0, GROUPS_SHOWN)
      .map(
        ({ size, holds, title }) => `${String(size).padStart(7)} ${holds ? "granted" : "refused"}: ${title}`,
      ),
    "",
  );
}

function showImex(): void {
  const theory = new Theory().load(theoryText).layer().load(example);
  const rules = (method: "ebg" | "imex"): string[] =>
    (learn(theory, GOAL, { method })?.rules ?? []).map(({ clause }) =>
      writeClause(clause).replace(/^/gm, "    "),
    );
  say(styleText("bold", `IMEX: learning from one example, ${GOAL}`), "");
  say(
    "The proof uses a compiled rule about lucite, so plain EBG learns a rule for lucite alone:",
    "",
    ...rules("ebg"),
    "",
  );
  say("IMEX expands that compiled rule, and learns the general one:", "", ...rules("imex"), "");
}

function showScores(name: string, model: Model, { test }: Sample): void {
  const { correctPhones, phoneErrors } = evaluate(model, test);
  say(
    `    ${name.padEnd(26)}${percent(correctPhones)} of phones correct, phone error rate ${percent(phoneErrors)}`,
  );
}

function showMob(): void {
  const sample = drawSample(commonEntries(), SEED);
  const { training, test } = sample;
  say(
    styleText("bold", `MOB: learning to pronounce from ${withCommas(training.length)} words of CMUdict`),
    "",
  );
  say(`On ${test.length} unseen words:`, "");
  showScores("KD, the paper's learner", train(training, { method: "kd" }).model, sample);
  const { model } = train(training);
  showScores("weighted, the default", model, sample);
  say("");
  for (const { word, phones } of test.filter(
    (_, index) => index % Math.ceil(test.length / WORDS_SHOWN) === 0,
  )) {
    const [guess, right] = [model.pronounce(word).readings[0].phones, phones].map((each) => each.join(" "));
    say(`    ${word.padEnd(10)}${guess === right ? guess : `${guess.padEnd(24)}(CMUdict: ${right})`}`);
  }
}

export function tour(): void {
  showCaseload();
  showImex();
  showMob();
  say("", "Next: ebl --help (in a checkout, npm start -- --help).");
}
