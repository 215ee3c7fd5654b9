import { EblError } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { libraryProperties } from "../library/index.ts";
import type { ArgumentMode, Properties } from "../properties.ts";
import type { Predicate, PredicateName } from "../types.ts";
import { declaredEffects, EFFECT_BITS, READS_WORLD, SIDE_EFFECTS } from "./effects.ts";

export type { ArgumentMode };

const CONNECTIVE: Properties = { purity: "pure", logical: true, goals: "0,0" };
const NEGATION: Properties = { purity: "meta", goals: "0", modes: ["@ is semidet"] };
const CONSTANT: Properties = { purity: "pure", logical: true, modes: ["? is semidet"] };

/** The constructs that the machine runs itself. */
const CONTROLS = new Map<string, Properties>(
  Object.entries({
    ",/2": CONNECTIVE,
    ";/2": CONNECTIVE,
    "->/2": { purity: "meta", goals: "0,0" },
    "*->/2": { purity: "meta", goals: "0,0" },
    "\\+/1": NEGATION,
    "not/1": NEGATION,
    "tnot/1": NEGATION,
    "forall/2": { ...NEGATION, goals: "0,0" },
    "once/1": { ...NEGATION, modes: ["? is semidet"] },
    "ignore/1": { ...NEGATION, modes: ["? is semidet"] },
    "catch/3": { purity: "meta", goals: "0,?,0" },
    "^/2": { purity: "meta", goals: "?,0" },
    ":/2": { purity: "meta", effects: ["calls-any"] },
    "!/0": { ...CONSTANT, purity: "meta", logical: false },
    "true/0": CONSTANT,
    "fail/0": CONSTANT,
    "false/0": CONSTANT,
  }),
);

/** What a control construct, built-in, library or host predicate declares. Undefined for one of the theory's. */
export function propertiesOf({ name, arity, kind, properties }: Predicate): Properties | undefined {
  if (kind === "user" || properties !== undefined) return properties;
  if (kind === "control" && name === "call") return { ...CONNECTIVE, goals: `${arity - 1}` };
  return CONTROLS.get(`${name}/${arity}`) ?? libraryProperties(name, arity);
}

/** The meaning of a mark in a `meta_predicate` declaration. */
export function argumentMode(mark: string): ArgumentMode {
  if (mark === "^" || mark === "//") return mark;
  return /^\d+$/.test(mark) ? Number(mark) : undefined;
}

/** What a declaration says of each argument. Undefined if none is a goal. */
export const goalArgumentsOf = (properties: Properties | undefined): ArgumentMode[] | undefined =>
  properties?.goals?.split(",").map(argumentMode);

/** The same by name, for use while a theory is changing and so has no analysis. */
export function declaredGoalArguments(
  theory: TheoryApi,
  { name, arity }: PredicateName,
): ArgumentMode[] | undefined {
  const predicate = theory.predicate(name, arity);
  return goalArgumentsOf(predicate && propertiesOf(predicate));
}

/** One of a predicate's `modes`, with a mark for each argument. */
export interface Mode {
  readonly marks: string;
  readonly deterministic: boolean;
}

const MODE = /^([-+?@](?:, ?[-+?@])*)(?: is (det|semidet|nondet))?$/;

export function readMode(mode: string, arity: number): Mode {
  const [, written, determinism = "nondet"] = MODE.exec(mode) as RegExpExecArray;
  const marks = written.replace(/[, ]/g, "");
  return { marks: marks.padEnd(arity, marks.at(-1)), deterministic: determinism !== "nondet" };
}

const PURITIES = ["pure", "meta", "reads", "writes"];

function faultIn(properties: Properties & { readonly run?: unknown }, arity: number): string | undefined {
  const { purity, effects = [], modes = [], run } = properties;
  if (typeof run !== "function") return "needs a method run: make it with hostFunction or hostRelation";
  if (!PURITIES.includes(purity)) return `has the purity ${purity}: use ${PURITIES.join(", ")}`;
  if (!Array.isArray(effects) || !Array.isArray(modes))
    return "must give its effects and its modes as arrays";
  const stray = effects.find((name) => !Object.hasOwn(EFFECT_BITS, name));
  if (stray !== undefined) return `has the effect ${stray}: use ${Object.keys(EFFECT_BITS).join(", ")}`;
  const bits = declaredEffects(properties, true);
  if (bits & SIDE_EFFECTS && purity !== "writes") return `has a side effect, so its purity must be "writes"`;
  if (bits & READS_WORLD && PURITIES.indexOf(purity) < PURITIES.indexOf("reads"))
    return `depends on more than its arguments, so its purity must be "reads"`;
  const bad = modes.find((mode) => !MODE.test(mode) || readMode(mode, 0).marks.length > Math.max(arity, 1));
  return bad === undefined
    ? undefined
    : `has the mode "${bad}": give each argument one of + - ? @, as in "+,- is semidet"`;
}

/** Throws if what a user's predicate declares is malformed, or contradicts itself. */
export function checkProperties(predicate: string, arity: number, properties: Properties): void {
  const fault = faultIn(properties ?? {}, arity);
  if (fault)
    throw new EblError("bad-host-predicate", `the host predicate ${predicate} ${fault}`, { predicate });
}
