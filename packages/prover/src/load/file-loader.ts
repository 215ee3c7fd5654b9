import {
  arityOf,
  type Compound,
  deref,
  EblError,
  hasFunctor,
  indicator,
  isCompound,
  nameOf,
  operandsOf,
  type ReadOptions,
  readClauses,
  type SourceTerm,
  sourceError,
  struct,
  type Term,
} from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { translateRule } from "../builtins/grammar.ts";
import { declareTables, withStoredNames } from "../builtins/predicates.ts";
import { addClause, settle, takeApart } from "../link/clauses.ts";
import { linkGoal, type OnRenamed } from "../link/linker.ts";
import { claimName, isProtected, stripModule, USER } from "../modules/names.ts";
import { moduleTables, type WrittenClause } from "../modules/table.ts";
import type { SourceFile } from "../options.ts";
import { SYNTAX_FLAGS, showTerm, syntaxOf } from "../settings.ts";
import type { Budget, Clause, Solution } from "../types.ts";
import { Conditions } from "./conditions.ts";
import { FileDefinitions } from "./definitions.ts";
import { type Loading, runDirective } from "./directives.ts";
import { Expansion } from "./expansion.ts";
import { exportsOf, exportsOfLibrary, type ImportList } from "./imports.ts";
import { learnedFor, MODE_COMMENT, noteLearned } from "./learned-rules.ts";
import { locate } from "./locate.ts";
import { noRuleMatches, translateMatchingRule } from "./matching-rules.ts";
import { ModuleScope } from "./module-scope.ts";
import { isLoaded, type LoadRecord, lineOf, recordOf } from "./record.ts";
import { followsRule, looksLikeBody, singletons, strayFullStop } from "./typos.ts";
import { WaitingRules } from "./waiting-rules.ts";

const INTO_USER: ImportList = { into: USER, wanted: "all" };
const HOOK = /^(term|goal)_expansion\/([24])$/;

/** Loads one file, with the files that it includes. */
export class FileLoader implements Loading {
  readonly scope: ModuleScope;
  /** The term in hand, and the one before it. */
  private source!: SourceTerm;
  private previous: SourceTerm | undefined = undefined;
  private readonly including = new Set<string | undefined>();
  private readonly conditions = new Conditions();
  private readonly unchecked = new Set<Term>();
  /** Made when a module begins. */
  private waiting: WaitingRules | undefined = undefined;
  private readonly lastClauses: (() => void)[] = [];
  private readonly afterwards: (() => void)[] = [];
  private readonly definitions: FileDefinitions;
  private last: WrittenClause | undefined = undefined;
  /** The term before, if it was a fact that was stored as it was written. */
  private lastFact: Compound | undefined = undefined;
  private readonly loaded: LoadRecord;
  /** Undefined when the hooks may have changed. */
  private expansion: Expansion | undefined = undefined;
  private text = "";
  private mayHaveLearnedRules = false;
  private readonly theory: TheoryApi;
  private readonly file: string | undefined;
  private readonly budget: Budget | undefined;

  constructor(theory: TheoryApi, file: string | undefined, budget: Budget | undefined, importer = INTO_USER) {
    this.theory = theory;
    this.file = file;
    this.budget = budget;
    this.loaded = recordOf(theory);
    this.definitions = new FileDefinitions(theory, file);
    this.scope = new ModuleScope(theory, this, importer);
  }

  load(text: string): void {
    const { file } = this;
    if (file !== undefined) this.loaded.files.set(file, this.scope.name);
    try {
      this.readAll(text, file);
    } finally {
      this.finish();
    }
    if (this.conditions.isOpen)
      throw sourceError(
        "an :- if has no :- endif, or a :- begin_tests no :- end_tests",
        text,
        text.trimEnd().length,
        file,
      );
    for (const run of this.afterwards) run();
  }

  /** Even a `halt` or an error leaves what came before it in working order. */
  private finish(): void {
    try {
      this.waiting?.store();
    } finally {
      for (const run of this.lastClauses) run();
      this.scope.end();
      this.settle();
    }
  }

  /** Stores and links all that has been read. */
  private settle(): void {
    this.waiting?.store();
    settle(this.theory, this.keepLine);
  }

  private readAll(text: string, file: string | undefined): void {
    const syntax: ReadOptions = syntaxOf(this.theory, file);
    this.including.add(file);
    this.mayHaveLearnedRules ||= text.includes(MODE_COMMENT);
    for (const source of readClauses(text, syntax)) {
      const { term } = source;
      if (term === "end_of_file") break;
      this.previous = this.text === text ? this.source : undefined;
      this.source = source;
      this.text = text;
      try {
        if (this.take(term)) Object.assign(syntax, syntaxOf(this.theory, file));
      } catch (error) {
        throw locate(this.theory, error, text, source);
      }
    }
    this.including.delete(file);
  }

