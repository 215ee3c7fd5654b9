import type { JSX } from "preact";

const MOST_LINES = 2000;

/** The text of `ebl why`. A line that is too long wraps under its own start, which keeps the tree's branches clear. */
export function Account({ text }: { text: string }): JSX.Element {
  const lines = text.trimEnd().split("\n");
  return (
    <div class="account-text">
      {lines.slice(0, MOST_LINES).map((line, index) => {
        const [, branches, words] = /^([│├└─ ]*)(.*)$/.exec(line) as string[];
        return (
          <div key={index} class={words.startsWith("✗") ? "against" : undefined}>
            <span aria-hidden="true">{branches}</span>
            <span>{words || " "}</span>
          </div>
        );
      })}
      {lines.length > MOST_LINES && <p class="hint">and {lines.length - MOST_LINES} more lines</p>}
    </div>
  );
}
