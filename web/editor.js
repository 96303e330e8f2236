// The editor for Python: CodeMirror, which works with a phone's keyboard and with a screen reader.
// scripts/web bundles this with it.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @typedef {{text: string | null, faultyLine: number | null, textSize: number, colours: [string, string][]}} Shown */

/** For this long after Escape, Tab leaves the editor. */
const TAB_LEAVES_MS = 5000;

const HANGING_COLUMNS = 2;
const MOST_HANGING_COLUMNS = 18;

/** They are classes, since a content policy may forbid a style attribute. */
const HANGING_STYLES = Array.from({ length: MOST_HANGING_COLUMNS + 1 }, (_, columns) => [
  `.cm-line.hangs-${columns}`,
  { paddingLeft: `calc(${columns}ch + 4px)`, textIndent: `-${columns}ch` },
]);

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.number, color: "var(--number)" },
  { tag: [tags.string, tags.escape], color: "var(--string)" },
  { tag: [tags.comment, tags.operator, tags.punctuation], color: "var(--quiet)" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    color: "var(--function)",
  },
]);

const THEME = EditorView.theme({
  "&": { height: "100%", borderRadius: "8px", overflow: "hidden", background: "var(--ground)", color: "var(--text)" },
  "&.cm-focused": { outline: "1px solid var(--function)", outlineOffset: "-1px" },
  ".cm-scroller": { font: 'var(--size)/1.4 "Hanoi Mono", ui-monospace, monospace', fontVariantLigatures: "none" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text) !important" },
  ".cm-gutters": {
    minWidth: "34px",
    border: "0 !important",
    background: "none !important",
    color: "var(--quiet) !important",
  },
  ".cm-lineNumbers": { flex: "1", paddingRight: "6px" },
  ...Object.fromEntries(HANGING_STYLES),
  ".faulty": { background: "color-mix(in srgb, var(--warning) 25%, transparent)" },
});

/** CodeMirror does this by itself only when nothing is selected. @param {EditorView} view */
function letTabLeave(view) {
  view.setTabFocusMode(TAB_LEAVES_MS);
  return false;
}

/** A wrapped line goes on further in than it began, so that it can't be taken for a new statement. @param {import("@codemirror/state").Text} text */
function hangingIndents(text) {
  const lines = Array.from({ length: text.lines }, (_, index) => text.line(index + 1));
  return Decoration.set(
    lines.map((line) => {
      const columns = Math.min(
        line.text.length - line.text.replace(/^ +/, "").length + HANGING_COLUMNS,
        MOST_HANGING_COLUMNS,
      );
      return Decoration.line({ class: `hangs-${columns}` }).range(line.from);
    }),
  );
}

/** Marks a change that has come from the app, and so is not sent back to it. */
const fromApp = Annotation.define();

/**
 * @param {HTMLElement} host
 * @param {{label: string, description: string, onType: (text: string) => void, onRun: () => void}} options
 */
export function createEditor(host, { label, description, onType, onRun }) {
  // In a shadow root its styles are constructed sheets, which need no 'unsafe-inline'.
  const root = host.attachShadow({ mode: "open" });
  const fault = new Compartment();
  /** @type {number | null} */
  let faultyLine = null;
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    root,
    parent: root,
    extensions: [
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Escape", run: letTabLeave },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      history(),
      lineNumbers(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      THEME,
      fault.of([]),
      EditorView.lineWrapping,
      EditorView.decorations.compute(["doc"], ({ doc }) => hangingIndents(doc)),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-description": description, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(fromApp)))
          onType(state.doc.toString());
      }),
    ],
  });

  /** @param {number | null} line */
  function markLine(line) {
    faultyLine = line;
    /** @param {import("@codemirror/state").Text} text */
    const startIn = (text) => (line && line <= text.lines ? [text.line(line).from] : []);
    const mark = EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(startIn(doc).map((start) => Decoration.line({ class: "faulty" }).range(start))),
    );
    const scrolling = startIn(view.state.doc).map((start) => EditorView.scrollIntoView(start));
    view.dispatch({ effects: [fault.reconfigure(mark), ...scrolling] });
  }

  return {
    focus: () => view.focus(),
    /** @param {Shown} shown `text` is null if the editor has it already */
    show({ text, faultyLine: line, textSize, colours }) {
      for (const [name, colour] of colours) host.style.setProperty(`--${name}`, colour);
      host.style.setProperty("--size", `${textSize}px`);
      if (text !== null && text !== view.state.doc.toString()) {
        const annotations = [
          fromApp.of(true),
          isolateHistory.of("full"),
          Transaction.addToHistory.of(view.state.doc.length > 0),
        ];
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
      }
      if (line !== faultyLine) markLine(line);
    },
  };
}
