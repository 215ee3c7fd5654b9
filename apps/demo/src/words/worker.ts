import { expose } from "comlink";
import { shortList, speak } from "./models.ts";
import { experiment, learnFrom, parse } from "./work.ts";

const api = { speak, shortList, parse, experiment, learnFrom };
export type WordsApi = typeof api;

expose(api);
