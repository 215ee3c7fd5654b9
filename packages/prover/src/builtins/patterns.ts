import { deref, hasFunctor, list, NIL, type Term, text } from "@ebl/logic";
import type { Builtins, Context } from "../builtin.ts";
import { Cache } from "../cache.ts";
import { asAtomic, asText, checkOptions, domainError, isSet, syntaxError, unsupported } from "./check.ts";
import { GROUND, moded, pure, TEST } from "./define.ts";

const makePatterns = (): Cache<RegExp> => new Cache();

const compiled = ({ theory }: Context, key: string, compile: () => RegExp): RegExp =>
  theory.state(makePatterns).remembered(key, compile);

const literally = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** `?`, `*`, `[a-z]` and `{a,b}`, as in a shell. */
function fromWildcards(pattern: string): RegExp {
  let depth = 0;
  const source = pattern.replace(/\[(?:\\.|[^\]])*\]|\\.|\*+|./gsu, (token) => {
    if (token.startsWith("*")) return ".*";
    if (token === "?") return ".";
    if (token === "[") throw domainError("pattern", pattern);
    if (token.startsWith("["))
      return `[${token.slice(1, -1).replace(/\\(.)|[^-]/gsu, (plain, escaped) => literally(escaped ?? plain))}]`;
    if (token === "," && depth > 0) return "|";
    if (token === "{" || (token === "}" && depth > 0)) {
      depth += token === "{" ? 1 : -1;
      return token === "{" ? "(?:" : ")";
    }
    return literally(token.length > 1 && token.startsWith("\\") ? token.slice(1) : token);
  });
  if (depth > 0) throw domainError("pattern", pattern);
  return regExp(`^(?:${source})$`, "su");
}

function regExp(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw syntaxError((error as Error).message);
  }
}

const POSIX_CLASSES = new Map(
  Object.entries({
    alpha: "A-Za-z",
    digit: "0-9",
    alnum: "A-Za-z0-9",
    upper: "A-Z",
    lower: "a-z",
    xdigit: "0-9A-Fa-f",
    word: "\\w",
    space: "\\t-\\r ",
    blank: " \\t",
    punct: "!-\\/:-@\\[-`{-~",
  }),
);

/** What PCRE spells differently, or means differently, outside a class. Its lines end only at a line feed. */
function outsideClass(token: string, flags: string): string | undefined {
  const [start, end, beforeLastBreak] = ["(?<![^])", "(?![^])", "(?=\\n?(?![^]))"];
  if (token === "\\A") return start;
  if (token === "\\z") return end;
  if (token === "\\Z") return beforeLastBreak;
  if (token === "$") return flags.includes("m") ? "(?![^\\n])" : beforeLastBreak;
  if (token === "^") return flags.includes("m") ? `(?:${start}|(?<=\\n)(?=[^]))` : start;
  if (token === ".") return flags.includes("s") ? "[^]" : "[^\\n]";
  if (token === "\\s") return "[\\t-\\r ]";
  if (token === "\\S") return "[^\\t-\\r ]";
  if (token === "(?P<") return "(?<";
  if (/^[{}\]]$/.test(token)) return literally(token);
  return flags.includes("x") && /^(\s|#)/.test(token) ? "" : undefined;
}

/** JavaScript's Unicode mode refuses what it does not know, so no part of a pattern is silently misread. */
function fromPcre(written: string, given: string): RegExp {
  const [prefix = "", inline = ""] = /^\(\?([imsx]+)\)/.exec(written) ?? [];
  const flags = given + inline;
  const escaped = (token: string): string =>
    /^\\[^A-Za-z0-9]/u.test(token) ? literally(token.slice(1)) : token;
  const inClass = (token: string): string =>
    token === "\\s"
      ? "\\t-\\r "
      : (POSIX_CLASSES.get(token.slice(2, -2)) ?? (token === "]" ? "\\]" : escaped(token)));
  const comment = flags.includes("x") ? "#[^\\n]*|" : "";
  const tokens = new RegExp(
    String.raw`\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\\[pP]\{[^}]*\}|\\.|\{\d+,?\d*\}|\(\?P<|${comment}.`,
    "gsu",
  );
  const source = written.slice(prefix.length).replace(tokens, (token) => {
    if (token.length === 1 || !token.startsWith("[")) return outsideClass(token, flags) ?? escaped(token);
    return `[${token.slice(1, -1).replace(/\[:\w+:\]|\\.|\]/gsu, inClass)}]`;
  });
  return regExp(source, flags.includes("i") ? "giu" : "gu");
}

/** `Pattern` or `Pattern/Flags`. */
function pcre(context: Context, term: Term, allowed: RegExp, more = ""): [pattern: RegExp, flags: string] {
  const [source, given] = hasFunctor(term, "/", 2)
    ? [deref(term.arg0), asAtomic(deref(term.arg1))]
    : [term, ""];
  const flags = given + more;
  if (!allowed.test(flags)) throw unsupported(`regular expressions with the flags ${flags}`);
  const written = asText(source);
  return [compiled(context, `${flags}/${written}`, () => fromPcre(written, flags)), flags];
}

const MATCH_OPTIONS = { caseless: "i", multiline: "m", dotall: "s", extended: "x" };

function matches(context: Context, pattern: Term, subject: Term, options: Term = NIL): boolean {
  checkOptions(options, "re_option", Object.keys(MATCH_OPTIONS));
  const more = Object.entries(MATCH_OPTIONS).map(([name, flag]) => (isSet(options, name) ? flag : ""));
  return asText(subject).search(pcre(context, pattern, /^[imsx]*$/, more.join(""))[0]) >= 0;
}

function replace(context: Context, pattern: Term, template: Term, subject: Term, result: Term): boolean {
  const [expression, flags] = pcre(context, pattern, /^[imsxga]*$/);
  const whole = asText(subject);
  let [replaced, end] = ["", 0];
  for (const found of whole.matchAll(expression).take(flags.includes("g") ? Infinity : 1)) {
    const filled = asText(template).replace(
      /[$\\](?:([$\\])|\{(\w+)\}|(\d+|[A-Za-z_]\w*))/g,
      (_, sign, braced, plain) => {
        const group = braced ?? plain;
        return sign ?? (/^\d/.test(group) ? found[Number(group)] : found.groups?.[group]) ?? "";
      },
    );
    replaced += whole.slice(end, found.index) + filled;
    end = found.index + found[0].length;
  }
  replaced += whole.slice(end);
  return context.unify(result, flags.includes("a") ? replaced : text(replaced));
}

/** The parts between the matches, with the matches between them. */
function split(context: Context, pattern: Term, subject: Term, parts: Term): boolean {
  const whole = asText(subject);
  const pieces: string[] = [];
  let end = 0;
  for (const found of whole.matchAll(pcre(context, pattern, /^[imsx]*$/)[0])) {
    pieces.push(whole.slice(end, found.index), found[0]);
    end = found.index + found[0].length;
  }
  return context.unify(parts, list([...pieces, whole.slice(end)].map(text)));
}

/** Wildcards, and the commonest predicates of SWI-Prolog's library(pcre). */
export const patterns: Builtins = {
  "wildcard_match/2": moded(
    pure((context, pattern, subject) =>
      compiled(context, `*${asText(pattern)}`, () => fromWildcards(asText(pattern))).test(asText(subject)),
    ),
    TEST,
  ),
  "re_match/2": moded(pure(matches), TEST),
  "re_match/3": moded(pure(matches), TEST),
  "re_replace/4": moded(pure(replace), GROUND),
  "re_split/3": moded(pure(split), GROUND),
};
