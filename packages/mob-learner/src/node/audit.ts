import type { Audit, AuditOptions } from "../builder/audit.ts";
import type { Entry } from "../types.ts";
import type { Finding } from "../weighted/judge.ts";
import { shareOut } from "./pool.ts";
import { startWorker, type ThreadOptions, threadCount } from "./threads.ts";

/** Below this many entries, starting threads takes longer than they save. */
const FEWEST_ENTRIES = 2000;

/** As `auditLexicon`, and with the same findings, but several folds are judged at once. */
export async function auditInThreads(
  entries: readonly Entry[],
  options: AuditOptions & ThreadOptions = {},
): Promise<Audit> {
  // Those who only pronounce need not load the learners.
  const { auditLexicon, planAudit } = await import("../builder/audit.ts");
  const threads = threadCount(options);
  if (threads === 1 || entries.length < FEWEST_ENTRIES) return auditLexicon(entries, options);

  const { folds, advance, conclude } = planAudit(entries, options);
  const length = Math.min(threads, folds.count);
  const workers = Array.from({ length }, () => startWorker("audit-worker", folds));
  return conclude(await shareOut<number, Finding[]>(workers, [...Array(folds.count).keys()], advance));
}
