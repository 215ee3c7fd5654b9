import TinyQueue from "tinyqueue";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { type BoundaryOptions, costOf, drawLine, judgeAlone, type Line } from "./boundary.ts";
import { checkedVerdict, type Operationality, type Verdict } from "./operationality.ts";

const DEFAULT_BUDGET = 2_000_000;

/** What the search knows of a node before it starts. */
interface Option {
  readonly node: ExplanationNode;
  readonly parent: Option | undefined;
  readonly alone: Verdict;
  readonly isCandidate: boolean;
  /** The cost of letting it stand, and the least cost of opening it. Infinite where that is not allowed. */
  stand: number;
  open: number;
  hasCandidateBelow: boolean;
}

interface List<Item> {
  readonly item: Item;
  readonly rest: List<Item> | undefined;
}

/** A partly drawn line. `extra` is how much more than the cheapest line its cheapest completion costs. */
interface State {
  readonly undecided: List<Option> | undefined;
  readonly opened: List<Option> | undefined;
  readonly extra: number;
  readonly order: number;
}

const isChoice = (option: Option): boolean => option.stand < Infinity && option.open < Infinity;

/** The search for the boundaries of a non-local theory. A line is named by the choices that it opens. */
export class BoundarySearch {
  exhausted = false;
  /** The latest operational line seen, maximal or not. */
  private accepted: ReadonlySet<Option> | undefined = undefined;
  private remaining: number;
  private readonly options = new Map<ExplanationNode, Option>();
  private readonly root: ExplanationNode;
  private readonly operationality: Operationality;

  constructor(root: ExplanationNode, operationality: Operationality, settings: BoundaryOptions) {
    this.root = root;
    this.operationality = operationality;
    this.remaining = settings.budget ?? DEFAULT_BUDGET;
    this.weighOptions(costOf(operationality, settings));
  }

  /** Every maximal operational line, cheapest first. */
  *maximal(): Generator<Line> {
    for (const opened of this.lines(undefined)) {
      const line = this.test(opened);
      if (line === undefined) continue;
      this.accepted = opened;
      if (!this.isDominated(opened) && !this.exhausted) yield line;
    }
  }

  /** When no maximal line was found: an operational one raised as far as single steps go, else the lowest. */
  bestEffort(): Line {
    const lowest = new Set([...this.options.values()].filter((option) => option.alone === false));
    let opened = this.accepted ?? lowest;
    let line = this.exhausted ? this.test(opened) : undefined;
    if (line === undefined) {
      const faulty = drawLine(this.root, (node) => this.optionOf(node).alone);
      const certain = faulty.faults.filter((node) => !this.optionOf(node).isCandidate);
      if (certain.length > 0) faulty.faults = certain;
      return faulty;
    }
    this.remaining = DEFAULT_BUDGET;
    for (const option of [...opened].filter(isChoice)) {
      if (this.remaining < 0) break;
      const higher = without(opened, option);
      const higherLine = this.test(higher);
      if (higherLine !== undefined) [opened, line] = [higher, higherLine];
    }
    return line;
  }

  private optionOf(node: ExplanationNode): Option {
    return this.options.get(node) as Option;
  }

