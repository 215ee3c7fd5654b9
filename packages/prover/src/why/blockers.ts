import { type Callable, deref, indicator } from "@ebl/logic";
import { describe } from "./describe.ts";

import { negated } from "./goals.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Opener } from "./opener.ts";
import { type Blocker, placeText, present, type Statement } from "./report.ts";
import type { Opened, Step } from "./step.ts";
import { namesIn } from "./wording.ts";

const MOST_BLOCKERS = 100;

/** A failing step, and the way down to it. */
interface Descent {
  readonly step: Step;
  readonly met: number;
  readonly citation: string | undefined;
  /** The outermost utility that it is inside. Its values mean more to a reader than the utility's own. */
  readonly utility: Step | undefined;
  readonly note?: string | undefined;
}

/** The innermost conditions that a failing goal comes down to, the nearest attempt first. */
export function blockersOf(opener: Opener, root: Step): Blocker[] {
  const { inquiry } = opener;
  const found: Descent[] = [];
  const circular: Descent[] = [];
  const seen = new Set<Opened>();
  const pending: Descent[] = [{ step: root, met: 0, citation: undefined, utility: undefined }];
  for (let next = pending.pop(); next !== undefined && found.length < MOST_BLOCKERS; next = pending.pop()) {
    const { step } = next;
    const opened = opener.canOpen(step) && negated(step.goal) === undefined ? opener.open(step) : undefined;
    const inner = opened?.failures ?? [];
    if (opened === undefined || inner.length === 0) {
      found.push({ ...next, note: opened?.note });
    } else if (seen.has(opened)) {
      circular.push({ ...next, note: "it depends only on itself" });
    } else {
      seen.add(opened);
      const citation = inquiry.wording.citation(step.goal) ?? next.citation;
      const utility = next.utility ?? (step.opens === "last" && step !== root ? step : undefined);
      for (const child of inner.toReversed().sort((a, b) => (a.met ?? 0) - (b.met ?? 0))) {
        pending.push({ step: child, met: next.met + (child.met ?? 0), citation, utility });
      }
    }
  }
  const blockers = (found.length > 0 ? found : circular)
    .sort((a, b) => b.met - a.met)
    .map((descent) => blockerAt(inquiry, descent));
  return blockers.filter(
    ({ message }, index) => blockers.findIndex((other) => other.message === message) === index,
  );
}

function withinOf({ clause }: Step): string | undefined {
  return clause && indicator(deref(clause.head) as Callable);
}

function claim(inquiry: Inquiry, step: Step, { sentence, goal }: Statement): string {
  if (sentence !== undefined) return sentence;
  const inner = negated(step.goal);
  if (inner !== undefined) return `${inquiry.wording.show(inner, namesIn(step.goal, step.source))} holds`;
  const guards = step.guards?.().map((guard) => describe(inquiry, guard)) ?? [];
if (guards.length === 0) return `${goal} is false`;
  return `ruled out because ${guards.map((guard) => guard.sentence ?? guard.goal).join(" and ")}`;
}

function messageOf(inquiry: Inquiry, step: Step, statement: Statement): string {
  const { note, place } = statement;
  const within = withinOf(step);
  const where = within === undefined ? "" : `, in ${within}${place ? ` at ${placeText(place)}` : ""}`;
  return `${claim(inquiry, step, statement)}${note === undefined ? "" : ` (${note})`}${where}`;
}

function blockerAt(inquiry: Inquiry, { step, met, citation, utility, note }: Descent): Blocker {
  const statement = describe(inquiry, { ...step, note: note ?? step.note });
  const outer = utility ? `; so ${messageOf(inquiry, utility, describe(inquiry, utility))}` : "";
  return present({
    ...statement,
    citation: statement.citation ?? citation,
    message: messageOf(inquiry, step, statement) + outer,
    within: withinOf(step),
    met,
  });
}
