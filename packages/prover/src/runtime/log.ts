import { ensureRoom } from "../errors.ts";

/*
 * The proof log: the choices that led to the present state, and nothing that a replay can work out.
 *
 *   a call of a predicate with clauses   the clause's number; or NOTE, with a clause that has none or a stored answer
 *   a construct with branches            LEFT or RIGHT; after a RIGHT of catch/3, NOTE with the ball
 *   a pure built-in with many answers    NOTE less the times it was asked; or, if that was often, NOTE
 *   any other built-in that is not pure  NOTE, with its outcome
 *   an aggregate                         NOTE, with its outcome and a trace of each solution
 *   a value observed by a pure built-in  NOTE, with the value
 *   a call that the search remembers     NOTE, with its `Trace`. Readers see that trace's events in its place
 */
export const LEFT = -1;
export const RIGHT = -2;
export const NOTE = -3;

const BYTES_TO_READ_AN_EVENT = 16;
const EVENTS_UNWATCHED = 65_536;

/** A part of a log that outlives backtracking. */
export class Trace {
  #events: ArrayLike<number>;
  #notes: readonly unknown[];
  #isFlat = true;
  /** The number of events, with those of the traces inside it. */
  readonly size: number;

  constructor(events: ArrayLike<number>, notes: readonly unknown[]) {
    this.#events = events;
    this.#notes = notes;
    let size = events.length;
    for (let index = 0; index < notes.length; index++) {
      const note = notes[index];
      if (!(note instanceof Trace)) continue;
      size += note.size - 1;
      this.#isFlat = false;
    }
    this.size = size;
  }

