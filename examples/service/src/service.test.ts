import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { root, scratch } from "../../../test/ebl.ts";
import { startService } from "../dist/service.js";
import { fileStore } from "./store.ts";

const BENEFITS = ["theory", "fields"].map((name) => join(root, `examples/benefits/${name}.pl`));
const claims = await fileStore(join(root, "examples/service/claims.json"));

async function serve(store = claims, theoryFiles = BENEFITS, budget = { steps: 1_000_000 }) {
  const service = await startService(store, { theoryFiles, budget }, 0);
  onTestFinished(() => service.close());
  const ask = async (path, init) => {
    const response = await fetch(service.url + path, init);
    return { status: response.status, body: await response.json() };
  };
  return { ask, url: service.url, decide: (name) => ask(`/decision?claimant=${encodeURIComponent(name)}`) };
}

test("the program decides claims on the loopback address, and its reasons cite the record", async () => {
  const child = spawn(process.execPath, [join(root, "examples/service/dist/main.js")], {
    env: { PORT: "0" },
  });
  onTestFinished(() => void child.kill());
  const url = String(await once(child.stdout, "data")).trim();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const decision = await (await fetch(url)).json();
  expect(decision).toMatchObject({ format: "ebl-why", holds: true, goal: "award(ana, 714)" });
  expect(decision.reasons).toContainEqual(expect.objectContaining({ place: { source: "case ana" } }));
});

test("it names the predicates that the goal reaches, and keeps concurrent claims apart", async () => {
  const theory =
    ":- dynamic age/2, pet/2. case_fields(age(person, years)). award(P, 5) :- age(P, Y), Y >= 50. other(P) :- pet(P, _).";
  const { ask, decide } = await serve(claims, [join(scratch({ "t.pl": theory }), "t.pl")]);
  expect((await ask("/predicates")).body).toEqual(["age/2"]);
  const replies = await Promise.all(["ana", "gus", "finn", "gus"].map(decide));
  expect(replies.map(({ body }) => body.holds)).toEqual([false, true, false, true]);
});

test("it decides a batch of records, and reports a bad one beside the others", async () => {
  const { ask } = await serve();
  const post = (body) => ask("/decisions", { method: "POST", body });
  const { body } = await post(JSON.stringify([await claims.find("ana"), { id: "x", citizen: "perhaps" }]));
  expect(body.decisions).toMatchObject([
    { case: "ana", holds: true, values: { Amount: 714 } },
    { case: "x", code: "bad-record" },
  ]);
  expect((await post("{")).status).toBe(400);
  expect((await post(" ".repeat(1_000_001))).status).toBe(413);
});

test("a refusal names what blocks it, and bad requests get their cause", async () => {
  const { ask, decide, url } = await serve();
  expect((await decide("gus")).body.blockers[0]).toMatchObject({ goal: "18500 =< 16000", citation: "s. 8" });
  expect((await decide("nobody")).status).toBe(404);
  expect((await ask("/decision")).status).toBe(400);
  expect((await ask("/")).status).toBe(404);
  expect((await ask("/decision?claimant=ana", { method: "POST" })).status).toBe(405);
  const [response] = await once(get(`${url}/predicates`, { headers: { host: "other.test" } }), "response");
  expect(response.resume().statusCode).toBe(403);
});

test("a name stays a value, and a bad record fails only its own request", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const { decide } = await serve({
    find: async (id) => (id === "bad" ? { id, citizen: "perhaps" } : { id }),
  });
  expect((await decide("bad")).status).toBe(500);
  expect(logged.mock.calls[0][0].message).toContain('"citizen"');
  expect((await decide("X) ; true, (")).body).toMatchObject({
    holds: false,
    goal: "award('X) ; true, (', Amount)",
  });
});

test("a search that spends its budget is no refusal, and the service goes on", async () => {
  const theory = "award(gus, _) :- repeat, fail. award(ana, 1).";
  const { decide } = await serve(claims, [join(scratch({ "t.pl": theory }), "t.pl")], { milliseconds: 200 });
  expect(await decide("gus")).toEqual({ status: 503, body: { error: expect.any(String) } });
  expect((await decide("ana")).body.holds).toBe(true);
});
