// For @ebl/mob-learner alone. Nothing here is promised to last.
export { hasEveryStretch } from "./symbols.ts";
export { knownExplainer } from "./weighing/known.ts";
