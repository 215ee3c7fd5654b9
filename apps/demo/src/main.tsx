import { type FunctionComponent, type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RulesPage } from "./rules/page.tsx";
import "./style.css";

const isWords = (): boolean => location.hash === "#words";

/** A page stays mounted once it has been opened, so that going back and forth loses nothing. */
function App(): JSX.Element {
  const [onWords, setOnWords] = useState(isWords);
  const [words, setWords] = useState<{ WordsPage: FunctionComponent }>();
  useEffect(() => addEventListener("hashchange", () => setOnWords(isWords())), []);
  useEffect(() => {
    if (onWords) import("./words/page.tsx").then(({ WordsPage }) => setWords({ WordsPage }));
  }, [onWords]);

  return (
    <>
      <header>
        <h1>
          ebl <span>learning general rules from an explained example</span>
        </h1>
        <nav aria-label="Pages">
          <a href="#rules" aria-current={onWords ? undefined : "page"}>
            Rules
          </a>
          <a href="#words" aria-current={onWords ? "page" : undefined}>
            Words
          </a>
        </nav>
      </header>
      <main>
        <div hidden={onWords}>
          <RulesPage />
        </div>
        <div hidden={!onWords}>{words ? <words.WordsPage /> : <p>Loading…</p>}</div>
      </main>
    </>
  );
}

render(<App />, document.body);
