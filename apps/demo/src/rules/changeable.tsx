import type { JSX } from "preact";

interface Props {
  predicates: readonly { name: string; arity: number }[];
  /** Each as `name/arity`. */
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

/** For a refusal, the user says which facts may change to make the goal hold. */
export function Changeable({ predicates, chosen, onChange }: Props): JSX.Element {
  return (
    <fieldset class="toggles" hidden={predicates.length === 0}>
      <legend>
        What would change it? <span class="hint">(tick the facts that may change)</span>
      </legend>
      {predicates
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map(({ name, arity }) => {
          const indicator = `${name}/${arity}`;
          const isChosen = chosen.includes(indicator);
          return (
            <label key={indicator}>
              <input
                type="checkbox"
                checked={isChosen}
                onChange={() =>
                  onChange(isChosen ? chosen.filter((each) => each !== indicator) : [...chosen, indicator])
                }
              />
              {name}
            </label>
          );
        })}
    </fieldset>
  );
}
