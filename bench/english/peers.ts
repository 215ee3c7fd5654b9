import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { dictionary } from "cmu-pronouncing-dictionary";
import { buildSync } from "esbuild";

const ESPEAK = { voice: "espeak", onUnsaid() {} };
/** Each turns English text into IPA. */
const CONTENDERS = [
  { module: "@ebl/mob-english", call: "transcribe", options: ESPEAK },
  { module: "@ebl/mob-english/compact", call: "transcribe", options: ESPEAK },
  // Its ES module imports JSON in a way that only bundlers accept.
  { module: "phonemize", call: "toIPA", commonJs: true },
  { module: "phonemizer", call: "phonemize" },
];
const cwd = fileURLToPath(new URL("..", import.meta.url));
const TIME_LIMIT = 2000;

/** The sentences of this project's manual, without its code and tables. */
function sentences(): string[] {
  const docs = new URL("../../docs/", import.meta.url);
  const pages = readdirSync(docs).flatMap((name) =>
    name.endsWith(".md") ? readFileSync(new URL(name, docs), "utf8") : [],
  );
  const prose = pages
    .join("\n")
    .replace(/```.*?```|`[^`]*`|\]\([^)]*\)/gs, "")
    .replace(/^[|#].*|[*[]/gm, "");
  return prose
    .split(/(?<=[.?])\s+/)
    .map((sentence) => sentence.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** Words that no list has: the start of one word and the end of another. */
function unknownWords(): string[] {
  const words = Object.keys(dictionary).filter((word) => /^[a-z]{7,}$/.test(word));
  const blends = words
    .filter((_, i) => i % 8 === 0)
    .map((word, i) => word.slice(0, 4) + words[(i * 7919) % words.length].slice(-4));
  return [...new Set(blends)].filter((word) => !Object.hasOwn(dictionary, word));
}

/** The milliseconds that this thread has worked, which other processes change less than they do the clock. */
function cpuTime(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** One call for each text, and no text twice. */
async function wordsPerSecond(say: (text: string) => unknown, texts: string[]): Promise<string> {
  const start = cpuTime();
  let words = 0;
  for (const text of texts) {
    await say(text);
    words += text.split(" ").length;
    if (cpuTime() - start > TIME_LIMIT) break;
  }
  return Math.round((1000 * words) / (cpuTime() - start)).toLocaleString("en");
}

function coldStart(program: string): string {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd });
    return performance.now() - start;
  });
  return Math.min(...times).toFixed(0);
}

export async function speed(): Promise<string> {
  const [texts, words] = [sentences(), unknownWords()];
  const lines = [
    "| Package | Running text, words/s | Unknown words/s | Start and one sentence, ms |",
    "| --- | --- | --- | --- |",
  ];
  for (const { module, call, options, commonJs } of CONTENDERS) {
    const exported = commonJs ? createRequire(import.meta.url)(module) : await import(module);
    const say = (text: string): unknown => exported[call](text, options);
    await say("Warm up on 2 blickets, please.");
    const load = commonJs
      ? `(await import("node:module")).createRequire(process.cwd() + "/")`
      : "await import";
    const program = `await (${load}("${module}")).${call}("Say 2 blickets.", ${JSON.stringify(options)});`;
    const figures = [await wordsPerSecond(say, texts), await wordsPerSecond(say, words), coldStart(program)];
    lines.push(`| \`${module}\` | ${figures.join(" | ")} |`);
  }
  return lines.join("\n");
}

export function size(): string {
  const megabytes = (bytes: Uint8Array): string => (bytes.length / 1e6).toFixed(2);
  const rows = CONTENDERS.map(({ module, call }) => {
    const stdin = { contents: `export { ${call} } from "${module}";`, resolveDir: cwd };
    const [{ contents }] = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      external: ["fs", "path", "node:*"],
      logLevel: "error",
    }).outputFiles;
    return `| \`${module}\` | ${megabytes(contents)} | ${megabytes(gzipSync(contents))} |`;
  });
  return ["| Package | Browser bundle, MB | Gzipped |", "| --- | --- | --- |", ...rows].join("\n");
}
