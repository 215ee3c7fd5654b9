import { type HierarchyNode, hierarchy } from "d3-hierarchy";
import { textWidth } from "./svg.ts";

/** A node of a proof or of a word's explanation. */
export interface TreeNode {
  /** Wrapped to fit its box; a newline forces a break. */
  readonly label: string;
  /** A small last line, such as `rules.pl:7`. */
  readonly note?: string;
  readonly children?: readonly TreeNode[];
  /** The boundary of operationality passes just above this node. */
  readonly operational?: boolean;
  /** `lit` draws the eye; `failed` is a condition that does not hold. */
  readonly tone?: "lit" | "failed";
  /** The node has children that are not drawn. */
  readonly folded?: boolean;
  /** Written as `data-id`, for a page that makes the tree interactive. */
  readonly id?: string;
}

export interface Box {
  readonly node: TreeNode;
  readonly lines: string[];
  readonly width: number;
  readonly height: number;
  /** Whether the node is above the boundary, directly below it, or further below. */
  side: "above" | "edge" | "below";
  /** The horizontal band that the node shares only with its own ancestors and descendants. */
  left: number;
  span: number;
  top: number;
}

export const LINE_HEIGHT = 16;
export const PADDING = 7;
export const ROW_GAP = 38;
export const MARGIN = 16;
const COLUMN_GAP = 12;
const LINE_LENGTH = 20;
const MOST_LINES = 8;
const LINE = new RegExp(`.{1,${LINE_LENGTH}}(?=\\s|$)|.{1,${LINE_LENGTH}}[(,]|.{1,${2 * LINE_LENGTH}}`, "gu");

function boxOf(node: TreeNode): Box {
  const lines = (node.label.match(LINE) ?? []).map((line) => line.trim());
  if (lines.length > MOST_LINES) lines.splice(MOST_LINES - 1, lines.length, "…");
  const width = Math.max(...lines.map(textWidth), textWidth(node.note ?? "") * 0.85) + 2 * PADDING;
  const height = (lines.length + (node.note ? 1 : 0)) * LINE_HEIGHT + 2 * PADDING;
  return { node, lines, width, height, side: "above", left: MARGIN, span: 0, top: 0 };
}

/**
 * Gives each subtree a band of its own. That is wider than a tidy tree, where subtrees tuck under
 * their neighbours, but it lets the boundary run from left to right without crossing a node.
 */
export function layOut(tree: TreeNode): HierarchyNode<Box> {
  const root = hierarchy(boxOf(tree), (box) => box.node.children?.map(boxOf));
  const spanOfChildren = (at: HierarchyNode<Box>): number =>
    (at.children ?? []).reduce((sum, child) => sum + child.data.span, 0);

  const rowHeights: number[] = [];
  root.eachAfter((at) => {
    at.data.span = Math.max(at.data.width + COLUMN_GAP, spanOfChildren(at));
    rowHeights[at.depth] = Math.max(rowHeights[at.depth] ?? 0, at.data.height);
  });

  root.data.top = MARGIN + ROW_GAP / 2;
  if (tree.operational) root.data.side = "edge";
  return root.eachBefore((at) => {
    const parent = at.data;
    let left = parent.left + (parent.span - spanOfChildren(at)) / 2;
    for (const { data: child } of at.children ?? []) {
      child.left = left;
      child.top = parent.top + rowHeights[at.depth] + ROW_GAP;
      if (parent.side !== "above") child.side = "below";
      else if (child.node.operational) child.side = "edge";
      left += child.span;
    }
  });
}
