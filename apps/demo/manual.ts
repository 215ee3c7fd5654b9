// Puts the project's Markdown pages into the site, so that the playground can link to them on any host.
import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import Slugger from "github-slugger";
import { Marked } from "marked";
import type { Plugin } from "vite";

const ROOT = new URL("../../", import.meta.url);
const SOURCES = ["*.md", "docs/**/*.{md,png,svg}", "{packages,apps,examples}/*/README.md"];
const STYLE = `:root{color-scheme:light dark}body{max-width:56rem;margin:auto;padding:1rem;font:16px/1.55 system-ui,sans-serif}
pre,table{display:block;overflow:auto}pre{padding:.7rem;border-radius:6px;background:#8882}img{max-width:100%}
table{border-collapse:collapse}td,th{padding:.3rem .7rem;border-bottom:1px solid #8886;text-align:left;vertical-align:top}`;

function pageOf(path: string, paths: ReadonlySet<string>): string {
  const slugger = new Slugger();
  const marked = new Marked({
    renderer: {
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
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>ebl manual</title>
<style>${STYLE}</style><nav><a href="${up}../index.html">Playground</a> · <a href="${up}README.html">Manual</a></nav><main>${body}</main></html>`;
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
