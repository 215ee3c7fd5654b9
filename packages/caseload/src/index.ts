export * from "./cases.ts";
