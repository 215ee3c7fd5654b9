import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { judgeFold } from "../builder/judge.ts";
import type { AuditReport } from "./audit.ts";

const port = parentPort as MessagePort;
const send = (report: AuditReport): void => port.postMessage(report);

port.on("message", (fold: number) => {
  let reported = 0;
  const findings = judgeFold(workerData, fold, (share) => {
    if (share < reported + 0.002) return;
    reported = share;
    send({ share });
  });
  send({ findings });
});
