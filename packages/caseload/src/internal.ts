export { findName, foldName } from "./cases/names.ts";
export { joinTables, planTable, type TablePlan } from "./cases/tables.ts";
export { termOf } from "./cases/values.ts";
export { addSightings, type Sighting, sightingsOf, warningsOf } from "./cases/warnings.ts";
export { cellOf, jsonOf, plainOf } from "./decide/format.ts";
export { type Batch, partOf, RecordFeed, type TableHead } from "./read/feed.ts";
export { exactDigits } from "./read/json.ts";
export { RecordReader } from "./read/records.ts";
export { isFile, rowsOf } from "./read/split.ts";
