import { visible } from "../../spelling.ts";
import { FEATURE_NAMES, LETTER, LONGEST_ACCENT, LONGEST_CLUSTER, MOST_COUNTED } from "../features.ts";
import { type ASPECTS, EDGE, type Inventory, marksOf } from "../inventory.ts";
import { longer } from "../table.ts";
import { OUTLINES, type TierName } from "../tiers.ts";
import type { View } from "./view.ts";

/** By letter kind: the edge, a vowel, a consonant, a diacritic and a gap. */
const KIND_SIGNS = "#VC◌␣";
const ORDINALS = ["next", "second", "third", "fourth"];

/** Each feature's name without its side and distance, and then those. */
const FEATURE_PARTS = /* @__PURE__ */ FEATURE_NAMES.map((feature) => {
  const [, name, sign, distance] = /^([a-z]+)([+-]?)(\d?)$/.exec(feature) as RegExpExecArray;
  return {
    name,
    isAhead: sign === "+",
    distance: sign === "" && name !== "accent" ? 0 : Number(distance || 1),
  };
});

/** What a context asks under one name, such as `letter`, on one side: its values by distance from the letter. */
type Asked = Map<number, number>;

/** The letter that a regressed rule is about, and its condition if any, such as `if spelled [a]te#`. */
export interface Worded {
  subject: string;
  condition: string;
}

/** So many contexts are remembered in words, since the short ones come up in word after word. */
const MOST_REMEMBERED = 50_000;

/** Puts rules into words. In patterns `[ ]` is the letter in question, `#` the edge of the word and `·` any letter. */
export class Wording {
  private readonly inventory: Inventory;
  private readonly letters: string[];
  private readonly mappings: string[];
  /** The members of each class of left neighbours, and of right ones. */
  private readonly classes: string[][];
  private readonly outlines: Partial<Record<TierName, string[]>> = {};
  private readonly byText = new Map<string, Worded>();
  private readonly byValues = new Map<number, Worded>();
  private readonly byHash = new Map<number, Worded>();

  constructor(inventory: Inventory) {
    this.inventory = inventory;
    this.letters = inventory.stored.letters.map((text, letter) => (letter === EDGE ? "#" : visible(text)));
    this.mappings = inventory.mappings.map(({ letter }, mapping) =>
      mapping === EDGE ? "#" : `${this.letters[letter]} ${this.outcome("phones", mapping)}`,
    );
    this.classes = inventory.classes.map((classOf) => {
      const named = ["#"];
      for (const [number, members] of Map.groupBy(this.letters, (_, letter) => classOf[letter])) {
        if (number !== EDGE) named[number] = `{${members.join(",")}}`;
      }
      return named;
    });
  }

  /** What a counted rule is about. */
  subject(mapping: number): string {
    return mapping === EDGE ? "the word's start" : this.mappings[mapping];
  }

  baseline(mapping: number): string {
    return `baseline for ${this.subject(mapping)}`;
  }

  /** Makes room if many contexts are remembered. Between two calls, contexts that read the same give one object. */
  tidy(): void {
    if (this.byHash.size + this.byValues.size < MOST_REMEMBERED) return;
    this.byValues.clear();
    this.byHash.clear();
    this.byText.clear();
  }

  context(view: View, template: number): Worded {
    // The parent's hash, the letter and the direction tell apart contexts that share a hash.
    const { contexts, templates, path, at } = view;
    const letter = this.inventory.letterOf[path[at]];
    const check = longer(contexts[templates.parents[template]], letter * 2 + Number(view.backwards));
    return this.byHash.getOrInsertComputed(contexts[template] * 2 ** 20 + (check >>> 12), () => {
      const line = templates.lineOf(template).map((step) => templates.features[step]);
      const worded = this.word(view, line.reverse());
      return this.byText.getOrInsert(
        `${templates.aspects[template]} ${worded.subject} ${worded.condition}`,
        worded,
      );
    });
  }

  /** The condition of factored rules that asks for the letter's value of one feature. */
  factored(view: View, feature: number): Worded {
    const { backwards, features } = view;
    const condition = (features[feature] * FEATURE_NAMES.length + feature) * 2 + Number(backwards);
    return this.byValues.getOrInsertComputed(condition * this.letters.length + features[LETTER], () =>
      this.word(view, [feature, LETTER]),
    );
  }

