import { readHeap } from "@ebl/logic/internal";

/** Reading the heap costs more than reading the clock, so it is done only at every so many looks. */
const LOOKS_PER_READING = 256;

/** What explaining a verdict may spend: some time, and half of the memory that is free. */
export class TimeLimit {
  /** The milliseconds that searches have taken, and when the running one began. */
  private used = 0;
  private since: number | undefined;
  private looks = 0;
  private mostBytes: number | undefined;
  private isFull = false;
  private readonly milliseconds: number;

  constructor(milliseconds: number) {
    this.milliseconds = milliseconds;
  }

  get timeLeft(): number {
    return this.milliseconds - this.used - (this.since === undefined ? 0 : performance.now() - this.since);
  }

  get isSpent(): boolean {
    if (++this.looks % LOOKS_PER_READING === 0) {
      const { used, limit } = readHeap();
      this.mostBytes ??= (used + limit) / 2;
      this.isFull ||= used > this.mostBytes;
    }
    return this.isFull || this.timeLeft <= 0;
  }

  /** Counts the work's time. Wording a long proof is not counted, only searching. */
  timed<Result>(work: () => Result): Result {
    if (this.since !== undefined) return work();
    const since = performance.now();
    this.since = since;
    try {
      return work();
    } finally {
      this.used += performance.now() - since;
      this.since = undefined;
    }
  }
}
