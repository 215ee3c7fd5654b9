import { expose } from "comlink";
import { speak } from "./models.ts";
import { experiment, learnFrom, parse } from "./work.ts";

const api = { speak, parse, experiment, learnFrom };
export type WordsApi = typeof api;

expose(api);
