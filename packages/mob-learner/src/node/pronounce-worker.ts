import { parentPort, workerData } from "node:worker_threads";
import { loadModel } from "../load.ts";
import { type Batch, takeShares } from "./batch.ts";

const model = loadModel(workerData);

parentPort?.on("message", (batch: Batch) => {
  for (const share of takeShares(model, batch)) parentPort?.postMessage(share);
});
