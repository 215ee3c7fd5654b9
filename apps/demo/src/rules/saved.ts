import lz from "lz-string";
import * as z from "zod/mini";

const Problem = z.object({
  theory: z.string(),
  example: z.string(),
  goal: z.string(),
  /** Predicates that the user has made operational, or not. */
  overrides: z.array(z.tuple([z.string(), z.boolean()])),
  boundary: z.int(),
});

const Caseload = z.object({
  goal: z.string(),
  /** The first has the records. Each of the others is the side table of a predicate. */
  files: z.array(z.object({ file: z.string(), text: z.string(), table: z.string() })),
  /** The rules with which edits are compared. */
  baseline: z.string(),
  key: z.optional(z.string()),
  expect: z.optional(z.string()),
  decimal: z.optional(z.enum(["point", "comma"])),
  dates: z.optional(z.enum(["dmy", "mdy"])),
});

const Saved = z.object({
  preset: z.string(),
  problem: Problem,
  step: z.int(),
  generalized: z.boolean(),
  many: z.optional(z.boolean()),
  caseload: z.optional(Caseload),
});

export type Problem = z.infer<typeof Problem>;
export type Caseload = z.infer<typeof Caseload>;
/** All that a link or a reload restores. */
export type Saved = z.infer<typeof Saved>;

const PREFIX = "#rules=";

export function parse(json: string | null | undefined): Saved | undefined {
  try {
    return Saved.parse(JSON.parse(json ?? ""));
  } catch {
    return undefined;
  }
}

/** A link never has the records, which may be people's own. */
export function linkTo({ caseload, ...state }: Saved): string {
  const shared = { ...state, caseload: caseload && { goal: caseload.goal, files: [], baseline: "" } };
  return new URL(PREFIX + lz.compressToEncodedURIComponent(JSON.stringify(shared)), location.href).href;
}

/** Reads a link once and takes it out of the address, so that a reload shows the edits made since. */
export function takeLink(): Saved | "damaged" | undefined {
  if (!location.hash.startsWith(PREFIX)) return undefined;
  const packed = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", "#rules");
  return parse(lz.decompressFromEncodedURIComponent(packed)) ?? "damaged";
}