  private word(view: View, features: readonly number[]): Worded {
    const asked = new Map<string, Asked>();
    for (const feature of features) {
      const { name, isAhead, distance } = FEATURE_PARTS[feature];
      // What has been said lies behind, and negative distances are to the left.
      const place = isAhead === view.backwards ? 0 - distance : distance;
      asked.getOrInsertComputed(name, () => new Map()).set(place, view.features[feature]);
    }
    const own = asked.get("letter")?.get(0);
    if (own !== undefined && asked.get("letter")?.size === 1) asked.delete("letter");
    let condition = "";
    for (const [name, values] of asked) {
      condition = this.conditions(name, values).join(" and ") + (condition && ` and ${condition}`);
    }
    return {
      subject: own === undefined ? "a letter" : this.letters[own],
      condition: condition && `if ${condition}`,
    };
  }

  /** The context of a counted rule, such as `before t → /T/, e → //, #`. */
  neighbours({ path, at }: View, count: number): string {
    let text = "before";
    for (let i = 0; i < count; i++)
      text += `${i > 0 ? "," : ""} ${this.mappings[i < at ? path[at - 1 - i] : EDGE]}`;
    return text;
  }

  /** A tier's rule, such as `V → /Vː/ before t → /t/, V → /V/, #`. */
  outlined(tier: TierName, mapping: number, neighbours: number[]): string {
    this.outlines[tier] ??= this.mappings.map((_, other) => {
      const [letter, phones] = OUTLINES[tier](this.inventory, other);
      return other === EDGE ? "#" : `${visible(letter)} → /${phones.filter(Boolean).join(" ")}/`;
    });
    const outlines = this.outlines[tier];
    const where =
      neighbours.length > 0 ? `before ${neighbours.map((other) => outlines[other]).join(", ")}` : "anywhere";
    const context = tier === "unmarked" ? `${where}, whatever the marks` : where;
    return `${mapping === EDGE ? this.subject(EDGE) : outlines[mapping]} ${context}`;
  }

  stem(stem: Int32Array): string {
    const mappings = Array.from(stem, (mapping) => this.inventory.mappings[mapping]);
    const letters = mappings
      .map(({ letter }) => this.inventory.stored.letters[letter])
      .join("")
      .normalize("NFC");
    const phones = mappings.flatMap((mapping) => mapping.phones.map((phone) => this.phone(phone)));
    return `${letters}… → /${phones.join(" ")}/ at the start of a word`;
  }

  /** What a regressed rule speaks for, such as `→ /EY/`. */
  outcome(aspect: (typeof ASPECTS)[number], mapping: number): string {
    const own = this.inventory.mappings[mapping].phones;
    const phones = own.map((phone) => this.phone(phone));
    if (aspect === "phones") return `→ /${phones.join(" ")}/`;
    const { isVowel } = this.inventory;
    if (aspect === "shape") return `gives the shape /${own.map((phone) => "CV"[isVowel[phone]]).join(" ")}/`;
    if (aspect === "vowels") {
      const vowels = phones.filter((_, i) => isVowel[own[i]]);
      return vowels.length > 0 ? `gives the vowel /${vowels.join(" ")}/` : "gives no vowel";
    }
    const marks = phones.flatMap(marksOf).join("");
    if (marks !== "") return `bears the mark ${visible(marks)}`;
    return own.some((phone) => isVowel[phone]) ? "gives an unmarked vowel" : "gives no vowel or mark";
  }

