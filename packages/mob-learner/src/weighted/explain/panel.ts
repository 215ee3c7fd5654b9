import type { Witness } from "./witnesses.ts";

/** The witnesses for one letter. Its rivals have the same contexts, so who is in each is worked out once. */
export class Panel {
  /** By direction, and then by context. */
  private readonly found = [new Map<number, Witness[]>(), new Map<number, Witness[]>()];
  readonly all: readonly Witness[];

  constructor(all: readonly Witness[]) {
    this.all = all;
  }

  inContext(direction: number, template: number, context: number): Witness[] {
    const witnesses =
      this.found[direction].get(context) ??
      this.all.filter(({ views }) => views[direction].contexts[template] === context);
    this.found[direction].set(context, witnesses);
    return witnesses;
  }
}
