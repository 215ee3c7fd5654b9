import { type Compound, type Term, variable } from "@ebl/logic";
import { operationOf } from "../machine/integers.ts";
import { CONSTANT, STRUCTURE, Template, VOID } from "./template.ts";

/** Stands in `value` for any variable. */
const UNBOUND = variable();
/** Past this, nothing more is shared, so that asserting new rules for ever does not fill the memory. */
const MAX_POOLED = 20_000;

/**
 * Templates and argument lists that clauses share. Rules repeat the same few shapes, and sharing them keeps a
 * large theory within the processor's cache.
 */
export class TemplatePool {
  private readonly variables: Template[] = [];
  private readonly constants = new Map<Term, Template>();
  private readonly structures = new Map<string, Template>();
  private readonly lists = new Map<string, readonly Template[]>();
  private size = 0;

  variable(kind: number, slot: number): Template {
    const index = kind === VOID ? 0 : 2 * slot + kind;
    this.variables[index] ??= Object.assign(new Template(kind, UNBOUND), { slot, id: ++this.size });
    return this.variables[index];
  }

  constant(value: Term): Template {
    return this.constants.get(value) ?? this.keep(this.constants, value, new Template(CONSTANT, value));
  }

  structure(term: Compound, args: readonly Template[]): Template {
    const template = new Template(args.every((arg) => arg.kind === CONSTANT) ? CONSTANT : STRUCTURE, term);
    template.name = term.name;
    template.args = args;
    template.operation = operationOf(term.name, term.arity);
    const shape = template.operation && shapeOf(args);
    if (shape === undefined) return template;
    return this.structures.get(shape + term.name) ?? this.keep(this.structures, shape + term.name, template);
  }

  list(templates: readonly Template[]): readonly Template[] {
    const shape = shapeOf(templates);
    if (shape === undefined) return templates;
    if (!this.lists.has(shape) && this.lists.size < MAX_POOLED) this.lists.set(shape, templates);
    return this.lists.get(shape) ?? templates;
  }

  private keep<Key>(kept: Map<Key, Template>, key: Key, template: Template): Template {
    if (this.size < MAX_POOLED) kept.set(key, Object.assign(template, { id: ++this.size }));
    return template;
  }
}

function shapeOf(templates: readonly Template[]): string | undefined {
  return templates.every(({ id }) => id > 0)
    ? templates.reduce((shape, { id }) => `${shape}${id},`, "")
    : undefined;
}
