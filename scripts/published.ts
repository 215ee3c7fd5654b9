import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A package that goes to npm. */
export interface Published {
  name: string;
  folder: string;
  /** Each name that users import, with its source file. */
  entries: { specifier: string; source: string }[];
}

export const published: Published[] = ["packages", "apps"]
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(root, parent, name)))
  .filter((folder) => existsSync(join(folder, "package.json")))
  .flatMap((folder) => {
    const {
      name,
      exports,
      private: isPrivate,
    } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    if (isPrivate) return [];
    // What only sibling packages import is neither documented nor measured.
    const entries = Object.keys(exports)
      .filter((path) => path !== "./internal")
      .map((path) => ({
        specifier: posix.join(name, path),
        source: join(folder, "src", `${path === "." ? "index" : path}.ts`),
      }));
    return { name, folder, entries };
  });
