export { type Compiled, compile, compileFunction, type DecisionFunction } from "./compile.ts";
export type { CompileOptions, Dialect, FieldType, Groups, SqlOptions } from "./options.ts";
