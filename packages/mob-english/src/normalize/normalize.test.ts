import { pronounceText } from "@ebl/mob-english/compact";
import { expect, test } from "vitest";

/** The words, with the stops and commas that are left as pauses. */
const said = (text: string) =>
  pronounceText(text)
    .flatMap(({ text, words }) => (/^[.,]$/.test(text) ? text : words.map(({ word }) => word)))
    .join(" ");

// biome-ignore format: a table
test.each([
  ["1,204 or 3.05 or .5", "one thousand two hundred and four or three point zero five or point five"],
  ["–5 for 5 000 people", "minus five for five thousand people"],
  ["1 000 000 at AT&T", "one million at A.T. and T."],
  ["-7°C 12%", "minus seven degrees Celsius twelve percent"],
  ["1½ or 2 1/2 or ¾ or 7/3", "one and a half or two and a half or three quarters or seven over three"],
  ["007 v1.2.3 A4 #1 x² 1e6", "zero zero seven v one point two point three a. four number one x squared one times ten to the power of six"],
  ["pages 10-20 of COVID-19", "pages ten to twenty of COVID nineteen"],
  ["5-3=2", "five minus three equals two"],
  ["1905 or 1900 or 2007 or the 1990s", "nineteen oh five or nineteen hundred or two thousand seven or the nineteen nineties"],
  ["1250 dollars for 2048 bytes", "one thousand two hundred and fifty dollars for two thousand and forty eight bytes"],
  ["In 1990 doctors saw 1500 patients", "In nineteen ninety doctors saw one thousand five hundred patients"],
  ["1914–18 and 1066 AD", "nineteen fourteen to eighteen and ten sixty six AD"],
  ["on 14 March or the 2nd of May", "on the fourteenth of March or the second of May"],
  ["3/14/2021 or 2024-01-15", "March fourteenth twenty twenty one or January fifteenth twenty twenty four"],
  ["Fri. Sep 5 or June 3-5", "Friday September fifth or June third to fifth"],
  ["all 20 may go", "all twenty may go"],
  ["9:05 or 10:00 or 7:00pm or 16:9", "nine oh five or ten o'clock or seven p.m. or sixteen to nine"],
  ["at 9 a.m. Come early", "at nine a.m. . Come early"],
  ["at 9 a.m. Monday", "at nine a.m. Monday"],
  ["$1.50 £1 €2.05 $3m $0.05", "one dollar and fifty cents one pound two euros and five cents three million dollars five cents"],
  ["$5-10 million or a $5 bill or $9/mo", "five to ten million dollars or a five dollar bill or nine dollars per month"],
  ["10 ms 1 kg 60 km/h 4 m²", "ten milliseconds one kilogram sixty kilometers per hour four square meters"],
  ["1 in 5 is 5'10\"", "one in five is five foot ten"],
  ["555-0142 or +44 20 7946 0000", "five five five zero one four two or plus four four two zero seven nine four six zero zero zero zero"],
  ["221 N Oak St., Troy, NY 12180", "two twenty one North Oak Street , Troy , New York one two one eight zero"],
  ["Dr. Lee of St. Paul", "doctor Lee of saint Paul"],
  ["Oak Ave. vs. No. 5, e.g. Lt. Kim", "Oak Avenue versus number five , for example lieutenant Kim"],
  ["pens, ink, etc. Then J. K. Lee left", "pens , ink , etcetera . Then J. K. Lee left"],
  ["the U.S. Army left the U.S. It rained", "the U.S. Army left the U.S. . It rained"],
  ["Henry VIII missed World War II.", "Henry the eighth missed World War two ."],
  ["Elizabeth I's heir told Mary I was ill", "Elizabeth the first's heir told Mary I was ill"],
  ["the part I like", "the part I like"],
  ["A plan: Plan A needs vitamin A.", "A plan Plan a. needs vitamin a. ."],
  ["jo.lee@example.co.uk", "j.o. dot lee at example dot co dot u.k."],
  ["https://example.org/a-1.", "https colon slash slash example dot org slash a. dash one ."],
  ["R&D + x-ray and/or C# α", "R and D plus x-ray and or C sharp alpha"],
  ["'quoted' dogs' blick-like snake_case", "quoted dogs' blick like snake case"],
  ["3x faster, 2x as big, or 2x + 1", "three times faster , two times as big , or two x plus one"],
  ["items ii and viii, in vi", "items two and eight , in vi"],
  ["on St. John's St., Leeds", "on saint John's Street , Leeds"],
  ["I am in.", "I am in ."],
])("%s", (text, words) => {
  expect(said(text)).toBe(words);
});

test.each(["1", "1 ", "1-", "1.", "1,", "a.", "a-", "A", "I ", "/a", "$1", "[a](", "a@", "'"])(
  "a long run of %s takes no more than linear time",
  (piece) => {
    expect(pronounceText(piece.repeat(20_000)).length).toBeGreaterThan(0);
  },
);
