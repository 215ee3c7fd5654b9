import {
  element,
  FAINT,
  figure,
  label,
  type Markup,
  PALETTE,
  type Points,
  polyline,
  polylines,
  RULE,
  textWidth,
} from "./svg.ts";
import { type Box, LINE_HEIGHT, layOut, MARGIN, PADDING, ROW_GAP, type TreeNode } from "./tree-layout.ts";

const LOOKS = {
  above: { fill: "#f3f5f8", stroke: "#8a93a2" },
  edge: { fill: "#e1eefc", stroke: PALETTE[0] },
  below: { fill: "#ffffff", stroke: RULE },
  lit: { fill: "#fff0bf", stroke: "#b8860b" },
  failed: { fill: "#fde5e2", stroke: "#c0392b" },
};
const LEGEND = "╌╌ boundary of operationality";

const centre = (box: Box): number => box.left + box.span / 2;

function drawBox(box: Box): Markup {
  const { node, width, height, top } = box;
  const look = node.tone ?? box.side;
  const x = centre(box);
  const baseline = (line: number): number => top + PADDING + (line + 0.75) * LINE_HEIGHT;
  const frame = (shift: number): Markup =>
    element("rect", { x: x - width / 2 + shift, y: top + shift, width, height, rx: 5, ...LOOKS[look] });
  return element(
    "g",
    { class: `node ${look}`, "data-id": node.id },
    element("title", {}, node.label),
    node.folded ? [frame(5), frame(2.5)] : undefined,
    frame(0),
    box.lines.map((line, index) => label(x, baseline(index), line)),
    node.note &&
      label(x, baseline(box.lines.length), node.note, { class: "faint", fill: FAINT, "font-size": 11 }),
  );
}

function drawLinks(boxes: readonly Box[]): Markup[] {
  const above: Points[] = [];
  const below: Points[] = [];
  for (const child of boxes) {
    const { parent } = child;
    if (!parent) continue;
    (child.side === "below" ? below : above).push([
      [centre(parent), parent.top + parent.height],
      // Straight down to the foot of the row, so as to cross no taller neighbour.
      [centre(parent), child.top - ROW_GAP],
      [centre(child), child.top],
    ]);
  }
  return [
    polylines(below, { class: "link", stroke: RULE }),
    polylines(above, { class: "link", stroke: LOOKS.above.stroke }),
  ];
}

/** Passes over each operational node, and under each leaf that was built into the rule. */
function drawBoundary(boxes: readonly Box[]): Markup {
  const steps: [x: number, y: number][] = [];
  // A step starts where the band of its highest ancestor does, so that it climbs beside that and not through it.
  let start: number | undefined;
  for (const box of boxes) {
    if (box.side === "below") continue;
    start ??= box.left;
    if (box.side === "above" && box.node.children?.length) continue;
    steps.push([start, box.side === "edge" ? box.top - ROW_GAP * 0.3 : box.top + box.height + ROW_GAP * 0.3]);
    start = undefined;
  }
  const end = boxes[0].left + boxes[0].span;
  const points = steps.flatMap(
    ([x, y], at): Points => [
      [x, y],
      [steps[at + 1]?.[0] ?? end, y],
    ],
  );
  return polyline(points, {
    class: "boundary",
    stroke: PALETTE[1],
    "stroke-width": 2,
    "stroke-dasharray": "7 4",
  });
}

/** Draws a tree from the top down, with the boundary of operationality if any node is operational. */
export function drawTree(tree: TreeNode, title = "Explanation"): string {
  const boxes = layOut(tree);
  const bounded = boxes.some((box) => box.side === "edge");
  const bottom = boxes.reduce((lowest, box) => Math.max(lowest, box.top + box.height), 0);
  return figure(
    title,
    Math.max(boxes[0].span, bounded ? textWidth(LEGEND) : 0) + 2 * MARGIN,
    bottom + ROW_GAP,
    drawLinks(boxes),
    bounded
      ? [
          drawBoundary(boxes),
          label(MARGIN, MARGIN, LEGEND, { class: "legend", fill: "#b04e00", "text-anchor": "start" }),
        ]
      : undefined,
    boxes.map(drawBox),
  );
}
