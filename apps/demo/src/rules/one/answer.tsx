import type { Report } from "@ebl/prover/why";
import type { JSX } from "preact";
import { Account } from "../account.tsx";
import { Changeable } from "../changeable.tsx";
import type { Fault } from "../faults.ts";
import type { Analysis, Asked } from "./analysis.ts";

interface Props {
  analysis: Analysis;
  report: Report;
  asked: Asked;
  onAsk(asked: Asked): void;
  onShow(place: Fault): void;
}

function others({ answers = [], areAll }: Analysis): string {
  const further = answers.slice(1).join("; ");
  if (further)
    return `Other answers: ${further}${areAll ? "." : areAll === false ? "; and more." : "; and perhaps more."}`;
  return areAll
    ? "This is the only answer."
    : "There may be more answers: the search for another did not finish.";
}

/** The answer, and then its reasons. */
export function Answer({ analysis, report, asked, onAsk, onShow }: Props): JSX.Element {
  const { answers: [first] = [], account = "" } = analysis;
  return (
    <section class="card">
      <h2 class={`answer ${report.holds ? "for" : "against"}`}>
        {report.holds ? "Yes" : "No"}: <code>{first ?? report.goal}</code>
      </h2>
      {first && <p class="more">{others(analysis)}</p>}
      {!report.holds && (
        <Changeable
          predicates={analysis.predicates ?? []}
          chosen={asked.change}
          onChange={(change) => onAsk({ ...asked, change })}
        />
      )}
      <Account text={account} onShow={onShow} />
      <label class="choice">
        <input
          type="checkbox"
          checked={asked.isUnfolded}
          onChange={(event) => onAsk({ ...asked, isUnfolded: event.currentTarget.checked })}
        />
        Greater depth: show every step
      </label>
    </section>
  );
}
