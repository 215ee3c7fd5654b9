import { MobError } from "../errors.ts";
import type { Example, Rules, Surroundings } from "../method.ts";
import { Matcher } from "../rule-list/match.ts";
import { readRules } from "../rule-list/read.ts";
import {
  isMarker,
  isTooLong,
  listedForm,
  MAX_LETTERS,
  positions,
  samePhones,
  spelling,
} from "../spelling.ts";
import type { Answer, Derivation, Entry, Explanation, Model, PronounceOptions, Reading } from "../types.ts";
import { type Contents, seal } from "./container.ts";
import { type Encoded, encodeMatched, withMatches } from "./corrections.ts";
import { Lexicon } from "./lexicon.ts";
import { type Listing, Listings, sharesOf, storedEntry } from "./listings.ts";
import { type Spelled, Speller } from "./speller.ts";

/** Makes a method's stored rules ready to apply. */
export type OpenRules = (stored: never, surroundings: Surroundings) => Rules;

/** The beam widens with the guesses asked for. */
const MOST_GUESSES = 1000;
/** Where a list of rules applies, a pronunciation has a score only if it is among this many guesses. */
const GUESSES_SCORED = 50;

export function checkGuessCount({ nbest = 1 }: PronounceOptions): void {
  if (!Number.isInteger(nbest) || nbest < 1 || nbest > MOST_GUESSES) {
    throw new MobError(
      "bad-option",
      `the \`nbest\` option must be a whole number from 1 to ${MOST_GUESSES}`,
      { option: "nbest" },
    );
  }
}

/** What a model has unpacked, and shares with those made from it by overrides or lists of rules. */
interface Shared {
  lexicon: Lexicon;
  rules?: Rules;
}

/** What is the same for every method: listed words, letter case, unknown characters and saving. */
export class StoredModel implements Model {
  readonly method: string;
  readonly phones: readonly string[];
  readonly vowels: readonly string[];
  private readonly contents: Contents;
  private readonly open: OpenRules;
  private readonly shared: Shared;
  private readonly listings: Listings;
  private readonly speller: Speller;
  private readonly matcher: Matcher | undefined;
  private readonly phoneCodes: Map<string, number>;
  private bytes: Uint8Array | undefined;

  constructor(contents: Contents, open: OpenRules, bytes?: Uint8Array, original?: StoredModel) {
    const { letters, phones, vowels } = contents.alphabet;
    this.method = contents.method;
    const hasSameLists = original && original.contents.ruleLists === contents.ruleLists;
    this.matcher = hasSameLists
      ? original.matcher
      : contents.ruleLists && new Matcher(contents.ruleLists.flatMap(readRules));
    this.phones = this.matcher
      ? [...new Set([...phones, ...this.matcher.rules.flatMap((rule) => rule.phones)])]
      : phones;
    this.vowels = letters.filter((_, letter) => vowels[letter]);
    this.contents = contents;
    this.open = open;
    this.bytes = bytes;
    this.shared = original?.shared ?? { lexicon: new Lexicon(contents.lexicon) };
    this.listings = new Listings(this.shared.lexicon, contents.aliases, contents.overrides, contents.locale);
    this.speller = new Speller(letters);
    this.phoneCodes = positions(this.phones);
  }

  pronounce(word: string, options: PronounceOptions = {}): Answer {
    checkGuessCount(options);
    return this.answer(word, options, []);
  }

  explain(word: string, { rulesOnly }: Pick<PronounceOptions, "rulesOnly"> = {}): Explanation {
    const answer = this.pronounce(word, { rulesOnly });
    const explanation: Explanation = { ...answer, phones: [], steps: [], score: 0 };
    for (const piece of this.pieces(word)) {
      const whole = piece === this.spelling(word);
      const [said] = (whole ? answer : this.pronounce(piece.normalize("NFC"), { rulesOnly })).readings;
      const { steps, score } = this.derive(this.encode(piece) as Encoded, said?.phones ?? []);
      explanation.steps.push(...steps);
      explanation.phones.push(...steps.flatMap((step) => step.phones));
      explanation.score += score;
    }
    return explanation;
  }

  score(word: string, phones: readonly string[]): number {
    const encoded = this.encode(this.pieces(word).join(""));
    if (!encoded?.letters.length) return -Infinity;
    if (encoded.fixed) {
      const { readings } = this.guess(word, encoded, GUESSES_SCORED);
      return Math.log(readings.find((reading) => samePhones(reading.phones, phones))?.probability ?? 0);
    }
    const codes = this.encodePhones(phones);
    return codes ? this.rules.score(encoded.letters, codes) : -Infinity;
  }

  lists(word: string, options?: { overrides?: boolean }): boolean {
    const listed = listedForm(word);
    if (options?.overrides) return this.listings.find(listed) !== undefined;
    return [listed, ...this.listings.inLowerCase(listed)].some(
      (form) => this.listings.trained(form).length > 0,
    );
  }

