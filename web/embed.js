// Defines <hanoi-tower>. Each one is the demo's own page in a frame, loaded when it comes near the viewport.
// This works as a classic script and as a module, so it can use neither imports nor import.meta.

(() => {
  if (customElements.get("hanoi-tower")) return;
  const script = document.currentScript ?? [...document.scripts].findLast(({ src }) => /\/embed\.js([?#]|$)/.test(src));
  // When another module imports this one, only a stack trace knows where it came from.
  const source = script?.getAttribute("src") ?? new Error().stack?.match(/https?:\/\/[^\s)]+?\/embed\.js/)?.[0] ?? "";

  const SETTINGS = (
    "discs disks variant from to pillars pegs routes start goal versus program at speed finish-in since theme scenery camera show quality shutter aperture background " +
    "palette accent safe-area event focus split scale puzzle code bundle reveal spoilers headings highlight depth lines ui-scale " +
    "sound paused loop reverse controls interactive live play lesson present"
  ).split(" ");
  /** Switches that are off by default, so that removing the attribute only has to turn them off. */
  const SWITCHES_OFF = ["sound", "paused", "loop", "reverse", "live", "play"];
  /** The settings that may be addresses. */
  const FILES = ["lesson", "program"];
  /** The attributes that belong to the element itself, and are not passed to the frame. */
  const OWN = ["poster", "height", "width"];
  /** The attributes that any element may have, and those that frameworks add. */
  const GENERAL =
    /^(class|style|id|title|lang|dir|hidden|inert|slot|part|role|name|tabindex|is)$|^(data-|aria-|item|on|ng-|x-|v-|[_:@])/;

  /** A frame that sends no message for this long has stalled. */
  const STALL_MS = 25_000;
  /** A frame that has loaded, and sends no message within this time, is showing an error page. */
  const GRACE_MS = 1500;

  // A constructed sheet needs no 'unsafe-inline'.
  const STYLE = new CSSStyleSheet();
  STYLE.replaceSync(`
    :host { display: block; position: relative; width: 100%; aspect-ratio: 16 / 10; overflow: clip; }
    :host::before { content: ""; display: block; height: 320px; }
    :host([hidden]), [hidden] { display: none !important; }
    iframe, .cover, .poster, img { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; }
    iframe { color-scheme: normal; }
    img { object-fit: contain; }
    .cover { display: grid; place-items: end center; background: #11141c; color: #f2f4f8; font: 15px/1.4 system-ui, sans-serif; outline-offset: -2px; }
    :host([theme="paper" i]) .cover { background: #fff; color: #16181d; }
    :host([background="transparent" i]) .cover { background: none; color: inherit; }
    .poster { display: grid; place-content: center; text-align: center; }
    .poster p { max-width: 24em; margin: 0.3em 1em; }
    .poster b { font-size: 1.5em; }
    ::slotted(img) { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; }
    progress { position: relative; width: min(240px, 60%); height: 6px; margin: 20px; }
    .problem { position: relative; display: flex; gap: 12px; align-items: center; margin: 12px; padding: 6px 6px 6px 14px; border-radius: 10px; background: #2b3140; color: #fff; }
    button { min-height: 44px; padding: 0 18px; border: 0; border-radius: 7px; background: #8fc0ff; color: #000; font: inherit; cursor: pointer; }`);

  /**
   * @template {keyof HTMLElementTagNameMap} K
   * @param {K} tag @param {Partial<HTMLElementTagNameMap[K]>} properties @param {(Node | string)[]} children
   */
  function make(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  /** @typedef {import("./embed.js").Hanoi} Hanoi */

  let towers = 0;

  /** @implements {Hanoi} */
  class HanoiTower extends HTMLElement {
    static observedAttributes = [...SETTINGS, ...OWN];

    /** The demo's own page. */
    static page = new URL("index.html", new URL(source, document.baseURI)).href;

    #number = (towers += 1);
    #frame = make("iframe", {
      allow: "fullscreen; clipboard-read; clipboard-write; autoplay",
    });
    #picture = make("img", { alt: "", hidden: true });
    #words = make(
      "div",
      {},
      make("p", {}, make("b", {}, "Tower of Hanoi")),
      make("p", {}, "Move the tower to the far pillar. One disc at a time, never on a smaller one."),
    );
    #slot = make("slot", { className: "poster" });
    #progress = make("progress", { max: 1, value: 0, hidden: true, ariaLabel: "Loading" });
    #message = make("span", { role: "status" });
    #retry = make("button", {}, "Retry");
    #problem = make("div", { className: "problem", hidden: true }, this.#message, this.#retry);
    #cover = make(
      "div",
      { className: "cover", role: "group", tabIndex: 0 },
      this.#picture,
      make("div", { className: "poster" }, this.#words),
      this.#slot,
      this.#progress,
      this.#problem,
    );
    #size = new CSSStyleSheet();

    #nearby = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), {
      rootMargin: "300px",
    });
    #inView = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? false;
      if (this.#waiting && !this.#isInView) this.#post("offScreen");
    });
    #isInView = false;
    #hasAnswered = false;
    #watchdog = 0;
    /** Calls that wait for the first frame. @type {[string, unknown][] | undefined} */
    #waiting = [];
    /** @type {import("./embed.js").HanoiState | null} */
    #state = null;
    /**
     * Where a new frame resumes, after the element is moved or fails.
     * @type {{query: string, game: unknown} | undefined}
     */
    #place;
    /** @type {Set<string>} */
    #changed = new Set();
    /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
    #awaited = new Map();
    /** @type {{resolve: () => void, reject: (error: Error) => void}} */
    #settle = { resolve() {}, reject() {} };
    ready = this.#promise();

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [STYLE, this.#size];
      root.append(this.#cover);
      this.#cover.addEventListener("focus", () => this.#load());
      this.#retry.addEventListener("click", this.#tryAgain);
      this.#slot.addEventListener("slotchange", () => this.#dress());
      this.#frame.addEventListener("load", () => {
        if (this.#frame.isConnected && !this.#hasAnswered) this.#expect(GRACE_MS);
      });
    }

    connectedCallback() {
      addEventListener("message", this.#receive);
      addEventListener("online", this.#tryAgain);
      this.#nearby.observe(this);
      this.#inView.observe(this);
      this.#dress();
      for (const { name } of this.attributes) {
        const isKnown =
          HanoiTower.observedAttributes.includes(name) || GENERAL.test(name) || name in HTMLElement.prototype;
        if (isKnown) continue;
        console.warn(`<hanoi-tower> has no attribute '${name}'. It has: ${HanoiTower.observedAttributes.join(", ")}`);
      }
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      removeEventListener("online", this.#tryAgain);
      this.#nearby.disconnect();
      this.#inView.disconnect();
      this.#unload("The tower was taken out of the page");
    }

    /** With moveBefore() the frame itself lives on. */
    connectedMoveCallback() {}

    /** Attributes that change together are applied together. @param {string} name */
    attributeChangedCallback(name) {
      this.#dress();
      const hasStarted = this.#frame.isConnected || this.#place;
      if (OWN.includes(name) || !hasStarted) return;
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
    set = (settings) => {
      const files = FILES.filter((name) => settings[name]).map((name) => [name, whole(String(settings[name]))]);
      this.#call("set", { ...settings, ...Object.fromEntries(files) });
    };
    state = () => this.#inside()?.hanoi?.state() ?? this.#state;
    /** @type {Hanoi["record"]} */
    record = (options) => this.#ask("record", { ...options });
    /** @type {Hanoi["run"]} */
    run = (source) => this.#ask("run", source);
    /** @type {Hanoi["answer"]} */
    answer = (value) => this.#ask("answer", value);

    /** A call whose result comes later. @param {string} method @param {unknown} value @returns {Promise<any>} */
    #ask(method, value) {
      return new Promise((resolve, reject) => {
        const id = Math.random();
        this.#awaited.set(id, { resolve, reject });
        this.#call(method, { value, id });
      });
    }

    /** A new promise for `ready`. Nobody need handle its rejection. @returns {Promise<void>} */
    #promise() {
      const ready = new Promise((resolve, reject) => (this.#settle = { resolve: () => resolve(undefined), reject }));
      ready.catch(() => {});
      return ready;
    }

    /** Updates the poster, the labels, the tab order and the size from the attributes. */
    #dress() {
      const poster = this.getAttribute("poster");
      const hasContent = this.#slot.assignedNodes().some((node) => node instanceof Element || node.textContent?.trim());
      if (poster && this.#picture.getAttribute("src") !== poster) this.#picture.src = poster;
      this.#picture.hidden = !poster;
      this.#words.hidden = Boolean(poster) || hasContent;
      this.#cover.ariaLabel = this.#frame.title = this.title || "Tower of Hanoi";
      const isInteractive = !/^(off|false)$/i.test(this.getAttribute("interactive") ?? "");
      this.#frame.tabIndex = this.#cover.hidden && isInteractive ? 0 : -1;
      this.#size.replaceSync(":host {}");
      const { style } = /** @type {CSSStyleRule} */ (this.#size.cssRules[0]);
      for (const name of ["width", "height"])
        style.setProperty(name, this.getAttribute(name)?.replace(/^[\d.]+$/, "$&px") ?? "");
    }

    /** @param {string[]} names */
    #query(names = SETTINGS.filter((name) => this.hasAttribute(name))) {
      const query = new URLSearchParams(names.map((name) => [name, this.getAttribute(name) ?? "false"]));
      for (const name of FILES) if (query.has(name)) query.set(name, whole(query.get(name) ?? ""));
      return query.toString();
    }

    #load() {
      const canLoad = this.isConnected && !this.#frame.isConnected && this.#problem.hidden;
      if (!canLoad) return;
      // By its name the frame finds its own game again after a reload, and no other article's.
      this.#frame.name = `hanoi-tower-${this.#number} ${article()}`;
      this.#frame.src = `${HanoiTower.page}?${this.#place?.query ?? this.#query()}`;
      if (this.#place?.game) this.#waiting?.unshift(["resume", this.#place.game]);
      this.#hasAnswered = false;
      this.#progress.hidden = false;
      this.#progress.value = 0;
      this.shadowRoot?.prepend(this.#frame);
      this.#expect(STALL_MS);
    }

    /** @param {string} reason */
    #unload(reason) {
      clearTimeout(this.#watchdog);
      this.#frame.remove();
      this.#cover.hidden = false;
      this.#progress.hidden = true;
      if (!this.#waiting) this.ready = this.#promise();
      this.#waiting = (this.#waiting ?? []).filter(([method]) => !["record", "run", "answer"].includes(method));
      for (const { reject } of this.#awaited.values()) reject(new Error(reason));
      this.#awaited.clear();
    }

    /** Fails unless the frame sends a message within this time. @param {number} milliseconds */
    #expect(milliseconds) {
      clearTimeout(this.#watchdog);
      this.#watchdog = window.setTimeout(() => this.#fail("The demo could not be downloaded."), milliseconds);
    }

    /** @param {string} message */
    #fail(message) {
      this.#unload(message);
      this.#problem.hidden = false;
      this.#message.textContent = message;
      this.#settle.reject(new Error(message));
      this.dispatchEvent(new ErrorEvent("error", { message }));
    }

    #tryAgain = () => {
      if (this.#problem.hidden) return;
      if (this.shadowRoot?.activeElement === this.#retry) this.#cover.focus();
      this.#problem.hidden = true;
      this.ready = this.#promise();
      this.#load();
    };

    #applyAttributes() {
      const names = [...this.#changed];
      this.#changed.clear();
      // Only starting afresh brings back a default.
      const needsDefault = (/** @type {string} */ name) => !this.hasAttribute(name) && !SWITCHES_OFF.includes(name);
      const afresh = names.some((name) => name === "lesson" || name === "present" || needsDefault(name));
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
        this.#place = Reflect.get(inside, "hanoiCall")(method, argument);
      } else {
        this.#post(method, argument);
      }
    }

    /** A page on a disk has no origin that can be named. @param {string} method @param {unknown} [argument] */
    #post(method, argument) {
      const { origin, protocol } = new URL(HanoiTower.page, document.baseURI);
      if (!this.#hasAnswered) return;
      this.#frame.contentWindow?.postMessage({ hanoi: method, argument }, protocol === "file:" ? "*" : origin);
    }

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      const page = new URL(HanoiTower.page, document.baseURI);
      const isFromFrame = source && source === this.#frame.contentWindow;
      const hasRightOrigin = origin === page.origin || page.protocol === "file:";
      const isOurs = isFromFrame && hasRightOrigin;
      if (!isOurs || typeof data?.hanoi !== "string") return;
      this.#hasAnswered = true;
      clearTimeout(this.#watchdog);
      if (data.hanoi === "failed") this.#fail(data.detail);
      else if (data.hanoi === "loading") this.#showProgress(data.detail ?? 0);
      else if (data.hanoi === "ready") this.#begin(data.detail);
      else if (data.hanoi === "drawn") this.#uncover();
      else if (data.hanoi === "settled") this.#deliver(data);
      else {
        this.#state = data.detail;
        this.#place = data.place;
        this.dispatchEvent(new CustomEvent(data.hanoi.replace("hanoi-", ""), { detail: data.detail }));
      }
    };

    /**
     * A finished download needs no timeout, since the rest depends only on the machine's speed.
     * @param {number} part from 0 to 1
     */
    #showProgress(part) {
      this.#progress.value = part;
      if (part < 1) this.#expect(STALL_MS);
      else if (!this.#isInView) this.#post("offScreen");
    }

    /** @param {import("./embed.js").HanoiState} state */
    #begin(state) {
      const calls = this.#waiting ?? [];
      this.#waiting = undefined;
      this.#state = state;
      for (const [method, argument] of calls) {
        try {
          this.#call(method, argument);
        } catch (error) {
          reportError(error);
        }
      }
      this.#settle.resolve();
    }

    #uncover() {
      const hadFocus = this.shadowRoot?.activeElement === this.#cover;
      this.#cover.hidden = true;
      this.#dress();
      if (!hadFocus) return;
      this.#frame.focus({ preventScroll: true });
      this.#post("focus");
    }

    /** @param {{id: number, detail: unknown, error?: {name: string, message: string}}} answer */
    #deliver({ id, detail, error }) {
      const awaited = this.#awaited.get(id);
      this.#awaited.delete(id);
      if (error) awaited?.reject(Object.assign(new Error(error.message), { name: error.name }));
      else awaited?.resolve(detail);
    }
  }

  /** This page's address. A fragment counts only if it is a router's, and not a heading's. */
  function article() {
    const route = /^#[/!]/.test(location.hash) ? location.hash : "";
    return location.origin + location.pathname + location.search + route;
  }

  /** Makes a file's address absolute: it is relative to this page, not to the frame. @param {string} file */
  function whole(file) {
    return /[./]/.test(file) && URL.canParse(file, document.baseURI) ? new URL(file, document.baseURI).href : file;
  }

  customElements.define("hanoi-tower", HanoiTower);
})();
