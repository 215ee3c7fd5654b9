import type { JSX } from "preact";
import { Experiment } from "./experiment.tsx";
import { Forest } from "./forest.tsx";
import { Pronouncer } from "./pronouncer.tsx";
import { Trainer } from "./trainer.tsx";
import "./words.css";

export function WordsPage(): JSX.Element {
  return (
    <div class="words">
      <section class="card">
        <h2>Pronounce English</h2>
        <p class="hint">
          Type a sentence, or invent a word. Choose a word, and then a letter, to see the rules behind it.
          They were learned from Carnegie Mellon’s CMUdict.
        </p>
        <Pronouncer label="English text" first="They record 21 glimmerous records." />
      </section>
      <Trainer />
      <Forest />
      <Experiment />
    </div>
  );
}
