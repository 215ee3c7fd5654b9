import { placeText, type Report } from "./report.ts";
import { wordsOf } from "./text.ts";

/** A reason in the shape that `drawTree` of `@ebl/draw` takes. */
export interface ReasonTree {
  /** Its index in the report's `reasons`. */
  id: string;
  label: string;
  note: string;
  operational: boolean;
  folded: boolean;
  tone?: "failed";
  children: ReasonTree[];
}

/** The report's tree, for drawing. */
export function whyTree({ reasons }: Report): ReasonTree {
  const nodes = reasons.map((reason, index): ReasonTree => {
    const { note, citation, place, operational, folded, sameAs, holds } = reason;
    // Folders would make every box as wide as the path.
    const where = place && placeText({ ...place, file: place.file?.replace(/^.*[\\/]/, "") });
    return {
      id: String(index),
      label: note === undefined ? wordsOf(reason) : `${wordsOf(reason)}\n(${note})`,
      note: [citation, where].filter(Boolean).join(", "),
      operational: operational === true,
      folded: folded !== undefined || sameAs !== undefined,
      ...(holds ? {} : { tone: "failed" }),
      children: [],
    };
  });
  for (const [index, { children }] of reasons.entries()) {
    nodes[index].children = children.map((child) => nodes[child]);
  }
  return nodes[0];
}
