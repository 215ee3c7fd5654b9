import { renameSync, rmSync, writeFileSync } from "node:fs";

/** Replaces a file, or leaves it as it was. */
export function writeWhole(file: URL, text: string): void {
  const draft = new URL(`${file.href}.${process.pid}`);
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
