import {
  arityOf,
  type Callable,
  type Compound,
  deref,
  hasFunctor,
  indicator,
  isCallable,
  listItems,
  nameOf,
  occurrences,
  operandsOf,
  type ReadOptions,
  readClauses,
  resolve,
  type SourceTerm,
  sourceError,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { unqualified } from "../builtins/check.ts";
import { translateRule } from "../builtins/grammar.ts";
import { declareTables } from "../builtins/predicates.ts";
import type { SourceFile } from "../options.ts";
import { showTerm, syntaxOf } from "../settings.ts";
import type { Budget, Solution } from "../types.ts";
import { Conditions } from "./conditions.ts";
import { FileDefinitions } from "./definitions.ts";
import { type Loading, runDirective } from "./directives.ts";
import { locate } from "./locate.ts";
import { noRuleMatches, translateMatchingRule } from "./matching-rules.ts";
import { isLoaded, recordOf } from "./record.ts";

const UNAPPLIED_HOOKS = new Set(["goal_expansion/2", "goal_expansion/4", "term_expansion/4"]);

function singletons(clause: Term): string[] {
  return [...occurrences([clause])].flatMap(([{ name = "_" }, count]) =>
    count > 1 || name.startsWith("_") ? [] : [name],
  );
}

/** Loads one file, with the files that it includes. */
export class FileLoader implements Loading {
  /** The term in hand. */
  private source!: SourceTerm;
  private readonly including = new Set<string | undefined>();
  private readonly conditions = new Conditions();
  private readonly unchecked = new Set<Term>();
  private readonly afterwards: (() => void)[] = [];
  private readonly definitions: FileDefinitions;
  private lastHead: Callable | undefined = undefined;
  private expands: boolean;
  private text = "";
  private readonly theory: TheoryApi;
  private readonly file: string | undefined;
  private readonly budget: Budget | undefined;

  constructor(theory: TheoryApi, file: string | undefined, budget: Budget | undefined) {
    this.theory = theory;
    this.file = file;
    this.budget = budget;
    this.definitions = new FileDefinitions(theory, file);
    this.expands = this.hasExpansion();
  }

  load(text: string): void {
    const { theory, file } = this;
    if (file !== undefined) recordOf(theory).files.add(file);
    this.readAll(text, file);
    if (this.conditions.isOpen)
      throw sourceError(
        "an :- if has no :- endif, or a :- begin_tests no :- end_tests",
        text,
        text.trimEnd().length,
        file,
      );
    for (const run of this.afterwards) run();
  }

  private readAll(text: string, file: string | undefined): void {
    const syntax: ReadOptions = syntaxOf(this.theory, file);
    this.including.add(file);
    for (const source of readClauses(text, syntax)) {
      const { term } = source;
      if (term === "end_of_file") break;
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
    if (isDirective && this.conditions.handle(term.arg0, (goal) => this.solve(goal) !== undefined))
      return true;
    if (this.conditions.isSkipping) return false;
    const { variables, lines } = this.source;
    if (variables.length > 0 && !isDirective) this.checkSingletons(term);
    if (lines) for (const [literal, line] of lines) recordOf(this.theory).lines.set(literal, line);
    if (this.expands) for (const each of this.expand(term)) this.takeExpanded(each);
    else this.takeExpanded(term);
    return isDirective || this.expands;
  }

  private takeExpanded(term: Term): void {
    if (hasFunctor(term, ":-", 1) || hasFunctor(term, "?-", 1)) runDirective(this, deref(term.arg0));
    else if (hasFunctor(term, "=>", 2)) this.addMatchingRule(term);
    else this.addClause(translateRule(term) ?? term);
  }

  private addMatchingRule({ arg0, arg1 }: Compound): void {
    const { head, clause } = translateMatchingRule(arg0, arg1);
    const { file, line } = this.source;
    if (!this.definitions.has(head)) {
      this.afterwards.unshift(() => this.theory.add(noRuleMatches(head), { file, line }));
    }
    this.addClause(clause);
  }

  private hasExpansion(): boolean {
    return this.theory.predicate("term_expansion", 2)?.kind === "user";
  }

  private expand(term: Term): Term[] {
    const solution = this.solve(struct("term_expansion", term, variable()));
    const expanded = solution ? resolve((solution.goal as Compound).arg1) : term;
    return listItems(expanded) ?? [expanded];
  }

  private addClause(written: Term): void {
    let clause = unqualified(written);
    let head = clause;
    if (hasFunctor(clause, ":-", 2)) {
      head = unqualified(clause.arg0);
      if (head !== clause.arg0) clause = struct(":-", head, clause.arg1);
    }
    const { lastHead } = this;
    const { file, line } = this.source;
    const isNext =
      isCallable(head) &&
      (!lastHead || nameOf(head) !== nameOf(lastHead) || arityOf(head) !== arityOf(lastHead));
    if (isNext) this.beginPredicate(head as Callable);
    recordOf(this.theory).items.push(this.theory.add(clause, { file, line }));
  }

  private beginPredicate(head: Callable): void {
    const key = indicator(head);
    this.lastHead = head;
    if (key === "term_expansion/2") this.expands = true;
    if (!this.definitions.has(head) && UNAPPLIED_HOOKS.has(key))
      this.warn(`${key} is not applied; clauses are loaded as written`);
    const warning = this.definitions.begin(head, this.source.line, !this.unchecked.has("discontiguous"));
    if (warning !== undefined) this.warn(warning);
  }

  private checkSingletons(clause: Term): void {
    if (!this.theory.options.warn || this.unchecked.has("singleton")) return;
    const names = singletons(clause);
    if (names.length > 0) this.warn(`used only once in this clause: ${names.join(", ")}`);
  }

  private warn(message: string): void {
    const { file, line } = this.source;
    this.theory.options.warn?.({ message, file, line });
  }

  private solve(goal: Term): Solution | undefined {
    return this.theory.solve(goal, { budget: this.budget }).first();
  }

  run(goal: Term): void {
    if (!this.solve(goal)) this.warn(`this directive failed: ${showTerm(this.theory, goal)}`);
    this.record(goal);
    for (const part of operandsOf(goal, ",")) {
      if (hasFunctor(part, "dynamic", 1) || hasFunctor(part, "discontiguous", 1))
        this.definitions.declare(part.arg0);
    }
  }

  declareTables(specs: Term): void {
    declareTables(this.theory, specs);
    this.record(struct("table", specs));
  }

  /** Nothing needs loading here, but another Prolog may need the directive. */
  useLibrary(spec: Term): void {
    this.record(struct("use_module", spec));
  }

  private record(goal: Term): void {
    const { file, line } = this.source;
    recordOf(this.theory).items.push({ goal, file, line });
  }

  runAfterwards(goal: Term): void {
    const { source, text } = this;
    this.afterwards.push(() => {
      try {
        this.source = source;
        runDirective(this, goal);
      } catch (error) {
        throw locate(this.theory, error, text, source);
      }
    });
  }

  private find(name: string): SourceFile {
    const { readFile } = this.theory.options;
    if (!readFile) throw new Error(`cannot load ${name}: this theory was given no readFile option`);
    const found = readFile(name, this.source.file);
    if (!found) throw new Error(`cannot load ${name}: there is no such file`);
    return found;
  }

  consult(name: string): void {
    const { file, text } = this.find(name);
    if (!isLoaded(this.theory, file)) new FileLoader(this.theory, file, this.budget).load(text);
    this.expands = this.hasExpansion();
    this.lastHead = undefined;
  }

  include(name: string): void {
    const { file, text } = this.find(name);
    if (this.including.has(file)) throw new Error(`${file} includes itself`);
    this.readAll(text, file);
  }

  beginModule(): void {
    if (this.file !== undefined) recordOf(this.theory).modules.add(this.file);
  }

  checkStyle(style: Term, isOn: boolean): void {
    if (isOn) this.unchecked.delete(style);
    else this.unchecked.add(style);
  }
}
