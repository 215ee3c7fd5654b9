/** What IMEX may still spend, in moves of a search or nodes of a check. */
export class Effort {
  exhausted = false;
  /** It ran out, or a share of it did, so something was left undone. */
  cutShort = false;
  private own: number;
  private readonly whole: Effort | undefined;

  constructor(own: number, whole?: Effort) {
    this.own = own;
    this.whole = whole;
  }

  get left(): number {
    return Math.min(this.own, this.whole?.left ?? Infinity);
  }

  /** Whether there was that much left. */
  spend(amount = 1): boolean {
    this.own -= amount;
    if (this.whole?.spend(amount) === false || this.own < 0) {
      this.exhausted = true;
      for (let at: Effort | undefined = this; at !== undefined; at = at.whole) at.cutShort = true;
    }
    return !this.exhausted;
  }

  /** A share for one search, so that no single search can use up everything. */
  share(amount: number): Effort {
    return new Effort(amount, this);
  }
}
