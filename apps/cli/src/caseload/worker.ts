import { parentPort, workerData } from "node:worker_threads";
import type { Batch } from "@ebl/caseload/internal";
import { useTheory } from "../theory.ts";
import { BatchDecider } from "./batches.ts";

const { files, flags } = workerData;
const batches = await useTheory(files, flags, (open) => new BatchDecider(open, flags));
parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(batches.decide(batch)));
parentPort?.postMessage("ready");
