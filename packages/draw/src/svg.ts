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

/** Most labels have only characters that are one column wide and need no escape. */
const PLAIN = /^[ !#-%'-;=?-~]*$/;

export function textWidth(text: string): number {
  if (PLAIN.test(text)) return text.length * CHARACTER_WIDTH;
  return [...text.replace(WIDE, "..").replace(/\p{Mn}/gu, "")].length * CHARACTER_WIDTH;
}

function escaped(text: string): string {
  if (PLAIN.test(text)) return text;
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
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined)
      source += ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  }
  return { source: `${source}>${render(content)}</${name}>` };
}

/** Centred and in ink, as `figure` sets for all text, unless the attributes say otherwise. */
export function label(x: number, y: number, text: string, attributes?: Attributes): Markup {
  return element("text", { x, y, ...attributes }, text);
}

export type Points = readonly (readonly [number, number])[];

const pointsText = (points: Points): string =>
  points.map(([x, y]) => `${rounded(x)},${rounded(y)}`).join(" ");

const LINE = { fill: "none", "stroke-linejoin": "round" };

export function polyline(points: Points, attributes: Attributes): Markup {
  return element("polyline", { points: pointsText(points), ...LINE, ...attributes });
}

/** Any number of lines as one element, which keeps a large drawing small. */
export function polylines(lines: readonly Points[], attributes: Attributes = {}): Markup {
  const d = lines.map((points) => (points.length === 0 ? "" : `M${pointsText(points)}`)).join("");
  return element("path", { d, ...LINE, ...attributes });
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
  const paper = element("rect", { class: "paper", ...size, fill: PAPER });
  const ink = element("g", { class: "ink", fill: INK, "text-anchor": "middle" }, content);
  return `${element("svg", attributes, paper, ink).source}\n`;
}
