import type { JSX } from "preact";
import type { Fault } from "./faults.ts";

const MOST_LINES = 2000;
/** How many rows of a wrapped line the tree's branches are drawn beside. */
const MOST_ROWS = 12;
/** A line of one of the page's two editors, as a report cites it. */
const PLACE = /\b((?:rules|case):\d+)\b/;

interface Props {
  text: string;
  onShow(place: Fault): void;
}

/** Each place that a line cites leads to its editor. They are left out of the Tab order, which they would flood. */
function Cited({ text, onShow }: Props): JSX.Element {
  return (
    <span>
      {text.split(PLACE).map((part, index) => {
        if (index % 2 === 0) return part;
        const [file, line] = part.split(":");
        const show = (): void => onShow({ message: "", file, line: Number(line) });
        return (
          <button key={index} type="button" class="place" tabIndex={-1} onClick={show}>
            {part}
          </button>
        );
      })}
    </span>
  );
}

/** The text of `ebl why`. A line that is too long wraps under its own start, which keeps the tree's branches clear. */
export function Account({ text, onShow }: Props): JSX.Element {
  const lines = text.trimEnd().split("\n");
  return (
    <div class="account-text">
      {lines.slice(0, MOST_LINES).map((line, index) => {
        const [, branches, words] = /^([│├└─ ]*)(.*)$/.exec(line) as string[];
        const below = `\n${branches.replace(/[└─]/g, " ").replace("├", "│")}`;
        return (
          <div key={index} class={words.startsWith("✗") ? "against" : undefined}>
            <span aria-hidden="true" data-below={below.repeat(MOST_ROWS)}>
              {branches}
            </span>
            <Cited text={words || " "} onShow={onShow} />
          </div>
        );
      })}
      {lines.length > MOST_LINES && <p class="hint">and {lines.length - MOST_LINES} more lines</p>}
    </div>
  );
}
