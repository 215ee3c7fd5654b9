import type { Builtins } from "../builtin.ts";

export const builtins: Builtins = {};
