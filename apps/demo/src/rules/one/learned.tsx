import type { JSX } from "preact";
import { Choice } from "../../parts/choice.tsx";
import type { ShownRule } from "./lesson.ts";

interface Props {
  /** One for each maximal boundary. */
  rules: readonly ShownRule[];
  boundary: number;
  onChange(boundary: number): void;
}

/** What IMEX ends with. */
export function Learned({ rules, onChange, ...props }: Props): JSX.Element {
  const boundary = props.boundary in rules ? props.boundary : 0;
  const { text, sentence } = rules[boundary];
  return (
    <>
      <p class="hint">This rule was learned from the case. It holds wherever the same reasoning does.</p>
      {rules.length > 1 && (
        <Choice
          label="Boundary"
          options={rules.map((_, index) => [index, `Boundary ${index + 1}`])}
          value={boundary}
          onChange={onChange}
        />
      )}
      <pre class="rule">{text}</pre>
      {sentence && (
        <details>
          <summary>In words</summary>
          <pre>{sentence.join("\n")}</pre>
        </details>
      )}
    </>
  );
}
