import { readFile } from "node:fs/promises";

/** A fact of a claim: the arguments of its predicate, and the id that reasons will cite. */
export interface Row {
  readonly id: string;
  readonly values: readonly (string | number)[];
}

/** Where the facts are kept. A real service would query its database here. */
export interface Store {
  has(claimant: string): Promise<boolean>;
  rows(claimant: string, predicate: string): Promise<readonly Row[]>;
}

interface StoredRow extends Row {
  readonly claimant: string;
  readonly predicate: string;
}

/** A store that holds the rows of a JSON file. */
export async function fileStore(path: string): Promise<Store> {
  const rows: StoredRow[] = JSON.parse(await readFile(path, "utf8"));
  return {
    has: async (claimant) => rows.some((row) => row.claimant === claimant),
    rows: async (claimant, predicate) =>
      rows.filter((row) => row.claimant === claimant && row.predicate === predicate),
  };
}
