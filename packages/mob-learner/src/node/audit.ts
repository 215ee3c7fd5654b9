import { type Audit, type AuditOptions, startAudit } from "../builder/audit.ts";
import type { Entry } from "../types.ts";
import type { ThreadOptions } from "./threads.ts";
import { trainInThreads } from "./train.ts";

/** `auditLexicon`, with its training on several cores. The findings are the same. */
export async function auditInThreads(
  entries: readonly Entry[],
  options: AuditOptions & ThreadOptions = {},
): Promise<Audit> {
  const { folds, finish } = startAudit(entries, options);
  for (const fold of folds) {
    const { model } = await trainInThreads(fold.training, { ...fold.options, threads: options.threads });
    fold.judge(model);
  }
  return finish();
}
