import type { JSX } from "preact";

const TERMS = {
  Rules: "A theory in Prolog: what follows from what.",
  Case: "The facts about one person, order or request. It is an example when a rule is learned from it.",
  Goal: "The question to ask. Names that begin with a capital are the values to find.",
  Operational: "Cheap or plain enough to stand as a condition of a learned rule.",
  Boundary:
    "A line through the proof. The steps above it are opened, and those on it become the learned rule’s conditions.",
  IMEX: "A method that replaces shortcuts in the proof by the reasoning behind them, and so learns a more general rule.",
};

/** What the page is for, for someone who has just arrived. */
export function Intro(): JSX.Element {
  return (
    <section class="intro">
      <p>
        Ask a question of some rules, and see the answer, its reasons, and for which other cases the same
        reasoning holds. Try a preset, change a fact, or paste your own rules. Under “Many cases”, drop a
        spreadsheet to decide it all. Nothing leaves your browser.
      </p>
      <details>
        <summary>What the terms mean</summary>
        <dl>
          {Object.entries(TERMS).map(([term, meaning]) => (
            <div key={term} class="term">
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p>
          The manual has a <a href="manual/docs/imex-tutorial.html">tutorial</a> and a{" "}
          <a href="manual/docs/glossary.html">glossary</a>.
        </p>
      </details>
    </section>
  );
}
