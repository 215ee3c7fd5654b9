import type { JSX } from "preact";
import { counted, figure, Panel, type PanelProps, useJob, Verdict } from "./job.tsx";

const MOST_LISTED = 50;

/** Who is affected by the edits since the rules were last taken as the starting point. */
export function Changes(props: PanelProps): JSX.Element {
  const { job, onChange } = props;
  const task = useJob(props, (work) => work.changes(job));
  const { changed = [], total = 0, impact, amount, causes = [] } = task.result ?? {};
  const counts = impact && {
    "Newly granted": impact.gained,
    "Newly refused": impact.lost,
    Higher: impact.higher,
    Lower: impact.lower,
    "Changed otherwise": impact.other,
  };
  const isEdited = job.theory !== job.caseload.baseline;
  return (
    <Panel {...props} task={task} doing="Comparing">
      <h2 class="answer">
        {isEdited
          ? `Your edits change ${figure(changed.length)} of ${counted(total, "record")}`
          : "Edit the rules to see who is affected"}
      </h2>
      {changed.length > 0 && counts && (
        <dl class="totals">
          {Object.entries(counts).map(
            ([label, count]) =>
              count > 0 && (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{figure(count)}</dd>
                </div>
              ),
          )}
          {amount && (
            <div>
              <dt>{amount.name} in total</dt>
              <dd>{figure(impact.net, "exceptZero")}</dd>
            </div>
          )}
        </dl>
      )}
      {causes.map(({ edits, cases }) => (
        <div key={cases[0]}>
          <h3>{counted(cases.length, "record")}, by this edit</h3>
          <pre>
            {edits.map(({ before, after }, index) => (
              <span key={index}>
                {before && <span class="against">{`- ${before.text}\n`}</span>}
                {after && <span class="for">{`+ ${after.text}\n`}</span>}
              </span>
            ))}
          </pre>
        </div>
      ))}
      {changed.length > 0 && (
        <table class="outcomes">
          <thead>
            <tr>
              <th>Case</th>
              <th>Before</th>
              <th>Now</th>
            </tr>
          </thead>
          <tbody>
            {changed.slice(0, MOST_LISTED).map(({ before, after }, index) => (
              <tr key={index}>
                <td>{String(after.key)}</td>
                <td>
                  <Verdict row={before} />
                </td>
                <td>
                  <Verdict row={after} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {changed.length > MOST_LISTED && <p class="hint">and {figure(changed.length - MOST_LISTED)} more</p>}
      {isEdited && (
        <button type="button" onClick={() => onChange({ baseline: job.theory })}>
          Compare later edits with these rules
        </button>
      )}
    </Panel>
  );
}
