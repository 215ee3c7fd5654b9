import { builtins } from "./builtins/index.ts";
import type { System } from "./database/program.ts";
import { generate } from "./generate/unit.ts";
import { predicateOf } from "./indicator.ts";
import { isLibraryName, libraryClauses } from "./library/index.ts";
import { cleanupBuiltins } from "./machine/cleanup.ts";
import { controlBuiltins, controls } from "./machine/control.ts";
import { dynamicBuiltins } from "./machine/dynamic.ts";
import { limitBuiltins } from "./machine/limits.ts";
import type { CodeGenerator } from "./machine/machine.ts";

const tables = [controlBuiltins, dynamicBuiltins, limitBuiltins, cleanupBuiltins, builtins];

/** The names of the control constructs and the built-ins. */
const names = new Set([controls, ...tables].flatMap(Object.keys).map((key) => predicateOf(key).name));

export const system: System & CodeGenerator = {
  controls,
  builtins: tables,
  names,
  libraryClauses,
  hotCalls: 10_000,
  generate,
};

/** Whether a control construct, a built-in or a library predicate has this name. */
export const isProvided = (name: string): boolean => names.has(name) || isLibraryName(name);
