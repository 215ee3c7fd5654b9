import { alone, type ExpansionGroup } from "./expansion.ts";
import { digitByDigit } from "./number-words.ts";

/** Digit by digit, with a pause between groups. */
function inGroups([written]: RegExpMatchArray): string {
  const groups = Array.from(written.matchAll(/\d+|[A-Z]+/g), ([group]) =>
    group === "800" ? "eight hundred" : /\d/.test(group) ? digitByDigit(group) : group,
  );
  return (written.startsWith("+") ? "plus " : "") + groups.join(", ");
}

/** Telephone numbers, and others that name something and count nothing. */
export const TELEPHONES: readonly ExpansionGroup[] = [
  {
    needs: /\d{3}\)?[ .-]\d{3}|\d[.-]\d+[.-]\d|\+\d|1-8\d\d/,
    expansions: [
      {
        pattern: alone(String.raw`(?:\d{1,3}\.){3}\d{1,3}`),
        say: ([address]) => address.split(".").map(digitByDigit).join(" dot "),
      },
      {
        pattern: alone(
          String.raw`(?:\+\d{1,3}[ .-]?|1[ .-])?(?:\(\d{3}\)[ -]?|\d{3}[ .-])\d{3}[ .-]\d{4}(?:-\d{1,4})?`,
        ),
        say: inGroups,
      },
      {
        pattern: alone(
          String.raw`\+(?=(?:[ ().-]{0,2}\d){8})\d{1,15}(?:[ .-]?\(\d{1,4}\)\d{0,4}|[ .-]\d{1,8}){0,6}`,
        ),
        say: inGroups,
      },
      {
        pattern: alone(
          String.raw`(?<!\d )0\d{2,4} \d{3,6}(?: \d{3,4})?|\d{4}(?: \d{4}){3}(?<!(?:(?:19|20)\d\d ?){4})`,
        ),
        say: inGroups,
      },
      { pattern: alone(String.raw`1-8\d\d(?:-[A-Z\d]{1,8}){1,4}`), say: inGroups },
      { pattern: alone(String.raw`(?<!-)(?=[\d-]{9})\d{1,8}(?:-\d{1,8}){2,7}(?:-X)?`), say: inGroups },
      // With a round second part, as in "500-1000", it is a range.
      { pattern: alone(String.raw`[2-9]\d\d-(?:0\d{3}|\d{3}[1-9]|(?<=555-)\d{4})`), say: inGroups },
    ],
  },
  {
    needs: /\d{3}/,
    expansions: [
      {
        pattern: alone(
          String.raw`(?=\d)(?<=\b(?:call|dial|text|phone|tel|fax|ext|extension|pin|code|zip|id|ending (?:in|with)|(?:account|order|card|serial|phone|tracking) (?:number|no))(?: is|[.:])? #?)\d{3,15}(?! [a-z]{3,}s\b| people)`,
          "i",
        ),
        say: ([digits]) => digitByDigit(digits),
      },
    ],
  },
];
