import type { Audit, AuditOptions } from "../builder/audit.ts";
import type { Entry } from "../types.ts";
import type { Finding } from "../weighted/judge.ts";
import { Pool, type ThreadOptions, threadCount } from "./pool.ts";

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
  await using pool = new Pool<number, Finding[]>("audit", () => folds);
  pool.grow(Math.min(threads, folds.count));
  return conclude(await pool.run([...Array(folds.count).keys()], { onProgress: advance, isLast: true }));
}
