import { FEATURE_NAMES, FIRST_SAID_FEATURE, type Needs, needsOf, numberOf } from "./features.ts";
import { ASPECTS } from "./inventory.ts";
import { longer } from "./table.ts";

/**
 * The shapes that contexts take. A chain such as `phones letter letter+1 letter-1` names an aspect, then the
 * features that context regression adds one by one; each of its beginnings is a template. Parents come before
 * their children, and the templates that ask only about spelling before those that ask what has been said.
 */
export class Templates {
  readonly count: number;
  readonly firstOfSaid: number;
  /** The template with one feature fewer, or `count` for the empty one. */
  readonly parents: Int32Array;
  readonly features: Int32Array;
  readonly aspects: Int32Array;
  /** No template has an aspect from this one on. */
  readonly aspectCount: number;
  readonly needs: Needs;

  constructor(chains: readonly string[]) {
    const asksSaid = new Map<string, boolean>();
    for (const chain of chains) {
      let [name, ...steps] = chain.split(" ");
      for (const step of steps) {
        const said = asksSaid.get(name) || numberOf(step, FEATURE_NAMES) >= FIRST_SAID_FEATURE;
        name += ` ${step}`;
        asksSaid.set(name, said);
      }
    }
    const spelled = [...asksSaid.keys()].filter((name) => !asksSaid.get(name));
    const sorted = [...new Set([...spelled, ...asksSaid.keys()])];
    const steps = sorted.map((name) => name.split(" "));
    this.count = sorted.length;
    this.firstOfSaid = spelled.length;
    this.parents = Int32Array.from(steps, (own) =>
      own.length > 2 ? sorted.indexOf(own.slice(0, -1).join(" ")) : this.count,
    );
    this.features = Int32Array.from(steps, (own) => numberOf(own[own.length - 1], FEATURE_NAMES));
    this.aspects = Int32Array.from(steps, (own) => numberOf(own[0], ASPECTS));
    this.needs = needsOf([...this.features]);
    this.aspectCount = Math.max(...this.aspects) + 1;
  }

  /** A template's ancestors, the shortest first, and then itself. */
  lineOf(template: number): number[] {
    return template === this.count ? [] : [...this.lineOf(this.parents[template]), template];
  }

  /** Works out the context of each template. */
  fill(contexts: Int32Array, features: Int32Array): void {
    const { parents, count, features: asked } = this;
    contexts[count] = 0;
    for (let template = 0; template < count; template++) {
      contexts[template] = longer(contexts[parents[template]], features[asked[template]] * count + template);
    }
  }
}
