import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { Piscina } from "piscina";
import type { Store } from "./store.ts";
import type { CasePredicate, Claim, Outcome, Settings } from "./worker.ts";

const LOOPBACK = "127.0.0.1";

export interface Service {
  readonly url: string;
  close(): Promise<void>;
}

type Reply = [status: number, body: object];

/** Serves decisions on this machine only. Port 0 picks a free one. */
export async function startService(store: Store, settings: Settings, port: number): Promise<Service> {
  const filename = new URL("worker.js", import.meta.url).href;
  const workers = new Piscina({
    filename,
    workerData: settings,
    maxThreads: 2,
    minThreads: 1,
    idleTimeout: 60_000,
  });
  const predicates: CasePredicate[] = await workers.run(null, { name: "casePredicates" });

  async function decide(claimant: string): Promise<Reply> {
    if (!(await store.has(claimant))) return [404, { error: "there is no such claim" }];
    const facts = await Promise.all(
      predicates.map(async (predicate) => ({
        ...predicate,
        rows: await store.rows(claimant, predicate.name),
      })),
    );
    const claim: Claim = { claimant, facts };
    const outcome: Outcome = await workers.run(claim, { name: "decide" });
    return "decision" in outcome ? [200, outcome.decision] : [503, { error: outcome.undecided }];
  }

  async function route({ method, url = "", headers }: IncomingMessage): Promise<Reply> {
    // A web page could otherwise read claims by pointing its own domain at this machine.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? ""))
      return [403, { error: "unknown host" }];
    if (method !== "GET") return [405, { error: "only GET is served" }];
    const [path, query] = url.split("?", 2);
    if (path === "/predicates") return [200, predicates.map(({ name, arity }) => `${name}/${arity}`)];
    if (path !== "/decision")
      return [404, { error: "the paths are /predicates and /decision?claimant=NAME" }];
    const claimant = new URLSearchParams(query).get("claimant");
    return claimant ? decide(claimant) : [400, { error: "name the claimant, as in /decision?claimant=ana" }];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await route(request).catch((error): Reply => {
      console.error(error);
      return [500, { error: "the claim could not be decided" }];
    });
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      await Promise.all([once(server.close(), "close"), workers.close()]);
    },
  };
}
