import { argAt, deref, FLOAT, STRING, type Term, type Var } from "@ebl/logic";
import type { Trace } from "./log.ts";
import { COMPOUND, VAR } from "./tags.ts";

/** A call with more subterms than this is not looked up. */
const MAX_PARTS = 40;
/** More children than this get a map. */
const FEW_CHILDREN = 8;
/** The kinds of part that are no tag. A compound's kind is `FUNCTOR` less its arity. */
const CONSTANT = -1;
const FUNCTOR = -2;

/** How a call ended. */
export interface CallResult {
  /** For each of the call's variables, its ground value, or in an array the number of the one it stands for. Undefined if the call failed. */
  readonly values: readonly (Term | [variable: number])[] | undefined;
  readonly trace: Trace | undefined;
  readonly steps: number;
  /** What it cost, with its built-ins, in steps. */
  readonly work: number;
  /** If it left a choice: what came of that. */
  next: CallResult | undefined;
}

/** A node of the trie. The path to a leaf spells a call, part by part in reading order. */
export class CallNode {
  /** It has been called before. Without a `result`, that call is still running, or it left a choice or threw. */
  isKnown = false;
  result: CallResult | undefined = undefined;
  /** If it left a choice, and was seen to run out of answers: no fewer than the steps that all of them take. */
  stepsInAll: number | undefined = undefined;
  private firstChild: CallNode | undefined = undefined;
  private sibling: CallNode | undefined = undefined;
  /** Takes the place of `firstChild`, with a list of siblings for each value. */
  private byValue: Map<unknown, CallNode> | undefined = undefined;
  private readonly kind: number;
  private readonly value: unknown;

  constructor(kind: number, value: unknown) {
    this.kind = kind;
    this.value = value;
  }

  child(kind: number, value: unknown): CallNode {
    let passed = 0;
    let node = this.byValue === undefined ? this.firstChild : this.byValue.get(value);
    for (; node !== undefined; node = node.sibling, passed++) {
      if (node.kind === kind && node.value === value) return node;
    }
    if (passed === FEW_CHILDREN && this.byValue === undefined) this.makeMap();
    return this.adopt(new CallNode(kind, value));
  }

  private makeMap(): void {
    this.byValue = new Map();
    while (this.firstChild !== undefined) {
      const node = this.firstChild;
      this.firstChild = node.sibling;
      this.adopt(node);
    }
  }

  private adopt(node: CallNode): CallNode {
    if (this.byValue === undefined) {
      node.sibling = this.firstChild;
      this.firstChild = node;
    } else {
      node.sibling = this.byValue.get(node.value);
      this.byValue.set(node.value, node);
    }
    return node;
  }
}

/** The small calls that a search has made. Two share a node if they are variants whose variables stand in one order. */
export class CallTable {
  /** The number of calls in it. */
  size = 0;
  /** The variables of the call that was last looked up are the first `variableCount` of these. */
  readonly variables: Var[] = [];
  variableCount = 0;
  /** How many parts of that call were looked at. */
  parts = 0;
  private readonly roots = new Map<object, CallNode>();

  find(predicate: object, args: readonly Term[], arity: number): CallNode | undefined {
    let node = this.roots.get(predicate);
    if (node === undefined) {
      node = new CallNode(CONSTANT, 0);
      this.roots.set(predicate, node);
    }
    this.variableCount = 0;
    this.parts = 0;
    for (let index = 0; index < arity && node !== undefined; index++) node = this.descend(node, args[index]);
    return node;
  }

  private descend(parent: CallNode, source: Term): CallNode | undefined {
    if (++this.parts > MAX_PARTS) return undefined;
    const term = deref(source);
    if (typeof term !== "object") return parent.child(CONSTANT, term);
    if (term.tag === VAR) return parent.child(VAR, this.numberOf(term));
    if (term.tag === COMPOUND) {
      let node: CallNode | undefined = parent.child(FUNCTOR - term.arity, term.name);
      for (let index = 0; index < term.arity && node !== undefined; index++)
        node = this.descend(node, argAt(term, index));
      return node;
    }
    if (term.tag === STRING) return parent.child(STRING, term.value);
    if (term.tag !== FLOAT) return undefined;
    return parent.child(FLOAT, Object.is(term.value, -0) ? "-0" : term.value);
  }

  /** A known variable's number; or, below zero, how many known ones are older than a new one, since `@<` can tell. */
  private numberOf(variable: Var): number {
    const { variables, variableCount } = this;
    let older = 0;
    for (let index = 0; index < variableCount; index++) {
      if (variables[index] === variable) return index;
      if (variables[index].age < variable.age) older++;
    }
    variables[this.variableCount++] = variable;
    return -1 - older;
  }
}
