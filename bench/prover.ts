// The prover beside other Prologs. Arguments choose tables and peers: `node prover.ts classic native`.
import { classic } from "./prover/classic.ts";
import { loading, lookups } from "./prover/facts.ts";
import { hosted, native } from "./prover/peers.ts";
import { examples, tax } from "./prover/rule-bases.ts";
import { rules } from "./prover/rules.ts";
import { service } from "./prover/service.ts";
import { smallQuery, startup } from "./prover/small.ts";

function chosen<Item>(items: Record<string, Item>): Item[] {
  const named = process.argv.slice(2).filter((name) => Object.hasOwn(items, name));
  return named.length > 0 ? named.map((name) => items[name]) : Object.values(items);
}

const rivals = chosen({
  native,
  wasm: () => hosted("swipl-wasm"),
  trealla: () => hosted("trealla"),
  tau: () => hosted("tau-prolog"),
});
const peers = [hosted("ebl"), hosted("ebl, recording"), ...rivals.flatMap((start) => start() ?? [])];
// Nothing is timed while some are still starting.
await Promise.all(peers.map((peer) => peer.load("ready.")));
try {
  for (const table of chosen({
    startup,
    query: smallQuery,
    classic,
    rules,
    examples,
    tax,
    lookups,
    loading,
    service,
  }))
    await table(peers);
} finally {
  for (const peer of peers) peer.close();
}
