import type { JSX } from "preact";
import type { Problem } from "../saved.ts";
import type { Verdicts } from "./lesson.ts";

interface Props extends Pick<Problem, "overrides"> {
  verdicts: Verdicts;
  onChange(overrides: Problem["overrides"]): void;
}

/** A switch for each predicate's operationality. Switching one back gives the rules their own say again. */
export function Toggles({ verdicts, overrides, onChange }: Props): JSX.Element {
  const chosen = new Map(overrides);
  function toggle(indicator: string, isOn: boolean): void {
    if (!chosen.delete(indicator)) chosen.set(indicator, isOn);
    onChange([...chosen]);
  }
  const indicators = [...new Set([...verdicts.keys(), ...chosen.keys()])].sort();
  return (
    <fieldset class="toggles" hidden={indicators.length === 0}>
      <legend>
        Operational <span class="hint">(ticked predicates may stand in the rule; the others are opened)</span>
      </legend>
      <div>
        {indicators.map((indicator) => (
          <label key={indicator}>
            <input
              type="checkbox"
              checked={chosen.get(indicator) ?? verdicts.get(indicator) !== "no"}
              onChange={(event) => toggle(indicator, event.currentTarget.checked)}
            />
            {indicator}
            {verdicts.get(indicator) === "sometimes" && !chosen.has(indicator) && <i> on a condition</i>}
          </label>
        ))}
      </div>
      {chosen.size > 0 && (
        <button type="button" onClick={() => onChange([])}>
          Reset
        </button>
      )}
    </fieldset>
  );
}
