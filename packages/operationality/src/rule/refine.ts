import { type Callable, conjunction, deref, hasFunctor, isCallable, isGround, type Term } from "@ebl/logic";
import { isConnective } from "../control.ts";
import type { Node, Structure } from "../explanation.ts";
import type { Operationality } from "../operationality.ts";
import { type Definition, type Program, Reach } from "../program.ts";
import { binary, unary } from "../terms.ts";
import type { DraftRule, Entry } from "./draft.ts";
import { Implications } from "./implied.ts";
import { type ArgumentMode, enterHead } from "./mode.ts";
import { Opener } from "./opening.ts";
import { Simplifier } from "./simplifier.ts";
import { Store } from "./store.ts";

/** A rule with the node that each literal came from. */
export interface Refined {
  readonly head: Callable;
  readonly body: Term[];
  readonly origins: Node[];
  readonly refusals: ReadonlyMap<Definition, string>;
}

/** The number of goals in a body, not counting the constructs that hold them. */
function countLiterals(program: Program, body: readonly Term[]): number {
  let count = 0;
  for (const literal of body) {
    program.someGoal(literal, (goal, { takesGoals }) => {
      if (!isCallable(goal) || !takesGoals) count++;
      return false;
    });
  }
  return count;
}

/** Opens what regression left whole, as far as there is room, and simplifies the result. */
export function refine(
  structure: Structure,
  operationality: Operationality,
  modes: readonly ArgumentMode[],
  draft: DraftRule,
  sizeLimit: () => number,
): Refined {
  const { program } = structure;
  const refusals = new Map<Definition, string>();
  const opener = new Opener(program, operationality);
  const simplifier = new Simplifier(program, draft.store, opener, refusals);
  const literals: Term[] = [];
  const origins: Node[] = [];
  const wholes: Term[] = [];
  const { entries } = draft;
  const isPlain = ({ kind, node }: Entry): boolean =>
    kind === "standing" ? !node.predicate.takesGoals : kind === "condition" || kind === "equation";
  const standing: boolean[] = [];
  for (let start = 0, end = 1; start < entries.length; start = end++) {
    const entry = entries[start];
    while (entry.commitment !== undefined && entries[end]?.commitment === entry.commitment) end++;
    const members = entry.commitment === undefined ? undefined : entries.slice(start, end);
    for (const member of members ?? [entry]) {
      if (!isPlain(member)) wholes.push(member.literal);
      else if (members !== undefined) simplifier.standing.add(member.literal);
    }
    literals.push(
      members ? unary("once", conjunction(members.map(({ literal }) => literal))) : entry.literal,
    );
    origins.push(entry.node);
    standing.push(isPlain(entry));
  }
  if (wholes.length > 0) opener.plan(wholes, sizeLimit() - countLiterals(program, literals));

  const first = simplify(structure, draft.store, simplifier, literals, origins, standing);
  if (wholes.length === 0 && draft.store.bindings === 0) return { head: draft.head, ...first, refusals };
  // What was opened or bound can make earlier literals simpler, and later ones repeats.
  const store = new Store(true);
  const head = store.adopt(draft.head) as Callable;
  enterHead(head, modes);
  const adopted = first.body.map((literal) => store.adopt(literal));
  const again = new Simplifier(program, store, undefined, refusals);
  const second = simplify(structure, store, again, adopted, first.origins, []);
  return { head, ...withIdentityTests(second), refusals };
}

type Body = Pick<Refined, "body" | "origins">;

function simplify(
  { program, isStateful }: Structure,
  store: Store,
  simplifier: Simplifier,
  literals: readonly Term[],
  nodes: readonly Node[],
  standing: readonly boolean[],
): Body {
  const implications = new Implications(program, store);
  const place = { counted: isStateful, isPaidFor: false, depth: 0 };
  const body: Term[] = [];
  const origins: Node[] = [];
  for (let index = 0; index < literals.length; index++) {
    const literal = deref(literals[index]);
    const definition = program.definitionOf(literal);
    const node = nodes[index];
    if (isStateful && program.reachOf(literal) & Reach.STATE) {
      simplifier.keep(literal, definition, body);
      store.freezeAll();
    } else if (
      isStateful ||
      isConnective(literal) ||
      !implications.isImplied(literal, definition, node.clause, body)
    ) {
      if (!simplifier.add(literal, body, place, standing[index])) body.push("fail");
    }
    while (origins.length < body.length) origins.push(node);
  }
  return { body, origins };
}

/** Writes `ground(X), X = a` as `X == a`. */
function withIdentityTests({ body, origins }: Body): Body {
  const result: Body = { body: [], origins: [] };
  body.forEach((literal, index) => {
    const previous = result.body.at(-1) ?? "true";
    const follows =
      hasFunctor(literal, "=", 2) &&
      hasFunctor(previous, "ground", 1) &&
      deref(previous.arg0) === deref(literal.arg0) &&
      isGround(literal.arg1);
    if (follows) {
      result.body[result.body.length - 1] = binary("==", literal.arg0, literal.arg1);
    } else {
      result.body.push(literal);
      result.origins.push(origins[index]);
    }
  });
  return result;
}
