import { expose } from "comlink";
import { analyse } from "./analysis.ts";

expose(analyse);
