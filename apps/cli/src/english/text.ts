import { passagesOf, pronouncerOf, type TextOptions, type Token, transcription } from "@ebl/mob-english/core";
import { readText } from "../files.ts";
import { isEnglish, type ModelFlags, openModel } from "../mob/model.ts";
import { inline, warningOf } from "../mob/print.ts";
import { writeOut } from "../outputs.ts";
import { readHomographs } from "./homograph-rules.ts";
import { type PhoneSetFlags, phoneSetOf } from "./phone-set.ts";

interface Flags extends ModelFlags, PhoneSetFlags {
  inline?: boolean;
  englishNumbers?: boolean;
  homographs?: string;
}

export async function run(typed: string[], flags: Flags): Promise<void> {
  const { voice } = flags;
  const options: TextOptions = {
    ...(voice ? { voice } : { phones: phoneSetOf(flags) }),
    numbers: flags.englishNumbers ?? isEnglish(flags),
    homographs: flags.homographs === undefined ? undefined : readHomographs(flags.homographs),
  };
  const { pronounceText } = pronouncerOf(await openModel(flags));
  const text = (typed.length > 0 ? typed.join(" ") : readText("-", flags.encoding)).trimEnd();
  const warned = new Set<string>();

  let separator = "";
  if (flags.json) await writeOut("[");
  for (const { text: passage, offset, continuesLine } of passagesOf(text)) {
    const tokens = pronounceText(passage, options);
    const answers = new Set(tokens.flatMap((token) => token.words));
    const warnings = [...answers]
      .flatMap((answer) => warningOf(answer) ?? [])
      .filter((line) => !warned.has(line));
    for (const warning of warnings) warned.add(warning);
    if (warnings.length > 0) console.error(warnings.join("\n"));

    if (!flags.json) {
      if (flags.inline && voice && continuesLine) await writeOut(" ");
      await writeOut(
        flags.inline ? transcription(passage, tokens, voice ?? options.phones) : tokens.map(lineOf).join(""),
      );
    } else if (tokens.length > 0) {
      const placed = tokens.map((token) => ({
        ...token,
        start: offset + token.start,
        end: offset + token.end,
      }));
      await writeOut(separator + JSON.stringify(placed).slice(1, -1));
      separator = ",";
    }
  }
  if (flags.json || flags.inline) await writeOut(flags.json ? "]\n" : "\n");
}

function lineOf({ text, phones }: Token): string {
  return `${inline(text)}\t${phones.join(" ")}\n`;
}
