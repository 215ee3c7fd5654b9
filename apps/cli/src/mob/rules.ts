import { listRules } from "@ebl/mob-learner";
import { counted } from "../counts.ts";
import { readEntries } from "../lexicon/read.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { type ModelFlags, openModel } from "./model.ts";
import { percent } from "./print.ts";

interface Flags extends ModelFlags {
  top?: number;
  test?: string[];
  output?: string;
}

export async function run(flags: Flags): Promise<void> {
  const { output, top } = flags;
  checkOutputs([output], [flags.model, ...(flags.test ?? [])]);
  const list = listRules(await openModel(flags), { top, test: flags.test && readEntries(flags.test, flags) });
  await writeOut(flags.json ? `${JSON.stringify(list)}\n` : list.text, output);
  if (output === undefined) return;
  const { rules, wordErrors, unseenErrors, agreement } = list;
  const errors = unseenErrors
    ? `${percent(unseenErrors.rate)} word errors on held-out words`
    : `${percent(wordErrors.rate)} word errors on ${flags.test ? "test" : "training"} words`;
  console.error(
    `${output}: ${counted(rules.length, "rule")}, ${errors}, ${percent(agreement.rate)} agreement with the model`,
  );
}
