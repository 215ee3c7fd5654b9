import type { Reading, RuleUse, Step } from "@ebl/mob-learner/apply";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Field } from "../parts/field.tsx";
import { Status } from "../parts/status.tsx";
import type { Spoken } from "./models.ts";
import { useWordsTask } from "./task.ts";

const MOST_RULES = 6;

const said = (phones: readonly string[]): string => phones.join(" ") || "silent";
const signed = (weight: number): string => `${weight < 0 ? "−" : "+"}${Math.abs(weight).toFixed(2)}`;

function Readings({ title, readings }: { title: string; readings: Reading[] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <ul class="readings">
        {readings.map(({ phones, probability, origin }) => (
          <li key={said(phones)}>
            <code>{said(phones)}</code>
            {origin === "rules" && (
              <span>
                <meter value={probability} aria-label={`Confidence in ${said(phones)}`} />{" "}
                {probability < 0.005 ? "<1" : Math.round(100 * probability)}%
              </span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Rules({ step: { letters, phones, score, rules, rivals } }: { step: Step }): JSX.Element {
  // Rules that point to training words say more to a reader than those that only count.
  const ranked = rules.toSorted(
    (a, b) =>
      Math.sign(b.words.length) - Math.sign(a.words.length) || Math.abs(b.weight) - Math.abs(a.weight),
  );
  const rest = ranked.slice(MOST_RULES);
  const others: RuleUse = {
    rule: `${rest.length} more`,
    weight: rest.reduce((sum, { weight }) => sum + weight, 0),
    words: [],
  };
  return (
    <div>
      <h3>
        Why “{letters}” gives {said(phones)} (score {signed(score)})
      </h3>
      <table>
        <thead>
          <tr>
            <th>Weight</th>
            <th>Rule</th>
            <th>Training words</th>
          </tr>
        </thead>
        <tbody>
          {[...ranked.slice(0, MOST_RULES), ...(rest.length > 0 ? [others] : [])].map(
            ({ rule, weight, words }) => (
              <tr key={rule}>
                <td class={weight < 0 ? "against" : "for"}>{signed(weight)}</td>
                <td>
                  <code>{rule}</code>
                </td>
                <td>{words.join(", ")}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      {rivals.length > 0 && (
        <p class="hint">
          Passed over: {rivals.map((rival) => `${said(rival.phones)} (${signed(rival.score)})`).join(", ")}.
        </p>
      )}
    </div>
  );
}

function Account({ explanation, guesses }: Spoken): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const { steps, readings, unsaid, error } = explanation;
  if (error) return <p class="problem">This word is not pronounced: {error}.</p>;
  const listed = readings.filter(({ origin }) => origin !== "rules");
  const margins = steps.map(({ score, rivals }) => score - (rivals[0]?.score ?? Number.NEGATIVE_INFINITY));
  const closestCall = margins.indexOf(Math.min(...margins));
  const at = Math.min(chosen ?? closestCall, steps.length - 1);
  return (
    <>
      <div class="mappings">
        {steps.map(({ letters, phones }, index) => (
          <button type="button" key={index} aria-pressed={index === at} onClick={() => setChosen(index)}>
            <b>{letters.replace(/^(?=\p{M})/u, "◌")}</b>
            <span class={phones.length > 0 ? undefined : "hint"}>{said(phones)}</span>
          </button>
        ))}
      </div>
      {unsaid.length > 0 && (
        <p class="problem">Left unsaid, since no training word has them: {unsaid.join(" ")}</p>
      )}
      <div class="columns account">
        <div>
          {listed.length > 0 && <Readings title="Listed in the lexicon" readings={listed} />}
          <Readings title="Guessed by the rules" readings={guesses.readings} />
        </div>
        {at >= 0 && <Rules step={steps[at]} />}
      </div>
    </>
  );
}

/** Type a word, and see how a model says it and why. Without `modelUrl`, the model is English. */
export function Pronouncer({
  label,
  first,
  modelUrl,
}: {
  label: string;
  first: string;
  modelUrl?: string;
}): JSX.Element {
  const [word, setWord] = useState(first);
  // Ending the worker at each key would load the model again.
  const task = useWordsTask<Spoken>({ interrupts: false });
  useEffect(() => task.run((api) => api.speak(word.trim(), modelUrl)), [word, modelUrl]);
  return (
    <>
      <div class="bar">
        <Field label={label} value={word} onChange={setWord} />
        <Status task={task} doing="Loading the model" />
      </div>
      {task.result && word.trim() !== "" && <Account {...task.result} />}
    </>
  );
}
