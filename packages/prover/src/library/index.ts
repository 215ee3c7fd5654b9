import type { Term } from "@ebl/logic";

export function libraryClauses(_name: string, _arity: number): readonly Term[] | undefined {
  return undefined;
}
