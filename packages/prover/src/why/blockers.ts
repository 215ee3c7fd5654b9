import { type Callable, deref, indicator, type Term } from "@ebl/logic";
import { describe } from "./describe.ts";
import { negated } from "./goals.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Opener } from "./opener.ts";
import { type Blocker, placeText, present, type Statement } from "./report.ts";
import type { Opened, Step } from "./step.ts";
import { namesIn } from "./wording.ts";

const MOST_BLOCKERS = 100;
const NAMED_CONDITIONS = 4;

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
    .map((descent) => blockerAt(opener, descent));
  return blockers.filter(
    ({ message }, index) => blockers.findIndex((other) => other.message === message) === index,
  );
}

function withinOf({ clause }: Step): string | undefined {
  return clause && indicator(deref(clause.head) as Callable);
}

function listed(inquiry: Inquiry, steps: readonly Step[]): string {
  const named = steps.slice(0, NAMED_CONDITIONS).map((step) => describe(inquiry, step));
  const words = named.map(({ sentence, goal }) => sentence ?? goal);
  return [...words, ...(steps.length > named.length ? ["more"] : [])].join(" and ");
}

/** What defeats a negation, with the values of its proof and the conditions that it rests on. */
function defeat(opener: Opener, step: Step, inner: Term): string {
  const { inquiry } = opener;
  const proved = opener.open(step).children();
  if (proved.length === 0) return `${inquiry.wording.show(inner, namesIn(step.goal, step.source))} holds`;
  if (proved.length > 1) return `${listed(inquiry, proved)} hold`;
  const { sentence, goal } = describe(inquiry, proved[0]);
  const conditions = proved[0].kind === "rule" ? opener.open(proved[0]).children() : [];
  return (
    (sentence ?? `${goal} holds`) + (conditions.length > 0 ? ` (as ${listed(inquiry, conditions)})` : "")
  );
}

function claim(opener: Opener, step: Step, { sentence, goal }: Statement): string {
  const inner = negated(step.goal);
  if (inner !== undefined) return defeat(opener, step, inner);
  const guards = step.guards?.() ?? [];
  if (guards.length > 0) return `ruled out because ${listed(opener.inquiry, guards)}`;
  return sentence ?? `${goal} is false`;
}

function messageOf(opener: Opener, step: Step, statement: Statement): string {
  const { note, place } = statement;
  const within = withinOf(step);
  const where = within === undefined ? "" : `, in ${within}${place ? ` at ${placeText(place)}` : ""}`;
  return `${claim(opener, step, statement)}${note === undefined ? "" : ` (${note})`}${where}`;
}

function blockerAt(opener: Opener, { step, met, citation, utility, note }: Descent): Blocker {
  const statement = describe(opener.inquiry, { ...step, note: note ?? step.note });
  const outer = utility ? `; so ${messageOf(opener, utility, describe(opener.inquiry, utility))}` : "";
  return present({
    ...statement,
    citation: statement.citation ?? citation,
    message: messageOf(opener, step, statement) + outer,
    within: withinOf(step),
    met,
  });
}
