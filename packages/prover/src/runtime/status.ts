/*
 * Goals run as ordinary JavaScript calls, so deterministic code makes no frames and no choice points: a choice
 * lives in the locals of the function that made it. A goal that must leave a choice behind, or that finds the
 * stack deep or the fuel spent, returns SUSPENDED instead. Each caller on the way out then moves what it had
 * left to do (`andThen`) and to try (`orElse`) to the heap, and `run` in `trampoline.ts` goes on from there
 * with an empty stack. So FAILED always means the newest choice, wherever it lives.
 *
 * To make a choice: save `boundary`, `trailTop` and `logTop`, and set `boundary` to a new age. If `boundary` is
 * another when the first alternative returns, that alternative cut the choice away.
 */
export const FAILED = 0;
export const PROVED = 1;
export const SUSPENDED = 2;
export type Status = typeof FAILED | typeof PROVED | typeof SUSPENDED;

/** How deep calls may nest before they suspend. */
export const MAX_DEPTH = 250;
