// Lays the real editor over the one that the app draws, and keeps the two in step. It is fetched when first needed.

import { messageOf } from "./loader.js";
import { say } from "./messages.js";
import { offerRetry } from "./retry.js";
import { addressOf, hasPython, importLater } from "./site.js";

/** @param {typeof import("./hanoi.js")} app @param {() => void} onChange called when the visitor has typed */
export function setUpEditor(app, onChange) {
  /** It outlasts its place on screen, and so does its history of changes. */
  const host = Object.assign(document.createElement("div"), { className: "editor" });
  /** @type {ReturnType<typeof import("./editor.js").createEditor> | undefined} */
  let editor;
  let revision = 0;

  let isLoading = false;
  let wantsFocus = false;

  /** @param {import("./protocol.js").Command} command */
  function send(command) {
    try {
      app.send(command);
    } catch (error) {
      app.send({ type: "complain", message: messageOf(error) });
      // The app has kept the text as it was, so the editor goes back to that.
      revision = 0;
    }
    onChange();
  }

  async function load() {
    if (!hasPython) return app.send({ type: "tell", message: say("python-not-in-single-file") });
    if (editor || isLoading) return;
    isLoading = true;
    try {
      /** @type {typeof import("./editor.js")} */
      const { createEditor } = await importLater("editor.js");
      document.fonts.add(new FontFace("Hanoi Mono", `url("${addressOf("mono.ttf")}")`, { display: "swap" }));
      editor = createEditor(host, {
        label: say("your-program"),
        description: say("how-to-leave-the-editor"),
        onType: (source) => send({ type: "type", source }),
        onRun: () => send({ type: "run", source: null }),
      });
      update();
      if (wantsFocus) editor.focus();
    } catch (error) {
      offerRetry(say("editor-download-failed", { reason: messageOf(error) }), load);
    }
    isLoading = false;
  }

  function update() {
    const state = editor && host.isConnected && JSON.parse(app.editor_state(revision));
    if (!state) return;
    revision = state.revision;
    editor?.show(state);
  }

  return {
    /** The element for the editor's place. */
    open() {
      wantsFocus = false;
      load();
      return host;
    },
    focus() {
      wantsFocus = true;
      update();
      editor?.focus();
    },
    update,
  };
}
