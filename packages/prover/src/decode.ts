import {
  argAt,
  argsOf,
  argumentsOf,
  type Callable,
  type Compound,
  copyTerm,
  deref,
  hasFunctor,
  isCompound,
  nameOf,
  type Term,
} from "@ebl/logic";
import { applied, isIfThen } from "@ebl/logic/internal";
import type { Answers, Builtin, TheoryApi } from "./builtin.ts";
import { childGoals } from "./child-goals.ts";
import { isConstruct } from "./compile/constructs.ts";
import { type Literal, literalOf, outlineOf } from "./compile/outline.ts";
import { skeletonOf } from "./compile/skeleton.ts";
import type { Layer } from "./database/layer.ts";
import type { Definition, Procedure } from "./database/procedure.ts";
import type { StoredClause } from "./database/stored-clause.ts";
import { ensureRoom } from "./errors.ts";
import { linkCall } from "./link/linker.ts";
import type { StoredAnswer } from "./machine/answers.ts";
import { isRepeatable, type Outcome, runBuiltin } from "./machine/builtin-call.ts";
import { build, matchArguments } from "./machine/terms.ts";
import type { Proof, ProofKind } from "./proof.ts";
import { type Recording, STEPS_UNWATCHED } from "./recording.ts";
import { Bindings } from "./runtime/bindings.ts";
import { copier } from "./runtime/copier.ts";
import { LEFT, NOTE, type Trace, TraceReader } from "./runtime/log.ts";

interface Node {
  kind: ProofKind;
  goal: Term;
  clause: StoredClause | undefined;
  children: Node[];
  time: number;
}

/** Whoever asks for a proof goes on to build about this much on each of its steps. */
const BYTES_TO_USE_A_STEP = 250;
const NO_CHILDREN = Object.freeze([]) as never[];
const AGGREGATES = new Set(["findall", "bagof", "setof", "aggregate_all", "aggregate"]);

const nodeOf = (goal: Term): Node => ({
  kind: "builtin",
  goal,
  clause: undefined,
  children: NO_CHILDREN,
  time: 0,
});

/** Solutions that are this few and this short cost less to decode than to put off. */
const FEW = { solutions: 8, events: 32 };

const areFew = (traces: readonly Trace[]): boolean =>
  traces.length <= FEW.solutions && traces.reduce((sum, { size }) => sum + size, 0) <= FEW.events;

/**
 * Turns a trace into a proof by running the goal again, with the log in place of search. Nothing fails, so
 * nothing is undone, and each node's goal ends up with its final values.
 */
class Replay extends Bindings {
  private reader: TraceReader;
  /** The library predicate whose own steps are being passed over. */
  private library: Node | undefined = undefined;
  /** The nodes still to replay, last first, and changes of the two fields above. */
  private readonly pending: (Node | (() => void))[] = [];
  private readonly literals: Literal[] = [];
  readonly theory: TheoryApi;
  private readonly layer: Layer;
  /** The steps of the ground stored answers. */
  private shared: Map<StoredAnswer, Node> | undefined = undefined;
  private steps = 0;
  /** How many bindings the finished runs have made. */
  private time = 0;
  /** The aggregates whose solutions are decoded as soon as the present run has ended. */
  private readonly waiting: { node: Node; called: Term; traces: readonly Trace[] }[] = [];

  constructor(theory: TheoryApi, layer: Layer, trace: Trace) {
    super();
    this.theory = theory;
    this.layer = layer;
    this.reader = new TraceReader(trace);
    // Every binding is trailed, so that the trail's length can serve as the time.
    this.boundary = 2 ** 30 - 1;
  }

  observe(): Term {
    return this.reader.note();
  }

  closeOnStop(answers: Answers): Answers {
    return answers;
  }

  proofOf(goal: Term): Node {
    const root = nodeOf(goal);
    if (hasFunctor(goal, ",", 2)) this.openCall(root, "call", goal);
    else this.step(root, this.literalOf(isConstruct(goal) ? skeletonOf(goal) : goal));
    this.run();
    this.decodeWaiting();
    return root;
  }

  private run(): void {
    for (let next = this.pending.pop(); next !== undefined; next = this.pending.pop()) {
      // A library predicate's own steps are not kept.
      if (this.library === undefined && ++this.steps % STEPS_UNWATCHED === 0)
        ensureRoom(this.steps * BYTES_TO_USE_A_STEP, "the proof");
      if (typeof next === "function") next();
      else this.step(next, this.literals.pop() as Literal);
    }
    for (let index = 0; index < this.trailTop; index++)
      (this.trail[index] as { age: number }).age = this.time++;
    this.trailTop = this.clock = 0;
  }

