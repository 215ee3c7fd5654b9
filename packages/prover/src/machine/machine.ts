import type { Term } from "@ebl/logic";
import type { Answers, Context, TheoryApi } from "../builtin.ts";
import type { Page } from "../compile/code.ts";
import type { Site } from "../compile/goal.ts";
import type { Layer } from "../database/layer.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import type { CompiledProgram } from "../database/program.ts";
import { isPrologError } from "../errors.ts";
import { Bindings } from "../runtime/bindings.ts";
import type { CallTable } from "../runtime/call-table.ts";
import { NO_EVENTS } from "../runtime/log.ts";
import { FAILED, type Status, SUSPENDED } from "../runtime/status.ts";

export type Step<A = never, B = never, C = never, D = never, E = never> = (
  machine: Machine,
  depth: number,
  a: A,
  b: B,
  c: C,
  d: D,
  e: E,
) => Status;

/** Runs a predicate on an array of arguments, which it may keep. */
export type Entry = (machine: Machine, depth: number, args: Term[]) => Status;

/** What the machine asks of `Tabling`. */
export interface Tables {
  call(machine: Machine, definition: Definition, args: Term[]): Status;
  preventReuse(): void;
  abolish(): void;
  abandonSince(age: number): void;
}

/** What the machine asks of `LoopCutter`. */
export interface LoopCheck {
  watches(definition: Definition): boolean;
  call(machine: Machine, depth: number, definition: Definition, args: Term[]): Status;
}

/** What the machine asks of `Meter`. */
export interface Fuel {
  refuel(continuation: Frame | undefined): void;
}

export interface CodeGenerator {
  /** The number of calls after which a predicate may get generated code. */
  readonly hotCalls: number;
  /** Generates code for a hot predicate, if it can. */
  generate(layer: Layer, definition: Definition, recording: boolean): void;
}

type AnyStep = Step<unknown, unknown, unknown, unknown, unknown>;

/** A step with its arguments, and what follows it. Frames never change once they are linked. */
export interface Frame {
  readonly step: AnyStep;
  readonly a: unknown;
  readonly b: unknown;
  readonly c: unknown;
  readonly d: unknown;
  readonly e: unknown;
  next: Frame | undefined;
}

export interface Choice extends Frame {
  readonly age: number;
  trailTop: number;
  readonly logTop: number;
  previous: Choice | undefined;
}

/** The machine's pointers to frames and choices. */
class Stacks {
  /* What a suspension has moved to the heap so far. Frames come innermost first, and choices newest first. */
  firstFrame: Frame | undefined = undefined;
  lastFrame: Frame | undefined = undefined;
  newestChoice: Choice | undefined = undefined;
  oldestChoice: Choice | undefined = undefined;
  /** This choice and the older ones do not know their continuation yet. */
  waitingChoice: Choice | undefined = undefined;
  choice: Choice | undefined;

  /** `choice` is the newest choice point on the heap. */
  constructor(choice: Choice | undefined) {
    this.choice = choice;
  }
}

const SHORT_TRAIL = 2048;
/** An explanation keeps a few searches open at once. */
const SPARE_LOGS = 4;
const LONGEST_SPARE_LOG = 2 ** 18;

export class Machine extends Bindings implements Context {
  recording = false;
  /** What the search was told to do about unknown predicates. Otherwise the theory's flag decides. */
  unknown: "fail" | "error" | undefined = undefined;
  /** The inferences left before the budget is next looked at. */
  fuel = 0;
  /** The fuel given so far, and the steps that memoized calls stood for. */
  issued = 0;
  /** The number of inferences at which the search must stop. */
  stepLimit = Number.POSITIVE_INFINITY;
  /** What `limits.ts` keeps, once the theory has set a limit. */
  limits: unknown[] | undefined = undefined;
  builtinCalls = 0;
  /** What the running aggregates hold or will need. The heap's growth shows neither in time. */
  keptBytes = 0;
  /** The calls that have been made since the last effect. */
  calls: CallTable | undefined = undefined;
  /** The goal, if only its first answer is wanted, so that the caller cannot change the theory meanwhile. */
  askedOnce: Term | undefined = undefined;
  /** Whether nor can the goal, once that has been asked. */
  isUnchanging: boolean | undefined = undefined;
  /** How many more calls may be memoized, of predicates for which that has not yet paid. */
  trials = 0;
  /** A step has found no fuel, and waits for more. */
  isOutOfFuel = false;
  /** `site`; or the page that holds it at `siteRef`, since fetching it for each call would miss the cache. */
  private siteOrPage: Site | Page | undefined = undefined;
  private siteRef = -1;
  /** The built-in that ran last, or the predicate whose call last suspended. */
  running: Procedure | undefined = undefined;
  loops: LoopCheck | undefined = undefined;
  /** The answers that must be closed if their choice is dropped, oldest first, each with the barrier below that choice. */
  unfinished: { readonly answers: Answers; readonly barrier: number }[] | undefined = undefined;
  meter!: Fuel;
  stacks = new Stacks(undefined);
  readonly theory: TheoryApi;
  readonly layer: Layer;
  readonly program: CompiledProgram;
  readonly tabling: Tables;
  readonly generator: CodeGenerator;

