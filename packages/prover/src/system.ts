import { builtins } from "./builtins/index.ts";
import type { System } from "./database/program.ts";
import { generate } from "./generate/unit.ts";
import { libraryClauses } from "./library/index.ts";
import { metaArguments, purityOf } from "./library/properties.ts";
import { controlBuiltins, controls } from "./machine/control.ts";
import { dynamicBuiltins } from "./machine/dynamic.ts";

export const system: System = {
  controls,
  builtins: [controlBuiltins, dynamicBuiltins, builtins],
  libraryClauses,
  metaArguments,
  purityOf,
  hotCalls: 10_000,
  generate,
};
