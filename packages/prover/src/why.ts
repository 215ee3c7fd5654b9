export type { FailingCondition } from "./why/conditions.ts";
export { theoryHash, type WhyDocument, whyDocument } from "./why/document.ts";
export type { InquiryOptions } from "./why/inquiry.ts";
export type { Blocker, Change, Figure, Reason, ReasonKind, Report } from "./why/report.ts";
export { ruleSentence } from "./why/rule-sentence.ts";
export { type WhyTextOptions, whyText } from "./why/text.ts";
export { type ReasonTree, whyTree } from "./why/tree.ts";
export { type BlockerOptions, blockersOf, failingConditions, type WhyOptions, why } from "./why/why.ts";
