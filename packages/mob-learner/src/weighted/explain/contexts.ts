import { fillNeighbourhoods, NEIGHBOURS } from "../counted.ts";
import { describeLetters, describeSaid, FACT_NAMES } from "../facts.ts";
import type { Search } from "../search.ts";
import type { Templates } from "../templates.ts";

/** The contexts in which one direction's rules see one letter of a path. */
export interface View {
  backwards: boolean;
  /** The path in the order of reading, and the letter's place in it. */
  path: Int32Array;
  at: number;
  facts: Int32Array;
  templates: Templates;
  /** By template. */
  contexts: Int32Array;
  /** The contexts of counted rules, from one neighbour up. */
  neighbourhoods: Int32Array;
}

/** `place` counts from the left. One place past the end of the reading is the word's edge, which is only counted. */
export function viewOf(
  { inventory, templates: templatesByLetter }: Search,
  spelled: Int32Array,
  place: number,
  backwards: boolean,
): View {
  const path = backwards ? spelled.toReversed() : spelled;
  const at = backwards ? path.length - 1 - place : place;
  const facts = new Int32Array(FACT_NAMES.length);
  const templates = templatesByLetter[inventory.letterOf[path[Math.min(at, path.length - 1)]]];
  const contexts = new Int32Array(templates.count + 1);
  if (at < path.length) {
    const letters = path.map((mapping) => inventory.letterOf[mapping]);
    describeLetters(facts, inventory, letters, 0, letters.length, at);
    describeSaid(facts, inventory, backwards, path, 0, at);
    templates.fill(contexts, facts, 0, templates.count);
  }
  const neighbourhoods = new Int32Array(NEIGHBOURS);
  const reach = fillNeighbourhoods(neighbourhoods, path, at);
  return { backwards, path, at, facts, templates, contexts, neighbourhoods: neighbourhoods.slice(0, reach) };
}
