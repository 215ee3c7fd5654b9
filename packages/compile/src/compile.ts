import type { CaseWarning } from "@ebl/caseload/cases";
import { EblError } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { planDecision } from "./decision.ts";
import type { CompileOptions, SqlOptions } from "./options.ts";
import { DIALECTS } from "./sql/dialects.ts";
import { printSql } from "./sql/script.ts";
import { printModule } from "./typescript/module.ts";
import { withoutTypes, withTypes } from "./typescript/syntax.ts";

/** A decision as code. */
export interface Compiled {
  readonly code: string;
  /** Where the fields and the rules do not meet. */
  readonly warnings: readonly CaseWarning[];
}

/** Gives the goal's values for a record, or undefined if it does not hold. `given` has the goal's parameters. */
export type DecisionFunction<Outcome = Record<string, number | string>> = (
  record: object,
  given?: Readonly<Record<string, number | string>>,
) => Outcome | undefined;

const TARGETS = ["typescript", "javascript", ...Object.keys(DIALECTS)];

/**
 * Compiles a goal to code that gives the prover's first answer for each record. What cannot be kept so is refused by
 * an error with the code `not-compilable`, and the `predicate`, `file` and `line` at fault.
 */
export function compile(
  theory: Theory,
  options: SqlOptions | (CompileOptions & { readonly to: "typescript" | "javascript" }),
): Compiled {
  const { to } = options;
  if (!TARGETS.includes(to))
    throw new EblError("bad-option", `the \`to\` option must be one of ${TARGETS.join(", ")}`, {
      option: "to",
    });
  const isProgram = to === "typescript" || to === "javascript";
  const sqlOnly = isProgram && ["where", "names"].find((name) => Reflect.get(options, name));
  if (sqlOnly)
    throw new EblError("bad-option", `the \`${sqlOnly}\` option is only for SQL`, { option: sqlOnly });
  const decision = planDecision(theory, options, isProgram ? "program" : "database");
  const code = isProgram
    ? (to === "typescript" ? withTypes : withoutTypes)(printModule(decision, "export default "))
    : printSql(decision, options as SqlOptions);
  return { code, warnings: decision.warnings };
}

/** The function that the compiled module would export. It needs a runtime that allows `new Function`. */
export function compileFunction<Outcome = Record<string, number | string>>(
  theory: Theory,
  options: CompileOptions,
): DecisionFunction<Outcome> {
  const code = withoutTypes(printModule(planDecision(theory, options, "program"), ""));
  return new Function(`"use strict";\n${code}\nreturn decide;`)();
}
