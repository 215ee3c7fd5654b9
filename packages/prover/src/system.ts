import { builtins } from "./builtins/index.ts";
import type { System } from "./database/program.ts";
import { generate } from "./generate/unit.ts";
import { predicateOf } from "./indicator.ts";
import { libraryClauses, libraryNames } from "./library/index.ts";
import { cleanupBuiltins } from "./machine/cleanup.ts";
import { controlBuiltins, controls } from "./machine/control.ts";
import { dynamicBuiltins } from "./machine/dynamic.ts";
import { limitBuiltins } from "./machine/limits.ts";
import type { CodeGenerator } from "./machine/machine.ts";

export const system: System & CodeGenerator = {
  controls,
  builtins: [controlBuiltins, dynamicBuiltins, limitBuiltins, cleanupBuiltins, builtins],
  libraryClauses,
  hotCalls: 10_000,
  generate,
};

/** The names of the control constructs, the built-ins and the library's predicates. */
export function providedNames(): Set<string> {
  const indicators = [system.controls, ...system.builtins].flatMap(Object.keys);
  return new Set([...indicators.map((each) => predicateOf(each).name), ...libraryNames()]);
}
