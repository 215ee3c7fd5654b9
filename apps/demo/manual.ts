// Puts the project's Markdown pages into the site, so that the playground can link to them on any host.
import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import Slugger from "github-slugger";
import { Marked, Renderer } from "marked";
import type { Plugin } from "vite";

const ROOT = new URL("../../", import.meta.url);
const SOURCES = ["*.md", "docs/**/*.{md,png,svg}", "{packages,apps,examples}/*/README.md"];
const STYLE = ["frame.css", "manual.css"]
  .map((file) => readFileSync(new URL(`src/${file}`, import.meta.url), "utf8"))
  .join("");

function pageOf(path: string, paths: ReadonlySet<string>): string {
  const slugger = new Slugger();
  const marked = new Marked({
    renderer: {
      code(token) {
        // A block that the examples read as a file has its name after its language.
        const file = token.lang?.split(" ")[1];
        if (file === undefined) return false;
        return `<figure><figcaption>${file}</figcaption>${new Renderer().code(token)}</figure>`;
      },
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${slugger.slug(text.replaceAll("`", ""))}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      link({ href, tokens }) {
        const [file] = href.split("#");
        const text = this.parser.parseInline(tokens);
        if (/^\w+:/.test(file) || file === "") return false;
        // Source files are not on the site.
        return paths.has(posix.join(posix.dirname(path), file))
          ? `<a href="${href.replace(".md", ".html")}">${text}</a>`
          : text;
      },
    },
  });
  const up = "../".repeat(path.split("/").length - 1);
  const body = marked.parse(readFileSync(new URL(path, ROOT), "utf8"), { async: false });
  const title = /<h1[^>]*>(.*)<\/h1>/.exec(body)?.[1].replace(/<[^>]*>/g, "");
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title} · ebl manual</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<header><b>ebl</b><nav aria-label="Pages"><a href="${up}../index.html#rules">Rules</a><a href="${up}../index.html#words">Words</a>
<a href="${up}README.html#docs" aria-current="page">Manual</a></nav></header><main>${body}</main></html>`;
}

export const manual: Plugin = {
  name: "manual",
  generateBundle() {
    const paths = new Set(globSync(SOURCES, { cwd: ROOT }).map((path) => path.replaceAll("\\", "/")));
    for (const path of paths) {
      const source = path.endsWith(".md") ? pageOf(path, paths) : readFileSync(new URL(path, ROOT));
      this.emitFile({ type: "asset", fileName: `manual/${path.replace(/\.md$/, ".html")}`, source });
    }
  },
};
