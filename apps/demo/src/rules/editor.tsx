import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault, Faults } from "./faults.ts";

const TOKENS: [RegExp, string | null][] = [
  [/^%.*/, "comment"],
  [/^(0'\\?.|\d[\w.]*\w|\d)/, "number"],
  [/^('(\\.|[^'\\])*'|"(\\.|[^"\\])*")/, "string"],
  [/^[\p{Lu}_][\p{L}\d_]*/u, "variableName"],
  [/^\p{L}[\p{L}\d_]*/u, null],
  [/^(:-|-->|->|\\\+|[!;])/, "keyword"],
];

const prolog = StreamLanguage.define({
  startState: () => ({ inComment: false }),
  token(stream, state): string | null {
    if (state.inComment || stream.match("/*")) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return "comment";
    }
    const token = TOKENS.find(([pattern]) => stream.match(pattern));
    if (token === undefined) stream.next();
    return token?.[1] ?? null;
  },
  languageData: { commentTokens: { line: "%" } },
});

function marked(
  doc: Text,
  { message, line = 1, column = 1 }: Fault,
  severity: Diagnostic["severity"],
): Diagnostic {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: Math.max(from, Math.min(from + column - 1, to - 1)), to, severity, message };
}

interface Props {
  /** The file name under which the text is loaded. */
  name: string;
  label: string;
  text: string;
  faults: Faults | undefined;
  /** A place to scroll to, whenever it is another. */
  shown: Fault | undefined;
  onChange(text: string): void;
}

export function Editor({ name, label, text, faults: found, shown, onChange }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };

  useLayoutEffect(() => {
    editor.current = new EditorView({
      parent: parent.current as HTMLElement,
      doc: text,
      extensions: [
        [prolog, syntaxHighlighting(classHighlighter), lineNumbers(), bracketMatching(), history()],
        EditorView.lineWrapping,
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.text)
            latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    return () => editor.current?.destroy();
  }, []);

  // A preset replaces the text as an edit would, so that undo brings the user's own back.
  useLayoutEffect(() => {
    const { doc } = (editor.current as EditorView).state;
    if (doc.toString() !== text)
      editor.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  useLayoutEffect(() => {
    const { state } = editor.current as EditorView;
    const here = (faults: Fault[], severity: Diagnostic["severity"]): Diagnostic[] =>
      faults.filter(({ file }) => file === name).map((fault) => marked(state.doc, fault, severity));
    const errors = here(found?.error ? [found.error] : [], "error");
    editor.current?.dispatch(setDiagnostics(state, [...errors, ...here(found?.warnings ?? [], "warning")]));
  }, [found]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (shown?.file !== name) return;
    const { from } = marked(view.state.doc, shown, "info");
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    view.focus();
  }, [shown]);

  return (
    <section class={`editor of-${name}`}>
      <h2>{label}</h2>
      <div ref={parent} />
    </section>
  );
}
