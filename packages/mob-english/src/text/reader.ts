import { type Answer, type Homographs, segments } from "@ebl/mob-learner/apply";
import { expansionsFor } from "../normalize/english.ts";
import { readPhones } from "../phones/read.ts";
import { demoted, withOnePrimary } from "../phones/stress.ts";
import { ALSO_WORDS } from "../words/capitals.ts";
import { CORRECTIONS } from "../words/corrections.ts";
import { OverrideFinder } from "./overrides.ts";
import { type Span, Spans } from "./spans.ts";
import type { Piece, TextModel, TextOptions, Word } from "./types.ts";

const REMEMBERED_WORDS = 20_000;
const NO_WORDS: readonly Word[] = [];

const IN_WORD = String.raw`[^\s!-/:-@[-\x60{-~«»‐-‧]`;
/** A run of anything but spaces and punctuation, with its inner apostrophes and hyphens; or one mark. */
const RUN = new RegExp(String.raw`(${IN_WORD}+(?:['’-]${IN_WORD}+){0,8})|\.{3}|-{2,3}|\S`, "g");
const PLAIN = /^[A-Za-z]+(?:['’][A-Za-z]+)*$/;
/** What is not said, and is no loss. */
export const isPunctuation = (text: string): boolean =>
  /^[!"(),.:;?-]$/.test(text) || /^[\p{P}\p{Cf}\p{Cc}`^|~<>]+$/u.test(text);
/** Prefixes that are said otherwise as words, and a word that sounds as they do. */
const PREFIXES = new Map([
  ["re", "ree"],
  ["de", "dee"],
]);

function wordFor(answer: Answer): Word {
  const key = answer.word.toLowerCase().replace("’", "'");
  return { answer, key, isHomograph: false, typed: undefined, pause: false, forms: new Map() };
}

/** Whether a word stands in a clause that is all in capitals, as a headline is. */
function isShouted(text: string, start: number, end: number): boolean {
  const before = /[^.!?:"“\n]*$/.exec(text.slice(Math.max(0, start - 20), start))?.[0] ?? "";
  const after = /^[^.!?"”\n]*/.exec(text.slice(end, end + 20))?.[0] ?? "";
  return /[A-Z]/.test(before + after) && !/[a-z]/.test(before + after);
}

/** Cuts texts into pieces, and finds what a model says for each. It remembers words, since text repeats them. */
export class TextReader {
  readonly model: TextModel;
  private readonly words = new Map<string, Word>();
  private readonly homographForms = new Map<string, Word["forms"]>();
  private finder: OverrideFinder | undefined;

  constructor(model: TextModel) {
    this.model = model;
  }

  read(text: string, options: TextOptions): Piece[] {
    const isEnglish = options.numbers ?? true;
    const spans = new Spans(text);
    spans.addMarks();
    this.finder ??= new OverrideFinder(this.model.overrides?.() ?? []);
    spans.addOverrides(this.finder.find(text));
    if (options.normalize) spans.addExpansions(options.normalize, "own");
    if (isEnglish) {
      const plain = text.replace(/[\u00a0\u2007\u2009\u202f‐‑‒]/g, (sign) =>
        sign === "‒" ? "–" : /\s/.test(sign) ? " " : "-",
      );
      spans.addExpansions(expansionsFor(plain), "english", plain);
    }

    const pieces: Piece[] = [];
    let from = 0;
    for (const span of spans.inOrder()) {
      this.addPlain(text.slice(from, span.start), from, isEnglish, pieces);
      pieces.push({
        text: text.slice(span.start, span.end),
        start: span.start,
        words: this.wordsOf(span, options),
      });
      from = span.end;
    }
    this.addPlain(text.slice(from), from, isEnglish, pieces);
    for (const piece of pieces)
      if (piece.words.length === 1) this.fitToSentence(piece, text, isEnglish, options.homographs);
    return pieces;
  }

  private word(text: string): Word {
    let word = this.words.get(text);
    if (word) return word;
    if (this.words.size >= REMEMBERED_WORDS) this.words.clear();
    // A slice would keep all of its text in memory.
    const own = text.length > 12 ? Array.from(text).join("") : text;
    word = wordFor(this.model.pronounce(own));
    const isOverridden = word.answer.readings[0]?.origin === "override";
    word.isHomograph =
      word.answer.readings.length > 1 &&
      !isOverridden &&
      Boolean(this.model.homographs?.readings(text).length);
    this.words.set(own, word);
    return word;
  }

  private readonly isListed = (word: string): boolean => this.model.lists(word, { overrides: true });

  private addPlain(text: string, offset: number, isEnglish: boolean, pieces: Piece[]): void {
    if (!isEnglish) {
      this.addSegments(text, offset, pieces);
      return;
    }
    RUN.lastIndex = 0;
    for (let match = RUN.exec(text); match; match = RUN.exec(text)) {
      const start = offset + match.index;
      const run = match[0];
      const next = text.charAt(RUN.lastIndex);
      const known = this.words.get(run);
      if (match[1] === undefined) pieces.push({ text: run, start, words: NO_WORDS });
      else if ((next === "'" || next === "’") && /(?:s|in)$/.test(run) && this.isListed(`${run}'`)) {
        // The apostrophe of "dogs'" or "goin'" is the word's own.
        this.addWord(text.slice(match.index, ++RUN.lastIndex), start, pieces);
      } else if (known && !run.includes("-")) pieces.push({ text: run, start, words: [known] });
      else this.addRun(run, start, pieces);
    }
  }

  private addWord(text: string, start: number, pieces: Piece[]): void {
    pieces.push({ text, start, words: [this.word(text)] });
  }

  /** A hyphenated word stays whole only if it is listed. */
  private addRun(run: string, start: number, pieces: Piece[]): void {
    if (
      PLAIN.test(run) ||
      (run.includes("-") && (this.isListed(run) || Object.hasOwn(CORRECTIONS, run.toLowerCase())))
    )
      this.addWord(run, start, pieces);
    else if (!run.includes("-")) this.addSegments(run, start, pieces);
    else {
      for (const { 0: part, index } of run.matchAll(/-|[^-]+/g)) {
        const prefix = index === 0 && PREFIXES.get(part.toLowerCase());
        if (part === "-") pieces.push({ text: part, start: start + index, words: NO_WORDS });
        else if (prefix)
          pieces.push({ text: part, start, words: [wordFor({ ...this.word(prefix).answer, word: part })] });
        else this.addRun(part, start + index, pieces);
      }
    }
  }

  private addSegments(text: string, offset: number, pieces: Piece[]): void {
    for (const segment of segments(text, this.isListed)) {
      if (segment.isWord || !isPunctuation(segment.text))
        this.addWord(segment.text, offset + segment.start, pieces);
      else pieces.push({ text: segment.text, start: offset + segment.start, words: NO_WORDS });
    }
  }

  private wordsOf({ kind, said, mark }: Span, options: TextOptions): Word[] {
    if (kind === "override") return [this.word(said)];
    if (kind === "english") {
      return (said.match(/\S+/g) ?? []).map((word) =>
        word.endsWith(",") ? { ...this.word(word.slice(0, -1)), pause: true } : this.word(word),
      );
    }
    if (mark?.startsWith("/")) return [this.typedWord(said, mark.slice(1, -1))];
    const pieces = this.read(said, { numbers: options.numbers });
    const words = pieces.flatMap(({ words }, i) =>
      pieces[i + 1]?.text === "," ? words.map((word) => ({ ...word, pause: word === words.at(-1) })) : words,
    );
    return mark === undefined ? words : words.map((word) => restressed(word, Number(mark)));
  }

  /** A model of ARPAbet takes IPA too. */
  private phonesFor(typed: string): string[] {
    return (this.model.phones?.includes("AH0") ?? true) ? readPhones(typed) : typed.trim().split(/\s+/);
  }

  private typedWord(word: string, typed: string): Word {
    const phones = this.phonesFor(typed);
    return {
      ...wordFor({ word, readings: [{ phones, probability: 1, origin: "override" }], unsaid: [] }),
      typed,
    };
  }

  /** Gives a piece that is one word the reading that its sentence calls for. */
  private fitToSentence(piece: Piece, text: string, isEnglish: boolean, own: Homographs | undefined): void {
    const { answer, isHomograph } = piece.words[0];
    if (!isHomograph && !own && piece.text.length > 3) return;
    const end = piece.start + piece.text.length;
    if (answer.readings[0]?.origin === "override") return;
    const homographs = own?.readings(piece.text).length
      ? own
      : isHomograph && answer.word === piece.text
        ? this.model.homographs
        : undefined;
    if (homographs) {
      const ranked = homographs.choose(text, piece.start, end);
      const readings = ranked.map(({ phones, probability }) => ({
        phones: homographs === own ? this.phonesFor(phones.join(" ")) : phones,
        probability,
        origin: "lexicon" as const,
      }));
      const word = wordFor({ word: piece.text, readings, unsaid: [] });
      // The probabilities are this sentence's own, but the symbols of a reading are always the same.
      if (homographs !== own)
        word.forms = this.homographForms.getOrInsert(`${piece.text} ${ranked[0].label}`, word.forms);
      piece.words = [word];
    } else if (
      isEnglish &&
      piece.text.length <= 3 &&
      ALSO_WORDS.has(piece.text) &&
      isShouted(text, piece.start, end)
    ) {
      piece.words = [wordFor({ ...this.word(piece.text.toLowerCase()).answer, word: piece.text })];
    }
  }
}

/** A word with less stress or more. Its reading is then the user's, and takes no weak form. */
function restressed({ answer }: Word, change: number): Word {
  const readings = answer.readings.slice(0, 1).map(({ phones }) => ({
    phones:
      change > 0
        ? withOnePrimary(phones)
        : change === -1
          ? demoted(phones)
          : phones.map((phone) => phone.replace(/[12]/, "0")),
    probability: 1,
    origin: "override" as const,
  }));
  return wordFor({ ...answer, readings });
}
