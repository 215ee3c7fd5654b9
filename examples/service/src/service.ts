import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { Piscina } from "piscina";
import type { Store } from "./store.ts";
import type { Outcome, Settings } from "./worker.ts";

const LOOPBACK = "127.0.0.1";
const MOST_BYTES = 1_000_000;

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
  const predicates: string[] = await workers.run(null, { name: "casePredicates" });

  async function explain(claimant: string): Promise<Reply> {
    const record = await store.find(claimant);
    if (record === undefined) return [404, { error: "there is no such claim" }];
    const outcome: Outcome = await workers.run(record, { name: "explain" });
    return "decision" in outcome ? [200, outcome.decision] : [503, { error: outcome.undecided }];
  }

  async function decideAll(request: IncomingMessage): Promise<Reply> {
    if (!(Number(request.headers["content-length"]) <= MOST_BYTES))
      return [413, { error: `send a Content-Length of at most ${MOST_BYTES}` }];
    const records = await json(request).catch(() => undefined);
    if (!Array.isArray(records)) return [400, { error: "send a JSON array of records" }];
    return [200, await workers.run(records, { name: "decideAll" })];
  }

  async function route(request: IncomingMessage): Promise<Reply> {
    const { method, url = "", headers } = request;
    // A web page could otherwise read claims by pointing its own domain at this machine.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? ""))
      return [403, { error: "unknown host" }];
    const [path, query] = url.split("?", 2);
    const allowed = path === "/decisions" ? "POST" : "GET";
    if (method !== allowed) return [405, { error: `only ${allowed} is served there` }];
    if (path === "/decisions") return decideAll(request);
    if (path === "/predicates") return [200, predicates];
    if (path !== "/decision")
      return [404, { error: "the paths are /predicates, /decision?claimant=NAME and /decisions" }];
    const claimant = new URLSearchParams(query).get("claimant");
    return claimant ? explain(claimant) : [400, { error: "name the claimant, as in /decision?claimant=ana" }];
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
