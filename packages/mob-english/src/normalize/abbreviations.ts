import { anyOf, type Expansion, type ExpansionGroup, LETTER, textAfter, textBefore } from "./expansion.ts";
import { LABELS } from "./roman.ts";

/** Before a name. Those with a dot here are ordinary words without it. */
// biome-ignore format: a table
const TITLES: Record<string, string> = {
  Mr: "mister", Mrs: "mrs", Ms: "ms", Mx: "mix", Messrs: "messrs", Dr: "doctor", Drs: "doctors", Prof: "professor",
  St: "saint", Mt: "mount", Ft: "fort", Lt: "lieutenant", Col: "colonel", Sgt: "sergeant", Capt: "captain",
  Maj: "major", Cpl: "corporal", Pvt: "private", Adm: "admiral", Cmdr: "commander", Cdr: "commander",
  "Gen.": "general", "Brig.": "brigadier", Gov: "governor", "Sen.": "senator", "Rep.": "representative",
  Rev: "reverend", "Hon.": "honorable", Pres: "president", Fr: "father", Msgr: "monsignor", Supt: "superintendent",
  Det: "detective", Insp: "inspector", Atty: "attorney", Asst: "assistant", "Sec.": "secretary", Amb: "ambassador",
  Mme: "madame", Mlle: "mademoiselle", "MR.": "mister", MRS: "mrs", "DR.": "doctor",
};
/** Before a number, in either letter case. */
// biome-ignore format: a table
const BEFORE_NUMBERS: Record<string, string> = {
  "no.": "number", "nos.": "numbers", vol: "volume", vols: "volumes", fig: "figure", "figs.": "figures",
  "ch.": "chapter", "chap.": "chapter", "sec.": "section", "p.": "page", pp: "pages", pg: "page", "art.": "article",
  eq: "equation", "apt.": "apartment", ste: "suite", rm: "room", ext: "extension", "c.": "circa", "ca.": "circa",
  "op.": "opus", "para.": "paragraph", "ver.": "version", "est.": "established", tel: "telephone", "pt.": "part",
  "ep.": "episode", "b.": "born", "d.": "died", "pop.": "population", "ref.": "reference", rte: "route",
};
/** What leads on to the next word, so that its dot is no stop. */
// biome-ignore format: a table
const CONNECTIVES: Record<string, string> = {
  "e.g": "for example", "i.e": "that is", "eg.": "for example", "ie.": "that is", vs: "versus", cf: "compare",
  viz: "namely", approx: "approximately", incl: "including", excl: "excluding", "esp.": "especially",
  "a.k.a": "A.K.A.", aka: "A.K.A.", "w/o": "without", "w/": "with", "c/o": "care of", "and/or": "and or",
  "he/she": "he or she", "his/her": "his or her", "feat.": "featuring", attn: "attention",
};
/** What may end a sentence. */
// biome-ignore format: a table
const OTHERS: Record<string, string> = {
  etc: "etcetera", "et al": "et al", Inc: "incorporated", Ltd: "limited", Corp: "corporation", "Co.": "company",
  Bros: "brothers", Jr: "junior", Sr: "senior", Esq: "esquire", "Ph.D": "P.H.D.", "B.Sc": "B.S.C.", "M.Sc": "M.S.C.",
  Dept: "department", dept: "department", Univ: "university", Assn: "association", "Assoc.": "association",
  "Inst.": "institute", Govt: "government", govt: "government", Intl: "international", misc: "miscellaneous",
  Misc: "miscellaneous", avg: "average", "max.": "maximum", "min.": "minimum", Bldg: "building", ibid: "ibid",
  "ed.": "edition", "eds.": "editors", appt: "appointment", qty: "quantity", "n/a": "N.A.", "N/A": "N.A.", "I/O": "I.O.",
  "Calif.": "California", "Fla.": "Florida", "Conn.": "Connecticut", "Ariz.": "Arizona", "Colo.": "Colorado",
  "Mich.": "Michigan", "Minn.": "Minnesota", "Tenn.": "Tennessee", "Okla.": "Oklahoma",
};

/** A rule for a table's abbreviations, with or without their last dot, before what `ahead` matches. */
function listed(table: Record<string, string>, ahead: string, flags = ""): Expansion {
  const bare = anyOf(Object.keys(table).filter((key) => !key.endsWith(".")));
  const dotted = anyOf(Object.keys(table).filter((key) => key.endsWith(".")));
  return {
    pattern: new RegExp(
      `\\b(?<![${LETTER}'’.])(?:(${dotted})|(${bare})(?:\\.|(?![${LETTER}])))${ahead}`,
      `g${flags}`,
    ),
    say: ([, withDot, key = withDot]) => table[key] ?? table[key.toLowerCase()],
  };
}

