import { FEATURE_NAMES } from "./features.ts";
import { longer } from "./table.ts";
import type { Templates } from "./templates.ts";

/**
 * Each of these sets of features takes few values between them, which come up in word after word. So the summed
 * weights of the templates that ask for no others are worth remembering. Every set has the letter itself.
 */
const RECURRING = [
  /^((letter|kind|class)([+-]1)?|double[+-])$/,
  /^(letter|class|kind([+-][12])?|(cluster|syllables)[+-])$/,
  /^(letter|kind|class)(\+[12])?$/,
  /^(letter|kind|class)(-[12])?$/,
  /^(letter|class|kind(\+[12])?|(mapping|phone|nucleus)-1|sound-[12])$/,
].map((pattern) => FEATURE_NAMES.map((name) => pattern.test(name)));
/** Fewer templates are looked up faster than they are recalled. */
const LEAST_RECALLED = 4;

/** Some templates that are looked up together. */
export class Part {
  /** No other part of the same templates has it. */
  readonly id: number;
  /** The features that the part's weights depend on, if they are to be remembered. */
  readonly asked: Int32Array | undefined;
  /** The templates before this one belong to other parts, and are here as the parents of later ones. */
  readonly first: number;
  readonly end: number;
  readonly aspects: Int32Array;
  /** No template of the part has an aspect from this one on. */
  readonly aspectCount: number;
  private readonly parents: Int32Array;
  private readonly features: Int32Array;
  private readonly templates: Int32Array;
  private readonly templateCount: number;

  constructor(templates: Templates, own: number[], isRecalled: boolean) {
    const needed = new Set(own.flatMap((template) => templates.lineOf(template)));
    const all = [...needed.difference(new Set(own)), ...own];
    this.id = own[0];
    this.first = all.length - own.length;
    this.end = all.length;
    this.templates = new Int32Array(all);
    this.templateCount = templates.count;
    this.parents = this.templates.map((template) => all.indexOf(templates.parents[template]));
    this.features = this.templates.map((template) => templates.features[template]);
    this.aspects = this.templates.map((template) => templates.aspects[template]);
    this.aspectCount = Math.max(...this.aspects.subarray(this.first)) + 1;
    const asked = new Set([FEATURE_NAMES.indexOf("letter"), ...this.features]);
    this.asked = isRecalled ? new Int32Array(asked) : undefined;
  }

  /** Works out the contexts that `Templates.fill` would, in this part's order. */
  fill(contexts: Int32Array, values: Int32Array): void {
    const { parents, features, templates, templateCount } = this;
    for (let i = 0; i < parents.length; i++) {
      const parent = parents[i] < 0 ? 0 : contexts[parents[i]];
      contexts[i] = longer(parent, values[features[i]] * templateCount + templates[i]);
    }
  }
}

/** Divides the templates from `first` up to `end` into parts. */
export function partsOf(templates: Templates, first: number, end: number): Part[] {
  const parts: Part[] = [];
  let left = Array.from({ length: end - first }, (_, i) => first + i);
  for (const allows of RECURRING) {
    const own = left.filter((template) =>
      templates.lineOf(template).every((step) => allows[templates.features[step]]),
    );
    if (own.length < LEAST_RECALLED) continue;
    parts.push(new Part(templates, own, true));
    left = left.filter((template) => !own.includes(template));
  }
  return left.length > 0 ? [...parts, new Part(templates, left, false)] : parts;
}
