import { apply } from "./apply.ts";
import { collections } from "./collections.ts";
import { lists } from "./lists.ts";
import { solutions } from "./solutions.ts";
import { tokens } from "./tokens.ts";
import { utilities } from "./utilities.ts";

/** The library's Prolog. The build puts it through `compact`. */
export const source: string = [lists, apply, collections, solutions, tokens, utilities].join("");
