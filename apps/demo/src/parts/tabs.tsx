import type { JSX } from "preact";

interface Props<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange(value: Value): void;
}

/** A row of buttons, of which one is pressed. */
export function Tabs<Value>({ label, options, value, onChange }: Props<Value>): JSX.Element {
  return (
    <fieldset class="tabs" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={text} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
