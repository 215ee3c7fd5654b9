import { type FunctionComponent, type JSX, render } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Failure } from "./parts/failure.tsx";
import { RulesPage } from "./rules/page.tsx";
import "./style.css";

const isWords = (): boolean => location.hash === "#words";

/** A page stays mounted once it has been opened, so that going back and forth loses nothing. */
function App(): JSX.Element {
  const [onWords, setOnWords] = useState(isWords);
  const [words, setWords] = useState<{ WordsPage: FunctionComponent } | "failed">();
  const [crash] = useErrorBoundary();
  useEffect(() => addEventListener("hashchange", () => setOnWords(isWords())), []);
  useEffect(() => {
    if (onWords)
      import("./words/page.tsx").then(
        ({ WordsPage }) => setWords({ WordsPage }),
        () => setWords("failed"),
      );
  }, [onWords]);

  const wordsPage =
    words === "failed" ? (
      <Failure>This page could not be downloaded.</Failure>
    ) : words ? (
      <words.WordsPage />
    ) : (
      <p>Loading…</p>
    );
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
          <a href="manual/README.html">Manual</a>
        </nav>
      </header>
      {crash ? (
        <main>
          <Failure>The page failed: {crash.message}.</Failure>
        </main>
      ) : (
        <main>
          <div hidden={onWords}>
            <RulesPage />
          </div>
          <div hidden={!onWords}>{wordsPage}</div>
        </main>
      )}
    </>
  );
}

document.getElementById("loading")?.remove();
render(<App />, document.body);
