import type { JSX } from "preact";

interface Props {
  label: string;
  options: readonly (string | readonly [value: string, text: string])[];
  value: string | undefined;
  onChange(value: string): void;
}

/** A labelled list to choose from. */
export function Select({ label, options, value = "", onChange }: Props): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => {
          const [key, text] = typeof option === "string" ? [option, option] : option;
          return (
            <option key={key} value={key}>
              {text}
            </option>
          );
        })}
      </select>
    </label>
  );
}
