import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type Batch, type Perform, takeTasks, WORK } from "./tasks.ts";

const port = parentPort as MessagePort;
const perform = await WORK[workerData.kind as keyof typeof WORK](workerData.shared);

port.on("message", (batch: Batch<never>) => {
  takeTasks(batch, perform as Perform<never, unknown>, (report) => port.postMessage(report));
  if (batch.isLast) port.close();
});
