/** SVG source. Only `element` makes it, so a plain string is always escaped and stays text. */
export interface Markup {
  readonly source: string;
}

type Attributes = Record<string, string | number | undefined>;
export type Content = Markup | string | undefined | readonly Content[];

const INK = "#1f2430";
export const FAINT = "#646c7a";
export const RULE = "#c4cad4";
const PAPER = "#ffffff";
/** Colours that stay apart for colour-blind readers, on light and dark grounds. */
export const PALETTE = ["#2f7fd1", "#d55e00", "#009e73", "#c06aa0", "#b8860b", "#7d8796"];

const FONT_SIZE = 13;
/** The advance of a monospace character, by which labels are measured. */
const CHARACTER_WIDTH = FONT_SIZE * 0.61;
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}]/gu;

export function textWidth(text: string): number {
  return [...text.replace(WIDE, "..").replace(/\p{Mn}/gu, "")].length * CHARACTER_WIDTH;
}

function escaped(text: string): string {
  // XML 1.0 has no way to write most control characters.
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

function render(content: Content): string {
  if (content === undefined) return "";
  if (typeof content === "string") return escaped(content);
  return "source" in content ? content.source : content.map(render).join("");
}

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  let source = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      source += ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  }
  return { source: `${source}>${render(content)}</${name}>` };
}

export function label(x: number, y: number, text: string, attributes: Attributes = {}): Markup {
  return element("text", { x, y, class: "ink", fill: INK, "text-anchor": "middle", ...attributes }, text);
}

type Points = readonly (readonly [number, number])[];

export const pointsText = (points: Points): string =>
  points.map(([x, y]) => `${rounded(x)},${rounded(y)}`).join(" ");

export function polyline(points: Points, attributes: Attributes): Markup {
  return element("polyline", {
    points: pointsText(points),
    fill: "none",
    "stroke-linejoin": "round",
    ...attributes,
  });
}

/** A whole drawing. Colours are attributes, so a page's style sheet overrides them by class. */
export function figure(title: string, width: number, height: number, ...content: Content[]): string {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    class: "ebl-figure",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    role: "group",
    "aria-label": title,
    "font-family": "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
    "font-size": FONT_SIZE,
  };
  return `${element("svg", attributes, element("rect", { class: "paper", ...size, fill: PAPER }), content).source}\n`;
}
