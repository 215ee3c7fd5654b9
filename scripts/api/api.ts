// Writes docs/api from the doc comments, one page a package. With --check, it only validates them.
import {
  Application,
  Comment,
  CommentTag,
  type Context,
  Converter,
  type DeclarationReflection,
} from "typedoc";
import { published } from "../published.ts";

const entries = published.flatMap(({ name, entries }) => entries.map((entry) => ({ name, ...entry })));

/** Typedoc makes a page of each entry point. This makes the further ones sections of their package's page. */
function onePageEach({ project }: Context): void {
  const pages = new Map<string, DeclarationReflection>();
  for (const module of [...(project.children ?? [])]) {
    const entry = entries.find(
      ({ source }) => source.endsWith(`/${module.name}.ts`) || source.endsWith(`/${module.name}/index.ts`),
    );
    if (!entry) throw new Error(`no package exports ${module.name}`);
    const page = pages.get(entry.name);
    if (!page) {
      module.name = entry.name;
      pages.set(entry.name, module);
      continue;
    }
    const section = new CommentTag("@group", [{ kind: "text", text: `From ${entry.specifier}` }]);
    for (const member of module.children ?? []) {
      const holder = member.signatures?.[0] ?? member;
      holder.comment ??= new Comment();
      holder.comment.blockTags.push(section);
    }
    project.mergeReflections(module, page);
  }
}

const app = await Application.bootstrapWithPlugins({
  options: import.meta.dirname,
  entryPoints: entries.map(({ source }) => source),
});
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, onePageEach);
const project = await app.convert();
if (project) {
  // Typedoc validates only what belongs to the project's own package.
  for (const { name } of published) {
    project.packageName = name;
    app.validate(project);
  }
  if (!process.argv.includes("--check")) await app.generateOutputs(project);
}
if (app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
