export { auditInThreads } from "./node/audit.ts";
export { extendInThreads } from "./node/extend.ts";
export type { ThreadOptions } from "./node/pool.ts";
export {
  pronounceInThreads,
  type ThreadedModel,
  type ThreadedOptions,
  withThreads,
} from "./node/pronounce.ts";
export { trainInThreads } from "./node/train.ts";
