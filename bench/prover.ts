// The prover beside other Prologs. Arguments choose tables and peers: `npx tsx prover.ts classic native`.
import { classic } from "./prover/classic.ts";
import { loading, lookups } from "./prover/facts.ts";
import { native, tau, trealla, wasm } from "./prover/peers.ts";
import { rules } from "./prover/rules.ts";
import { smallQuery, startup } from "./prover/small.ts";

function chosen<Item>(items: Record<string, Item>): Item[] {
  const named = process.argv.slice(2).filter((name) => Object.hasOwn(items, name));
  return named.length > 0 ? named.map((name) => items[name]) : Object.values(items);
}

const started = await Promise.all(chosen({ native, wasm, trealla, tau }).map((start) => start()));
const peers = started.filter((peer) => peer !== undefined);
try {
  for (const table of chosen({ startup, query: smallQuery, classic, rules, lookups, loading }))
    await table(peers);
} finally {
  for (const peer of peers) peer.close?.();
}
