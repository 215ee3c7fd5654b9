import type { ComponentChildren, JSX } from "preact";

/** Something that only loading the page again can mend. */
export function Failure({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="card problem" role="alert">
      {children}{" "}
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}
