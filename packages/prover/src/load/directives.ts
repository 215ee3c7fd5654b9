import {
  deref,
  hasFunctor,
  indicator,
  isCallable,
  isCompound,
  listItems,
  operandsOf,
  struct,
  type Term,
} from "@ebl/logic";
import { asAtomic, unsupported } from "../builtins/check.ts";

/** What directives ask of the loader. */
export interface Loading {
  /** Runs an ordinary goal. */
  run(goal: Term): void;
  runAfterwards(goal: Term): void;
  consult(name: string): void;
  include(name: string): void;
  useLibrary(spec: Term): void;
  declareTables(specs: Term): void;
  beginModule(): void;
  checkStyle(style: Term, isOn: boolean): void;
}

const CONSTRAINTS = /^(clp|chr$|simplex$)/;

/** A path written as `'dir/file'` or as `dir/file`. */
const pathOf = (spec: Term): string => operandsOf(spec, "/").map(asAtomic).join("/");

function loadFiles(loading: Loading, specs: Term): void {
  for (const spec of listItems(specs) ?? [specs]) {
    // Every library predicate is always there. One that is missing is reported when it is called.
    if (!hasFunctor(spec, "library", 1)) loading.consult(pathOf(spec));
    else if (CONSTRAINTS.test(pathOf(spec.arg0))) throw unsupported("constraints");
    else loading.useLibrary(spec);
  }
}

function ignore(): void {}

const HANDLERS: Record<string, (loading: Loading, first: Term, second: Term) => void> = {
  "[|]/2": (loading, first, rest) => {
    loadFiles(loading, first);
    loadFiles(loading, rest);
  },
  "consult/1": loadFiles,
  "ensure_loaded/1": loadFiles,
  "load_files/1": loadFiles,
  "load_files/2": loadFiles,
  "use_module/1": loadFiles,
  "use_module/2": loadFiles,
  "reexport/1": loadFiles,
  "reexport/2": loadFiles,
  "autoload/1": loadFiles,
  "autoload/2": loadFiles,
  "include/1": (loading, spec) => loading.include(pathOf(spec)),
  "module/2": (loading, _, exported) => {
    loading.beginModule();
    for (const item of listItems(exported) ?? []) if (hasFunctor(item, "op", 3)) loading.run(item);
  },
  "initialization/1": (loading, goal) => loading.runAfterwards(goal),
  "initialization/2": (loading, goal, when) => {
    // A script's `main` gives way to the goal that the user asks.
    if (when === "now") loading.run(goal);
    else if (when !== "main") loading.runAfterwards(goal);
  },
  "style_check/1": (loading, changes) => {
    for (const change of listItems(changes) ?? [changes]) {
      if (isCompound(change)) loading.checkStyle(change.arg0, change.name === "+");
    }
  },
  "thread_local/1": (loading, specs) => loading.run(struct("dynamic", specs)),
  "encoding/1": ignore,
  "meta_predicate/1": ignore,
  "module_transparent/1": ignore,
  "public/1": ignore,
  "volatile/1": ignore,
  "mode/1": ignore,
};

const handlerOf = (goal: Term): (typeof HANDLERS)[string] | undefined =>
  isCallable(goal) ? HANDLERS[indicator(goal)] : undefined;

/** Carries out a directive: itself if it is about loading, and otherwise as a goal. */
export function runDirective(loading: Loading, directive: Term): void {
  // This is a declaration even in a theory with a `table/1` of its own.
  if (hasFunctor(directive, "table", 1)) {
    loading.declareTables(directive.arg0);
    return;
  }
  const parts = operandsOf(directive, ",");
  for (const goal of parts.some(handlerOf) ? parts : [directive]) {
    const handler = handlerOf(goal);
    if (handler && isCompound(goal)) handler(loading, deref(goal.arg0), deref(goal.arg1));
    else loading.run(goal);
  }
}
