import type { Term } from "@ebl/logic";
import type { TheoryApi } from "./builtin.ts";
import type { Layer } from "./database/layer.ts";
import { ensureRoom } from "./errors.ts";
import type { StoredAnswer } from "./machine/answers.ts";
import { LEFT, NOTE, type Trace } from "./runtime/log.ts";
import type { Clause } from "./types.ts";

/* What a recording tells as it stands. `decode.ts` turns it into a proof. */

/** A proof with fewer steps cannot fill the heap. */
export const STEPS_UNWATCHED = 16_384;
const BYTES_FOR_A_CLAUSE = 32;

/** What is kept of a search to tell how it found one answer. */
export interface Recording {
  readonly theory: TheoryApi;
  readonly layer: Layer;
  /** The goal as it was asked. */
  readonly question: Term;
  readonly trace: Trace;
}

/** The user's clauses in a trace. Undefined if a stored answer stands for some. */
export function clausesIn({ layer, trace: { events, notes } }: Recording): Clause[] | undefined {
  const { numbered } = layer.program;
  if (events.length > STEPS_UNWATCHED) ensureRoom(BYTES_FOR_A_CLAUSE * events.length, "the proof");
  const clauses = new Array<Clause>(events.length);
  let count = 0;
  let notesRead = 0;
  for (let position = 0; position < events.length; position++) {
    const event = events[position];
    if (event < 0 && event !== NOTE) continue;
    const used = (event === NOTE ? notes[notesRead++] : numbered[event]) as Partial<Clause & StoredAnswer>;
    if (used.trace !== undefined) return undefined;
    if (used.origin !== undefined && used.origin !== "library") clauses[count++] = used as Clause;
  }
  if (count < clauses.length) clauses.length = count;
  return clauses;
}

/** Visits each clause of a trace and, as true for left, each branch. Those inside aggregates are left out. */
export function eachChoiceIn({ layer, trace }: Recording, visit: (choice: Clause | boolean) => void): void {
  const { numbered } = layer.program;
  let stored: Set<Trace> | undefined;
  const traces = [trace];
  for (const { events, notes } of traces) {
    let notesRead = 0;
    for (let position = 0; position < events.length; position++) {
      const event = events[position];
      if (event >= 0) visit(numbered[event]);
      else if (event > NOTE) visit(event === LEFT);
      else if (event === NOTE) {
        const used = notes[notesRead++] as Partial<Clause & StoredAnswer>;
        if (used.origin !== undefined) visit(used as Clause);
        if (used.trace === undefined) continue;
        stored ??= new Set();
        if (stored.size < stored.add(used.trace).size) traces.push(used.trace);
      }
    }
  }
}
