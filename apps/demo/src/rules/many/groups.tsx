import type { Group } from "@ebl/caseload";
import type { JSX } from "preact";
import { counted, figure, Panel, type PanelProps, useJob } from "./job.tsx";

const MOST_MEMBERS = 30;

function Details({ group }: { group: Group }): JSX.Element {
  const lines = group.holds ? group.words.conditions : group.blockers.map(({ message }) => message);
  return (
    <>
      <p>{group.holds ? `${group.words.conclusion}, if:` : "Each is refused, because:"}</p>
      <ul class="conditions">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {group.holds && <pre class="rule">{group.rule.trimEnd()}</pre>}
      <p class="hint">
        {group.cases.slice(0, MOST_MEMBERS).join(", ")}
        {group.size > MOST_MEMBERS && ` and ${figure(group.size - MOST_MEMBERS)} more`}
      </p>
    </>
  );
}

/** The records, sorted by the reasoning that decided them. */
export function Groups(props: PanelProps): JSX.Element {
  const task = useJob(props, (work) => work.groups(props.job));
  const { groups = [], total = 0, errors = [] } = task.result ?? {};
  return (
    <Panel {...props} task={task} doing="Grouping">
      <h2 class="answer">
        {counted(groups.length, "line")} of reasoning {groups.length === 1 ? "decides" : "decide"}{" "}
        {counted(total - errors.length, "record")}
      </h2>
      {errors.length > 0 && (
        <p class="problem">{counted(errors.length, "record")} could not be decided. “Outcomes” says why.</p>
      )}
      {groups.map((group) => (
        <details key={group.title} class="group">
          <summary>
            <b>
              {figure(group.size)} {group.holds ? "yes" : "no"}
            </b>{" "}
            {group.title}
            <span
              class={group.holds ? "size" : "size refused"}
              style={{ width: `${(100 * group.size) / groups[0].size}%` }}
            />
          </summary>
          <Details group={group} />
        </details>
      ))}
    </Panel>
  );
}
