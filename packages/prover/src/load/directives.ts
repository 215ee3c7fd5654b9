import {
  deref,
  EblError,
  hasFunctor,
  indicator,
  isCallable,
  isCompound,
  listItems,
  operandsOf,
  struct,
  type Term,
} from "@ebl/logic";
import {
  asAtom,
  asAtomic,
  asList,
  checkOptions,
  domainError,
  option,
  unsupported,
} from "../builtins/check.ts";
import { stripKnownModule, stripModule, USER } from "../modules/names.ts";
import type { ImportList } from "./imports.ts";
import type { ModuleScope } from "./module-scope.ts";

/** What directives ask of the loader. */
export interface Loading {
  readonly scope: ModuleScope;
  /** Runs an ordinary goal. */
  run(goal: Term, module: string): void;
  runAfterwards(goal: Term, module: string): void;
  /** Both return what they imported. */
  consult(name: string, imports: ImportList): Term[];
  useLibrary(spec: Term, name: string, imports: ImportList): Term[];
  include(name: string): void;
  declareTables(specs: Term, module: string): void;
  beginModule(name: string, exported: readonly Term[]): void;
  checkStyle(style: Term, isOn: boolean): void;
}

type Handler = (loading: Loading, module: string, first: Term, second: Term) => void;

const CONSTRAINTS = /^(clp|chr$|simplex$)/;
const ENCODINGS = /^(utf8|ascii|text|default|octet|iso_latin_1|utf16[bl]e|unicode_[bl]e)$/;
/** The options of `load_files/2` that are honoured, or that change nothing here. */
const LOAD_OPTIONS = "imports reexport silent if encoding must_be_module autoload optimise qcompile".split(
  " ",
);

/** A path written as `'dir/file'` or as `dir/file`. */
const pathOf = (spec: Term): string => operandsOf(spec, "/").map(asAtomic).join("/");

function loadFiles(loading: Loading, module: string, qualified: Term, wanted: Term): Term[] {
  const [into, specs] = stripKnownModule(qualified, module);
  return (listItems(specs) ?? [specs]).flatMap((spec) => {
    // Every library predicate is always there. One that is missing is reported when it is called.
    if (!hasFunctor(spec, "library", 1)) return loading.consult(pathOf(spec), { into, wanted });
    if (CONSTRAINTS.test(pathOf(spec.arg0))) throw unsupported("constraints");
    return loading.useLibrary(spec, pathOf(spec.arg0).replace("/", "_"), { into, wanted });
  });
}

const loadAll: Handler = (loading, module, specs) => loadFiles(loading, module, specs, "all");
const reexport: Handler = (loading, module, specs, wanted) =>
  loading.scope.export(module, loadFiles(loading, module, specs, wanted));

const loadWithOptions: Handler = (loading, module, specs, options) => {
  checkOptions(options, "load_files_option", LOAD_OPTIONS);
  const load = option(options, "reexport") === "true" ? reexport : loadFiles;
  load(loading, module, specs, option(options, "imports") ?? "all");
};

/** For what only tunes or documents a program. */
function changeNothing(): void {}

const HANDLERS: Record<string, Handler> = {
  "[|]/2": (loading, module, first, rest) => loadFiles(loading, module, struct("[|]", first, rest), "all"),
  "consult/1": loadAll,
  "ensure_loaded/1": loadAll,
  "load_files/1": loadAll,
  "load_files/2": loadWithOptions,
  "use_module/1": loadAll,
  "use_module/2": loadFiles,
  "reexport/1": (loading, module, specs) => reexport(loading, module, specs, "all"),
  "reexport/2": reexport,
  "autoload/1": loadAll,
  "autoload/2": loadFiles,
  "include/1": (loading, _, spec) => loading.include(pathOf(spec)),
  "module/2": (loading, _, name, exported) => loading.beginModule(asAtom(name), asList(exported)),
  "export/1": (loading, module, specs) => loading.scope.export(module, operandsOf(specs, ",")),
  "import/1": (loading, module, spec) => loading.scope.importOne(spec, module),
  "meta_predicate/1": (loading, module, specs) => loading.scope.declareMeta(specs, module),
  "module_transparent/1": (_, module) => {
    const message = "module_transparent is not supported: declare the goal arguments with meta_predicate";
    if (module !== USER) throw new EblError("unsupported-directive", message);
  },
  // This is a declaration even in a theory with a `table/1` of its own.
  "table/1": (loading, module, specs) => loading.declareTables(specs, module),
  "initialization/1": (loading, module, goal) => loading.runAfterwards(goal, module),
  "initialization/2": (loading, module, goal, when) => {
    if (when === "now") loading.run(goal, module);
    else if (when === "after_load" || when === "program") loading.runAfterwards(goal, module);
    // A script's `main` gives way to the goal that the user asks, and no state is ever saved or restored.
    else if (!/^(main|restore|restore_state|prepare_state)$/.test(asAtom(when)))
      throw domainError("initialization_type", when);
  },
  "style_check/1": (loading, _, changes) => {
    for (const change of listItems(changes) ?? [changes]) {
      if (!isCompound(change)) throw domainError("style_name", change);
      loading.checkStyle(change.arg0, change.name === "+");
    }
  },
  "thread_local/1": (loading, module, specs) => loading.run(struct("dynamic", specs), module),
  // The text has been decoded by now.
  "encoding/1": (_, __, name) => {
    if (!ENCODINGS.test(asAtom(name))) throw domainError("encoding", name);
  },
  "public/1": changeNothing,
  "volatile/1": changeNothing,
  "mode/1": changeNothing,
};

function handlerOf(qualified: Term): Handler | undefined {
  const [, goal] = stripModule(qualified);
  return isCallable(goal) ? HANDLERS[indicator(goal)] : undefined;
}

/** Carries out a directive: itself if it is about loading, and otherwise as a goal. */
export function runDirective(loading: Loading, directive: Term, context: string): void {
  const parts = operandsOf(directive, ",");
  const isSplit = parts.some((part) => handlerOf(part) && !hasFunctor(part, "table", 1));
  for (const part of isSplit ? parts : [directive]) {
    const handler = handlerOf(part);
    const [module, goal] = stripModule(part, context);
    if (handler && isCompound(goal)) handler(loading, module, deref(goal.arg0), deref(goal.arg1));
    else loading.run(part, context);
  }
}