  constructor(theory: TheoryApi, layer: Layer, tabling: Tables, generator: CodeGenerator) {
    super();
    this.theory = theory;
    this.layer = layer;
    this.program = layer.program;
    this.tabling = tabling;
    this.generator = generator;
  }

  /** The user's literal that last made a call which may throw. */
  get site(): Site | undefined {
    return (this.siteRef < 0 ? this.siteOrPage : (this.siteOrPage as Page).refs[this.siteRef]) as
      | Site
      | undefined;
  }

  set site(site: Site | undefined) {
    this.siteOrPage = site;
    this.siteRef = -1;
  }

  setSiteIn(page: Page, ref: number): void {
    this.siteOrPage = page;
    this.siteRef = ref;
  }

  get inferences(): number {
    return this.issued - this.fuel;
  }

  /** Takes note that the search has read or changed the world. */
  noteEffect(): void {
    this.calls = undefined;
    this.tabling.preventReuse();
  }

  startRecording(): void {
    this.recording = true;
    this.events = this.program.spareLogs.pop() ?? NO_EVENTS;
  }

  /** Lets go of all that a later answer would have needed. */
  stop(): void {
    const { events, program } = this;
    if (events !== NO_EVENTS && events.length <= LONGEST_SPARE_LOG && program.spareLogs.length < SPARE_LOGS)
      program.spareLogs.push(events);
    this.events = NO_EVENTS;
    // An error's stack trace holds on to the machine, which may have filled the heap.
    this.stacks.choice = this.calls = undefined;
    if (this.trail.length > SHORT_TRAIL) this.trail = [];
  }

  observe(read: () => Term): Term {
    const value = read();
    this.noteEffect();
    if (this.recording) this.note(value);
    return value;
  }

  closeOnStop(answers: Answers): Answers {
    this.unfinished ??= [];
    this.unfinished.push({ answers, barrier: this.boundary });
    return answers;
  }

  /** Puts off a step that has found the stack too deep or the fuel spent. */
  postpone<A, B, C, D, E>(step: Step<A, B, C, D, E>, a?: A, b?: B, c?: C, d?: D, e?: E): Status {
    this.isOutOfFuel = this.fuel === 0;
    return this.andThen(step, a, b, c, d, e);
  }

  /** Forgets the bindings that only choice points since cut away could have undone. Returns the work done. */
  tidyTrail(): number {
    const { trail } = this;
    const choices = [];
    for (let choice = this.stacks.choice; choice !== undefined; choice = choice.previous)
      choices.push(choice);
    let kept = 0;
    let read = 0;
    let age = 0;
    const keepUpTo = (end: number): number => {
      for (; read < end; read++) if (trail[read].age < age) trail[kept++] = trail[read];
      return kept;
    };
    for (const choice of choices.reverse()) {
      choice.trailTop = keepUpTo(choice.trailTop);
      // A choice that only fails needs no binding undone.
      if (!("onlyFails" in choice.step)) age = choice.age;
    }
    trail.length = this.trailTop = keepUpTo(this.trailTop);
    return kept + choices.length;
  }

  /** V8 is slow to store a new object in one that has survived a collection. So the two that take most stores are made anew. */
  reallocateStacks(): void {
    this.stacks = new Stacks(this.stacks.choice);
    if (this.trailTop < SHORT_TRAIL) this.trail = this.trail.slice(0, SHORT_TRAIL);
  }

