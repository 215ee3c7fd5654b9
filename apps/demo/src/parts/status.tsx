import type { JSX } from "preact";

interface Props {
  task: { running: boolean; error?: string; isOld?: boolean; cancel(): void };
  doing: string;
  /** From 0 to 1, if it is known. */
  done?: number;
}

/** A task's progress and its cancel button, or why it ended. */
export function Status({ task, doing, done }: Props): JSX.Element {
  return (
    <div class="status" role="status">
      {task.isOld && <b class="old-mark">The result below is out of date.</b>}
      {task.running && (
        <span class="running">
          <progress key={done === undefined} value={done} aria-label={doing} /> {doing}…
          <button type="button" onClick={task.cancel}>
            Cancel
          </button>
        </span>
      )}
      {task.error && <span class="problem">{task.error}</span>}
    </div>
  );
}
