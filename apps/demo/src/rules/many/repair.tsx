import type { JSX } from "preact";
import { Select } from "../../parts/select.tsx";
import { counted, figure, Panel, type PanelProps, useJob } from "./job.tsx";

const MOST_LISTED = 20;
const MOST_SUSPECTS = 3;

function Proposal(props: PanelProps): JSX.Element {
  const task = useJob(props, (work) => work.repair(props.job));
  const {
    total = 0,
    wrong = [],
    edits = [],
    unexplained = [],
    ranking = [],
    diff = "",
    text = "",
  } = task.result ?? {};
  return (
    <Panel {...props} task={task} doing="Looking for a repair">
      <h2 class="answer">
        {wrong.length === 0
          ? `The rules agree with all ${counted(total, "record")}`
          : `The rules disagree with ${figure(wrong.length)} of ${counted(total, "record")}`}
      </h2>
      {wrong.length > 0 && edits.length === 0 && <p>No edit was found that mends more than it breaks.</p>}
      {edits.length === 0 && (
        <p class="hint">
          To see a repair, put a mistake into the rules: change a number, or delete a condition.
        </p>
      )}
      {edits.length > 0 && (
        <>
          <ul class="edits">
            {edits.map(({ summary, line, mends, breaks, alternatives }) => (
              <li key={summary}>
                <b>{summary}</b>, at line {line}. It mends {figure(mends.length)} and breaks{" "}
                {figure(breaks.length)}.
                {alternatives.length > 0 && (
                  <p class="hint">
                    The records cannot tell it from: {alternatives.map((other) => other.summary).join("; ")}.
                  </p>
                )}
              </li>
            ))}
          </ul>
          <pre>
            {diff.split(/^/m).map((line, index) => (
              <span key={index} class={{ "-": "against", "+": "for" }[line[0]]}>
                {line}
              </span>
            ))}
          </pre>
          <p>
            <button
              type="button"
              aria-disabled={task.isOld}
              onClick={() => task.isOld || props.onRules(text)}
            >
              Make these edits
            </button>
          </p>
        </>
      )}
      {unexplained.length > 0 && (
        <p>
          No edit explains these, which may be errors in the records:{" "}
          {unexplained.slice(0, MOST_LISTED).join(", ")}
          {unexplained.length > MOST_LISTED && ` and ${figure(unexplained.length - MOST_LISTED)} more`}.
        </p>
      )}
      {ranking.length > 0 && <h3>If the rules are wrong, look at these clauses first</h3>}
      {ranking.slice(0, MOST_SUSPECTS).map((suspect, index) => (
        <pre
          key={index}
        >{`% Line ${suspect.line}${suspect.missing ? ": a clause is missing beside this one" : ""}\n${suspect.text}`}</pre>
      ))}
    </Panel>
  );
}

/** Edits that would make the rules give the outcomes on record. */
export function Repair(props: PanelProps): JSX.Element {
  const { expect } = props.job.caseload;
  return (
    <>
      <div class="bar expect">
        <Select
          label="The column with the outcome that each record should have"
          options={[["", "None"], ...props.columns]}
          value={expect}
          onChange={(column) => props.onChange({ expect: column })}
        />
      </div>
      {expect && <Proposal {...props} />}
    </>
  );
}
