import type { Report } from "@ebl/prover/why";
import type { JSX } from "preact";
import { Account } from "../account.tsx";
import type { Analysis } from "./analysis.ts";

interface Props {
  analysis: Analysis;
  report: Report;
  isUnfolded: boolean;
  onUnfold(isUnfolded: boolean): void;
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
export function Answer({ analysis, report, isUnfolded, onUnfold }: Props): JSX.Element {
  const [first] = analysis.answers ?? [];
  return (
    <section class="card">
      <h2 class={`answer ${report.holds ? "for" : "against"}`}>
        {report.holds ? "Yes" : "No"}: <code>{first ?? report.goal}</code>
      </h2>
      {first && <p class="more">{others(analysis)}</p>}
      <Account text={analysis.account ?? ""} />
      <label class="choice">
        <input
          type="checkbox"
          checked={isUnfolded}
          onChange={(event) => onUnfold(event.currentTarget.checked)}
        />
        Greater depth: show every step
      </label>
    </section>
  );
}