  *entries(): Generator<Entry> {
    yield* this.shared.lexicon.entries(() => true);
    yield* this.contents.aliases.map(storedEntry);
  }

  overrides(): Entry[] {
    return this.contents.overrides.map(storedEntry);
  }

  withOverrides(entries: Iterable<Entry>): Model {
    const added = Array.from(entries, storedEntry);
    const words = new Set(added.map((entry) => entry.word));
    const overrides = [...this.contents.overrides.filter((entry) => !words.has(entry.word)), ...added];
    return this.changed({ overrides });
  }

  withRules(list: string): Model {
    return this.changed({ ruleLists: [...(this.contents.ruleLists ?? []), list] });
  }

  save(): Uint8Array {
    this.bytes ??= seal(this.contents);
    return this.bytes;
  }

  private changed(changes: Partial<Contents>): Model {
    return new StoredModel({ ...this.contents, ...changes }, this.open, undefined, this);
  }

  /** Opened on first use, since a listed word needs no rules. */
  private get rules(): Rules {
    const { rules, alphabet } = this.contents;
    this.shared.rules ??= this.open(rules as never, { alphabet, examples: () => this.examples() });
    return this.shared.rules;
  }

  /** `within` holds the words whose aliases are being read out, so that a circle of aliases ends. */
  private answer(word: string, options: PronounceOptions, within: string[]): Answer {
    const listed = listedForm(word);
    const lookUp = !options.rulesOnly && (within.length === 0 || !within.includes(listed.toLowerCase()));
    const listing = lookUp && this.listings.find(listed);
    if (listing) return this.readOut(word, listing, [...within, listed.toLowerCase()]);

    const text = spelling(listed, this.contents.locale);
    const encoded = !isTooLong(text) && this.encode(text);
    if (encoded && encoded.letters.length > 0) return this.guess(word, encoded, options.nbest ?? 1);

    const spelled = this.respell(text);
    if (!spelled)
      return { word, readings: [], unsaid: [], error: `longer than the limit of ${MAX_LETTERS} letters` };
    const { pieces, unsaid } = spelled;
    if (pieces.length === 0) return { word, readings: [], unsaid, error: "no letter that the model knows" };
    return this.join(word, pieces, options, within, unsaid);
  }

  private guess(word: string, { letters, fixed, confidence }: Encoded, count: number): Answer {
    const guesses = this.rules.guess(letters, count, fixed);
    const readings = guesses.map(
      ({ phones, probability }): Reading => ({
        phones: phones.map((phone) => this.phones[phone]),
        probability: probability * confidence,
        origin: "rules",
      }),
    );
    const { unsaid } = guesses[0];
    return { word, readings, unsaid: unsaid ? [...new Set(unsaid)] : [] };
  }

  private readOut(word: string, { origin, entries }: Listing, within: string[]): Answer {
    const unsaid: string[] = [];
    const shares = sharesOf(entries);
    const readings = entries.map(({ phones, alias }, i): Reading => {
      const reading = { phones: [...phones], probability: shares[i], origin };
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

  private spelling(word: string): string {
    return spelling(listedForm(word), this.contents.locale);
  }

  /** A spelling as the rules see it, unless it has a letter that neither they nor a list of rules know. */
  private encode(text: string): Encoded | undefined {
    const matches = this.matcher?.match(text);
    if (matches) return encodeMatched(text, matches, this.speller, this.phoneCodes);
    const letters = this.speller.encode(text);
    return letters && { letters, confidence: 1 };
  }

  private respell(text: string): Spelled | undefined {
    return isTooLong(text) ? undefined : this.speller.respell(text, this.matcher?.match(text));
  }

  /** The parts of a word that the rules can be applied to. */
  private pieces(word: string): string[] {
    // Respelling changes the contexts, so a listed rule that said an unknown letter may no longer apply.
    const parts = (text: string): string[] =>
      this.respell(text)?.pieces.flatMap((piece) => (this.encode(piece) ? piece : parts(piece))) ?? [];
    return parts(this.spelling(word));
  }

  /** How the rules arrive at some phones if they can, and otherwise at their own guess. */
  private derive({ letters, fixed, matches }: Encoded, phones: readonly string[]): Derivation {
    const { rules } = this;
    const guess = (): number[] => rules.guess(letters, 1, fixed)[0].phones;
    const codes = this.encodePhones(phones);
    const learned = codes && !(fixed && samePhones(codes, guess())) && rules.explain(letters, codes);
    if (learned) return learned;
    const derivation = rules.explain(letters, guess(), fixed) as Derivation;
    return matches ? withMatches(derivation, matches) : derivation;
  }

  private encodePhones(phones: readonly string[]): number[] | undefined {
    const codes = phones.map((phone) => this.phoneCodes.get(phone));
    return codes.every((code) => code !== undefined) ? codes : undefined;
  }

  private *examples(): Generator<Example> {
    for (const entry of this.shared.lexicon.entries((word) => !isMarker(word))) {
      const letters = this.speller.encode(spelling(entry.word, this.contents.locale));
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
