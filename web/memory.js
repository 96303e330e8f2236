// Keeps a game or a list of moves in the tab, so that a reload does not lose it.

/** A browser stores only a few megabytes for a site. */
const MAX_LIST_BYTES = 1 << 20;

/** Several towers can share a tab. */
const key = () => `hanoi:${window.name}`;

/** @type {string | null} */
let list = null;

/** @param {Uint8Array} bytes */
export function rememberList(bytes) {
  list = bytes.length > MAX_LIST_BYTES ? null : Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** Storage may be full or forbidden, and then there is only nothing to come back to. @param {() => void} job */
function ifAllowed(job) {
  try {
    job();
  } catch {
    return;
  }
}

/** @param {typeof import("./hanoi.js")} app @param {string} query its puzzle @param {string} played */
export function keepWork(app, query, played) {
  const { game, layout } = JSON.parse(app.unfinished_work());
  const work = { search: location.search, query, game, layout, list: layout && list, played };
  ifAllowed(() =>
    game || work.list ? sessionStorage.setItem(key(), JSON.stringify(work)) : sessionStorage.removeItem(key()),
  );
}

/** @param {typeof import("./hanoi.js")} app */
export function resumeWork(app) {
  ifAllowed(() => {
    const work = JSON.parse(sessionStorage.getItem(key()) ?? "null");
    if (work?.search !== location.search) return;
    app.act("open", work.query);
    if (work.game) return app.act("resume", JSON.stringify(work.game));
    const bytes = Uint8Array.from(String((list = work.list)), (character) => character.charCodeAt(0));
    app.resume_list(bytes, JSON.stringify(work.layout), Number(work.played));
  });
}
