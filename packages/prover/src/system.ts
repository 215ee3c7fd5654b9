import { builtins } from "./builtins/index.ts";
import type { System } from "./database/program.ts";
import { generate } from "./generate/unit.ts";
import { libraryClauses } from "./library/index.ts";
import { controlBuiltins, controls } from "./machine/control.ts";
import { dynamicBuiltins } from "./machine/dynamic.ts";

export const system: System = {
  controls,
  builtins: [controlBuiltins, dynamicBuiltins, builtins],
  libraryClauses,
  metaArguments: (name, arity) => ([",", ";", "->", "\\+"].includes(name) ? new Array(arity).fill(0) : undefined),
  generate,
};
