import type { JSX } from "preact";
import { Field } from "../parts/field.tsx";
import type { Saved } from "./saved.ts";
import type { Workspace } from "./workspace.ts";

/** What each of the page's two views is given. */
export interface ViewProps {
  state: Saved;
  onChange: Workspace["change"];
}

export function Goal({
  value,
  onChange,
  onRun,
}: {
  value: string;
  onChange(goal: string): void;
  onRun(): void;
}): JSX.Element {
  return (
    <form
      class="bar"
      onSubmit={(event) => {
        event.preventDefault();
        onRun();
      }}
    >
      <Field label="Goal" value={value} onChange={onChange} />
      <button type="submit">Run</button>
    </form>
  );
}
