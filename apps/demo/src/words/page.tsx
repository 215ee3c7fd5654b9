import type { JSX } from "preact";
import { Experiment } from "./experiment.tsx";
import { Forest } from "./forest.tsx";
import { Pronouncer } from "./pronouncer.tsx";
import { Trainer } from "./trainer.tsx";

export function WordsPage(): JSX.Element {
  return (
    <div class="words">
      <section class="card">
        <h2>Pronounce a word</h2>
        <p class="hint">
          Invent one, and choose a letter to see the rules behind it. They were learned from Carnegie Mellon’s
          CMUdict.
        </p>
        <Pronouncer label="An English word" first="glimmerous" />
      </section>
      <Forest />
      <Experiment />
      <Trainer />
    </div>
  );
}