  /** Says whether it ran anything that may have changed the syntax. */
  private take(term: Term): boolean {
    const isDirective = hasFunctor(term, ":-", 1) || hasFunctor(term, "?-", 1);
    if (
      isDirective &&
      this.conditions.handle(term.arg0, (goal) => this.solve(goal, this.scope.name) !== undefined)
    )
      return true;
    if (this.conditions.isSkipping) return false;
    const { variables, lines } = this.source;
    if (variables.length > 0 && !isDirective) this.checkSingletons(term);
    if (lines) for (const [literal, line] of lines) this.loaded.lines.set(literal, line);
    if (this.expansion === undefined) this.waiting?.store();
    this.expansion ??= new Expansion(this.theory, this.scope.name, this.budget);
    const { expansion } = this;
    if (this.continuesFacts(term))
      this.loaded.items.push(this.theory.add(term, { file: this.source.file, line: this.source.line }));
    else if (!expansion.isInForce) this.takeExpanded(term, expansion);
    else {
      this.settle();
      for (const each of expansion.terms(term)) this.takeExpanded(each, expansion);
    }
    return isDirective || expansion.isInForce;
  }

  /** Most of a large file is facts like the one before, which need none of its checks. */
  private continuesFacts(term: Term): boolean {
    const { lastFact } = this;
    return lastFact !== undefined && hasFunctor(term, lastFact.name, lastFact.arity);
  }

  private takeExpanded(qualified: Term, expansion: Expansion): void {
    const [module, term] = stripModule(qualified, this.scope.name);
    this.lastFact = undefined;
    if (hasFunctor(term, ":-", 1) || hasFunctor(term, "?-", 1)) {
      this.waiting?.store();
      runDirective(this, deref(expansion.body(term.arg0)), module);
      this.expansion = undefined;
      return;
    }
    const isMatching = hasFunctor(term, "=>", 2);
    const written = isMatching
      ? translateMatchingRule(term.arg0, term.arg1, module)
      : takeApart(translateRule(term) ?? term, module);
    const { file, line } = this.source;
    if (isMatching && !this.definitions.has(written))
      this.lastClauses.push(() => this.store(noRuleMatches(written), file, line));
    const stored = this.addWritten(
      expansion.isInForce ? { ...written, body: expansion.body(written.body) } : written,
    );
    if (stored?.head === qualified && isCompound(qualified) && this.expansion?.isInForce === false)
      this.lastFact = qualified;
  }

  add(clause: Term, module: string): void {
    this.addWritten(takeApart(clause, module));
    this.waiting?.store();
  }

  /** Undefined if the clause waits. */
  private addWritten(written: WrittenClause): Clause | undefined {
    const { last } = this;
    const { module, head } = written;
    const isSame =
      module === last?.module && nameOf(head) === nameOf(last.head) && arityOf(head) === arityOf(last.head);
    if (!isSame) this.beginPredicate(written);
    const { source, previous, text, waiting } = this;
    const name = this.mayHaveLearnedRules && learnedFor(text.slice(previous?.end, source.start), head);
    if (name) {
      waiting?.store();
      const displaced = isSame ? { replaced: [], hidden: undefined } : this.definitions;
      noteLearned(this.theory, this.store(written, source.file, source.line), name, displaced);
      return undefined;
    }
    if (!waiting?.takes(written)) return this.store(written, source.file, source.line);
    waiting.add({ written, source, text });
    return undefined;
  }

  private store(written: WrittenClause, file: string | undefined, line: number): Clause {
    const { theory } = this;
    const clause = addClause(theory, written, (linked) => theory.add(linked, { file, line }), this.keepLine);
    this.loaded.items.push(clause);
    return clause;
  }

  private readonly keepLine: OnRenamed = (from, to) => {
    const line = lineOf(this.theory, from);
    if (line !== undefined && isCompound(to)) this.loaded.lines.set(to, line);
  };

  private beginPredicate(written: WrittenClause): void {
    const { module, head } = written;
    const { previous, source } = this;
    const predicate = indicator(head);
    if (followsRule(previous, source) && isProtected(this.theory, nameOf(head), arityOf(head)))
      throw new EblError(
        "stray-full-stop",
        `${strayFullStop(previous, this.text)} (no permission to define ${predicate})`,
      );
    const [isHook, kind, arity] = HOOK.exec(predicate) ?? [];
    if (arity === "4")
      throw new EblError("unsupported-hook", `${predicate} is not supported: define ${kind}_expansion/2`, {
        predicate,
      });
    if (isHook) this.expansion = undefined;
    this.last = written;
    this.warn(this.definitions.overrideImport(module, nameOf(head), arityOf(head)));
    this.warn(this.definitions.begin(written, source.line, !this.unchecked.has("discontiguous")));
  }

