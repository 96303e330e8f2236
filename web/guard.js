// Says what is wrong when the page's own modules cannot run. It is a classic script, since those run from a disk too.

(() => {
  /** @param {string} type @param {string} [detail] */
  const tell = (type, detail) => parent !== window && parent.postMessage({ hanoi: type, detail }, "*");
  const isOneFile = document.documentElement.hasAttribute("data-one-file");
  // In a <hanoi-tower> the host page shows the poster and the messages.
  document.documentElement.classList.toggle("hosted", parent !== window && window.name.startsWith("hanoi-tower"));
  tell("loading");
  // The single file is slow to arrive, so the host page is told at intervals that it has not stalled.
  const HEARTBEAT_MS = 5000;
  const heartbeat = setInterval(() => {
    if (isOneFile && document.readyState === "loading") tell("loading");
    else clearInterval(heartbeat);
  }, HEARTBEAT_MS);

  /** @param {string} message @param {boolean} mayRetry */
  function fail(message, mayRetry) {
    tell("failed", message);
    if (document.readyState === "loading") {
      addEventListener("DOMContentLoaded", () => fail(message, mayRetry));
      return;
    }
    Object.assign(document.getElementById("message") ?? {}, { textContent: message });
    const shown = { cover: true, retry: mayRetry, progress: false, controls: false };
    for (const [id, isShown] of Object.entries(shown)) document.getElementById(id)?.toggleAttribute("hidden", !isShown);
    document.documentElement.classList.remove("transparent");
    if (!mayRetry || document.documentElement.classList.contains("hosted")) return;
    document.getElementById("retry")?.addEventListener("click", () => location.reload());
    addEventListener("online", () => location.reload());
  }
  Object.assign(window, { hanoiFail: fail });

  if (location.protocol === "file:" && !isOneFile) {
    const advice =
      "A browser will not run this page from a disk. Open hanoi.html, which is the whole demo in one file, or put this folder on a web server.";
    fail(advice, false);
    return;
  }
  /** @param {Event} event */
  const onError = ({ target }) => {
    if (target instanceof HTMLScriptElement) fail("The demo could not be downloaded.", true);
  };
  addEventListener("error", onError, { capture: true });
})();
