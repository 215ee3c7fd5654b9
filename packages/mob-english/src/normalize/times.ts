import { type ExpansionGroup, textAfter } from "./expansion.ts";
import { cardinal, twoDigits } from "./number-words.ts";

const HALF_OF_DAY = /^ ?[ap]\.?m\b/i;

const counted = (digits: string, unit: string): string =>
  `${cardinal(Number(digits))} ${unit}${Number(digits) === 1 ? "" : "s"}`;

function clockTime(match: RegExpMatchArray): string {
  const [, hour, minutes] = match;
  const onTheHour = HALF_OF_DAY.test(textAfter(match)) ? "" : Number(hour) > 12 ? "hundred" : "o'clock";
  if (Number(hour) === 0 && minutes === "00") return "midnight";
  return `${cardinal(Number(hour))} ${minutes === "00" ? onTheHour : twoDigits(minutes)}`;
}

export const TIMES: readonly ExpansionGroup[] = [
  {
    needs: /\d:\d|\d ?[ap]\.? ?m\b/i,
    expansions: [
      {
        pattern: /(?<![\d:])(\d\d?):([0-5]\d):([0-5]\d)(?:\.(\d+))?(?!:?\d)/g,
        say: ([, hours, minutes, seconds, decimals]) =>
          `${counted(hours, "hour")} ${counted(minutes, "minute")} and ${decimals ? `${cardinal(Number(seconds))} point ${[...decimals].map((digit) => cardinal(digit)).join(" ")} seconds` : counted(seconds, "second")}`,
      },
      { pattern: /(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?!:?\d)/g, say: clockTime },
      { pattern: /(?<![\d.])(1[0-2]|0?\d)\.([0-5]\d)(?= ?[ap]\.?m\b)/gi, say: clockTime },
      {
        pattern: /([ap])(?<=(?<![\d.,])(?:[012]?\d[:.]\d\d|[01]?\d) ?.)(?:\. ?m\b\.?|m\b)/gi,
        say: ([, half]) => `${half.toLowerCase()}.m.`,
        stop: "before-capital",
      },
      { pattern: /\b(?<=[ap]\.?m\.? ?)[ecmp][sd]t\b/gi, say: ([zone]) => zone.toUpperCase() },
      // What is left is a ratio, unless it is a verse or a time in a race.
      { pattern: /:(?<=\d:)(?=[0-5]\d(?!\d))/g, say: () => "" },
      { pattern: /:(?<=\d:)(?=\d)/g, say: () => "to" },
    ],
  },
];