  private checkSingletons(clause: Term): void {
    if (!this.theory.options.warn || this.unchecked.has("singleton")) return;
    const names = singletons(clause);
    if (names.length === 0) return;
    const { previous, source, text } = this;
    if (previous && looksLikeBody(previous, source)) this.warn(strayFullStop(previous, text));
    else this.warn(`used only once in this clause: ${names.join(", ")}`);
  }

  private warn(message: string | undefined): void {
    const { file, line } = this.source;
    if (message !== undefined) this.theory.options.warn?.({ message, file, line });
  }

  private solve(goal: Term, module: string): Solution | undefined {
    this.waiting?.store();
    const linked = linkGoal(this.theory, goal, module);
    this.settle();
    return this.theory.solve(linked, { budget: this.budget }).first();
  }

  run(goal: Term, module: string): void {
    const parts = operandsOf(goal, ",");
    const declarations = parts.filter(
      (part) => hasFunctor(part, "dynamic", 1) || hasFunctor(part, "discontiguous", 1),
    );
    const flags = parts.flatMap((part) => (hasFunctor(part, "set_prolog_flag", 2) ? [part] : []));
    if (module !== USER && flags.some(({ arg0, arg1 }) => arg0 === "unknown" && arg1 !== "error"))
      throw new EblError(
        "unsupported-directive",
        "the flag unknown cannot be set for one module: declare the predicates dynamic",
      );
    if (!this.solve(goal, module)) this.warn(`this directive failed: ${showTerm(this.theory, goal)}`);
    // How a module reads its text ends with its file.
    if (
      !this.scope.isDeclared ||
      !flags.some((flag) => flag === goal && SYNTAX_FLAGS.has(flag.arg0 as string))
    )
      this.record(goal, module);
    for (const { arg0 } of declarations as Compound[])
      this.definitions.declare(withStoredNames(this.theory, struct(":", module, arg0), claimName));
  }

  declareTables(specs: Term, module: string): void {
    declareTables(this.theory, struct(":", module, specs));
    this.record(struct("table", specs), module);
  }

  /** Nothing needs loading here, but another Prolog may need the directive. */
  useLibrary(spec: Term, name: string, imports: ImportList): Term[] {
    this.record(struct("use_module", spec), USER);
    // Every module sees the library anyway, unless `user` has a predicate of the same name.
    if (imports.into === USER && imports.wanted === "all") return [];
    return this.scope.importFrom(name, exportsOfLibrary(name), imports);
  }

  private record(goal: Term, module: string): void {
    const { file, line } = this.source;
    this.loaded.items.push({ goal, module, file, line });
  }

  runAfterwards(goal: Term, module: string): void {
    const { source, text } = this;
    this.afterwards.push(() => {
      this.source = source;
      this.blaming(source, text, () => runDirective(this, goal, module));
    });
  }

  /** Does some work that was put off, and places an error in it at the term that it came from. */
  private blaming(source: SourceTerm, text: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      throw locate(this.theory, error, text, source);
    }
  }

  private find(name: string): SourceFile {
    const { readFile } = this.theory.options;
    if (!readFile) {
      const message = `cannot load ${name}: this theory was given no readFile option`;
      throw new EblError("no-read-file", message, { option: "readFile" });
    }
    const found = readFile(name, this.source.file);
    if (!found) throw new EblError("missing-file", `cannot load ${name}: there is no such file`);
    return found;
  }

  consult(name: string, imports: ImportList): Term[] {
    const { theory } = this;
    const { file, text } = this.find(name);
    this.last = undefined;
    const isNew = !isLoaded(theory, file);
    if (isNew) new FileLoader(theory, file, this.budget, imports).load(text);
    const module = moduleTables.read(theory).files.get(file);
    if (module !== undefined)
      return this.scope.importFrom(module, exportsOf(theory, module), imports, !isNew);
    const earlier = this.loaded.files.get(file) ?? USER;
    if (earlier === imports.into || earlier === USER) return [];
    const message = `${file} is no module, and is already loaded into ${earlier}: give it a module declaration`;
    throw new EblError("module-clash", message);
  }

  include(name: string): void {
    const { file, text } = this.find(name);
    if (this.including.has(file)) throw new EblError("include-cycle", `${file} includes itself`);
    this.readAll(text, file);
  }

  beginModule(name: string, exported: readonly Term[]): void {
    this.scope.end();
    this.scope.begin(name, exported, this.file);
    // The first time, this goes through every rule so far, so it had better come before the module's own.
    this.settle();
    this.waiting ??= new WaitingRules(({ written, source, text }) =>
      this.blaming(source, text, () => this.store(written, source.file, source.line)),
    );
  }

  checkStyle(style: Term, isOn: boolean): void {
    if (isOn) this.unchecked.delete(style);
    else this.unchecked.add(style);
  }
}
