import { type Command, Option } from "commander";
import { repeated } from "../flags.ts";
import { lexiconOptions } from "../lexicon/flags.ts";

/** Adds the flags of a command that applies a model. */
export function modelOptions(command: Command): Command {
  return lexiconOptions(
    command
      .option("-m, --model <file>", "a trained model (default: English)")
      .option("--rules-file <file>", "a list of rules that win over the model's, or that pronounce alone")
      .addOption(new Option("--english", "use --rules-file beside the English model").conflicts("model"))
      .option("--overrides <lexicon>", "entries that win over the model's; may be repeated", repeated)
      .option("--rules-only", "guess every word, even a listed one")
      .option("--json", "print JSON"),
  );
}
