import { drawTree, type TreeNode } from "@ebl/draw";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { usePanZoom } from "./pan-zoom.ts";

/** A tree in preorder, root first. */
export type FlatTree = readonly (Omit<TreeNode, "children" | "id"> & {
  children: readonly number[];
  /** In a large tree, it starts folded. */
  aside?: boolean;
})[];

interface Props {
  title: string;
  nodes: FlatTree;
  /** What to say of the selected node. */
  details?(node: number): ComponentChildren;
}

const MOST_SHOWN = 1000;
/** A tree of this many nodes starts with none folded. */
const SMALL = 24;

/** The nodes to draw. `opened` has the user's own choices; what does not fit is folded, deepest first. */
function visiblePart(
  nodes: FlatTree,
  opened: ReadonlyMap<number, boolean>,
): Map<number, TreeNode & { children: TreeNode[] }> {
  const shown = new Map([[0, { ...nodes[0], id: "0", children: [] as TreeNode[] }]]);
  for (const [index, drawn] of shown) {
    const { children, aside } = nodes[index];
    const fits = shown.size + children.length <= MOST_SHOWN && !(aside && nodes.length > SMALL);
    if (opened.get(index) ?? fits) {
      for (const child of children) {
        const next = { ...nodes[child], id: String(child), children: [] };
        shown.set(child, next);
        drawn.children.push(next);
      }
    } else if (children.length > 0) drawn.folded = true;
  }
  return shown;
}

/** A drawn tree that can be panned, zoomed and folded, by pointer or by keyboard. */
export function TreeView({ title, nodes, details }: Props): JSX.Element {
  const [opened, setOpened] = useState(new Map<number, boolean>());
  const [selected, setSelected] = useState<number>();
  const shown = useMemo(() => visiblePart(nodes, opened), [nodes, opened]);
  const svg = useMemo(() => drawTree(shown.get(0) as TreeNode, title), [shown, title]);
  const canvas = useRef<HTMLDivElement>(null);
  const view = usePanZoom(canvas);
  const elementOf = (node: number): Element | null | undefined =>
    canvas.current?.querySelector(`[data-id="${node}"]`);

  useLayoutEffect(() => {
    // @ebl/draw escapes every label.
    if (canvas.current) canvas.current.innerHTML = svg;
  }, [svg]);
  useLayoutEffect(() => view.fit(elementOf(0)), []);
  useLayoutEffect(() => {
    const element = elementOf(selected ?? nodes.findIndex(({ tone }) => tone === "lit"));
    view.reveal(element);
    if (selected === undefined) return;
    element?.classList.add("selected");
    return () => element?.classList.remove("selected");
  }, [svg, selected]);

  const isFolded = (node: number): boolean => shown.get(node)?.children.length === 0;
  const toggle = (node: number): void => setOpened(new Map(opened).set(node, isFolded(node)));
  const nodeAt = (event: Event): number | undefined => {
    const id = (event.target as Element).closest("[data-id]")?.getAttribute("data-id");
    return id ? Number(id) : undefined;
  };

  function onKeyDown(event: KeyboardEvent): void {
    const at = selected ?? 0;
    const parent = nodes.findIndex(({ children }) => children.includes(at));
    const row = nodes[parent]?.children ?? [at];
    const go = (node: number | undefined): void =>
      setSelected(selected !== undefined && shown.has(node ?? -1) ? node : at);
    const action = {
      ArrowUp: () => go(parent),
      ArrowDown: () => go(nodes[at].children[0]),
      ArrowLeft: () => go(row[row.indexOf(at) - 1]),
      ArrowRight: () => go(row[row.indexOf(at) + 1]),
      Enter: () => toggle(at),
      "+": () => view.zoomBy(1.3),
      "-": () => view.zoomBy(1 / 1.3),
    }[event.key];
    if (action === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  return (
    <div class="tree">
      <div
        class="viewport"
        role="application"
        aria-label={`${title}. Arrow keys move between nodes, and Enter folds one.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClick={(event) => setSelected(nodeAt(event))}
        onDblClick={(event) => toggle(nodeAt(event) ?? -1)}
      >
        <div class="canvas" ref={canvas} />
      </div>
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => view.zoomBy(1.3)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => view.zoomBy(1 / 1.3)}>
          −
        </button>
        <button type="button" onClick={() => view.fit()}>
          Fit
        </button>
      </div>
      <div class="details" aria-live="polite">
        {selected === undefined || !nodes[selected] ? (
          <p class="hint">
            Click a node for more, and double-click to fold it. Drag to pan; pinch or Ctrl-scroll to zoom.
          </p>
        ) : (
          <>
            <p>
              <code>{nodes[selected].label}</code>{" "}
              {nodes[selected].children.length > 0 && (
                <button type="button" onClick={() => toggle(selected)}>
                  {isFolded(selected) ? "Unfold" : "Fold"}
                </button>
              )}
            </p>
            {details?.(selected)}
          </>
        )}
      </div>
    </div>
  );
}
