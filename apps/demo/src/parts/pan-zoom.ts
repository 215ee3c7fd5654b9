import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";

export interface PanZoom {
  /** Shows the whole drawing or, given an element at its top, as much around that as can still be read. */
  fit(top?: Element | null): void;
  zoomBy(factor: number): void;
  /** Zooms and pans until an element of the drawing can be read. */
  reveal(element: Element | null | undefined): void;
}

const LEGIBLE = 0.75;
const MARGIN = 16;

/** Pans and zooms a canvas inside its parent, from the first call of `fit`. */
export function usePanZoom(canvas: RefObject<HTMLElement | null>): PanZoom {
  return useMemo(() => {
    const content = (): HTMLElement => canvas.current as HTMLElement;
    const viewport = (): HTMLElement => content().parentElement as HTMLElement;
    let scale = 1;
    const behaviour = zoom<HTMLElement, unknown>()
      .scaleExtent([0.005, 3])
      // A plain wheel scrolls the page. Browsers report a pinch on a touchpad as the wheel with Ctrl.
      .filter((event) =>
        event.type === "wheel" ? event.ctrlKey : event.type !== "dblclick" && !event.button,
      )
      .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
        scale = k;
        content().style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    return {
      fit(top): void {
        const { clientWidth, clientHeight } = viewport();
        const { offsetWidth, offsetHeight } = content();
        const whole = Math.min(1, clientWidth / offsetWidth, clientHeight / offsetHeight) || 1;
        const k = top ? Math.max(whole, LEGIBLE) : whole;
        const spare = clientWidth - k * offsetWidth;
        const box = top?.getBoundingClientRect();
        const centre = box ? (box.x + box.width / 2 - content().getBoundingClientRect().x) / scale : 0;
        const x = spare >= 0 || !box ? spare / 2 : Math.max(spare, Math.min(0, clientWidth / 2 - k * centre));
        const y = Math.max(0, (clientHeight - k * offsetHeight) / 2);
        select(viewport()).call(behaviour).call(behaviour.transform, zoomIdentity.translate(x, y).scale(k));
      },
      zoomBy: (factor) => behaviour.scaleBy(select(viewport()), factor),
      reveal(element): void {
        if (!element) return;
        const outer = viewport().getBoundingClientRect();
        if (scale < LEGIBLE) {
          // The element stays where it is, so that the second click of a double one still finds it.
          const { x, y, width, height } = element.getBoundingClientRect();
          const centre: [number, number] = [x + width / 2 - outer.x, y + height / 2 - outer.y];
          behaviour.scaleTo(select(viewport()), LEGIBLE, centre);
        }
        const inner = element.getBoundingClientRect();
        const shift = (before: number, after: number): number =>
          (before < 0 ? MARGIN - before : after < 0 ? after - MARGIN : 0) / scale;
        const x = shift(inner.left - outer.left, outer.right - inner.right);
        behaviour.translateBy(
          select(viewport()),
          x,
          shift(inner.top - outer.top, outer.bottom - inner.bottom),
        );
      },
    };
  }, []);
}
