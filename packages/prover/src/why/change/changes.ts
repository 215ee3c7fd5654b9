import { type Compound, deref, isCompound, type Term } from "@ebl/logic";
import { Effect } from "../../analysis/effects.ts";
import { isPrologError } from "../../errors.ts";
import { withArgument } from "../goals.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Change, Report } from "../report.ts";
import type { Changeable } from "./changeable.ts";
import { type Edit, numberOf, scaleOf, valueIn, withNumber } from "./edits.ts";
import { isImpossible } from "./impossible.ts";
import { ChangeSearch } from "./search.ts";

/** "at most" or "at least", if the goal holds on just one side of an edit's number. */
function boundOf(search: ChangeSearch, edits: readonly Edit[], index: number): string {
  const edit = edits[index];
  const value = valueIn(edit.fact as Term, edit.position as number);
  const [from, scale] = [numberOf(value) as number, scaleOf(value)];
  const [below, above] = [-1, 1].map((step) =>
    search.holds(edits.with(index, withNumber(edit, (Math.round(from * scale) + step) / scale))),
  );
  return below === true && above === false
    ? "at most "
    : above === true && below === false
      ? "at least "
      : "";
}

function wordsFor({ wording }: Inquiry, { old, fact, position }: Edit, bound: string): string {
  const say = (goal: Term): string => wording.affirm(goal) ?? wording.show(goal);
  if (fact === undefined) return `the removal of "${say(old?.head as Term)}"`;
  if (!isCompound(fact) || (old === undefined && bound === "")) return `the new fact "${say(fact)}"`;
  const at = position ?? fact.arity - 1;
  const value = `${bound}${wording.show(valueIn(fact, at))}`;
  const before = old === undefined ? "" : `, not ${wording.show(valueIn(deref(old.head) as Compound, at))}`;
  try {
    const sentence = wording.affirm(bound === "" ? fact : withArgument(fact, at, value));
    if (sentence !== undefined) return sentence + before;
  } catch (error) {
    // The template computes with the number.
    if (!isPrologError(error)) throw error;
  }
  return `${fact.name.replace(/_+$/, "")} of ${value}${before}: ${wording.show(fact)}`;
}

/** The smallest changes to the changeable facts with which a failing goal holds. */
export function changesFor(inquiry: Inquiry, changeable: Changeable): Pick<Report, "changes" | "noChange"> {
  const { limit, wording } = inquiry;
  if (limit.timed(() => isImpossible(inquiry, changeable))) return { changes: [], noChange: "none exists" };
  // Trying a change would make the host act.
  if (inquiry.effects & Effect.ACTS) return { changes: [], noChange: "none found" };
  const search = new ChangeSearch(inquiry, changeable);
  const whole = (fact: Term | undefined): string[] =>
    fact === undefined ? [] : [wording.writer.show(fact, undefined, Infinity)];
  const changeOf = (edits: readonly Edit[]): Change => ({
    retract: edits.flatMap(({ old }) => whole(old?.head)),
    assert: edits.flatMap(({ fact }) => whole(fact)),
    message: edits
      .map((edit, index) =>
        wordsFor(inquiry, edit, edit.position === undefined ? "" : boundOf(search, edits, index)),
      )
      .join("; and "),
  });
  const changes = limit.timed(() => search.find().map(changeOf));
  return changes.length > 0 ? { changes } : { changes, noChange: "none found" };
}
