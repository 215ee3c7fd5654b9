import { hasFunctor, occurrences, type SourceTerm, type Term } from "@ebl/logic";

/** The named variables that occur once in a clause. */
export function singletons(clause: Term): string[] {
  return [...occurrences([clause])].flatMap(([{ name = "_" }, count]) =>
    count > 1 || name.startsWith("_") ? [] : [name],
  );
}

/** Whether a term with no `:-` follows a rule, so that it may be more of that rule's body. */
export const followsRule = (previous: SourceTerm | undefined, { term }: SourceTerm): previous is SourceTerm =>
  previous !== undefined &&
  hasFunctor(previous.term, ":-", 2) &&
  !hasFunctor(term, ":-", 2) &&
  !hasFunctor(term, ":-", 1);

/** Whether a fact is indented as the rule before it would go on, and has one of that rule's variables. */
export function looksLikeBody(previous: SourceTerm | undefined, source: SourceTerm): boolean {
  if (!followsRule(previous, source) || source.column <= previous.column) return false;
  const names = new Set(previous.variables.map(({ name }) => name));
  return singletons(source.term).some((name) => names.has(name));
}

/** Says that the full stop of the rule before should be a comma. */
export function strayFullStop(previous: SourceTerm, text: string): string {
  const line =
    previous.line +
    (text
      .slice(previous.start, previous.end)
      .trimEnd()
      .match(/\r\n?|\n/g)?.length ?? 0);
  return `the full stop on line ${line} ends the rule; if this is more of its conditions, make that a comma`;
}