  /** Drops every choice newer than the barrier. */
  cut(barrier: number): void {
    if (this.unfinished !== undefined) this.closeSince(barrier);
    const { stacks } = this;
    this.boundary = barrier;
    while (stacks.choice !== undefined && stacks.choice.age > barrier) stacks.choice = stacks.choice.previous;
  }

  private closeSince(barrier: number): void {
    for (
      let last = this.unfinished?.at(-1);
      last && last.barrier >= barrier;
      last = this.unfinished?.at(-1)
    ) {
      this.unfinished?.pop();
      this.cut(last.barrier);
      last.answers.return?.();
    }
  }

  /** `cut` for an exception. Answers are closed with their bindings undone, and an exception in closing gives way to the first. */
  unwind(barrier: number): void {
    for (
      let last = this.unfinished?.at(-1);
      last && last.barrier >= barrier;
      last = this.unfinished?.at(-1)
    ) {
      for (let choice = this.stacks.choice; choice && choice.age > last.barrier; choice = choice.previous)
        this.undo(choice.trailTop);
      try {
        this.cut(last.barrier);
      } catch (error) {
        // A spent budget or a host's error must still end a search that was to go on.
        if (barrier > 0 && !isPrologError(error)) throw error;
      }
    }
    this.cut(barrier);
  }

  /** Drops the newest choice, which is on the heap. */
  dropChoice(): void {
    this.cut(this.stacks.choice?.previous?.age ?? 0);
  }

  /** While suspending: once all that has been suspended so far succeeds, run this. */
  andThen<A, B, C, D, E>(step: Step<A, B, C, D, E>, a?: A, b?: B, c?: C, d?: D, e?: E): Status {
    const frame: Frame = { step: step as AnyStep, a, b, c, d, e, next: undefined };
    this.follow(frame);
    this.stacks.lastFrame = frame;
    return SUSPENDED;
  }

  /** While suspending: once all that has been suspended so far fails, go back to this state and run this. */
  orElse<A, B, C, D, E>(
    age: number,
    trailTop: number,
    logTop: number,
    step: Step<A, B, C, D, E>,
    a?: A,
    b?: B,
    c?: C,
    d?: D,
    e?: E,
  ): Status {
    const choice: Choice = {
      step: step as AnyStep,
      a,
      b,
      c,
      d,
      e,
      next: undefined,
      age,
      trailTop,
      logTop,
      previous: undefined,
    };
    const { stacks } = this;
    if (stacks.oldestChoice === undefined) stacks.newestChoice = choice;
    else stacks.oldestChoice.previous = choice;
    stacks.oldestChoice = choice;
    stacks.waitingChoice ??= choice;
    return SUSPENDED;
  }

  /** `orElse` for a choice made here and now, before anything has run. */
  orElseFromHere<A, B, C, D, E>(step: Step<A, B, C, D, E>, a?: A, b?: B, c?: C, d?: D, e?: E): Status {
    return this.orElse(++this.clock, this.trailTop, this.logTop, step, a, b, c, d, e);
  }

  /** Ends a suspension: joins what it saved to the continuation that it began under, and returns the whole. */
  settle(continuation: Frame | undefined): Frame | undefined {
    const { stacks } = this;
    this.follow(continuation);
    const first = stacks.firstFrame;
    stacks.firstFrame = stacks.lastFrame = undefined;
    if (stacks.oldestChoice !== undefined) {
      stacks.oldestChoice.previous = stacks.choice;
      stacks.choice = stacks.newestChoice;
      this.boundary = (stacks.choice as Choice).age;
      stacks.oldestChoice = undefined;
    }
    return first;
  }

  private follow(frame: Frame | undefined): void {
    const { stacks } = this;
    if (stacks.lastFrame === undefined) stacks.firstFrame = frame;
    else stacks.lastFrame.next = frame;
    for (let choice = stacks.waitingChoice; choice !== undefined; choice = choice.previous)
      choice.next = frame;
    stacks.waitingChoice = undefined;
  }
}

export const fail = (): Status => FAILED;

/** Marks the step of a choice that is taken because a goal has no answer, or no more: the else of a condition, or the end of an aggregate. */
export const negative = <Kind extends object>(step: Kind): Kind => Object.assign(step, { isNegative: true });
