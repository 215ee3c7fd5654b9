import { FACT_NAMES, LONGEST_ACCENT, MOST_COUNTED } from "../facts.ts";
import { ASPECTS, EDGE, type Inventory, marksOf } from "../inventory.ts";
import type { View } from "./contexts.ts";

/** By letter kind: the edge, a vowel, a consonant, a diacritic and a gap. */
const KIND_SIGNS = "#VC◌␣";
const ORDINALS = ["next", "second", "third", "fourth"];

/** What a context asks under one name, such as `letter`, on one side: its values by distance from the letter. */
type Asked = Map<number, number>;

/** Puts rules into words. In patterns `[ ]` is the letter in question, `#` the edge of the word and `·` any letter. */
export class Wording {
  private readonly inventory: Inventory;

  constructor(inventory: Inventory) {
    this.inventory = inventory;
  }

  mapping(mapping: number): string {
    if (mapping === EDGE) return "#";
    const { letter, phones } = this.inventory.mappings[mapping];
    return `${this.letter(letter)} → /${phones.map((phone) => this.phone(phone)).join(" ")}/`;
  }

  /** Such as `a → /EY/ if spelled [a]te#`. */
  regressed(view: View, template: number, mapping: number): string {
    const asked = new Map<string, Asked>();
    for (let step = template; step < view.templates.count; step = view.templates.parents[step]) {
      const fact = view.templates.facts[step];
      const [, name, sign, distance] = /^([a-z]+)([+-]?)(\d?)$/.exec(FACT_NAMES[fact]) as RegExpExecArray;
      // What has been said lies behind, and negative distances are to the left.
      const side = (sign === "+") === view.backwards ? -1 : 1;
      const isSelf = sign === "" && (name === "letter" || name === "kind");
      asked.set(
        name,
        (asked.get(name) ?? new Map()).set(isSelf ? 0 : side * Number(distance || 1), view.facts[fact]),
      );
    }
    const own = asked.get("letter")?.get(0);
    const subject = own === undefined ? "a letter" : this.letter(own);
    if (own !== undefined && asked.get("letter")?.size === 1) asked.delete("letter");
    const conditions = [...asked].reverse().flatMap(([name, values]) => this.conditions(name, values));
    const outcome = this.outcome(ASPECTS[view.templates.aspects[template]], mapping);
    return `${subject} ${outcome} ${conditions.length > 0 ? `if ${conditions.join(" and ")}` : "anywhere"}`;
  }

  /** Such as `a → /EY/ before t → /T/, e → //, #`. */
  counted({ path, at }: View, neighbours: number, mapping: number): string {
    const subject = mapping === EDGE ? "the word's start" : this.mapping(mapping);
    const near = Array.from({ length: neighbours }, (_, i) => this.mapping(i < at ? path[at - 1 - i] : EDGE));
    return neighbours === 0 ? `baseline for ${subject}` : `${subject} before ${near.join(", ")}`;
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

  private outcome(aspect: (typeof ASPECTS)[number], mapping: number): string {
    const own = this.inventory.mappings[mapping].phones;
    const phones = own.map((phone) => this.phone(phone));
    if (aspect === "phones") return `→ /${phones.join(" ")}/`;
    const marks = phones.flatMap(marksOf).join("");
    if (marks !== "") return `bears the mark ${visible(marks)}`;
    return own.some((phone) => this.inventory.isVowel[phone])
      ? "gives an unmarked vowel"
      : "gives no vowel or mark";
  }

  private conditions(name: string, values: Asked): string[] {
    if (name === "letter") return [`spelled ${pattern(values, (letter) => this.letter(letter))}`];
    if (name === "kind") return [`shaped ${pattern(values, (kind) => KIND_SIGNS[kind])}`];
    return [-1, 1].flatMap((side) => {
      const distances = [...values.keys()].filter((distance) => distance * side > 0).sort((a, b) => a - b);
      const found = distances.map((distance) => values.get(distance) as number);
      if (found.length === 0) return [];
      if (name === "end") {
        const letters = (side < 0 ? found.reverse() : found.toReversed()).filter((letter) => letter !== EDGE);
        return `the word ${side < 0 ? "starts" : "ends"} with “${letters.map((letter) => this.letter(letter)).join("")}”`;
      }
      if (name === "mapping")
        return `${side < 0 ? "after" : "before"} ${found.map((other) => this.mapping(other)).join(", ")}`;
      if (name === "phone")
        return `said ${side < 0 ? "after" : "before"} /${found.map((phone) => this.phone(phone)).join(" ")}/`;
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
    return letter === EDGE ? "#" : visible(this.inventory.stored.letters[letter]);
  }

  private phone(phone: number): string {
    return phone === EDGE ? "#" : this.inventory.stored.phones[phone];
  }
}

function visible(text: string): string {
  return text.replace(/^(?=\p{M})/u, "◌").replace(" ", "␣");
}

function pattern(values: Asked, show: (value: number) => string): string {
  let text = "";
  for (let distance = Math.min(0, ...values.keys()); distance <= Math.max(0, ...values.keys()); distance++) {
    const value = values.get(distance);
    const shown = value === undefined ? "·" : show(value);
    // One edge says all that several do.
    if (value === EDGE && values.get(distance - Math.sign(distance)) === EDGE) continue;
    text += distance === 0 ? `[${shown}]` : shown;
  }
  return text;
}
