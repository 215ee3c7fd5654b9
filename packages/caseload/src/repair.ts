export { repair } from "./repair/repair.ts";
export type {
  Alternative,
  Disagreement,
  EditDescription,
  EditKind,
  Range,
  Repair,
  RepairEdit,
  RepairOptions,
  Suspect,
} from "./repair/result.ts";
