import type { Builtins } from "../builtin.ts";
import { aggregates } from "./aggregates.ts";
import { arithmetic } from "./arithmetic.ts";
import { characters } from "./characters.ts";
import { comparison } from "./comparison.ts";
import { dates } from "./dates.ts";
import { prologFlags } from "./flags.ts";
import { formatting } from "./format.ts";
import { environment } from "./globals.ts";
import { json } from "./json.ts";
import { members } from "./members.ts";
import { outOfScope } from "./out-of-scope.ts";
import { output } from "./output.ts";
import { patterns } from "./patterns.ts";
import { predicates } from "./predicates.ts";
import { sorts } from "./sorting.ts";
import { syntax } from "./syntax.ts";
import { terms } from "./terms.ts";
import { texts } from "./text.ts";
import { textParts } from "./text-parts.ts";

export const builtins: Builtins = {
  ...aggregates,
  ...arithmetic,
  ...characters,
  ...comparison,
  ...dates,
  ...environment,
  ...formatting,
  ...members,
  ...outOfScope,
  ...output,
  ...json,
  ...patterns,
  ...predicates,
  ...prologFlags,
  ...sorts,
  ...syntax,
  ...terms,
  ...textParts,
  ...texts,
};
