import { readFile } from "node:fs/promises";

/** Where the claims are kept. A real service would query its database here. */
export interface Store {
  /** The claimant's record as a plain object, or undefined if there is none. */
  find(claimant: string): Promise<object | undefined>;
}

/** A store that holds the records of a JSON file. */
export async function fileStore(path: string): Promise<Store> {
  const records: { id: string }[] = JSON.parse(await readFile(path, "utf8"));
  return { find: async (claimant) => records.find(({ id }) => id === claimant) };
}
