// Defines <hanoi-tower>. Each one is the demo's own page in a frame, loaded when it comes near the viewport.
// This works as a classic script and as a module, so it can use neither imports nor import.meta.

(() => {
  if (customElements.get("hanoi-tower")) return;
  const script = document.currentScript ?? [...document.scripts].findLast(({ src }) => /\/embed\.js([?#]|$)/.test(src));
  // When another module imports this one, only a stack trace knows where it came from.
  const source = script?.getAttribute("src") ?? new Error().stack?.match(/https?:\/\/[^\s)]+?\/embed\.js/)?.[0] ?? "";
  const page = new URL("index.html", new URL(source, document.baseURI));

  const SETTINGS = (
    "discs disks variant from to pillars pegs routes start goal versus at speed finish-in since theme scenery camera show quality background " +
    "palette accent safe-area event focus puzzle code bundle reveal headings highlight depth lines ui-scale " +
    "sound paused loop reverse controls live play lesson"
  ).split(" ");
  const SWITCHES_OFF = ["sound", "paused", "loop", "reverse", "live", "play"];
  const STYLE = `
    :host { display: block; position: relative; width: 100%; aspect-ratio: 16 / 10; min-height: 320px; overflow: hidden; }
    div { position: absolute; inset: 0; background: #0b0d13 url("${new URL("poster.jpg", page)}") center / contain no-repeat; }
    :host([hidden]) { display: none; }
    iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; }`;

  /** @typedef {import("./embed.js").Hanoi} Hanoi */

  /** @implements {Hanoi} */
  class HanoiTower extends HTMLElement {
    static observedAttributes = SETTINGS;

    #frame = Object.assign(document.createElement("iframe"), { allow: "fullscreen; clipboard-write; autoplay" });
    #poster = document.createElement("div");
    #nearby = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), {
      rootMargin: "300px",
    });
    /** Calls that wait for the first frame. @type {[string, unknown][] | undefined} */
    #waiting = [];
    /** @type {import("./embed.js").HanoiState | null} */
    #state = null;
    /** @type {Set<string>} */
    #changed = new Set();
    /** @type {{resolve: () => void, reject: (error: Error) => void}} */
    #settle = { resolve() {}, reject() {} };
    /** @type {Promise<void>} */
    ready = new Promise((resolve, reject) => (this.#settle = { resolve, reject }));

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(
        Object.assign(document.createElement("style"), { textContent: STYLE }),
        this.#poster,
      );
      this.ready.catch(() => {});
    }

    connectedCallback() {
      addEventListener("message", this.#receive);
      this.#nearby.observe(this);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      this.#nearby.disconnect();
      this.#frame.remove();
      this.#poster.hidden = false;
      [this.#waiting, this.#state] = [[], null];
    }

    /** Attributes that change together are applied together. @param {string} name */
    attributeChangedCallback(name) {
      if (!this.#frame.isConnected) return;
      if (!this.#changed.size) queueMicrotask(() => this.#applyAttributes());
      this.#changed.add(name);
    }

    play = () => this.#call("play");
    pause = () => this.#call("pause");
    /** @type {Hanoi["step"]} */
    step = (moves) => this.#call("step", moves);
    /** @type {Hanoi["seek"]} */
    seek = (at) => this.#call("seek", at);
    /** @type {Hanoi["set"]} */
    set = (settings) => this.#call("set", settings);
    state = () => this.#inside()?.hanoi?.state() ?? this.#state;

    /** @param {string[]} names */
    #query(names = SETTINGS.filter((name) => this.hasAttribute(name))) {
      const query = new URLSearchParams(names.map((name) => [name, this.getAttribute(name) ?? "false"]));
      // An address is relative to this page, not to the frame.
      const lesson = query.get("lesson") ?? "";
      if (/[./]/.test(lesson) && URL.canParse(lesson, document.baseURI)) {
        query.set("lesson", new URL(lesson, document.baseURI).href);
      }
      return query.toString();
    }

    #load() {
      if (this.#frame.isConnected || !this.isConnected) return;
      this.#frame.title = this.title || "Tower of Hanoi";
      this.#frame.src = `${page}?${this.#query()}`;
      this.shadowRoot?.append(this.#frame);
    }

    #applyAttributes() {
      const names = [...this.#changed];
      this.#changed.clear();
      // Only starting afresh brings back a default.
      const afresh = names.some(
        (name) => name === "lesson" || !(this.hasAttribute(name) || SWITCHES_OFF.includes(name)),
      );
      this.#call(afresh ? "open" : "attributes", afresh ? this.#query() : this.#query(names));
    }

    /** The frame's window, if it is of this origin. */
    #inside() {
      return this.#frame.contentDocument ? this.#frame.contentWindow : null;
    }

    /** @param {string} method @param {unknown} [argument] */
    #call(method, argument) {
      const inside = this.#inside();
      if (this.#waiting) {
        this.#waiting.push([method, argument]);
        this.#load();
      } else if (inside) {
        Reflect.get(inside, "hanoiCall")(method, argument);
      } else {
        this.#post(method, argument);
      }
    }

    /** @param {string} method @param {unknown} argument */
    #post(method, argument) {
      this.#frame.contentWindow?.postMessage({ hanoi: method, argument }, page.origin);
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || origin !== page.origin || typeof data?.hanoi !== "string") return;
      if (data.hanoi === "failed") return this.#settle.reject(new Error(data.detail));
      this.#state = data.detail;
      if (data.hanoi !== "ready") {
        this.dispatchEvent(new CustomEvent(data.hanoi.replace("hanoi-", ""), { detail: data.detail }));
        return;
      }
      const calls = this.#waiting ?? [];
      this.#waiting = undefined;
      this.#poster.hidden = true;
      for (const [method, argument] of calls) {
        try {
          this.#call(method, argument);
        } catch (error) {
          reportError(error);
        }
      }
      this.#settle.resolve();
    };
  }

  customElements.define("hanoi-tower", HanoiTower);
})();
