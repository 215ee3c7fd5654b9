import { argAt, type Compound, deref, identical, isCompound, RATIONAL, type Term } from "@ebl/logic";
import { COMPOUND, isSameConstant, VAR } from "../runtime/tags.ts";
import { ALIVE, isVisible, type StoredClause, UNNUMBERED } from "./stored-clause.ts";

/** Calls hold on to cells, so a list is never cut: it grows at its ends, or is made anew. */
export interface Cell {
  readonly clause: StoredClause;
  next: Cell | undefined;
}

/** A list this short is scanned. */
export const SHORT = 8;
/** How far inside an argument an index can look. */
const MAX_NESTING = 4;
/** A path is the argument numbers from the head down to a subterm, from 1, as digits in this base. */
const BASE = 256;

type Key = string | number | bigint;

/** Terms that unify have the same key, unless one has none. Terms that do not may share one. */
function keyOf(term: Term): Key | undefined {
  if (typeof term !== "object") return term;
  if (term.tag === VAR) return undefined;
  if (term.tag === COMPOUND) return term.name;
  return term.tag === RATIONAL ? term.numerator : term.value;
}

function subtermAt(head: Term, path: number): Term | undefined {
  const parent = path < BASE ? head : subtermAt(head, Math.floor(path / BASE));
  const index = (path % BASE) - 1;
  if (parent === undefined || !isCompound(parent) || index >= parent.arity) return undefined;
  return deref(argAt(parent, index));
}

/** The clauses of a list by their key at one path. */
class Index {
  private readonly buckets = new Map<Key, ClauseList>();
  /** The clauses with a variable there, which are in every bucket too. */
  private readonly open = new ClauseList();
  /** Rules tend to ask about one case again and again. */
  private lastKey: Key | undefined = undefined;
  private lastBucket;
  private size = 0;
  /** Set once the open clauses would take more room than the index is worth. */
  abandoned = false;
  readonly path: number;
  /** The same list's next index. */
  readonly next: Index | undefined;

  constructor(path: number, next: Index | undefined) {
    this.path = path;
    this.next = next;
    this.lastBucket = this.open;
  }

  find(key: Key): ClauseList {
    if (!isSameConstant(key, this.lastKey as Term)) {
      this.lastKey = key;
      this.lastBucket = this.buckets.get(key) ?? this.open;
    }
    return this.lastBucket;
  }

  add(clause: StoredClause, atFront: boolean): void {
    this.abandoned ||= this.open.size * this.buckets.size > 16 * ++this.size;
    if (this.abandoned) return;
    const key = this.keyIn(clause);
    if (key === undefined) {
      for (const bucket of [this.open, ...this.buckets.values()]) bucket.add(clause, atFront);
      return;
    }
    let bucket = this.buckets.get(key);
    if (bucket === undefined) {
      bucket = new ClauseList();
      if (this.open.size > 0) for (const open of this.open.toArray()) bucket.add(open, false);
      this.buckets.set(key, bucket);
      this.lastKey = undefined;
    }
    bucket.add(clause, atFront);
  }

  remove(clause: StoredClause): void {
    if (this.abandoned) return;
    const key = this.keyIn(clause);
    const buckets = key === undefined ? [this.open, ...this.buckets.values()] : [this.find(key)];
    for (const bucket of buckets) bucket.remove(clause);
    if (key !== undefined && buckets[0].size === 0) this.buckets.delete(key);
    this.lastKey = undefined;
  }

  private keyIn(clause: StoredClause): Key | undefined {
    const subterm = subtermAt(clause.head, this.path);
    return subterm === undefined ? undefined : keyOf(subterm);
  }
}

/**
 * Clauses in order. A long list builds an index for whichever argument a call binds; each bucket is such a list
 * again, so a call narrows by one bound argument after another, and inside compound ones, until few are left.
 */
export class ClauseList {
  first: Cell | undefined = undefined;
  /** The number of living clauses. */
  size = 0;
  /** The head and the number of the only clause, if there is just one. They save a look-up two trips to memory. */
  onlyHead: Term | undefined = undefined;
  onlyId = UNNUMBERED;
  private firstIndex: Index | undefined = undefined;
  private last: Cell | undefined = undefined;
  private dead = 0;

  add(clause: StoredClause, atFront: boolean): void {
    this.link(clause, atFront);
    this.size++;
    this.noteOnly();
    for (let index = this.firstIndex; index !== undefined; index = index.next) index.add(clause, atFront);
  }

