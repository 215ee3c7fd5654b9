export { auditInThreads } from "./node/audit.ts";
export { extendInThreads } from "./node/extend.ts";
export { pronounceInThreads, type ThreadedModel, withThreads } from "./node/pronounce.ts";
export type { ThreadOptions } from "./node/threads.ts";
export { trainInThreads } from "./node/train.ts";