  /** As it was made, with the traces inside it as notes. */
  get parts(): [events: ArrayLike<number>, notes: readonly unknown[]] {
    return [this.#events, this.#notes];
  }

  get events(): ArrayLike<number> {
    if (!this.#isFlat) this.#flatten();
    return this.#events;
  }

  get notes(): readonly unknown[] {
    if (!this.#isFlat) this.#flatten();
    return this.#notes;
  }

  #flatten(): void {
    if (this.size > EVENTS_UNWATCHED) ensureRoom(BYTES_TO_READ_AN_EVENT * this.size, "the proof");
    const events = new Int32Array(this.size);
    const notes = [];
    let size = 0;
    const open = [{ trace: this as Trace, position: 0, notesRead: 0 }];
    for (let reading = open.at(-1); reading !== undefined; reading = open.at(-1)) {
      const { trace } = reading;
      if (reading.position === trace.#events.length) {
        open.pop();
        continue;
      }
      const event = trace.#events[reading.position++];
      const note = event === NOTE ? trace.#notes[reading.notesRead++] : undefined;
      if (note instanceof Trace) {
        open.push({ trace: note, position: 0, notesRead: 0 });
        continue;
      }
      events[size++] = event;
      if (event === NOTE) notes.push(note);
    }
    this.#events = events;
    this.#notes = notes;
    this.#isFlat = true;
  }
}

/** Takes the place of one event in a log, and so shows that the log is as it was up to there. */
class Milestone extends Trace {
  /** Where `prefix` starts, or -1 once it is out of date. */
  start = -1;
  /** The events from `start` up to this one. */
  prefix: Trace | undefined = undefined;
}

const joined = (first: Trace | undefined, second: Trace): Trace =>
  first === undefined ? second : new Trace([NOTE, NOTE], [first, second]);

interface Note {
  readonly position: number;
  value: unknown;
  readonly previous: Note | undefined;
}

/** Making a typed array costs more than copying this many events one by one. */
const SHORT_TRACE = 256;
const BETWEEN_MILESTONES = 64;
const NO_NOTES: unknown[] = [];
const FIRST_CAPACITY = 4096;
export const NO_EVENTS = new Int32Array(0);

/** Backtracking only resets `logTop`. Notes past it are dropped when the next one is made. */
export class Log {
  events = NO_EVENTS;
  logTop = 0;
  private lastNote: Note | undefined = undefined;

  record(event: number): void {
    if (this.logTop === this.events.length) this.growLog();
    this.events[this.logTop++] = event;
  }

  note(value: unknown): void {
    let previous = this.lastNote;
    while (previous !== undefined && previous.position >= this.logTop) previous = previous.previous;
    this.lastNote = { position: this.logTop, value, previous };
    this.record(NOTE);
  }

  /** Replaces the value of a note. Traces that were taken earlier keep the old one. */
  revise(position: number, value: unknown): void {
    let note = this.lastNote;
    for (; note !== undefined && note.position > position; note = note.previous) {
      if (note.value instanceof Milestone) note.value.start = -1;
    }
    if (note?.position === position) note.value = value;
  }

  traceFrom(start: number): Trace {
    const { events, logTop } = this;
    const length = logTop - start;
    let count = 0;
    let newest = this.lastNote;
    while (newest !== undefined && newest.position >= logTop) newest = newest.previous;
    for (let note = newest; note !== undefined && note.position >= start; note = note.previous) {
      if (events[note.position] === NOTE) count++;
    }
    const notes = count === 0 ? NO_NOTES : new Array<unknown>(count);
    for (let note = newest as Note; count > 0; note = note.previous as Note) {
      if (events[note.position] === NOTE) notes[--count] = note.value;
    }
    if (length > SHORT_TRACE) return new Trace(events.slice(start, logTop), notes);
    const copy = new Array<number>(length);
    for (let index = 0; index < length; index++) copy[index] = events[start + index];
    return new Trace(copy, notes);
  }

  /**
   * `traceFrom` for one of many solutions, which shares what it has in common with those before. Copies would take
   * quadratic time and memory under a recursive generator. Also gives the number of events that were copied.
   */
  sharedTraceFrom(start: number): [trace: Trace, copied: number] {
    while (this.lastNote !== undefined && this.lastNote.position >= this.logTop)
      this.lastNote = this.lastNote.previous;
    let prefix: Trace | undefined;
    let from = start;
    for (let note = this.lastNote; note !== undefined && note.position >= from; note = note.previous) {
      const { value, position } = note;
      if (value instanceof Milestone && value.start === start && this.events[position] === NOTE)
        [prefix, from] = [value.prefix, position + 1];
    }
    const copied = this.logTop - from;
    const rest = this.traceFrom(from);
    if (copied <= BETWEEN_MILESTONES) return [joined(prefix, rest), copied];
    const [events, notes] = rest.parts;
    this.logTop = from;
    for (let index = 0, read = 0; index < events.length; index++) {
      const event = events[index];
      if (this.logTop - from < BETWEEN_MILESTONES) {
        if (event === NOTE) this.note(notes[read++]);
        else this.record(event);
        continue;
      }
      const milestone = new Milestone([event], event === NOTE ? [notes[read++]] : NO_NOTES);
      this.note(milestone);
      prefix = joined(prefix, this.traceFrom(from));
      Object.assign(milestone, { start, prefix });
      from = this.logTop;
    }
    return [joined(prefix, this.traceFrom(from)), copied];
  }

  growLog(): void {
    const events = new Int32Array(Math.max(FIRST_CAPACITY, 2 * this.events.length));
    events.set(this.events);
    this.events = events;
  }
}

export class TraceReader {
  private position = 0;
  private notesRead = 0;
  private readonly events: ArrayLike<number>;
  private readonly notes: readonly unknown[];

  constructor({ events, notes }: Trace) {
    this.events = events;
    this.notes = notes;
  }

  event(): number {
    return this.events[this.position++];
  }

  get hasNotes(): boolean {
    return this.notesRead < this.notes.length;
  }

  peek(): number {
    return this.events[this.position];
  }

  /** The value of a NOTE that has just been read. */
  value<Value>(): Value {
    return this.notes[this.notesRead++] as Value;
  }

  note<Value>(): Value {
    this.position++;
    return this.value();
  }
}
