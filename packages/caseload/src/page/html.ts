/** HTML source. A plain string is always escaped, and so stays text. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Html | string | number | bigint | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content === undefined || content === false) return "";
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(render).join("");
  return String(content).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const html = (parts: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(String.raw({ raw: parts }, ...values.map(render)));