const beforeNumber = listed(BEFORE_NUMBERS, String.raw`(?= ?#?\d| [IVX]{2}|(?<=vol.) [IVX]\b)`, "i");

export const BEFORE_A_NUMBER: ExpansionGroup = {
  needs: /[A-Za-z.] ?#?\d|\. [IVX]+\b/,
  expansions: [
    {
      pattern: beforeNumber.pattern,
      // "She said no. 5 others agreed" has no abbreviation, and a capital alone is an initial.
      say: (match) =>
        /^[A-Z]\.$/.test(match[0]) || /\b(?:said|say|says|voted?|\d) $/.test(textBefore(match))
          ? undefined
          : beforeNumber.say(match),
      stop: "never",
    },
  ],
};

export const ABBREVIATIONS: readonly ExpansionGroup[] = [
  { needs: /['‘’]n/, expansions: [{ pattern: /(?<=\w )['‘’]n['’]?(?= \w)/g, say: () => "and" }] },
  {
    needs: /\S/,
    expansions: [
      // With nothing after it, a title is what kokoro-js has cut off at its dot.
      {
        ...listed(TITLES, String.raw`(?=\s[A-ZÀ-Þ]|\s(?:and|&|de|van|von) |(?<=\.)[A-Z][a-z]|(?<!\.)$)`),
        stop: "never",
      },
      { ...listed(CONNECTIVES, "(?<!ESP.)(?<!\\b(?:CF|VS(?= Code)))", "i"), stop: "never" },
      { pattern: /\bv\.?(?<=[A-Za-z.] v\.?)(?= [A-Z])/g, say: () => "versus", stop: "never" },
      { ...listed(OTHERS, "(?![a-z]|(?<=m[ai][xn]\\.)(?! [a-z\\d]))"), stop: "before-capital" },
    ],
  },
];

/** Whether "A" or "a" is the letter, not the article. */
function isLetter(match: RegExpMatchArray): boolean {
  const [before, after] = [textBefore(match), textAfter(match)];
  if (/^(?:[,;:!?)/+=]|\.(?!\.)|['’]s\b|\s(?:[=+<>]|(?:and|or|is|was|to|of|in)\s))/.test(after)) return true;
  if (match[0] === "a") return false;
  if (after === "" || after.startsWith("-")) return true;
  const previous = /([A-Za-z]+),? $/.exec(before)?.[1];
  if (previous === undefined) return false;
  return LABELS.has(previous.toLowerCase()) || !/^\s["“]?[A-Z\d]/.test(after);
}

/** Letters that are said by their names. */
export const INITIALS: readonly ExpansionGroup[] = [
  {
    needs: /\b[A-Za-z][.-]|\bA\b|\ba\b(?! (?!and |or |is )[a-z])/,
    expansions: [
      {
        pattern: new RegExp(
          `\\b(?<![${LETTER}'’.])(?:[A-Za-z](?:\\.[A-Za-z](?![${LETTER}])){1,9}(?:\\.?['’]s\\b|\\.s\\b|\\.)?)`,
          "g",
        ),
        say: ([initials]) => initials,
      },
      // kokoro-js writes "U.S." as "U-S".
      {
        pattern: new RegExp(`\\b(?<![${LETTER}'’-])[A-Za-z](?:-[A-Za-z](?![${LETTER}'’])){1,9}`, "g"),
        say: ([letters]) =>
          ({ "e-g": "for example", "i-e": "that is" })[letters] ?? `${letters.replaceAll("-", ".")}.`,
      },
      // An initial of a name: "J. K. Rowling", but not "vitamin C. Then".
      {
        pattern: /\b(?<!['’°&])[A-Z]\.(?= [A-Z])/g,
        say(match) {
          const previous = /([A-Za-z]+) $/.exec(textBefore(match))?.[1] ?? "";
          const isPronoun = match[0] === "I." && /^[a-z]/.test(previous);
          return isPronoun || LABELS.has(previous.toLowerCase()) ? undefined : match[0];
        },
      },
      {
        pattern: new RegExp(
          `\\b(?<![${LETTER}'’])(?:A(?![${LETTER}\\d'’])|a(?![${LETTER}\\d'’]| (?![=+<>]|(?:and|or|is) )))`,
          "g",
        ),
        say: (match) => (isLetter(match) || /[&/]$/.test(textBefore(match)) ? "a." : undefined),
      },
    ],
  },
];
