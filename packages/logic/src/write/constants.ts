import { classAt, endOfSymbols, endOfWord, LOWER } from "../characters.ts";
import { isFloat, isRational, type Numeric } from "../shapes.ts";

const ESCAPES: Record<string, string> = {
  "\x07": "a",
  "\b": "b",
  "\f": "f",
  "\n": "n",
  "\r": "r",
  "\t": "t",
  "\v": "v",
  "\\": "\\",
};

export function quote(content: string, mark: string): string {
  const escaped = content.replace(/[^ -~]|["'\\]/gu, (character) => {
    if (character === mark) return `\\${mark}`;
    if (character in ESCAPES) return `\\${ESCAPES[character]}`;
    if (!/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(character)) return character;
    return `\\x${character.charCodeAt(0).toString(16).toUpperCase()}\\`;
  });
  return mark + escaped + mark;
}

function isPlain(name: string): boolean {
  if (classAt(name, 0) === LOWER) return endOfWord(name, 1) === name.length;
  if (name === "[]" || name === "{}" || name === "!" || name === ";") return true;
  return name !== "" && name !== "." && !name.startsWith("/*") && endOfSymbols(name, 0) === name.length;
}

/** An atom, in quotes if it needs them. */
export const writeAtom = (name: string): string => (isPlain(name) ? name : quote(name, "'"));

function writeFloat(value: number): string {
  if (Number.isNaN(value)) return "1.5NaN";
  if (value < 0 || Object.is(value, -0)) return `-${writeFloat(-value)}`;
  if (value === Infinity) return "1.0Inf";
  const isExtreme = value >= 1e15 || (value < 1e-4 && value > 0);
  const [digits, exponent] = (isExtreme ? value.toExponential() : String(value)).split("e");
  const decimal = digits.includes(".") ? digits : `${digits}.0`;
  return exponent ? `${decimal}e${exponent[0]}${exponent.slice(1).padStart(2, "0")}` : decimal;
}

export function writeNumber(value: Numeric): string {
  if (isFloat(value)) return writeFloat(value.value);
  return isRational(value) ? `${value.numerator}r${value.denominator}` : String(value);
}