  /** Takes note that a clause of this list has died. */
  remove(clause: StoredClause): void {
    this.size--;
    this.dead++;
    for (let index = this.firstIndex; index !== undefined; index = index.next) index.remove(clause);
    while (this.first !== undefined && this.first.clause.died !== ALIVE) {
      this.first = this.first.next;
      this.dead--;
    }
    this.noteOnly();
    if (this.dead <= this.size) return;
    const living = this.toArray();
    this.first = undefined;
    this.dead = 0;
    for (const survivor of living) this.link(survivor, false);
  }

  clear(): void {
    this.first = this.last = this.firstIndex = undefined;
    this.size = this.dead = 0;
    this.noteOnly();
  }

  toArray(): StoredClause[] {
    return livingFrom(this.first);
  }

  /** A list that holds every clause whose head may match these arguments, which are dereferenced. */
  select(args: readonly Term[], arity: number): Cell | undefined {
    let list: ClauseList = this;
    for (let index = 0; index < arity && index + 1 < BASE && list.size > SHORT; index++) {
      list = list.narrow(args[index], index + 1, 1);
    }
    return list.first;
  }

  /** The clauses that may match a term at a path. */
  narrow(term: Term, path: number, nesting: number): ClauseList {
    const key = keyOf(term);
    if (key === undefined) return this;
    const list = this.withKey(key, path);
    return list !== this && list.size > SHORT && isCompound(term) && nesting < MAX_NESTING
      ? list.narrowInside(term, path, nesting)
      : list;
  }

  withKey(key: Key, path: number): ClauseList {
    const index = this.indexAt(path);
    return index.abandoned ? this : index.find(key);
  }

  private narrowInside(term: Compound, path: number, nesting: number): ClauseList {
    let list: ClauseList = this;
    const arity = Math.min(term.arity, BASE - 1);
    for (let arg = 0; arg < arity && list.size > SHORT; arg++) {
      list = list.narrow(deref(argAt(term, arg)), path * BASE + arg + 1, nesting + 1);
    }
    return list;
  }

  private noteOnly(): void {
    const only = this.size === 1 ? this.first?.clause : undefined;
    this.onlyHead = only?.head;
    this.onlyId = only?.id ?? UNNUMBERED;
  }

  private indexAt(path: number): Index {
    for (let index = this.firstIndex; index !== undefined; index = index.next)
      if (index.path === path) return index;
    return this.addIndex(path);
  }

  private addIndex(path: number): Index {
    const index = new Index(path, this.firstIndex);
    for (const clause of this.toArray()) index.add(clause, false);
    this.firstIndex = index;
    return index;
  }

  private link(clause: StoredClause, atFront: boolean): void {
    const cell = { clause, next: atFront ? this.first : undefined };
    if (this.first === undefined) this.first = this.last = cell;
    else if (atFront) this.first = cell;
    else this.last = (this.last as Cell).next = cell;
  }
}

export function livingFrom(first: Cell | undefined): StoredClause[] {
  const clauses = [];
  for (let cell = first; cell !== undefined; cell = cell.next) {
    if (cell.clause.died === ALIVE) clauses.push(cell.clause);
  }
  return clauses;
}

/** Whether two terms differ at the top. The second is dereferenced. */
export function clashes(pattern: Term, term: Term): boolean {
  if (typeof term !== "object") {
    return typeof pattern === "object" ? pattern.tag !== VAR : !isSameConstant(pattern, term);
  }
  if (term.tag === VAR) return false;
  if (typeof pattern !== "object") return true;
  if (pattern.tag !== COMPOUND) return pattern.tag !== VAR && !identical(pattern, term);
  return term.tag !== COMPOUND || pattern.name !== term.name || pattern.arity !== term.arity;
}

/** The first cell from here on that a call may use. Looking ahead with this saves most choice points. */
export function candidate(
  from: Cell | undefined,
  args: readonly Term[],
  generation: number,
): Cell | undefined {
  for (let cell = from; cell !== undefined; cell = cell.next) {
    const { clause } = cell;
    if (clause.selective) {
      const head = clause.head as Compound;
      if (clashes(head.arg0, args[0])) continue;
      if (head.arity > 1 && clashes(head.arg1, args[1])) continue;
      if (head.arity > 2 && clashes(head.arg2, args[2])) continue;
    }
    if (isVisible(clause, generation)) return cell;
  }
  return undefined;
}
