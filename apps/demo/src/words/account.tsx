import type {
  Answer,
  Explanation,
  HomographExplanation,
  Reading,
  RuleUse,
  Step,
} from "@ebl/mob-learner/apply";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

const MOST_RULES = 6;

export const said = (phones: readonly string[]): string => phones.join(" ") || "silent";
/** An accent alone needs something to stand on. */
export const visible = (letters: string): string => letters.replace(/^(?=\p{M})/u, "◌");
const signed = (weight: number): string => `${weight < 0 ? "−" : "+"}${Math.abs(weight).toFixed(2)}`;

type Ranked = Pick<Reading, "phones" | "probability">;

function Readings({
  title,
  readings,
  isRanked,
}: {
  title: string;
  readings: Ranked[];
  isRanked?: boolean;
}): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <ul class="readings">
        {readings.map(({ phones, probability }) => (
          <li key={said(phones)}>
            <code>{said(phones)}</code>
            {isRanked && (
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

/** The first few rules, and then the rest as one sum. */
function Weights({ rules, source }: { rules: RuleUse[]; source?: string }): JSX.Element {
  const rest = rules.slice(MOST_RULES);
  const others = {
    rule: `${rest.length} more`,
    weight: rest.reduce((sum, { weight }) => sum + weight, 0),
    words: [],
  };
  return (
    <table>
      <thead>
        <tr>
          <th>Weight</th>
          <th>Rule</th>
          {source && <th>{source}</th>}
        </tr>
      </thead>
      <tbody>
        {[...rules.slice(0, MOST_RULES), ...(rest.length > 0 ? [others] : [])].map(
          ({ rule, weight, words }) => (
            <tr key={rule}>
              <td class={weight < 0 ? "against" : "for"}>{signed(weight)}</td>
              <td>{rule}</td>
              {source && <td class="hint">{words.join(", ")}</td>}
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

/** Why a sentence gives a homograph one reading and not another. */
export function HomographAccount({ word, readings, rules }: HomographExplanation): JSX.Element {
  const ranked = rules
    .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .map((rule) => ({ ...rule, words: [] }));
  return (
    <div class="columns account homograph">
      <div>
        <Readings title={`“${word}” can be read in several ways`} readings={readings} isRanked />
      </div>
      <div>
        <h3>Why it is {said(readings[0].phones)} here</h3>
        <Weights rules={ranked} />
      </div>
    </div>
  );
}

function Rules({ step: { letters, phones, score, rules, rivals } }: { step: Step }): JSX.Element {
  // Rules that point to training words say more to a reader than those that only count.
  const ranked = rules.toSorted(
    (a, b) =>
      Math.sign(b.words.length) - Math.sign(a.words.length) || Math.abs(b.weight) - Math.abs(a.weight),
  );
  return (
    <div>
      <h3>
        Why “{visible(letters)}” gives {said(phones)} (score {signed(score)})
      </h3>
      <Weights rules={ranked} source="Training words" />
      {rivals.length > 0 && (
        <p class="hint">
          Passed over: {rivals.map((rival) => `${said(rival.phones)} (${signed(rival.score)})`).join(", ")}.
        </p>
      )}
      <p class="hint">
        In a rule, <code>[ ]</code> is the letter itself, <code>·</code> any letter, <code>#</code> the edge
        of the word, <code>V</code> a vowel and <code>C</code> a consonant. The weights add up to the score,
        and the best score for the whole word wins.
      </p>
    </div>
  );
}

/** Which letters of a word give which phones, and by which rules. */
export function WordAccount({
  explanation,
  guesses,
}: {
  explanation: Explanation;
  guesses: Answer;
}): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const { steps, readings, error } = explanation;
  if (error) return <p class="problem">This word is not pronounced: {error}.</p>;
  const listed = readings.filter(({ origin }) => origin !== "rules");
  const margins = steps.map(({ score, rivals }) => score - (rivals[0]?.score ?? Number.NEGATIVE_INFINITY));
  const closestCall = margins.indexOf(Math.min(...margins));
  const at = Math.min(chosen ?? closestCall, steps.length - 1);
  return (
    <>
      <h3>Letter by letter</h3>
      <div class="mappings">
        {steps.map(({ letters, phones }, index) => (
          <button type="button" key={index} aria-pressed={index === at} onClick={() => setChosen(index)}>
            <b>{visible(letters)}</b>
            <span class={phones.length > 0 ? undefined : "hint"}>{said(phones)}</span>
          </button>
        ))}
      </div>
      <div class="columns account">
        <div>
          {listed.length > 0 && <Readings title="Listed in the lexicon" readings={listed} />}
          <Readings title="Guessed by the rules" readings={guesses.readings} isRanked />
        </div>
        {at >= 0 && <Rules step={steps[at]} />}
      </div>
    </>
  );
}
