import { readFileSync } from "node:fs";
import { Theory } from "@ebl/prover";

export const theoryOf = (text: string): Theory => new Theory().load(text, { file: "rules.pl" });

export const example = (path: string): string =>
  readFileSync(new URL(`../../../examples/${path}`, import.meta.url), "utf8");
