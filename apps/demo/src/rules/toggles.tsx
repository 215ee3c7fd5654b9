import type { JSX } from "preact";
import type { Analysis, Problem } from "./analysis.ts";

interface Props extends Pick<Analysis, "predicates">, Pick<Problem, "overrides"> {
  onChange(overrides: Problem["overrides"]): void;
}

/** A switch for each predicate's operationality. */
export function Toggles({ predicates, overrides, onChange }: Props): JSX.Element {
  const chosen = new Map(overrides);
  return (
    <fieldset class="toggles" hidden={predicates.length === 0}>
      <legend>
        Operational <span class="hint">(may stand in a rule)</span>
      </legend>
      <div>
        {predicates.map(([indicator, operational]) => (
          <label key={indicator}>
            <input
              type="checkbox"
              checked={chosen.get(indicator) ?? operational}
              onChange={(event) => onChange([...chosen.set(indicator, event.currentTarget.checked)])}
            />
            {indicator}
          </label>
        ))}
        {chosen.size > 0 && (
          <button type="button" onClick={() => onChange([])}>
            Reset
          </button>
        )}
      </div>
    </fieldset>
  );
}
