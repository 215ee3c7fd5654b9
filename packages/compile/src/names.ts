/** Gives out names that are plain identifiers, each once. */
export class Names {
  readonly #taken: Set<string>;

  constructor(taken: Iterable<string> = []) {
    this.#taken = new Set(taken);
  }

  /** A scope inside this one. */
  inner(): Names {
    return new Names(this.#taken);
  }

  fresh(wish: string): string {
    const plain = wish
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/\W+/g, "_")
      .replace(/^_+|_+$/g, "")
      .slice(0, 48);
    const stem = /^[a-z]/i.test(plain) ? plain : `v${plain}`;
    let name = stem;
    for (let number = 2; this.#taken.has(name); number++)
      name = `${stem}${/\d$/.test(stem) ? "_" : ""}${number}`;
    this.#taken.add(name);
    return name;
  }
}

/** Users' text as part of a comment on one line. Nothing in it can end the comment, or a statement. */
export const commented = (text: string): string =>
  text.replace(/[\p{C}\p{Zl}\p{Zp};]+/gu, " ").replace(/\*(?=\/)|\/(?=\*)/g, "$& ");
