export { theoryHash, type WhyDocument, whyDocument } from "./why/document.ts";
export type { Blocker, Reason, ReasonKind, Report } from "./why/report.ts";
export { ruleSentence } from "./why/rule-sentence.ts";
export { whyText } from "./why/text.ts";
export { type ReasonTree, whyTree } from "./why/tree.ts";
export { type WhyOptions, why } from "./why/why.ts";
