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

/** The flags in the tables of a command's section, and in the one that opens its chapter. */
function documented(name) {
  const page = readFileSync(new URL("../../../docs/cli.md", import.meta.url), "utf8");
  for (const [shared, ...sections] of page.split(/^## /m).map((chapter) => chapter.split(/^### /m))) {
    const section = sections.find((text) => new RegExp(`^\`${name}[ \`]`).test(text));
    if (!section) continue;
    const firstCells = (shared + section).match(/^\|[^|]*/gm) ?? [];
    return firstCells.join("").match(/(?<=`)-[-a-z]+/g) ?? [];
  }
}

test.each(leaves(program, "ebl"))("the manual has exactly the flags of $name", ({ name, command }) => {
  const flags = command.options.flatMap(({ short, long }) => (short ? [short, long] : long));
  expect(documented(name)?.toSorted()).toEqual(flags.toSorted());
});
