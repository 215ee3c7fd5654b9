import { deref, operandsOf, type Term } from "@ebl/logic";

/** The goals that a proof's children match: all those of a conjunction, and none for a lone `true`. */
export const childGoals = (body: Term): Term[] => (deref(body) === "true" ? [] : operandsOf(body, ","));
