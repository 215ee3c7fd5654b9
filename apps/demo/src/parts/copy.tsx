import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** Text to take away, with a button that copies it. */
export function Copyable({ text, label }: { text: string; label: string }): JSX.Element {
  const [outcome, setOutcome] = useState<{ text: string; message: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: "Copied." });
    } catch {
      setOutcome({ text, message: "The browser withholds the clipboard. Select the text, and copy it." });
    }
  }
  return (
    <>
      <p>
        <button type="button" onClick={copy}>
          Copy {label}
        </button>{" "}
        <span role="status">{outcome?.text === text && outcome.message}</span>
      </p>
      <textarea class="code" readOnly aria-label={label} value={text} wrap="off" />
    </>
  );
}
