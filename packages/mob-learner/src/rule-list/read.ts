import { MobError } from "../errors.ts";
import { listedForm } from "../spelling.ts";
import { EDGE } from "./notation.ts";

/** One place of a rule: the spellings that may stand there, decomposed. */
export type Choices = string[];

/** A rule of a list. */
export interface ReadRule {
  targets: Choices;
  phones: string[];
  /** The context, in the order of the spelling. */
  left: Choices[];
  right: Choices[];
  /** From the record at the start of its comment, by Laplace's rule of succession; 1 if it has none. */
  confidence: number;
  line: number;
  /** As it was written, without its comment. */
  text: string;
}

const QUOTED = /"(?:[^"\\\s]|\\["\\])+"/g;
/** A set, a quoted letter, something that starts with a capital, a run of letters, or any other character. */
const TOKEN =
  /\{(?:"(?:[^"\\]|\\.)+"|[^{}])*\}|"(?:[^"\\]|\\.)+"|\p{Lu}[\p{L}\p{N}]*|[^\s_#{}[\](),;/="∅→>*|\p{Lu}]+|\S/gu;
const EXAMPLE = "A rule looks like c → s / _ {e, i}, and a class like V = {a, e, i}";
/** Sets multiply when they stand side by side in a rule's letters. */
const MOST_TARGETS = 10_000;

/** Reads the text of a list of rules. A mistake is refused with its line. */
export function readRules(text: string): ReadRule[] {
  const reader = new RuleReader();
  return text.split(/\r\n?|\n/).flatMap((line, i) => reader.read(line, i + 1) ?? []);
}

/** Splits a text at the first match of a sign that is not in quotes. */
function splitAt(text: string, sign: RegExp): [before: string, after?: string] {
  const found = sign.exec(text.replace(QUOTED, (quoted) => "x".repeat(quoted.length)));
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
}

function unquoted(text: string): string {
  return text !== "" && text.match(QUOTED)?.[0] === text ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text;
}

class RuleReader {
  private readonly classes = new Map<string, Choices>();
  private line = 0;

  read(written: string, line: number): ReadRule | undefined {
    this.line = line;
    const [statement, comment = ""] = splitAt(written.normalize("NFC"), /;/);
    const text = statement.trim();
    if (text === "" || text.startsWith("#")) return undefined;
    const [subject, outcome] = splitAt(text, /→|->|=>|>/);
    if (outcome === undefined) return this.defineClass(text);
    if (splitAt(outcome, /→|->/)[1] !== undefined)
      throw this.mistake("there are two arrows. Give each rule a line");
    if (/^\s*\S+\s*(→|->)/.test(comment)) {
      throw this.mistake(
        "a semicolon starts a comment, so the rule after it would be ignored. Give each rule a line",
      );
    }

    const [said, context = "_"] = splitAt(outcome, /\/(?=[^/]*_[^/]*$)/);
    const [left, right] = splitAt(context, /_+/);
    const [, timesRight, count] = /^\s*(\d+) of (\d+)/.exec(comment)?.map(Number) ?? [];
    return {
      targets: this.targets(subject),
      phones: this.phones(said),
      left: this.context(left, 0),
      right: this.context(right ?? "", -1),
      confidence: count === undefined ? 1 : Math.min((timesRight + 1) / (count + 2), 1),
      line,
      text: text.replace(/\s+/g, " "),
    };
  }

  private defineClass(text: string): undefined {
    const [, name, members] = /^(\p{Lu}[\p{L}\p{N}]*)\s*=\s*(\S.*)$/u.exec(text) ?? [];
    if (!name) throw this.mistake(`there is no arrow. ${EXAMPLE}`);
    this.classes.set(name, this.members(members.replace(/^\{(.*)\}$/, "$1")));
  }

  private targets(text: string): Choices {
    const places = this.places(text);
    if (places.length === 0) throw this.mistake(`there is no letter before the arrow. ${EXAMPLE}`);
    if (places.flat().includes(EDGE)) throw this.mistake("# belongs in the context, as in e → ∅ / _ #");
    if (places.reduce((count, { length }) => count * length, 1) > MOST_TARGETS) {
      throw this.mistake(`the rule is for over ${MOST_TARGETS} different spellings`);
    }
    return places.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)));
  }

  private phones(text: string): string[] {
    const inner = text.trim().replace(/^\/(.*)\/$|^\[(.*)\]$/, "$1$2");
    if (text.trim() === "") throw this.mistake("there are no phones after the arrow. Write ∅ for silence");
    const phones: string[] = inner.match(/\S+/g) ?? [];
    if (phones.includes("_") || splitAt(inner, /\//)[1] !== undefined) {
      throw this.mistake("a context has a / before it and a _ for the letter, as in c → s / _ e");
    }
    return phones.filter((phone) => phone !== "∅").map(unquoted);
  }

  /** `outermost` is the place where an edge may stand. */
  private context(text: string, outermost: 0 | -1): Choices[] {
    const places = this.places(text);
    if (places.toSpliced(outermost, 1).flat().includes(EDGE))
      throw this.mistake("nothing can lie beyond the edge #");
    return places;
  }

  private members(text: string): Choices {
    const members = text.match(TOKEN)?.filter((token) => token !== ",") ?? [];
    if (members.length === 0) throw this.mistake("a set has no letter");
    return [...new Set(members.flatMap((token) => this.choices(token)))];
  }

  private places(text: string): Choices[] {
    return (text.match(TOKEN) ?? []).flatMap((token): Choices[] => {
      // Classes may be written close up, as in `_CVr`.
      const [first, ...rest] = token;
      const isCloseUp = rest.length > 0 && !this.classes.has(token) && this.classes.has(first);
      return isCloseUp && !/\d/.test(token)
        ? [this.choices(first), ...this.places(rest.join(""))]
        : [this.choices(token)];
    });
  }

  private choices(token: string): Choices {
    if (token === "#") return [EDGE];
    if (/^\{.*\}$/.test(token)) return this.members(token.slice(1, -1));
    if (unquoted(token) !== token) return [unquoted(token).normalize("NFD")];
    if (/^\p{Lu}/u.test(token)) {
      const members = this.classes.get(token);
      if (members) return members;
      throw this.mistake(
        `${token} is not a class. Write letters in lower case, or declare it above, as in ${token} = {a, e}`,
      );
    }
    if (/^[_{}[\](),;/="∅→>*|]/.test(token)) throw this.mistake(`${token} is out of place. ${EXAMPLE}`);
    return [listedForm(token).replaceAll("◌", "").replaceAll("␣", " ").normalize("NFD") || token];
  }

  private mistake(cause: string): MobError {
    return new MobError("bad-rule", `line ${this.line}: ${cause}`, { line: this.line });
  }
}
