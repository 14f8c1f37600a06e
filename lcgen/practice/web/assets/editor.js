// CodeMirror, set up for a language and for the system's light or dark.

import * as cm from "../codemirror/index.js";

// CodeMirror's name for a language, or for the nearest that it has, where it does not know ours.
const MODES = {
  elixir: "ruby", golang: "go", mssql: "ms sql", oraclesql: "plsql", python3: "python", pythondata: "python",
  racket: "scheme",
};
const dark = matchMedia("(prefers-color-scheme: dark)");
const colours = () => (dark.matches ? cm.themes.githubDark : cm.themes.githubLight);

const pointAt = cm.StateEffect.define();
const faultyLine = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const number = effects.find((each) => each.is(pointAt))?.value;
    if (number === undefined) return docChanged ? cm.Decoration.none : marks;
    if (!(number >= 1 && number <= newDoc.lines)) return cm.Decoration.none;
    return cm.Decoration.set(cm.Decoration.line({ class: "faulty" }).range(newDoc.line(number).from));
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

/** Returns the completion on offer, unless it is typed already. This build has no function for that. */
function offered({ dom, state }) {
  const label = dom.querySelector(".cm-tooltip-autocomplete [aria-selected] .cm-completionLabel")?.textContent;
  const word = state.wordAt(state.selection.main.head);
  return label !== (word ? state.sliceDoc(word.from, word.to) : "") && label;
}

const pressEnter = (editor) => cm.runScopeHandlers(editor, new KeyboardEvent("keydown", { key: "Enter" }), "editor");
const KEYS = [
  // The page runs the code on this key.
  { key: "Mod-Enter", run: () => true },
  { key: "Enter", run: (editor) => !offered(editor) && cm.insertNewlineAndIndent(editor) },
  { key: "Tab", run: (editor) => Boolean(offered(editor)) && pressEnter(editor) },
  cm.indentWithTab,
];

async function mode(language) {
  const support = await cm.LanguageDescription.matchLanguageName(cm.languages, MODES[language] ?? language, false)?.load();
  // A solution has no `<?php`.
  return language === "php" ? support.language.configure({ top: "Program" }) : (support ?? []);
}

async function view(parent, language, doc, extensions) {
  const theme = new cm.Compartment();
  const made = new cm.EditorView({ parent, doc, extensions: [extensions, theme.of(colours()), await mode(language)] });
  dark.addEventListener("change", () => made.dispatch({ effects: theme.reconfigure(colours()) }));
  return made;
}

/** Returns an editor in `parent`, with the cursor on the starter's empty line. */
export async function makeEditor(parent, language, code, onChange) {
  const editor = await view(parent, language, code, [
    cm.Prec.highest(cm.keymap.of(KEYS)),
    cm.basicSetup,
    cm.indentUnit.of("    "),
    faultyLine,
    cm.EditorView.contentAttributes.of({ "aria-label": "Your code" }),
    cm.EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString().toWellFormed())),
  ]);
  const gap = /^ +$/m.exec(editor.state.doc.toString());
  editor.dispatch({ selection: { anchor: gap ? gap.index + gap[0].length : 0 } });
  return {
    focus: () => editor.contentDOM.focus({ preventScroll: true }),
    replace: (insert) => editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } }),
    /** Marks a line until the next change. 0 marks none. */
    pointAt: (number) => editor.dispatch({ effects: pointAt.of(number) }),
  };
}

/** Colours the code that an element holds. */
export async function colourCode(element) {
  for (const block of element.querySelectorAll("pre[data-language]")) {
    const holder = document.createElement("div");
    await view(holder, block.dataset.language, block.textContent, [cm.EditorState.readOnly.of(true), cm.lineNumbers()]);
    block.replaceWith(holder);
  }
}
