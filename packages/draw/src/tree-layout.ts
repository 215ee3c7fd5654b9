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
  readonly parent: Box | undefined;
  readonly depth: number;
  readonly lines: string[];
  readonly width: number;
  readonly height: number;
  /** Whether the node is above the boundary, directly below it, or further below. */
  readonly side: "above" | "edge" | "below";
  /** The horizontal band that the node shares only with its own ancestors and descendants. */
  left: number;
  span: number;
  spanOfChildren: number;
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

function boxOf(node: TreeNode, parent: Box | undefined): Box {
  const lines = (node.label.match(LINE) ?? []).map((line) => line.trim());
  if (lines.length > MOST_LINES) lines.splice(MOST_LINES - 1, lines.length, "…");
  const width = Math.max(...lines.map(textWidth), textWidth(node.note ?? "") * 0.85) + 2 * PADDING;
  const height = (lines.length + (node.note ? 1 : 0)) * LINE_HEIGHT + 2 * PADDING;
  const depth = parent ? parent.depth + 1 : 0;
  const side = parent && parent.side !== "above" ? "below" : node.operational ? "edge" : "above";
  return { node, parent, depth, lines, width, height, side, left: 0, span: 0, spanOfChildren: 0, top: 0 };
}

function boxesInPreorder(tree: TreeNode): Box[] {
  const boxes: Box[] = [];
  const pending = [boxOf(tree, undefined)];
  for (let box = pending.pop(); box !== undefined; box = pending.pop()) {
    boxes.push(box);
    for (const child of box.node.children?.toReversed() ?? []) pending.push(boxOf(child, box));
  }
  return boxes;
}

/**
 * Gives each subtree a band of its own. That is wider than a tidy tree, where subtrees tuck under
 * their neighbours, but it lets the boundary run from left to right without crossing a node.
 * The boxes come in preorder. (d3-hierarchy takes quadratic time to wrap a deep tree.)
 */
export function layOut(tree: TreeNode): Box[] {
  const boxes = boxesInPreorder(tree);
  const rowHeights: number[] = new Array(boxes.length).fill(0);
  for (const box of boxes.toReversed()) {
    box.span = Math.max(box.width + COLUMN_GAP, box.spanOfChildren);
    if (box.parent) box.parent.spanOfChildren += box.span;
    rowHeights[box.depth] = Math.max(rowHeights[box.depth], box.height);
  }
  // Where the next box of each row goes.
  const nextLeft = [MARGIN];
  for (const box of boxes) {
    const { parent, depth, span } = box;
    box.top = parent ? parent.top + rowHeights[parent.depth] + ROW_GAP : MARGIN + ROW_GAP / 2;
    box.left = nextLeft[depth];
    nextLeft[depth] += span;
    nextLeft[depth + 1] = box.left + (span - box.spanOfChildren) / 2;
  }
  return boxes;
}
