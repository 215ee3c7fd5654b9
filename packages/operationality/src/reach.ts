import type { Term } from "@ebl/logic";
import { purityOf } from "@ebl/prover";
import { OUTPUT } from "./builtins.ts";
import { type Definition, Reach } from "./definition.ts";
import { mostGeneral } from "./terms.ts";

/** What a body meets, given what each of the user's predicates does. */
type Scan = (body: Term, reachOfCallee: (callee: Definition) => number) => number;

/** Sets `reached` for a predicate, and for all that it can call. */
export function propagateReach(start: Definition, scan: Scan): void {
  const callers = new Map<Definition, Definition[]>([[start, []]]);
  const reach = new Map<Definition, number>();
  for (const caller of callers.keys()) {
    let own = ownReach(caller);
    const noteCall = (callee: Definition): number => {
      if (callee.reached !== undefined) return callee.reached;
      if (!callers.get(callee)?.push(caller)) callers.set(callee, [caller]);
      return 0;
    };
    for (const { body } of caller.hasRules ? caller.clauses : []) own |= scan(body, noteCall);
    reach.set(caller, own);
  }
  const changed = [...callers.keys()];
  for (let callee = changed.pop(); callee !== undefined; callee = changed.pop()) {
    for (const caller of callers.get(callee) ?? []) {
      const before = reach.get(caller) ?? 0;
      const after = before | (reach.get(callee) ?? 0);
      reach.set(caller, after);
      if (after !== before) changed.push(caller);
    }
  }
  for (const [definition, bits] of reach) definition.reached = bits;
}

function ownReach(definition: Definition): number {
  const { name, arity, declared } = definition;
  if (!definition.isBuiltIn) {
    // The order of a table's answers depends on what is bound at the call.
    const order = declared?.tabled ? Reach.IMPURE : 0;
    return order | (definition.isCase ? Reach.CASE : definition.hasRules ? 0 : Reach.FACTS);
  }
  const purity = declared?.purity ?? purityOf(mostGeneral({ name, arity }));
  if (purity === "writes") {
    return Reach.IMPURE | (OUTPUT.has(name) ? Reach.OUTPUT : Reach.STATE);
  }
  if (purity === "reads") return Reach.IMPURE | Reach.WORLD;
  // These are as logical as the goals that they are given.
  const isTransparent = name === "call" || name === "," || name === ";";
  return isTransparent || definition.behaviour.logical ? 0 : Reach.IMPURE;
}
