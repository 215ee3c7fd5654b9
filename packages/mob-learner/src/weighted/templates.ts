import { MobError } from "../errors.ts";
import { FEATURE_NAMES, FIRST_SAID_FEATURE } from "./features.ts";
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

  constructor(chains: readonly string[]) {
    const names = chains.flatMap((chain) => {
      const steps = chain.split(" ");
      return steps.slice(1).map((_, i) => steps.slice(0, i + 2).join(" "));
    });
    const asksSaid = (name: string): boolean =>
      name.split(" ").some((step) => FEATURE_NAMES.indexOf(step) >= FIRST_SAID_FEATURE);
    const sorted = [...new Set(names)].sort((a, b) => Number(asksSaid(a)) - Number(asksSaid(b)));
    const steps = sorted.map((name) => name.split(" "));
    this.count = sorted.length;
    this.firstOfSaid = sorted.filter((name) => !asksSaid(name)).length;
    this.parents = Int32Array.from(steps, (own) =>
      own.length > 2 ? sorted.indexOf(own.slice(0, -1).join(" ")) : this.count,
    );
    this.features = Int32Array.from(steps, (own) => numberOf(own[own.length - 1], FEATURE_NAMES));
    this.aspects = Int32Array.from(steps, (own) => numberOf(own[0], ASPECTS));
    this.aspectCount = Math.max(...this.aspects) + 1;
  }

  /** Works out the contexts of the templates from `first` up to `end`. */
  fill(contexts: Int32Array, features: Int32Array, first: number, end: number): void {
    const { parents, count, features: asked } = this;
    contexts[count] = 0;
    for (let template = first; template < end; template++) {
      contexts[template] = longer(contexts[parents[template]], features[asked[template]] * count + template);
    }
  }
}

function numberOf(name: string, known: readonly string[]): number {
  if (!known.includes(name))
    throw new MobError(
      "newer-model",
      `the model's rules use "${name}", which is newer than this release: upgrade ebl`,
    );
  return known.indexOf(name);
}
