import { readFileSync } from "node:fs";
import { slug } from "github-slugger";
import { marked } from "marked";

/** The code blocks, links and anchors of a page. A block's info string is its language, then a file name or `ignore`. */
export function readPage(path: string) {
  const blocks: { language: string; name?: string; code: string }[] = [];
  const links: string[] = [];
  const anchors: string[] = [];
  marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => {
    if (token.type === "link" || token.type === "image") links.push(token.href);
    if (token.type === "heading") anchors.push(slug(token.text));
    if (token.type !== "code") return;
    const [language, name] = (token.lang ?? "").split(" ");
    if (name !== "ignore") blocks.push({ language, name, code: token.text });
  });
  return { blocks, links, anchors };
}

/** A pattern for exactly these lines, where a line `...` stands for any lines. */
export function linesPattern(lines: string[]) {
  const parts = lines.map((line) =>
    line.trim() === "..."
      ? "(?:.*\\n)*?"
      : `${line
          .trimEnd()
          .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
          .replace(/[ \t]+/g, "[ \\t]+")}[ \\t]*\\n`,
  );
  return new RegExp(`^${parts.join("")}\\s*$`);
}

/** What a program must print: the comment after each of its `console.log` calls, in order. */
export function promisedOutput(code: string) {
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)];
  return linesPattern(["...", ...promised.flatMap(([, line]) => [line, "..."])]);
}

/** The commands of a `console` block, each with the lines that it must print. */
export function transcript(code: string) {
  return code
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => {
      const [command, ...output] = entry.trimEnd().split(/(?<!\\)\n/);
      return { command, output };
    });
}
