import lz from "lz-string";
import * as z from "zod/mini";

const Saved = z.object({
  preset: z.string(),
  problem: z.object({
    theory: z.string(),
    example: z.string(),
    goal: z.string(),
    overrides: z.array(z.tuple([z.string(), z.boolean()])),
    boundary: z.int(),
  }),
  step: z.int(),
  generalized: z.boolean(),
});

/** All that a link or a reload restores. */
export type Saved = z.infer<typeof Saved>;

const PREFIX = "#rules=";
const KEY = "ebl-rules";

function parse(json: string | null): Saved | undefined {
  try {
    return Saved.parse(JSON.parse(json ?? ""));
  } catch {
    return undefined;
  }
}

export function linkTo(state: Saved): string {
  return new URL(PREFIX + lz.compressToEncodedURIComponent(JSON.stringify(state)), location.href).href;
}

/** Reads a link once and takes it out of the address, so that a reload shows the edits made since. */
export function takeLink(): Saved | "damaged" | undefined {
  if (!location.hash.startsWith(PREFIX)) return undefined;
  const packed = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", "#rules");
  return parse(lz.decompressFromEncodedURIComponent(packed)) ?? "damaged";
}

/** Edits are kept for each tab, so that opening a link in another overwrites none. */
export const remember = (state: Saved): void => sessionStorage.setItem(KEY, JSON.stringify(state));
export const remembered = (): Saved | undefined => parse(sessionStorage.getItem(KEY));
