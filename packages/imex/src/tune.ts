export type { TuneOptions } from "./tune/options.ts";
export { describeReport, type TuneReport } from "./tune/report.ts";
export { type Tuned, tune } from "./tune/tune.ts";
