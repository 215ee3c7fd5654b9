import { MobError } from "../errors.ts";
import type { Example, Rules, Surroundings } from "../method.ts";
import { isMarker, isTooLong, listedForm, MAX_LETTERS, positions, spelling } from "../spelling.ts";
import type { Answer, Derivation, Entry, Explanation, Model, PronounceOptions, Reading } from "../types.ts";
import { type Contents, seal } from "./container.ts";
import { Lexicon } from "./lexicon.ts";
import { type Listing, Listings, storedEntry } from "./listings.ts";
import { Speller } from "./speller.ts";

/** Makes a method's stored rules ready to apply. */
export type Opener = (stored: never, surroundings: Surroundings) => Rules;

/** The beam widens with the guesses asked for. */
const MOST_GUESSES = 1000;

export function checkGuessCount({ nbest = 1 }: PronounceOptions): void {
  if (!Number.isInteger(nbest) || nbest < 1 || nbest > MOST_GUESSES) {
    throw new MobError(
      "bad-option",
      `the \`nbest\` option must be a whole number from 1 to ${MOST_GUESSES}`,
      { option: "nbest" },
    );
  }
}

/** What is the same for every method: listed words, letter case, unknown characters and saving. */
export class StoredModel implements Model {
  readonly method: string;
  readonly phones: readonly string[];
  readonly vowels: readonly string[];
  private readonly contents: Contents;
  private readonly open: Opener;
  private readonly lexicon: Lexicon;
  private readonly listings: Listings;
  private readonly speller: Speller;
  private readonly phoneCodes: Map<string, number>;
  private bytes: Uint8Array | undefined;
  private opened: Rules | undefined;

  constructor(contents: Contents, open: Opener, bytes?: Uint8Array) {
    const { letters, phones, vowels } = contents.alphabet;
    this.method = contents.method;
    this.phones = phones;
    this.vowels = letters.filter((_, letter) => vowels[letter]);
    this.contents = contents;
    this.open = open;
    this.bytes = bytes;
    this.lexicon = new Lexicon(contents.lexicon);
    this.listings = new Listings(this.lexicon, contents.aliases, contents.overrides);
    this.speller = new Speller(letters);
    this.phoneCodes = positions(phones);
  }

  pronounce(word: string, options: PronounceOptions = {}): Answer {
    checkGuessCount(options);
    return this.answer(word, options, []);
  }

  explain(word: string, { rulesOnly }: Pick<PronounceOptions, "rulesOnly"> = {}): Explanation {
    const answer = this.pronounce(word, { rulesOnly });
    const explanation: Explanation = { ...answer, phones: [], steps: [], score: 0 };
    for (const piece of this.pieces(word)) {
      const letters = this.speller.encode(piece) ?? [];
      const whole = piece === spelling(listedForm(word));
      const [said] = (whole ? answer : this.pronounce(piece.normalize("NFC"), { rulesOnly })).readings;
      const { steps, score } = this.derive(letters, said?.phones ?? []);
      explanation.steps.push(...steps);
      explanation.phones.push(...steps.flatMap((step) => step.phones));
      explanation.score += score;
    }
    return explanation;
  }

  score(word: string, phones: readonly string[]): number {
    const letters = this.speller.encode(this.pieces(word).join(""));
    const codes = this.encodePhones(phones);
    return letters?.length && codes ? this.rules.score(letters, codes) : -Infinity;
  }

  lists(word: string, options?: { overrides?: boolean }): boolean {
    const listed = listedForm(word);
    if (options?.overrides) return this.listings.find(listed) !== undefined;
    return [listed, listed.toLowerCase()].some((form) => this.listings.trained(form).length > 0);
  }

  *entries(): Generator<Entry> {
    yield* this.lexicon.entries(() => true);
    yield* this.contents.aliases.map(storedEntry);
  }

  overrides(): Entry[] {
    return this.contents.overrides.map(storedEntry);
  }

  withOverrides(entries: Iterable<Entry>): Model {
    const added = Array.from(entries, storedEntry);
    const words = new Set(added.map((entry) => entry.word));
    const overrides = [...this.contents.overrides.filter((entry) => !words.has(entry.word)), ...added];
    const model = new StoredModel({ ...this.contents, overrides }, this.open);
    model.opened = this.opened;
    return model;
  }

  save(): Uint8Array {
    this.bytes ??= seal(this.contents);
    return this.bytes;
  }

