import type { Tree } from "@ebl/mob-grammar";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Choice } from "../parts/choice.tsx";
import { Field } from "../parts/field.tsx";
import { Status } from "../parts/status.tsx";
import { type FlatTree, TreeView } from "../parts/tree-view.tsx";
import { useWordsTask } from "./task.ts";
import type { Parse, Parsed } from "./work.ts";

const LINES: Parse = { word: "LINES", phones: "L AY N Z", grammar: "S2", known: "L=L, N=N" };

/** The place of the tree that peels off one pair after another, as the paper's figure 1 does. */
const FIGURE_1 = 3n;

const MEANINGS: Record<string, string> = {
  X: "any part of the word",
  S: "pairs taken off the front, one after another",
  Sl: "the pair that is taken off",
  U: "a split into two parts",
  V: "a split into three parts",
  Pair: "one letter that gives one phone",
  λ: "what is left, kept whole",
  F: "the first pair, and the rest",
  FL: "the first and the last pair, and what is between",
  VOLS: "two vowels together, and what is around them",
  VOL: "a pair whose letter is a vowel",
  KD: "a known rule, and what is around it",
  mapping: "the known rule",
  "X?": "a part that may be empty",
  nothing: "no letters and no phones",
};

/** What the symbols in a tree stand for. */
function Key({ nodes }: { nodes: FlatTree }): JSX.Element {
  const used = new Set(nodes.flatMap(({ note = "" }) => note.split(" › ")));
  return (
    <dl class="symbols">
      {Object.entries(MEANINGS)
        .filter(([symbol]) => used.has(symbol))
        .map(([symbol, meaning]) => (
          <div key={symbol}>
            <dt>{symbol}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
    </dl>
  );
}

function flattened(root: Tree): FlatTree {
  const nodes: { label: string; note: string; children: number[] }[] = [];
  function add(tree: Tree): number {
    // A chain of single children is one mapping under several symbols.
    const symbols = [tree.symbol];
    let { children } = tree;
    for (; children.length === 1; children = children[0].children) symbols.push(children[0].symbol);
    const node = {
      label: `${tree.letters.join("")} → /${tree.phones.join(" ")}/`,
      note: symbols.join(" › "),
      children: [] as number[],
    };
    const index = nodes.push(node) - 1;
    node.children = children.map(add);
    return index;
  }
  add(root);
  return nodes;
}

/** The explanation trees that the paper's grammars give for a word. */
export function Forest(): JSX.Element {
  const [input, setInput] = useState(LINES);
  const [wanted, setWanted] = useState(FIGURE_1);
  const task = useWordsTask<Parsed>();
  useEffect(() => task.run((api) => api.parse(input, wanted)), [input, wanted]);
  const { count = 0n, position = 0n, tree, idle = [] } = task.result ?? {};
  const nodes = useMemo(() => tree && flattened(tree), [tree]);
  const edit = (change: Partial<Parse>): void => {
    setInput({ ...input, ...change });
    setWanted(FIGURE_1);
  };
  const anywhere = (): bigint => (count * BigInt(Math.floor(Math.random() * 2 ** 53))) >> 53n;

  return (
    <section class="card">
      <h2>Explain a word in every way</h2>
      <p class="hint">
        An ambiguous grammar splits a word and its phones in many ways. Every node of every tree is a
        candidate rule, and a parent is its child with more context. KD adds productions that are anchored on
        rules already known.
      </p>
      <div class="bar">
        <Field label="Spelling" value={input.word} onChange={(word) => edit({ word })} />
        <Field label="Phones" value={input.phones} onChange={(phones) => edit({ phones })} />
        {input.grammar === "KD" && (
          <Field label="Known rules" value={input.known} onChange={(known) => edit({ known })} />
        )}
        <Choice
          label="Grammar"
          options={
            [
              ["S2", "S2"],
              ["KD", "KD"],
            ] as const
          }
          value={input.grammar}
          onChange={(grammar) => edit({ grammar })}
        />
      </div>
      <div class="bar stepper">
        <button type="button" onClick={() => setWanted(wanted - 1n)}>
          ← Previous tree
        </button>
        <button type="button" onClick={() => setWanted(wanted + 1n)}>
          Next tree →
        </button>
        <button type="button" onClick={() => setWanted(anywhere())}>
          Any tree
        </button>
        {task.result && (
          <span aria-live="polite">
            {count > 0n
              ? `Tree ${(position + 1n).toLocaleString("en")} of ${count.toLocaleString("en")}`
              : "This has no tree."}
          </span>
        )}
        <Status task={task} doing="Counting trees" />
      </div>
      {idle.length > 0 && <p class="hint">These known rules fit nowhere in this word: {idle.join(", ")}</p>}
      {nodes && <TreeView key={JSON.stringify(nodes)} title="Explanation tree" nodes={nodes} />}
      {nodes && <Key nodes={nodes} />}
    </section>
  );
}
