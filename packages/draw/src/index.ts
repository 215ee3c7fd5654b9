export { type Bar, drawBars } from "./bars.ts";
export { type Chart, type Curve, drawCurves } from "./curves.ts";
export { drawMap, type Layer } from "./map.ts";
export { drawTree } from "./tree.ts";
export type { TreeNode } from "./tree-layout.ts";
