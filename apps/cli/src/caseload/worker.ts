import { parentPort, workerData } from "node:worker_threads";
import { type Batch, sightingsOf } from "@ebl/caseload/internal";
import { useTheory } from "../theory.ts";
import { BatchDecider } from "./batches.ts";

const { files, flags } = workerData;
const batches = await useTheory(files, flags, (open) => new BatchDecider(open, flags));
parentPort?.on("message", (request: Batch | "sightings") =>
  parentPort?.postMessage(
    request === "sightings" ? sightingsOf(batches.decider.mapping) : batches.decide(request),
  ),
);
parentPort?.postMessage("ready");
