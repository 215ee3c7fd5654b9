import { EblError } from "@ebl/logic";

/** The clause that a part of the plan comes from. */
export interface Place {
  /** Such as `discount/3`. */
  readonly predicate: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

export const sourceOf = ({ file, line }: Place): string =>
  line === undefined ? "" : file === undefined ? `line ${line}` : `${file}:${line}`;

/** Says what cannot be compiled so that its answers stay the same, and what to change. */
export function refusal(place: Place, cause: string, remedy: string): EblError {
  const source = sourceOf(place);
  const message = `${source && `${source}: `}cannot compile ${place.predicate}: ${cause}. ${remedy}`;
  return new EblError("not-compilable", message, { ...place });
}

/** For SQL that no database could run. No one clause is at fault. */
export const tooLarge = (size: string): EblError =>
  new EblError(
    "not-compilable",
    `cannot compile the goal: its SQL would take ${size}. Compile a part of the decision, or compile it to TypeScript`,
  );
