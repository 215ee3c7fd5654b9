import { scaleLinear, scaleLog } from "d3-scale";
import { element, FAINT, figure, label, PALETTE, polyline, RULE, textWidth } from "./svg.ts";

/** One line of a chart, with its name in the legend. */
export interface Curve {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

/** What `drawCurves` draws. */
export interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly curves: readonly Curve[];
  /** Horizontal lines to compare with, such as a published score. */
  readonly marks?: readonly { readonly label: string; readonly y: number }[];
  /** Fixed ranges keep the axes still while curves grow. By default they fit the data. */
  readonly xRange?: readonly [number, number];
  readonly yRange?: readonly [number, number];
  /** A logarithmic vertical axis. Points at or below zero are left out. */
  readonly logarithmic?: boolean;
  /** In pixels, 720 by default. Draw a narrow chart for a phone, since a scaled one has tiny text. */
  readonly width?: number;
}

const WIDTH = 720;
const NARROW = 480;
const PLOT = { top: 44, bottom: 360 };
const LEGEND_ROW = 20;
/** Marks are told apart by their dashes. */
const DASHES = ["2 3", "9 4", "9 3 2 3"];

function extent(values: number[], start: number): [number, number] {
  const low = values.reduce((a, b) => Math.min(a, b), start);
  return [low, values.reduce((a, b) => Math.max(a, b), low + 1)];
}

/** Draws learning curves on shared axes. */
export function drawCurves(chart: Chart): string {
  const { top, bottom } = PLOT;
  const { width = WIDTH } = chart;
  const [left, right, xTicks] = width < NARROW ? [56, width - 16, 3] : [84, width - 32, 7];
  const marks = chart.marks ?? [];
  const curves = chart.curves.map(({ name, points }) => ({
    name,
    points: points.filter(([x, y]) => Number.isFinite(x + y) && (y > 0 || !chart.logarithmic)),
  }));
  const xs = curves.flatMap(({ points }) => points.map((point) => point[0]));
  const ys = [...curves.flatMap(({ points }) => points.map((point) => point[1])), ...marks.map(({ y }) => y)];
  const x = scaleLinear(chart.xRange ?? extent(xs, 0), [left, right]);
  const y = chart.logarithmic
    ? scaleLog(chart.yRange ?? extent(ys, ys[0] ?? 1), [bottom, top]).nice()
    : scaleLinear(chart.yRange ?? extent(ys, 0), [bottom, top]).nice();
  const faint = { class: "faint", fill: FAINT, "font-size": 12 };
  const across = (value: number): [number, number][] => [
    [left, y(value)],
    [right, y(value)],
  ];
  const yText = y.tickFormat(6, chart.logarithmic ? "," : undefined);

  // A mark is named in the legend too, since a curve may run through any place beside it.
  const lines = [
    ...curves.map(({ name, points }, index) => ({
      name,
      kind: "curve",
      path: points.map(([px, py]): [number, number] => [x(px), y(py)]),
      look: { stroke: PALETTE[index % PALETTE.length], "stroke-width": 2.2 },
    })),
    ...marks.map((mark, index) => ({
      name: mark.label,
      kind: "link",
      path: across(mark.y),
      look: { stroke: FAINT, "stroke-dasharray": DASHES[index % DASHES.length] },
    })),
  ];
  let [keyX, keyY] = [left, bottom + 70];
  const legend = lines.map(({ name, look }) => {
    const keyWidth = textWidth(name) + 48;
    if (keyX > left && keyX + keyWidth > width) [keyX, keyY] = [left, keyY + LEGEND_ROW];
    const key = [
      element("line", { x1: keyX, x2: keyX + 20, y1: keyY - 4, y2: keyY - 4, ...look }),
      label(keyX + 26, keyY, name, { "text-anchor": "start" }),
    ];
    keyX += keyWidth;
    return key;
  });

  return figure(
    chart.title,
    width,
    keyY + LEGEND_ROW,
    label(width / 2, 24, chart.title, { "font-weight": "bold" }),
    y
      .ticks(6)
      .filter((value) => yText(value) !== "")
      .map((value) => [
        polyline(across(value), { class: "grid", stroke: RULE, "stroke-width": 0.6 }),
        label(left - 8, y(value) + 4, yText(value), { ...faint, "text-anchor": "end" }),
      ]),
    x.ticks(xTicks).map((value) => label(x(value), bottom + 18, x.tickFormat(xTicks)(value), faint)),
    label((left + right) / 2, bottom + 42, chart.xLabel),
    label(-(top + bottom) / 2, 18, chart.yLabel, { transform: "rotate(-90)" }),
    lines.map(({ kind, path, look }) => polyline(path, { class: kind, ...look })),
    legend,
  );
}