  private decodeWaiting(): void {
    for (let next = this.waiting.pop(); next !== undefined; next = this.waiting.pop())
      next.node.children = this.solutionsOf(next.called, next.traces);
  }

  /** Only copies of `called` are bound, so it serves as the goal as it is written. */
  private solutionsOf(called: Term, traces: readonly Trace[]): Node[] {
    // An earlier run may have ended in an error.
    this.pending.length = this.literals.length = this.trailTop = 0;
    this.library = undefined;
    const literals = childGoals(called).map((goal) => this.literalOf(goal));
    const copyOfGoal = traces.length > FEW.solutions ? copier(called) : undefined;
    return traces.map((trace) => {
      const goal = copyOfGoal?.() ?? copyTerm(called);
      const children = childGoals(goal).map(nodeOf);
      const node: Node = { kind: "solution", goal, clause: undefined, children, time: this.time };
      this.reader = new TraceReader(trace);
      this.schedule(children, literals);
      this.run();
      return node;
    });
  }

  private literalOf(term: Term): Literal {
    const { names, libraryNames } = this.layer.program;
    return literalOf(this.library ? libraryNames : names, term);
  }

  private step(node: Node, { term, procedure, isTest }: Literal): void {
    node.time = this.time + this.trailTop;
    // A test leaves nothing to replay, unless it drew a random number.
    if (isTest && !this.reader.hasNotes) return;
    if (procedure === undefined) {
      node.goal = deref(node.goal);
      this.openCall(node, "call", node.goal);
      return;
    }
    const { goal } = node;
    const definition = this.layer.resolve(procedure as Procedure);
    if (definition?.builtin !== undefined) this.builtin(node, definition, definition.builtin);
    else if (definition?.control === undefined) this.resolution(node);
    else if (isCompound(goal)) this.control(node, goal, term as Compound);
  }

  private resolution(node: Node): void {
    const { program } = this.layer;
    const event = this.reader.event();
    const used = event === NOTE ? this.reader.value<StoredClause | StoredAnswer>() : program.numbered[event];
    if ("trace" in used) {
      this.storedAnswer(node, used);
      return;
    }
    const isLibrary = used.origin === "library";
    node.kind = isLibrary ? "library" : "clause";
    node.clause = isLibrary ? undefined : used;
    if (used.code === undefined) {
      this.unify(node.goal, used.head);
      return;
    }
    if (isLibrary && this.library === undefined) this.enterLibrary(node);
    used.outline ??= outlineOf(isLibrary ? program.libraryNames : program.names, used);
    const { head, goals, literals, size } = used.outline;
    const slots = new Array<Term>(size);
    matchArguments(this, head, node.goal, slots);
    const children = new Array<Node>(goals.length);
    for (let index = 0; index < goals.length; index++)
      children[index] = nodeOf(build(this, goals[index], slots));
    this.schedule(children, literals);
    if (!isLibrary) node.children = children;
  }

  private storedAnswer(node: Node, answer: StoredAnswer): void {
    this.shared ??= new Map();
    const known = this.shared.get(answer);
    if (known !== undefined) {
      this.unify(node.goal, answer.goal);
      Object.assign(node, known, { goal: node.goal, time: node.time });
      return;
    }
    if (answer.ground) this.shared.set(answer, node);
    this.restoreLater();
    this.reader = new TraceReader(answer.trace as Trace);
    this.resolution(node);
  }

  private builtin(node: Node, definition: Definition, builtin: Builtin): void {
    if (definition.kind === "library") node.kind = "library";
    if (isRepeatable(builtin)) {
      const result = runBuiltin(this, builtin, argumentsOf(node.goal as Callable));
      if (typeof result === "boolean") return;
      if (!("finish" in result) && this.reader.peek() !== NOTE) {
        this.repeatAnswers(result);
        return;
      }
    }
    this.outcome(node);
  }

  private repeatAnswers(answers: Answers): void {
    const { trailTop } = this;
    for (let asked = NOTE - this.reader.event(); asked > 0; asked--) {
      this.undo(trailTop);
      answers.next();
    }
  }

