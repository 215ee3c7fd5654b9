/** Marks text that only TypeScript has. Strings and comments never hold these marks, as they are control characters. */
export const typed = (text: string): string => `\u0001${text}\u0002`;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the marks
const TYPED = /\u0001([^\u0002]*)\u0002/g;

export const withTypes = (code: string): string => code.replace(TYPED, "$1");
export const withoutTypes = (code: string): string => code.replace(TYPED, "").replace(/\n{3,}/g, "\n\n");

/** A literal that is safe inside a page's script element too. */
export const literal = (value: number | string | boolean): string =>
  typeof value === "string"
    ? JSON.stringify(value).replace(
        /[<\u2028\u2029]/g,
        (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
      )
    : String(value);

const isIdentifier = (name: string): boolean => /^[a-z_$][\w$]*$/i.test(name);

export const member = (object: string, name: string): string =>
  isIdentifier(name) ? `${object}.${name}` : `${object}[${literal(name)}]`;
export const property = (name: string): string =>
  name === "__proto__" ? '["__proto__"]' : isIdentifier(name) ? name : literal(name);

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
export const block = (head: string, body: readonly string[], end = "}"): string[] => [
  `${head} {`,
  ...indented(body),
  end,
];

export function when(condition: string, body: readonly string[]): string[] {
  const line = `if (${condition}) ${body[0]}`;
  return body.length === 1 && !/^(?:if|const|let|\/\/) /.test(body[0]) && line.length <= 100
    ? [line]
    : block(`if (${condition})`, body);
}

/** One value, or several as a tuple. */
export const tuple = (items: readonly string[]): string =>
  items.length === 1 ? items[0] : `[${items.join(", ")}]`;

/** The words that a name must not be. */
export const RESERVED: readonly string[] = `
  arguments as async await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in instanceof interface let new null of package private
  protected public return static super switch this throw true try type typeof undefined var void while with yield
  Array Date Error Infinity Iterable JSON Map Math NaN Number Object RangeError Record Set String TypeError`
  .trim()
  .split(/\s+/);
