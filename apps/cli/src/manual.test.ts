import { readdirSync, readFileSync } from "node:fs";
import { Command } from "commander";
import { expect, test } from "vitest";

const program = new Command("ebl");
for (const file of readdirSync(new URL("commands", import.meta.url))) {
  (await import(`./commands/${file.replace(".ts", "")}.ts`)).define(program);
}

const leaves = (command, name) =>
  command.commands.length === 0
    ? [{ name, command }]
    : command.commands.flatMap((each) => leaves(each, `${name} ${each.name()}`));

const docs = new URL("../../../docs/", import.meta.url);
const pages = ["cli.md", ...readdirSync(new URL("cli", docs)).map((name) => `cli/${name}`)].map((name) =>
  readFileSync(new URL(name, docs), "utf8").split(/^## /m),
);
const flagsIn = (text) => (text.match(/^\|[^|]*/gm) ?? []).join("").match(/(?<=`)-[-a-z]+/g) ?? [];

/** The flags in the tables of a command's section, of its page's opening, and of the shared section that it links to. */
function documented(name) {
  for (const [opening, ...sections] of pages) {
    const section = sections.find((text) => new RegExp(`^\`${name}[ \`]`).test(text));
    if (!section) continue;
    const anchor = /cli\.md#([-a-z]+)/.exec(opening)?.[1].replaceAll("-", " ");
    const shared = pages[0].find((text) => text.toLowerCase().startsWith(`${anchor}\n`)) ?? "";
    return flagsIn(opening + shared + section);
  }
}

test.each(leaves(program, "ebl"))("the manual has exactly the flags of $name", ({ name, command }) => {
  const flags = command.options.flatMap(({ short, long }) => (short ? [short, long] : long));
  expect(documented(name)?.toSorted()).toEqual(flags.toSorted());
});
