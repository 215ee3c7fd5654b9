import { scaleLinear } from "d3-scale";
import { element, figure, label, PALETTE, type Points, polylines, RULE } from "./svg.ts";

/** Lines of one kind, such as all avenues, or all macros of one level. */
export interface Layer {
  readonly name: string;
  readonly paths: readonly (readonly (readonly [x: number, y: number])[])[];
  readonly colour?: string;
  readonly width?: number;
}

const SIZE = 720;
const MARGIN = 20;
const TOP = 40;
const LEGEND_ROW = 20;

/** Draws layers of paths to one scale, later layers on top. */
export function drawMap(layers: readonly Layer[], title = "Map"): string {
  const points = layers.flatMap(({ paths }) => paths.flat());
  const [left, top] = [0, 1].map((axis) => points.reduce((low, at) => Math.min(low, at[axis]), Infinity));
  const reach = points.reduce((most, [x, y]) => Math.max(most, x - left, y - top), 0);
  const scale = scaleLinear([0, reach], [0, SIZE]);
  const placed = (path: Points): Points =>
    path.map(([x, y]) => [MARGIN + scale(x - left), TOP + scale(y - top)]);
  const keyY = (index: number): number => TOP + SIZE + (index + 1.5) * LEGEND_ROW;
  return figure(
    title,
    SIZE + 2 * MARGIN,
    keyY(layers.length),
    label(MARGIN + SIZE / 2, 24, title, { "font-weight": "bold" }),
    layers.map(({ name, paths, colour, width = 1 }, index) => [
      element(
        "g",
        {
          stroke: colour ?? (index === 0 ? RULE : PALETTE[(index - 1) % PALETTE.length]),
          "stroke-width": width,
        },
        polylines(paths.map(placed)),
        element("line", { x1: MARGIN, x2: MARGIN + 24, y1: keyY(index) - 4, y2: keyY(index) - 4 }),
      ),
      label(MARGIN + 32, keyY(index), name, { "text-anchor": "start" }),
    ]),
  );
}
