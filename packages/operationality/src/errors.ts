import { type Boundary, describeFaults } from "./boundary.ts";

const named = (name: string, message: string): Error => Object.assign(new Error(message), { name });
const isNamed = (name: string, error: unknown): boolean => (error as Error | undefined)?.name === name;

export const notOperational = (boundary: Boundary): Error =>
  named("NotOperationalError", describeFaults(boundary));

/** Whether this was thrown because the goal holds but no rule for it is operational. */
export const isNotOperational = (error: unknown): error is Error => isNamed("NotOperationalError", error);

export const noSoundRule = (subject: string, reason: string): Error =>
  named("NoSoundRuleError", `No sound rule for ${subject}: ${reason}.`);

export const cyclicTerm = (): Error =>
  noSoundRule("this goal", "its proof makes a cyclic term, as X = f(g(X)) does");

/** Whether this was thrown because no rule can stand for the proof: it has a cyclic term, or side effects that no guard can repeat. */
export const isNoSoundRule = (error: unknown): error is Error => isNamed("NoSoundRuleError", error);
