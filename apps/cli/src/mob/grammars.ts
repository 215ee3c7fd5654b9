import type { Grammar } from "@ebl/mob-grammar";
import { CommandError } from "../errors.ts";

/** The grammars of the modules given with `--plugin`. */
export async function pluginGrammars(specifiers: string[] | undefined): Promise<Grammar[]> {
  if (!specifiers) return [];
  const { loadPlugins } = await import("../plugin.ts");
  const grammars = (await loadPlugins(specifiers)).flatMap(({ grammar }) =>
    grammar ? [grammar as Grammar] : [],
  );
  if (grammars.length === 0)
    throw new CommandError("bad-plugin", `no grammar is exported by ${specifiers.join(" or ")}`);
  return grammars;
}

/** The grammar to learn with, if a module given with `--plugin` has one. */
export async function pluginGrammar(specifiers: string[] | undefined): Promise<Grammar | undefined> {
  const [grammar, second] = await pluginGrammars(specifiers);
  if (!second) return grammar;
  throw new CommandError("bad-plugin", "several plugins have a grammar: join them in one with extendGrammar");
}
