// Deciding and grouping records, beside other rule engines. `caseload.ts PART` runs peers, theories or command alone.
import { raceCommand } from "./caseload/command.ts";
import { racePeers, raceTheories } from "./caseload/race.ts";

const PARTS = { peers: racePeers, theories: raceTheories, command: raceCommand };
const [wanted] = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) if (wanted === undefined || wanted === name) await run();
