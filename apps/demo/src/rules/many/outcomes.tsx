import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/choice.tsx";
import { Status } from "../../parts/status.tsx";
import { Account } from "../account.tsx";
import { Changeable } from "../changeable.tsx";
import { counted, figure, Panel, type PanelProps, useJob, Verdict } from "./job.tsx";
import type { Row } from "./work.ts";

const PAGE = 25;

/** One record's reasons. */
function Reasons({
  index,
  isRefused,
  ...props
}: PanelProps & { index: number; isRefused: boolean }): JSX.Element {
  const [changeable, setChangeable] = useState<string[]>([]);
  const task = useJob(props, (work) => work.reasons(props.job, index, changeable), changeable);
  return (
    <div class="reasons">
      {isRefused && <Changeable predicates={props.predicates} chosen={changeable} onChange={setChangeable} />}
      {(task.running || task.error) && <Status task={task} doing="Explaining" />}
      {task.result?.error && <p class="problem">{task.result.error.message}</p>}
      {task.result?.account && <Account text={task.result.account} onShow={props.onShow} />}
    </div>
  );
}

/** Every record's outcome. */
export function Outcomes(props: PanelProps): JSX.Element {
  const task = useJob(props, (work) => work.outcomes(props.job));
  const [wanted, setWanted] = useState<Row["kind"]>();
  const [length, setLength] = useState(PAGE);
  const [open, setOpen] = useState<number>();
  const rows = (task.result?.rows ?? []).map((row, index) => ({ row, index }));
  const { yes = [], no = [], error = [] } = Object.groupBy(rows, ({ row }) => row.kind);
  const listed = wanted ? { yes, no, error }[wanted] : rows;
  return (
    <Panel {...props} task={task} doing="Deciding">
      <h2 class="answer">
        The goal holds for {figure(yes.length)} of {counted(rows.length, "record")}
      </h2>
      <Choice<Row["kind"] | undefined>
        label="Which records to list"
        options={[
          [undefined, "All"],
          ["yes", `Yes (${figure(yes.length)})`],
          ["no", `No (${figure(no.length)})`],
          ["error", `Not decided (${figure(error.length)})`],
        ]}
        value={wanted}
        onChange={setWanted}
      />
      <table class="outcomes">
        <thead>
          <tr>
            <th>Case</th>
            <th>Outcome</th>
            <th>Reasons</th>
          </tr>
        </thead>
        <tbody>
          {listed.slice(0, length).map(({ row, index }) => (
            <Fragment key={index}>
              <tr>
                <td>{String(row.key)}</td>
                <td>
                  <Verdict row={row} />
                </td>
                <td>
                  {row.kind !== "error" && (
                    <button
                      type="button"
                      class="link"
                      aria-expanded={open === index}
                      onClick={() => setOpen(open === index ? undefined : index)}
                    >
                      {row.kind === "yes" ? "Why?" : "Why not?"}
                    </button>
                  )}
                </td>
              </tr>
              {open === index && (
                <tr>
                  <td colSpan={3}>
                    <Reasons {...props} index={index} isRefused={row.kind === "no"} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      {listed.length > length && (
        <button type="button" onClick={() => setLength(4 * length)}>
          Show more
        </button>
      )}
    </Panel>
  );
}
