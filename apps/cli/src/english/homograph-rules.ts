import { type Homographs, loadHomographs } from "@ebl/mob-learner/apply";
import { namingFile } from "../errors.ts";
import { readText } from "../files.ts";

/** Opens a file that `ebl mob homographs` wrote. */
export function readHomographs(path: string): Homographs {
  const text = readText(path);
  return namingFile(path, () => loadHomographs(text));
}
