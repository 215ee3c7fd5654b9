import { type Domain, deal, pick, seeded, theoryOf } from "./domain.ts";

const ROLES = 1000;
const USERS_PER_ROLE = 3;
const ACTIONS = ["read", "write", "approve"];

/** A hierarchy in which a role includes about four others, and one role in twenty has a second senior. */
export function roles(seed: number, deniedPercent: number): Domain {
  const random = seeded(seed);
  const seniors: number[][] = [[]];
  for (let role = 1; role < ROLES; role++) {
    const senior = (): number => Math.floor(Math.max(0, role - 1 - random(8)) / 4);
    seniors.push([...new Set(random(20) === 0 ? [senior(), senior()] : [senior()])]);
  }
  const facts = [
    ...seniors.flatMap((above, role) => above.map((senior) => `includes(r${senior}, r${role}).`)),
    ...seniors.flatMap((_, role) => ACTIONS.map((action) => `grants(r${role}, ${action}, doc${role}).`)),
    ...Array.from({ length: ROLES * USERS_PER_ROLE }, (_, user) => `has_role(u${user}, r${user % ROLES}).`),
  ];

  /** A resource, and someone with any of the roles above it; a denied request is for an action that no role has. */
  function request(): string {
    const chain = [random(ROLES)];
    for (const role of chain) if (role > 0) chain.push(pick(random, seniors[role]));
    const user = pick(random, chain) + ROLES * random(USERS_PER_ROLE);
    const action = random(100) < deniedPercent ? "delete" : pick(random, ACTIONS);
    return `can(u${user}, ${action}, doc${chain[0]})`;
  }
  const name = deniedPercent > 0 ? `roles, ${deniedPercent}% denied` : "roles";
  return { name, text: `${theoryOf("roles")}${facts.join("\n")}\n`, ...deal(1000, 1000, request) };
}
