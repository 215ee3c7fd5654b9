import {
  argsOf,
  argumentsOf,
  deref,
  EblError,
  hasFunctor,
  isCompound,
  listItems,
  operandsOf,
  struct,
  type Term,
} from "@ebl/logic";
import { copyOperators, mostGeneral } from "@ebl/logic/internal";
import type { TheoryApi } from "../builtin.ts";
import { asAtomic, domainError, typeError } from "../builtins/check.ts";
import { namedPredicates } from "../builtins/predicates.ts";
import { claimName, stripKnownModule, USER } from "../modules/names.ts";
import { moduleTables } from "../modules/table.ts";
import { flags, operators, SYNTAX_FLAGS } from "../settings.ts";
import {
  addExports,
  exportsOf,
  type ImportList,
  importPredicate,
  isOperator,
  selectImports,
} from "./imports.ts";

/** What modules ask of the loader. */
interface Loader {
  run(goal: Term, module: string): void;
  add(clause: Term, module: string): void;
}

const MARKS = /^([0-9:^?*+-]|\/\/|\+\+|--)$/;

/** The module that one file's text is in, and what it takes from other modules and gives to them. */
export class ModuleScope {
  /** The module that the file declares, or else the one that loads it. */
  name: string;
  readonly #theory: TheoryApi;
  readonly #loader: Loader;
  readonly #importer: ImportList;
  #restoreSyntax: (() => void) | undefined;

  constructor(theory: TheoryApi, loader: Loader, importer: ImportList) {
    this.#theory = theory;
    this.#loader = loader;
    this.#importer = importer;
    this.name = importer.into;
  }

  get isDeclared(): boolean {
    return this.#restoreSyntax !== undefined;
  }

  /** Does what `:- module(Name, Exports)` does. */
  begin(name: string, exported: readonly Term[], file: string | undefined): void {
    const theory = this.#theory;
    const table = moduleTables.change(theory);
    const rival = table.files
      .toMap()
      .entries()
      .find(([other, module]) => module === name && other !== file);
    if (file !== undefined && rival !== undefined && name !== USER)
      throw new EblError("module-clash", `the module ${name} is already declared in ${rival[0]}: rename one`);
    if (file !== undefined) table.files.set(file, name);
    this.name = name;
    this.#keepSyntax();
    this.export(name, exported);
    // To import now saves storing the predicates under other names first.
    this.importFrom(name, exportsOf(theory, name), this.#importer, false);
  }

  /** A module starts with the standard flags for reading text, and its flags and operators end with it. */
  #keepSyntax(): void {
    const theory = this.#theory;
    const { prefix, infix, postfix } = copyOperators(operators.read(theory));
    const before = new Map(flags.read(theory));
    for (const [flag, value] of SYNTAX_FLAGS) flags.change(theory).set(flag, value);
    this.#restoreSyntax = () => {
      Object.assign(operators.change(theory), { prefix, infix, postfix });
      for (const flag of SYNTAX_FLAGS.keys()) flags.change(theory).set(flag, before.get(flag) as Term);
    };
  }

  /** To be called at the end of the file. */
  end(): void {
    if (this.#restoreSyntax === undefined) return;
    this.#restoreSyntax();
    this.#restoreSyntax = undefined;
    this.importFrom(this.name, exportsOf(this.#theory, this.name), this.#importer);
  }

  export(module: string, items: readonly Term[]): void {
    addExports(this.#theory, module, items);
    for (const item of items.filter(isOperator)) this.#loader.run(item, USER);
  }

  /** Imports what a list selects of `exported`, and returns that under its new names. */
  importFrom(from: string, exported: readonly Term[], { into, wanted }: ImportList, isFinal = true): Term[] {
    const { items, renamings, isWeak } = selectImports(exported, wanted);
    for (const item of items) {
      if (isOperator(item)) this.#loader.run(item, USER);
      else for (const each of namedPredicates(item)) importPredicate(this.#theory, into, from, each, isWeak);
    }
    for (const { name, arity, as } of isFinal ? renamings : []) {
      const goal = mostGeneral({ name, arity });
      const marks = moduleTables.read(this.#theory).marksOf(from, name, arity);
      if (marks) this.declareMeta(struct(as, ...marks), into);
      this.#loader.add(struct(":-", struct(as, ...argumentsOf(goal)), struct(":", from, goal)), into);
    }
    return [...items, ...renamings.map(({ as, arity }) => struct("/", as, arity))];
  }

  /** Does what `:- import(Module:Name/Arity)` does. */
  importOne(spec: Term, into: string): void {
    const [outer, plain] = stripKnownModule(spec, into);
    if (!hasFunctor(plain, "/", 2) && !hasFunctor(plain, "//", 2))
      throw typeError("predicate_indicator", plain);
    const [from, name] = stripKnownModule(plain.arg0, outer);
    for (const each of namedPredicates(struct(plain.name, name, plain.arg1))) {
      claimName(this.#theory, from, ...each);
      importPredicate(this.#theory, into, from, each, false);
    }
  }

  /** Does what `:- meta_predicate` does. */
  declareMeta(specs: Term, context: string): void {
    for (const spec of operandsOf(specs, ",").flatMap((item) => listItems(item) ?? [item])) {
      const [module, head] = stripKnownModule(spec, context);
      if (!isCompound(head)) throw typeError("compound", head);
      const marks = argsOf(head).map((mark) => {
        if (!MARKS.test(asAtomic(deref(mark)))) throw domainError("meta_argument_specifier", mark);
        return asAtomic(deref(mark));
      });
      const stored = claimName(this.#theory, module, head.name, head.arity);
      const table = moduleTables.change(this.#theory);
      const home = table.binding(module, head.name, head.arity)?.home ?? module;
      table.mark(home, head.name, marks);
      if (home === USER) table.bind({ module: USER, name: head.name, arity: head.arity, home });
      table.noteChange(head.name);
      table.stale.add(`${stored}/${head.arity}`);
    }
  }
}
