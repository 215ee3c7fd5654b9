import { registerHooks } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Grammar } from "@ebl/mob-grammar";
import type { Operationality } from "@ebl/operationality";
import type { Builtins } from "@ebl/prover";
import { CommandError } from "./errors.ts";
import { isFile, noteInput } from "./files.ts";

/** The default export of a module given with `--plugin`. */
export interface Plugin {
  readonly operationality?: Operationality;
  readonly predicates?: Builtins;
  readonly grammar?: Grammar;
}

const PARTS = ["operationality", "predicates", "grammar"];

async function loadPlugin(specifier: string): Promise<Plugin> {
  // Node resolves a package from the importing file, but the user means the working directory.
  const { resolve: resolvePackage } = await import("import-meta-resolve");
  let plugin: Plugin | undefined;
  try {
    const url = isFile(specifier)
      ? pathToFileURL(specifier).href
      : resolvePackage(specifier, pathToFileURL(resolve("ebl")).href);
    plugin = (await import(url)).default;
  } catch (error) {
    throw new CommandError("bad-plugin", `cannot load the plugin ${specifier}: ${(error as Error).message}`, {
      cause: error,
    });
  }
  if (!PARTS.some((part) => part in Object(plugin))) {
    throw new CommandError(
      "bad-plugin",
      `the plugin ${specifier} must export by default an object with one of: ${PARTS.join(", ")}`,
    );
  }
  return plugin as Plugin;
}

/** Loads each plugin, named by its file or as a package installed where the command runs. */
export async function loadPlugins(specifiers: readonly string[] = []): Promise<Plugin[]> {
  if (specifiers.length === 0) return [];
  // Whatever a plugin imports is an input too.
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      const found = next(specifier, context);
      if (found.url.startsWith("file:")) noteInput(fileURLToPath(found.url));
      return found;
    },
  });
  try {
    return await Promise.all(specifiers.map(loadPlugin));
  } finally {
    hooks.deregister();
  }
}
