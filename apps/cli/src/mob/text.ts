import { pronounceTextWith, transcription } from "@ebl/mob-english/core";
import { readText } from "../files.ts";
import { type ModelFlags, openModel } from "./model.ts";
import { type PhoneSetFlags, phoneSetOf } from "./phone-set.ts";
import { inline, warningOf } from "./print.ts";

interface Flags extends ModelFlags, PhoneSetFlags {
  inline?: boolean;
  englishNumbers?: boolean;
}

export async function run(typed: string[], flags: Flags): Promise<void> {
  const phones = phoneSetOf(flags);
  const model = await openModel(flags);
  const text = typed.length > 0 ? typed.join(" ") : readText("-", flags.encoding);
  const numbers = flags.englishNumbers ?? flags.model === undefined;
  const tokens = pronounceTextWith(model, text, { phones, numbers });

  const answers = new Set(tokens.flatMap((token) => token.words));
  const warnings = [...answers].flatMap((answer) => warningOf(answer) ?? []);
  if (warnings.length > 0) console.error(warnings.join("\n"));
  if (flags.json) console.log(JSON.stringify(tokens));
  else if (flags.inline) console.log(transcription(text, tokens, phones).trimEnd());
  else
    process.stdout.write(
      tokens.map((token) => `${inline(token.text)}\t${token.phones.join(" ")}\n`).join(""),
    );
}