  private outcome(node: Node): void {
    const { answer, unchanged, aggregated } = this.reader.note<Outcome>();
    const goal = node.goal as Compound;
    const called = aggregated && (aggregated.goal ?? this.copy(goal.arg1));
    const copy = this.copy(answer);
    if (unchanged === undefined) this.unify(goal, copy);
    for (const [index, isUnchanged] of unchanged?.entries() ?? []) {
      if (!isUnchanged) this.unify(argAt(goal, index), argAt(copy as Compound, index));
    }
    const owner = this.library ?? node;
    if (aggregated === undefined || (this.library && owner.kind !== "aggregate")) return;
    const traces = aggregated.solutions;
    owner.kind = "aggregate";
    if (owner === node && areFew(traces)) {
      if (traces.length > 0) this.waiting.push({ node, called: called as Term, traces });
      return;
    }
    const earlier = owner.children;
    let children: Node[] | undefined;
    const first = (most: number): Node[] => {
      const solutions = this.solutionsOf(called as Term, traces.slice(0, most));
      this.decodeWaiting();
      return solutions;
    };
    if (owner === node) Object.defineProperty(node, "solutions", { value: { count: traces.length, first } });
    // Solutions bind nothing outside them, and they can be many times the rest of the proof, so they wait till read.
    Object.defineProperty(owner, "children", {
      get: () => {
        children ??= earlier.concat(first(traces.length));
        return children;
      },
    });
  }

  private control(node: Node, goal: Compound, literal: Compound): void {
    const { name, arg0, arg1, arg2 } = goal;
    if (name === "\\+" || name === "not" || name === "tnot") {
      node.kind = "negation";
      node.goal = this.copy(goal);
    } else if (name === "call") {
      const more = argsOf(goal).slice(1);
      const isQualified = hasFunctor(deref(arg0), ":", 2);
      this.openCall(node, "call", isQualified ? linkCall(this.theory, arg0, more) : applied(arg0, more));
    } else if (name === ":") {
      this.openCall(node, "call", linkCall(this.theory, goal, []));
    } else if (name === "^") {
      this.openCall(node, "call", arg1);
    } else if (name === "forall") {
      this.outcome(node);
    } else if (name !== "catch") {
      this.branch(node, goal, literal, this.reader.event() === LEFT);
    } else if (this.reader.event() === LEFT) {
      this.openCall(node, "call", arg0);
    } else {
      this.unify(arg1, this.copy(this.reader.note()));
      this.openCall(node, "recovery", arg2);
    }
  }

  private branch(node: Node, goal: Compound, literal: Compound, isLeft: boolean): void {
    if (goal.name === "once" || goal.name === "ignore") {
      this.open(node, "call", isLeft ? [[literal.arg0, goal.arg0]] : []);
      return;
    }
    const [written, value] = goal.name === ";" ? [deref(literal.arg0), deref(goal.arg0)] : [literal, goal];
    const isConditional = isIfThen(written);
    if (!isLeft) {
      this.open(node, isConditional ? "else" : "right", [[literal.arg1, goal.arg1]]);
    } else if (isConditional) {
      this.open(node, "then", [
        [written.arg0, (value as Compound).arg0],
        [written.arg1, (value as Compound).arg1],
      ]);
    } else {
      this.open(node, "left", [[written, value]]);
    }
  }

  /** A goal that is called as a term is the user's again, even from inside the library. */
  private openCall(node: Node, kind: ProofKind, called: Term): void {
    if (this.library !== undefined) {
      if (this.library.kind === "library") this.library.children.push(node);
      this.restoreLater();
      this.library = undefined;
    }
    this.open(node, kind, [[skeletonOf(called), called]]);
  }

  /** Gives a node the conjuncts of some conjunctions, each given as written and with its values. */
  private open(node: Node, kind: ProofKind, parts: readonly (readonly [literal: Term, goal: Term])[]): void {
    const literals: Literal[] = [];
    node.kind = kind;
    node.children = [];
    const rest = parts.filter(([literal]) => deref(literal) !== "true").reverse();
    for (let part = rest.pop(); part !== undefined; part = rest.pop()) {
      const literal = deref(part[0]);
      const goal = deref(part[1]) as Compound;
      if (hasFunctor(literal, ",", 2)) {
        rest.push([literal.arg1, goal.arg1], [literal.arg0, goal.arg0]);
      } else {
        literals.push(this.literalOf(literal));
        node.children.push(nodeOf(goal));
      }
    }
    this.schedule(node.children, literals);
  }

  private schedule(nodes: readonly Node[], literals: readonly Literal[]): void {
    for (let index = nodes.length - 1; index >= 0; index--) {
      this.pending.push(nodes[index]);
      this.literals.push(literals[index]);
    }
  }

  private enterLibrary(node: Node): void {
    this.restoreLater();
    this.library = node;
    node.children = [];
    if (AGGREGATES.has(nameOf(node.goal as Callable))) node.kind = "aggregate";
  }

  private restoreLater(): void {
    const { reader, library } = this;
    this.pending.push(() => {
      this.reader = reader;
      this.library = library;
    });
  }
}

export function decode({ theory, layer, question, trace }: Recording): Proof {
  return new Replay(theory, layer, trace).proofOf(copyTerm(question));
}
