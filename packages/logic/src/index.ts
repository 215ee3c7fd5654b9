export * from "./term.ts";
