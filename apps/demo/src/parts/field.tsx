import type { JSX } from "preact";

/** A labelled line of text that is not prose, and so is never corrected. */
export function Field({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
