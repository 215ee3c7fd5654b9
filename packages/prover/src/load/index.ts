import type { Term, Var } from "@ebl/logic";
import type { Theory } from "../theory.ts";

export interface TheoryOptions {
  readonly output?: (text: string) => void;
}

export interface LoadOptions {
  readonly file?: string;
}

export function loadText(_theory: Theory, _text: string, _options: LoadOptions): void {
  throw new Error("There is no loader yet");
}

export function readGoal(
  _theory: Theory,
  _text: string,
): { goal: Term; variables: ReadonlyMap<string, Var> } {
  throw new Error("There is no reader yet");
}

export function showTerm(_theory: Theory, term: Term): string {
  return String(term);
}
