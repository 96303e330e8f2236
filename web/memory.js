// Keeps a game or a list of moves in the tab, so that a reload does not lose it.

import { figure, ifAllowed, isFigureKnown } from "./storage.js";

/** A browser stores only a few megabytes for a site. */
const MAX_LIST_BYTES = 1 << 20;

const KEY = `hanoi:${figure}`;

/** @type {string | null} */
let list = null;

/** @param {Uint8Array} bytes */
export function rememberList(bytes) {
  list = bytes.length > MAX_LIST_BYTES ? null : Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {typeof import("./hanoi.js")} app @param {import("./reports.js").Snapshot} now */
export function keepWork(app, { address: query, state, finished }) {
  const { game, layout } = JSON.parse(app.unfinished_work());
  const work = { search: location.search, query, game, layout, list: layout && list, played: state.played };
  const couldSpoilAnotherArticle = finished && !isFigureKnown;
  const isKept = (game || work.list) && !couldSpoilAnotherArticle;
  ifAllowed(() => (isKept ? sessionStorage.setItem(KEY, JSON.stringify(work)) : sessionStorage.removeItem(KEY)));
}

/** @param {typeof import("./hanoi.js")} app */
export function resumeWork(app) {
  ifAllowed(() => {
    const work = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (work?.search !== location.search) return;
    app.act("open", work.query);
    if (work.game) return app.act("resume", JSON.stringify(work.game));
    const bytes = Uint8Array.from(String((list = work.list)), (character) => character.charCodeAt(0));
    app.resume_list(bytes, JSON.stringify(work.layout), Number(work.played));
  });
}
