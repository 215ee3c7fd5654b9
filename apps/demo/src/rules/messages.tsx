import type { JSX } from "preact";
import type { Fault, Faults } from "./faults.ts";

const CONTROLS: Record<string, string | undefined> = {
  dates: "“Dates”",
  decimal: "“Decimal mark”",
  key: "“Key”",
  expect: "“Outcome on record”",
};
const MOST_WARNINGS = 8;

/** A library's message for this page, on which each option is a control. */
export const inControls = (message: string): string =>
  message.replace(/the `(\w+)` option/gi, (whole, option: string) =>
    CONTROLS[option] ? `the control ${CONTROLS[option]}` : whole,
  );

/** The error and the warnings of a run. Each that has a line leads to it. */
export function Messages({
  faults,
  onShow,
}: {
  faults: Faults | undefined;
  onShow(fault: Fault): void;
}): JSX.Element {
  const error = faults?.error;
  // An error may repeat the warning that foresaw it.
  const warnings = (faults?.warnings ?? []).filter(({ message }) => !error?.message.includes(message));
  const show = (fault: Fault): JSX.Element | undefined =>
    fault.line === undefined || (fault.file !== "rules" && fault.file !== "case") ? undefined : (
      <button type="button" class="link" onClick={() => onShow(fault)}>
        Show line {fault.line}
      </button>
    );
  return (
    <>
      {error && (
        <p class="card problem" role="alert">
          {inControls(error.message)} {show(error)}
        </p>
      )}
      {warnings.length > 0 && (
        <ul class="card warnings" aria-label="Warnings">
          {warnings.slice(0, MOST_WARNINGS).map((warning) => (
            <li key={`${warning.line} ${warning.message}`}>
              <b>Warning:</b> {inControls(warning.message)} {show(warning)}
            </li>
          ))}
          {warnings.length > MOST_WARNINGS && <li>and {warnings.length - MOST_WARNINGS} more</li>}
        </ul>
      )}
    </>
  );
}
