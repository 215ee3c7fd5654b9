import { parentPort, workerData } from "node:worker_threads";
import { type Job, work } from "../weighted/jobs.ts";
import type { Report } from "./train.ts";

const send = (report: Report): void => parentPort?.postMessage(report);

parentPort?.on("message", (job: Job) => send({ result: work(workerData, job, (cost) => send({ cost })) }));
