import { on } from "node:events";
import type { Worker } from "node:worker_threads";
import type { Audit, AuditOptions } from "../builder/audit.ts";
import type { Finding } from "../builder/judge.ts";
import type { Entry } from "../types.ts";
import { startWorker, type ThreadOptions, threadCount } from "./threads.ts";

/** What a worker sends: the share of its fold that is done, or at last the findings. */
export type AuditReport = { share: number } | { findings: Finding[] };

/** Below this many entries, starting threads takes longer than they save. */
const FEWEST_ENTRIES = 500;

/** As `auditLexicon`, and with the same findings, but several folds are judged at once. */
export async function auditInThreads(
  entries: readonly Entry[],
  options: AuditOptions & ThreadOptions = {},
): Promise<Audit> {
  // Those who only pronounce need not load the learners.
  const { auditLexicon, concludeAudit, dealFolds } = await import("../builder/audit.ts");
  const threads = threadCount(options);
  if (threads === 1 || entries.length < FEWEST_ENTRIES) return auditLexicon(entries, options);

  const folds = dealFolds(entries, options);
  const shares = new Array<number>(folds.count).fill(0);
  const waiting = [...shares.keys()];
  const findings: Finding[][] = [];
  async function employ(worker: Worker): Promise<void> {
    for (let fold = waiting.pop(); fold !== undefined; fold = waiting.pop()) {
      worker.postMessage(fold);
      for await (const [report] of on(worker, "message") as AsyncIterable<[AuditReport]>) {
        options.signal?.throwIfAborted();
        if ("findings" in report) {
          findings.push(report.findings);
          break;
        }
        shares[fold] = report.share;
        options.onProgress?.({ stage: "Auditing", done: shares.reduce((a, b) => a + b), total: folds.count });
      }
    }
  }

  const workers = Array.from({ length: Math.min(threads, folds.count) }, () =>
    startWorker("audit-worker", folds),
  );
  try {
    await Promise.all(workers.map(employ));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return concludeAudit(folds, findings.flat());
}
