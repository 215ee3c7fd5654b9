// Seeded, fictional records for the example rule bases.
import { readFileSync } from "node:fs";
import { Theory } from "@ebl/prover";

/** A rule base of `examples`, its goal, and any number of records for it. */
export interface Workload {
  /** From the repository's root. */
  readonly files: readonly string[];
  readonly goal: string;
  records(count: number, seed?: number): Generator<Record<string, unknown>>;
}

/** Xorshift, which is enough to vary records. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed >>> 0 || 1;
  }

  #next(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  int = (low: number, high: number): number => low + Math.floor(this.#next() * (high - low + 1));
  chance = (probability: number): boolean => this.#next() < probability;
  pick = <Item>(...items: Item[]): Item => items[this.int(0, items.length - 1)];
  maybe = <Item>(probability: number, item: Item): Item[] => (this.chance(probability) ? [item] : []);
}

const some = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

function claim(id: number, { int, chance, pick }: Dice): Record<string, unknown> {
  return {
    id,
    age: int(16, 85),
    status: chance(0.8) ? "citizen" : pick("permanent", "permanent", "refugee", "visitor"),
    months: chance(0.06) ? int(0, 11) : int(12, 400),
    weeksAbroad: chance(0.1) ? int(1, 14) : 0,
    tenure: chance(0.04) ? "lodger" : pick("tenant", "tenant", "owner"),
    rent: chance(0.02) ? 0 : int(300, 1100),
    savings: chance(0.15) ? int(10000, 30000) : int(0, 9999),
    zone: pick("north", "middle", "south"),
    workHours: chance(0.6) ? int(8, 40) : 0,
    jobseeker: chance(0.35),
    disability: chance(0.2) ? int(1, 14) : 0,
    careHours: chance(0.15) ? int(5, 60) : 0,
    sanctioned: chance(0.06),
    appealed: chance(0.4),
    income: some(int(0, 4), () => ({
      kind: pick("wages", "wages", "pension", "maintenance"),
      amount: int(100, 1100),
    })),
    childAged: some(pick(0, 0, 0, 1, 1, 2, 2, 3, 4), () => int(0, 21)),
  };
}

function household(number: number, { int, chance, pick, maybe }: Dice): Record<string, unknown> {
  const id = `p${number}`;
  const partner = chance(0.35) ? `${id}_partner` : null;
  const adults = partner ? [id, partner] : [id];
  const children = some(pick(0, 0, 0, 1, 1, 2, 3, 4), (index) => `${id}_child${index + 1}`);
  const citizen = chance(0.8);
  const sanction = chance(0.1) ? pick("missed_interview", "late_report") : null;
  const ofAdults = <Item>(make: (person: string) => Item[]): Item[] => adults.flatMap(make);
  return {
    id,
    age: [
      { person: id, years: chance(0.06) ? int(15, 18) : int(18, 85) },
      ...children.map((person) => ({ person, years: int(0, 21) })),
    ],
    citizen,
    permit: citizen ? null : pick("permanent", "permanent", "refugee", "family", "visitor"),
    months_in_county: chance(0.1) ? int(0, 14) : int(12, 400),
    weeks_abroad: chance(0.15) ? int(1, 16) : 0,
    abroad_for: chance(0.3) ? pick("medical_treatment", "military_service", "holiday") : null,
    partner,
    child: children,
    in_school: children.flatMap((child) => maybe(0.7, { child })),
    studies: chance(0.12) ? pick("full_time", "full_time", "part_time") : null,
    disability_points: chance(0.25) ? int(1, 14) : null,
    care_hours: chance(0.15) ? int(5, 60) : null,
    wages: ofAdults((person) =>
      maybe(0.55, { person, employer: pick("bakery", "library", "mill"), gross: int(200, 1600) }),
    ),
    pension: ofAdults((person) => maybe(0.15, { person, amount: int(200, 900) })),
    other_income: ofAdults((person) =>
      maybe(0.25, {
        person,
        source: pick("child_maintenance", "disability_grant", "lodger"),
        amount: int(50, 400),
      }),
    ),
    asset: ofAdults((person) =>
      some(int(0, 2), () => ({
        person,
        kind: pick("savings", "savings", "shares", "car", "pension_fund", "tools_of_trade"),
        value: chance(0.2) ? int(8000, 26000) : int(100, 6000),
      })),
    ),
    rent: chance(0.03) ? 0 : int(300, 1100),
    landlord: chance(0.08) ? "aunt" : "mere_homes",
    relative: maybe(0.5, "aunt"),
    zone: pick("town", "country"),
    sanction,
    appealed: chance(0.4) ? sanction : null,
    in_prison: chance(0.02),
    registered_jobseeker: chance(0.35),
    work_hours: chance(0.6) ? int(8, 40) : null,
  };
}

function order(number: number, { int, chance, pick, maybe }: Dice): Record<string, unknown> {
  const customer = `c${int(1, 5000)}`;
  const product = (): string =>
    chance(0.01) ? "samovar" : pick("assam", "assam", "sencha", "sencha", "matcha", "teapot", "kettle");
  const coupon = chance(0.3) ? pick("welcome", "harvest") : null;
  return {
    id: `o${number}`,
    placed_by: customer,
    line: some(chance(0.02) ? 0 : int(1, 3), () => ({
      product: product(),
      quantity: chance(0.01) ? 0 : chance(0.25) ? int(10, 70) : int(1, 12),
    })),
    ship_to: pick("ireland", "ireland", "ireland", "france", "germany", "canada", "japan"),
    delivery: pick("standard", "standard", "standard", "express", "collect"),
    coupon,
    order_day: 20260000 + 100 * int(2, 7) + int(1, 28),
    past_order: some(pick(0, 0, 1, 2, 3, 4, 6), (index) => ({
      customer,
      order: `p${index + 1}`,
      amount: int(5000, 220000),
    })),
    charity: maybe(0.08, { customer }),
    tax_id: maybe(0.4, { customer, number: `tax_${customer}` }),
    redeemed: coupon ? maybe(0.2, { customer, code: coupon }) : [],
    unpaid_invoice: maybe(0.2, { customer, invoice: "i1", days_late: int(1, 60) }),
    payment_plan: maybe(0.3, { customer }),
  };
}

function request(number: number, { int, chance, pick, maybe }: Dice): Record<string, unknown> {
  const id = `u${number}`;
  const document = "roadmap";
  const action = pick("read", "read", "read", "write", "write", "export", "delete");
  const day = (): number => 20270100 + int(1, 28);
  const group = (): string => pick("firmware", "engineering", "product", "sales");
  const item = (): string => pick(document, "plans", "company");
  const isEmployee = chance(0.8);
  return {
    id,
    request: [{ action, document }],
    today: 20270100 + int(1, 14),
    hour: int(4, 22),
    employee: [...(isEmployee ? [id] : []), "olga", ...maybe(0.8, "piet")].map((person) => ({ person })),
    contractor: isEmployee || chance(0.1) ? null : day(),
    suspended: [...maybe(0.03, { person: id }), ...maybe(0.1, { person: "olga" })],
    in_group: some(int(1, 2), group),
    subgroup: [
      { inner: "firmware", outer: "engineering" },
      ...maybe(0.8, { inner: "engineering", outer: "product" }),
      ...maybe(0.2, { inner: "product", outer: "engineering" }),
    ],
    clearance: pick(0, 1, 1, 2, 2, 3),
    trained: maybe(0.7, "secrets"),
    on_call: chance(0.25),
    stored_in: [{ item: document, folder: "plans" }, ...maybe(0.7, { item: "plans", folder: "company" })],
    owner: [{ document, person: chance(0.2) ? id : "olga" }],
    label: [
      ...maybe(0.35, { item: item(), label: "confidential" }),
      ...maybe(0.2, { item: item(), label: "secret" }),
    ],
    grant: some(int(1, 3), () => ({
      principal: chance(0.2) ? id : group(),
      role: pick("viewer", "editor", "manager"),
      item: item(),
    })),
    deny: maybe(0.15, { principal: group(), action, item: item() }),
    shared_link: maybe(0.2, { document, last_day: day() }),
    legal_hold: maybe(0.12, { item: item() }),
    client_of: maybe(0.4, { document, client: "acme" }),
    advises: maybe(0.3, pick("zenith", "nadir")),
    rivals: [pick({ one: "acme", other: "zenith" }, { one: "zenith", other: "acme" })],
    delegated: maybe(0.2, { owner: "olga", last_day: day() }),
    approval: ["olga", "piet", id].flatMap((approver) => maybe(0.7, { approver, action, document })),
    open_incident: maybe(0.3, { incident: "i7", document }),
    network: pick("office", "office", "vpn", "public"),
    device: chance(0.85) ? "managed" : "personal",
    second_factor: pick("hardware_key", "hardware_key", "app", "sms"),
    failed_login: some(pick(0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3), (index) => `attempt${index + 1}`),
  };
}

function workload(folder: string, names: string[], goal: string, make: typeof claim): Workload {
  return {
    files: names.map((name) => `examples/${folder}/${name}.pl`),
    goal,
    *records(count, seed = 20270105) {
      const dice = new Dice(seed);
      for (let number = 1; number <= count; number++) yield make(number, dice);
    },
  };
}

export const WORKLOADS = {
  grant: workload("grant", ["theory"], "grant(Case, Amount)", claim),
  benefits: workload("benefits", ["theory", "fields"], "award(Case, Amount)", household),
  pricing: workload("pricing", ["theory", "fields"], "quote(Case, Total)", order),
  access: workload("access", ["theory", "fields"], "allowed(Case)", request),
};

export function theoryOf({ files }: Workload): Theory {
  const theory = new Theory();
  for (const file of files)
    theory.load(readFileSync(new URL(`../../${file}`, import.meta.url), "utf8"), { file });
  return theory;
}
