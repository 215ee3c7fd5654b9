import { type Boundary, describeFaults } from "./boundary.ts";

const named = (name: string, message: string): Error => Object.assign(new Error(message), { name });
const isNamed = (name: string, error: unknown): boolean => (error as Error | undefined)?.name === name;

/** The error for a boundary that has faults. */
export const notOperational = (boundary: Boundary): Error =>
  named("NotOperationalError", describeFaults(boundary));

/** Whether this was thrown because the goal holds but no rule for it is operational. */
export const isNotOperational = (error: unknown): error is Error => isNamed("NotOperationalError", error);

export const noSoundRule = (indicator: string, reason: string): Error =>
  named("NoSoundRuleError", `No sound rule for ${indicator}: ${reason}.`);

/** Whether this was thrown because the proof uses a clause behind side effects that no guard can stand for. */
export const isNoSoundRule = (error: unknown): error is Error => isNamed("NoSoundRuleError", error);
