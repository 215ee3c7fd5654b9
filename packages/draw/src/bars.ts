import { element, FAINT, figure, label, PALETTE, textWidth } from "./svg.ts";

/** One bar of a chart. */
export interface Bar {
  /** It stands above the bar, and is wrapped if it is long. */
  readonly label: string;
  readonly value: number;
  /** What stands after the bar. By default it is the value. */
  readonly note?: string | undefined;
  /** Bars of one kind have one colour. They count from 0. */
  readonly kind?: number | undefined;
  /** The id of an element of the page, to which the bar links. */
  readonly target?: string | undefined;
}

const WIDTH = 860;
const MARGIN = 12;
const LINE = 17;
const THICKNESS = 14;
const GAP = 12;
const MOST_LINES = 3;

function wrapped(text: string): string[] {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`.trimStart();
    if (textWidth(longer) <= WIDTH - 2 * MARGIN || longer === word) lines[lines.length - 1] = longer;
    else if (lines.length < MOST_LINES) lines.push(word);
    else return lines.with(-1, `${lines.at(-1)} …`);
  }
  return lines;
}

/** Draws horizontal bars to one scale, in the order given. */
export function drawBars(bars: readonly Bar[], title = "Bar chart"): string {
  const noteOf = ({ note, value }: Bar): string => note ?? String(value);
  const longest = bars.reduce((most, { value }) => Math.max(most, value), 0) || 1;
  const room = WIDTH - 2 * MARGIN - bars.reduce((most, bar) => Math.max(most, textWidth(noteOf(bar))), 0) - 8;
  const start = { "text-anchor": "start" };
  let top = MARGIN;
  const rows = bars.map((bar) => {
    const lines = wrapped(bar.label).map((line, index) =>
      label(MARGIN, top + (index + 1) * LINE - 5, line, start),
    );
    const y = top + lines.length * LINE;
    const width = Math.max(1, (room * bar.value) / longest);
    const fill = PALETTE[(bar.kind ?? 0) % PALETTE.length];
    top = y + THICKNESS + GAP;
    return element(
      bar.target === undefined ? "g" : "a",
      { href: bar.target === undefined ? undefined : `#${bar.target}` },
      lines,
      element("rect", { class: "bar", x: MARGIN, y, width, height: THICKNESS, rx: 2, fill }),
      label(MARGIN + width + 8, y + THICKNESS - 2, noteOf(bar), { ...start, class: "faint", fill: FAINT }),
    );
  });
  return figure(title, WIDTH, top, rows);
}
