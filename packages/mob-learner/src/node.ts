export { type ThreadedModel, pronounceInThreads, withThreads } from "./node/pronounce.ts";
export type { ThreadOptions } from "./node/threads.ts";
export { trainInThreads } from "./node/train.ts";