  private weighOptions(cost: (node: ExplanationNode) => number): void {
    const pending: [ExplanationNode, Option | undefined][] = [[this.root, undefined]];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const [node, parent] = next;
      const alone = judgeAlone(this.operationality, node);
      const isLiteral = parent !== undefined && node.role !== "control";
      const isCandidate = isLiteral && (this.operationality.candidate?.(node) ?? true);
      const stand = alone !== false || isCandidate ? Math.min(cost(node), Number.MAX_SAFE_INTEGER) : Infinity;
      const opens = node.role === "step" || (node.role === "control" && parent !== undefined);
      const open = opens ? 0 : Infinity;
      const option = { node, parent, alone, isCandidate, stand, open, hasCandidateBelow: false };
      this.options.set(node, option);
      if (opens) for (const child of node.children.toReversed()) pending.push([child, option]);
    }
    for (const option of [...this.options.values()].reverse()) {
      // Opening what is operational alone helps only if it bares a literal that others need.
      if (option.alone !== false && !option.hasCandidateBelow) option.open = Infinity;
      const { parent } = option;
      if (parent === undefined) continue;
      parent.hasCandidateBelow ||= option.isCandidate || option.hasCandidateBelow;
      parent.open += Math.min(option.stand, option.open);
    }
  }

  /** The choices that come up once a node is opened, put before those still undecided. */
  private choicesBelow(top: Option, undecided: List<Option> | undefined): List<Option> | undefined {
    let list = undecided;
    const pending = [...top.node.children];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      const option = this.optionOf(node);
      this.remaining--;
      if (isChoice(option)) list = { item: option, rest: list };
      else if (option.open < Infinity) for (const child of node.children) pending.push(child);
    }
    return list;
  }

  /** Every line, cheapest first; with `within`, those that open nothing else. Ties go to the higher line. */
  private *lines(within: ReadonlySet<Option> | undefined): Generator<Set<Option>> {
    const top = this.optionOf(this.root);
    if (top.open === Infinity) return;
    const start = { undecided: this.choicesBelow(top, undefined), opened: undefined, extra: 0, order: 0 };
    const queue = new TinyQueue<State>([start], (a, b) => a.extra - b.extra || b.order - a.order);
    let order = 0;
    for (let state = queue.pop(); state !== undefined; state = queue.pop()) {
      if (this.remaining-- < 0) {
        this.exhausted = true;
        return;
      }
      const { undecided, opened, extra } = state;
      if (undecided === undefined) {
        yield toSet(opened);
        continue;
      }
      const { item: option, rest } = undecided;
      const least = Math.min(option.stand, option.open);
      if (within?.has(option) ?? true) {
        queue.push({
          undecided: this.choicesBelow(option, rest),
          opened: { item: option, rest: opened },
          extra: extra + (option.open - least),
          order: ++order,
        });
      }
      queue.push({ undecided: rest, opened, extra: extra + (option.stand - least), order: ++order });
    }
  }

  /** The line that opens these choices, if it is operational. */
  private test(opened: ReadonlySet<Option>): Line | undefined {
    const nonOperational: ExplanationNode[] = [];
    const line = drawLine(this.root, (node) => {
      const option = this.optionOf(node);
      if (option.stand === Infinity || (option.open < Infinity && opened.has(option))) return false;
      if (option.alone === false) nonOperational.push(node);
      return option.alone || true;
    });
    this.remaining -= line.opened.length + line.literals.length;
    if (line.faults.length > 0) return undefined;
    const verdict =
      nonOperational.length === 0 ||
      (this.operationality.together !== undefined &&
        checkedVerdict(this.operationality.together(line.literals, nonOperational), "together", this.root));
    if (verdict === false) return undefined;
    if (verdict !== true) line.provisos.push({ nodes: line.literals, condition: verdict });
    return line;
  }

  private isDominated(opened: ReadonlySet<Option>): boolean {
    // Closing one choice is the likeliest way up, so those lines are tried before the exhaustive listing.
    for (const option of opened) {
      if (this.remaining < 0) break;
      if (this.test(without(opened, option)) !== undefined) return true;
    }
    for (const higher of this.lines(opened)) {
      if (higher.size < opened.size && this.test(higher) !== undefined) return true;
    }
    return false;
  }
}

/** In the order in which they were added, which is from the top down. */
function toSet(list: List<Option> | undefined): Set<Option> {
  const items: Option[] = [];
  for (let cell = list; cell !== undefined; cell = cell.rest) items.push(cell.item);
  return new Set(items.reverse());
}

const without = (opened: ReadonlySet<Option>, option: Option): Set<Option> =>
  opened.difference(new Set([option]));