  /** Opened on first use, since a listed word needs no rules. */
  private get rules(): Rules {
    const { rules, alphabet } = this.contents;
    this.opened ??= this.open(rules as never, { alphabet, examples: () => this.examples() });
    return this.opened;
  }

  /** `within` holds the words whose aliases are being read out, so that a circle of aliases ends. */
  private answer(word: string, options: PronounceOptions, within: string[]): Answer {
    const listed = listedForm(word);
    const lookUp = !options.rulesOnly && !within.includes(listed.toLowerCase());
    const listing = lookUp && this.listings.find(listed);
    if (listing) return this.readOut(word, listing, [...within, listed.toLowerCase()]);

    const text = spelling(listed);
    const letters = !isTooLong(text) && this.speller.encode(text);
    if (letters && letters.length > 0) return this.guess(word, letters, options.nbest ?? 1);

    const spelled = this.speller.respell(text);
    if (!spelled)
      return { word, readings: [], unsaid: [], error: `longer than the limit of ${MAX_LETTERS} letters` };
    const { pieces, unsaid } = spelled;
    if (pieces.length === 0) return { word, readings: [], unsaid, error: "no letter that the model knows" };
    return this.join(word, pieces, options, within, unsaid);
  }

  private guess(word: string, letters: number[], count: number): Answer {
    const guesses = this.rules.guess(letters, count);
    const readings = guesses.map(
      ({ phones, probability }): Reading => ({
        phones: phones.map((phone) => this.phones[phone]),
        probability,
        origin: "rules",
      }),
    );
    const { unsaid } = guesses[0];
    return { word, readings, unsaid: unsaid ? [...new Set(unsaid)] : [] };
  }

  private readOut(word: string, { origin, entries }: Listing, within: string[]): Answer {
    const unsaid: string[] = [];
    const readings = entries.map(({ phones, alias }): Reading => {
      const reading = { phones: [...phones], probability: 1 / entries.length, origin };
      if (alias === undefined) return reading;
      if (phones.length > 0) return { ...reading, alias };
      const said = this.join(alias, listedForm(alias).split(" "), {}, within, []);
      const [best] = said.readings;
      unsaid.push(...said.unsaid);
      const sure = best.origin === "rules" ? best.probability : 1;
      return { phones: best.phones, probability: reading.probability * sure, origin, alias };
    });
    return { word, readings, unsaid };
  }

  /** Says the pieces of a word one after another. */
  private join(
    word: string,
    pieces: string[],
    options: PronounceOptions,
    within: string[],
    unsaid: string[],
  ): Answer {
    const answers = pieces.map((piece) => this.answer(piece, options, within));
    const left = [...new Set([...unsaid, ...answers.flatMap((answer) => answer.unsaid)])];
    const sayable = answers.map((answer) => answer.readings).filter((readings) => readings.length > 0);
    const [first = [{ phones: [], probability: 0, origin: "rules" as const }], ...rest] = sayable;
    const readings = rest.reduce((before, after) => followedBy(before, after, options.nbest ?? 1), first);
    return { word, readings, unsaid: left };
  }

  /** The parts of a word that the rules can be applied to. */
  private pieces(word: string): string[] {
    return this.speller.respell(spelling(listedForm(word)))?.pieces ?? [];
  }

  private derive(letters: number[], phones: readonly string[]): Derivation {
    const codes = this.encodePhones(phones);
    const derivation = codes && this.rules.explain(letters, codes);
    return derivation ?? (this.rules.explain(letters, this.rules.guess(letters, 1)[0].phones) as Derivation);
  }

  private encodePhones(phones: readonly string[]): number[] | undefined {
    const codes = phones.map((phone) => this.phoneCodes.get(phone));
    return codes.every((code) => code !== undefined) ? codes : undefined;
  }

  private *examples(): Generator<Example> {
    for (const entry of this.lexicon.entries((word) => !isMarker(word))) {
      const letters = this.speller.encode(spelling(entry.word));
      const phones = this.encodePhones(entry.phones);
      if (letters && phones) yield { word: entry.word, letters, phones };
    }
  }
}

/** The likeliest ways to say one piece and then another. No entry lists the whole, so each is a guess. */
function followedBy(before: Reading[], after: Reading[], count: number): Reading[] {
  const joined = before.flatMap((a) =>
    after.map(
      (b): Reading => ({
        phones: [...a.phones, ...b.phones],
        probability: a.probability * b.probability,
        origin: "rules",
      }),
    ),
  );
  return joined.sort((a, b) => b.probability - a.probability).slice(0, count);
}
