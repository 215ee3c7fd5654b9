// The speed of `why`. `why.ts PART` runs peers, theories, lists or calls alone; calls, which is long, runs only so.
import { timeLists, timeManyCalls } from "./why/growth.ts";
import { racePeers, raceTheories } from "./why/peers.ts";

const PARTS = { peers: racePeers, theories: raceTheories, lists: timeLists, calls: timeManyCalls };
const [wanted] = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS))
  if (wanted === undefined ? name !== "calls" : wanted === name) await run();
