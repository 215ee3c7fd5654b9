import type { Term } from "@ebl/logic";
import { numberOf, plainOf } from "./format.ts";

/** A spreadsheet keeps 15 digits of a number, and a sum of floats loses a few more. */
const ROUNDING = 1e-12;

/** Whether the rules' value is the one on record, which cannot tell `760` from `760.0`, nor an atom from a string. */
export function agrees(found: Term, expected: Term, tolerance = 0): boolean {
  const [one, other] = [numberOf(found), numberOf(expected)];
  if (one === undefined || other === undefined) {
    const texts = [found, expected].map((term) => String(plainOf(term)));
    // A list or a structure on record is text, which may be spaced in any way.
    const isStructure = typeof found === "object" && /[[(]/.test(texts[0]);
    const [first, second] = isStructure ? texts.map((text) => text.replace(/,\s+/g, ",")) : texts;
    return first === second;
  }
  if (typeof found !== "object" && typeof expected !== "object")
    return Math.abs(Number(BigInt(one) - BigInt(other))) <= tolerance;
  return Math.abs(Number(one) - Number(other)) <= tolerance + ROUNDING * Math.abs(Number(other));
}
