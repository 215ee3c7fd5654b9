import { parseXml } from "@rgrove/parse-xml";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { drawCurves, drawMap, drawTree } from "./index.ts";

function elements(svg) {
  const found = [parseXml(svg).root];
  for (const at of found) found.push(...at.children.filter((child) => child.type === "element"));
  return found;
}
const ofClass = (svg, name) => elements(svg).filter((at) => at.attributes.class?.split(" ").includes(name));
const pointsOf = (line) => line.attributes.points.split(" ").map((point) => point.split(",").map(Number));
function frameOf(node) {
  const { x, y, width, height } = node.children.findLast((child) => child.name === "rect").attributes;
  return { left: +x, right: +x + +width, top: +y, bottom: +y + +height };
}
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const { tree } = fc.letrec((tie) => ({
  tree: fc.record({
    label: fc.string({ maxLength: 90, size: "max" }),
    operational: fc.boolean(),
    children: fc.oneof({ maxDepth: 4 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 3 })),
  }),
}));

test("no two nodes overlap, and the boundary crosses none", async () => {
  await fc.assert(
    fc.property(tree, (root) => {
      const svg = drawTree(root);
      const frames = ofClass(svg, "node").map(frameOf);
      const corners = ofClass(svg, "boundary").flatMap(pointsOf);
      for (const [index, frame] of frames.entries()) {
        expect(frames.slice(0, index).filter((other) => overlap(frame, other))).toEqual([]);
        for (let step = 1; step < corners.length; step++) {
          const [[x1, y1], [x2, y2]] = [corners[step - 1], corners[step]];
          const segment = { left: x1, right: x2, top: Math.min(y1, y2), bottom: Math.max(y1, y2) };
          expect(overlap(frame, segment)).toBe(false);
        }
      }
    }),
  );
});

test("the boundary passes between an operational node and its parent", () => {
  const svg = drawTree({ label: "goal", children: [{ label: "leaf", operational: true }] });
  const [goal, leaf] = ofClass(svg, "node").map(frameOf);
  const [[, y]] = pointsOf(ofClass(svg, "boundary")[0]);
  expect(y).toBeGreaterThan(goal.bottom);
  expect(y).toBeLessThan(leaf.top);
});

test("any text stays text", async () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constant('"></text><script>&amp;</script>'));
  await fc.assert(
    fc.property(text, (name) => {
      const drawings = [
        drawTree({ label: name, note: name, id: name }, name),
        drawCurves({ title: name, xLabel: name, yLabel: name, curves: [{ name, points: [[1, 2]] }] }),
        drawMap([{ name, colour: name, paths: [[[0, 0]]] }], name),
      ];
      for (const { name: tag } of drawings.flatMap(elements)) {
        expect(["svg", "g", "rect", "text", "title", "line", "polyline", "path"]).toContain(tag);
      }
    }),
  );
});

test("a tree 20,000 deep is drawn", () => {
  let root = { label: "leaf", operational: true };
  for (let depth = 1; depth < 20_000; depth++) root = { label: "step", children: [root] };
  expect(drawTree(root).match(/class="node/g)).toHaveLength(20_000);
});

test.each([
  [false, [0, 50, 100]],
  [true, [1, 10, 100]],
])("evenly growing values make a straight rising line (logarithmic: %s)", (logarithmic, values) => {
  const curves = [{ name: "c", points: values.map((y, x) => [x, y]) }];
  const svg = drawCurves({ title: "", xLabel: "", yLabel: "", curves, logarithmic });
  const [a, b, c] = pointsOf(ofClass(svg, "curve")[0]);
  expect(c[1]).toBeLessThan(a[1]);
  expect(b).toEqual([(a[0] + c[0]) / 2, (a[1] + c[1]) / 2]);
});

test("a mark's name stands clear of every curve", () => {
  const curves = [
    {
      name: "c",
      points: [
        [0, 0],
        [1, 72],
        [2, 72],
      ],
    },
  ];
  const svg = drawCurves({
    title: "",
    xLabel: "",
    yLabel: "",
    curves,
    marks: [{ label: "published", y: 72 }],
  });
  const name = elements(svg).find((at) => at.name === "text" && at.text === "published");
  for (const [, y] of pointsOf(ofClass(svg, "curve")[0])) expect(+name.attributes.y).toBeGreaterThan(y + 20);
});
