export { MobError } from "./error.ts";
export { buildForest, type Forest, type ForestNode, type ForestOptions, mappingAt } from "./forest.ts";
export {
  type Additions,
  type Count,
  extendGrammar,
  type Grammar,
  type Knowledge,
  type Mapping,
  type Restriction,
  type Span,
} from "./grammar.ts";
export { parseMappings } from "./mappings.ts";
export { KD, S2 } from "./paper.ts";
export { contextRegression } from "./regression.ts";
export { type CheckedGrammar, checkGrammar, type Extent, type GrammarSymbol, type Place } from "./symbols.ts";
export { countTrees, listTrees, type Tree, treeAt } from "./trees.ts";
export { inferVowelLetters, inferVowels } from "./vowels.ts";
export type { NumberedWords, TestSetting } from "./weighing/forests.ts";
export { type Weighing, weighExplanations } from "./weighing/weigh.ts";
