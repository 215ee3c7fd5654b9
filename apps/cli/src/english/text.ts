import { pronouncerOf, type TextOptions, type Token, transcription } from "@ebl/mob-english/core";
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

/** Tokens take a hundred times the memory of their text, so it is said about this many characters at a time. */
const PASSAGE = 2 ** 18;

/** The passages of a text, each with its offset. They end where a line or a sentence does, if one is near. */
function* passagesOf(text: string): Generator<{ passage: string; offset: number }> {
  for (let offset = 0, end = 0; offset < text.length; offset = end) {
    const ahead = text.slice(offset + PASSAGE, offset + 2 * PASSAGE);
    const cut = [/\n/, /(?<=\p{Ll}{4}[.!?]) /u, /\s/].map((gap) => ahead.search(gap)).find((at) => at >= 0);
    end = offset + PASSAGE + (cut ?? ahead.length);
    yield { passage: text.slice(offset, end), offset };
  }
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
  for (const { passage, offset } of passagesOf(text)) {
    const tokens = pronounceText(passage, options);
    const answers = new Set(tokens.flatMap((token) => token.words));
    const warnings = [...answers]
      .flatMap((answer) => warningOf(answer) ?? [])
      .filter((line) => !warned.has(line));
    for (const warning of warnings) warned.add(warning);
    if (warnings.length > 0) console.error(warnings.join("\n"));

    if (!flags.json) {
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