  private conditions(name: string, values: Asked): string[] {
    if (name === "letter") return [`spelled ${pattern(values, (letter) => this.letter(letter))}`];
    if (name === "kind") return [`shaped ${pattern(values, (kind) => KIND_SIGNS[kind])}`];
    if (name === "class")
      return [`spelled ${pattern(values, (number, place) => this.classes[Number(place > 0)][number])}`];
    return [-1, 1].flatMap((side) => {
      const distances = [...values.keys()].filter((distance) => distance * side > 0).sort((a, b) => a - b);
      const found = distances.map((distance) => values.get(distance) as number);
      if (found.length === 0) return [];
      const reach = Math.max(...distances.map(Math.abs));
      // From left to right, with `·` for any that the rule passes over.
      const run = (show: (value: number) => string): string[] =>
        Array.from({ length: reach }, (_, i) => values.get(side < 0 ? i - reach : i + 1)).map((value) =>
          value === undefined ? "·" : show(value),
        );
      if (name === "end") {
        const end = side < 0 ? "first" : "last";
        if (found.every((letter) => letter === EDGE))
          return `it is ${reach === 2 ? `the ${end} letter` : `among the ${end} ${reach - 1} letters`}`;
        const letters = run((letter) => (letter === EDGE ? "" : this.letter(letter))).reverse();
        return `the word ${side < 0 ? "starts" : "ends"} with “${letters.join("")}”`;
      }
      const beside = side < 0 ? "after" : "before";
      if (name === "mapping") return `${beside} ${run((other) => this.mappings[other]).join(", ")}`;
      if (name === "phone") return `said ${beside} /${run((phone) => this.phone(phone)).join(" ")}/`;
      if (name === "sound") return `said ${beside} the shape /${run((kind) => KIND_SIGNS[kind]).join(" ")}/`;
      if (name === "consonant" && found[0] !== EDGE)
        return `the next consonant to the ${side < 0 ? "left" : "right"} is in ${this.classes[Number(side > 0)][found[0]]}`;
      const where = side < 0 ? "to the left" : "to the right";
      const nearestFirst = side < 0 ? distances.reverse() : distances;
      return nearestFirst.map((distance) =>
        this.condition(name, Math.abs(distance), where, values.get(distance) as number),
      );
    });
  }

  private condition(name: string, distance: number, where: string, value: number): string {
    const nth = (what: string, text: string): string =>
      value === EDGE
        ? `there is no ${distance > 1 ? `${ORDINALS[distance - 1]} ` : ""}${what} ${where}`
        : `the ${ORDINALS[distance - 1]} ${what} ${where} ${text}`;
    const count = (what: string): string =>
      `${value}${value === MOST_COUNTED ? " or more" : ""} ${what}${value === 1 ? " is" : "s are"} ${where}`;
    const marking = (): string => {
      const marks = this.inventory.markings.values[value];
      return marks ? `bears ${visible(marks)}` : "is unmarked";
    };
    switch (name) {
      case "syllables":
        return count("syllable");
      case "cluster": {
        const consonants = value >> 1;
        const many = `${consonants}${consonants === LONGEST_CLUSTER ? " or more" : ""}`;
        return `the ${value & 1 ? "next vowel" : "edge"} ${where} is past ${many} consonant${consonants === 1 ? "" : "s"}`;
      }
      case "consonant":
        return nth(name, "");
      case "double":
        return `it is ${value ? "" : "not "}repeated ${where}`;
      case "nucleus":
        return nth("vowel", `is /${this.phone(value)}/`);
      case "marks":
        return nth("vowel", marking());
      case "accent":
        if (value === 0) return `no accent is ${where}`;
        return `the accent is ${value}${value === LONGEST_ACCENT ? " or more" : ""} vowel${value === 1 ? "" : "s"} ${where}`;
      default:
        return nth(name === "diacritic" ? name : `${name} letter`, `is ${this.letter(value)}`);
    }
  }

  private letter(letter: number): string {
    return this.letters[letter];
  }

  private phone(phone: number): string {
    return phone === EDGE ? "#" : this.inventory.stored.phones[phone];
  }
}

function pattern(values: Asked, show: (value: number, place: number) => string): string {
  let text = "";
  for (let distance = Math.min(0, ...values.keys()); distance <= Math.max(0, ...values.keys()); distance++) {
    const value = values.get(distance);
    const shown = value === undefined ? "·" : show(value, distance);
    // One edge says all that several do.
    if (value === EDGE && values.get(distance - Math.sign(distance)) === EDGE) continue;
    text += distance === 0 ? `[${shown}]` : shown;
  }
  return text;
}
