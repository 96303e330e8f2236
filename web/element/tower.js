// <hanoi-tower>. Each one is the demo's own page in a frame, loaded when it comes near the viewport.

import { earlyWordsIn, findLanguage } from "../early-words.js";
import { ATTRIBUTES, FILES, OWN, SWITCHES_OFF, adoptEarlyProperties, queryOf } from "./attributes.js";
import { isOn, languageAround, reflectAttributes, warnOfUnknownAttributes, whole } from "./attributes.js";
import { Cover, make } from "./cover.js";
import STYLE from "./style.css";

/** A frame that sends no message for this long has stalled. After its first, it watches its downloads itself. */
const STALL_MS = 20_000;
/** A frame that has loaded, and sends no message within this time, is showing an error page. */
const GRACE_MS = 1500;

/** Space scrolls by this part of the window, as it does in Chromium. */
const PAGE_SHARE = 0.875;

/** The calls whose result comes later. */
const ASKED = ["record", "run", "answer"];

/** @typedef {import("../embed.js").Hanoi} Hanoi */
/** @typedef {import("../embed.js").HanoiState} HanoiState */

let towers = 0;

/** This page's address. A fragment counts only if it is a router's, and not a heading's. */
function article() {
  const route = /^#[/!]/.test(location.hash) ? location.hash : "";
  return location.origin + location.pathname + location.search + route;
}

// A server has no HTMLElement, and never makes one of these.
const Base = globalThis.HTMLElement ?? Object;

/** @implements {Hanoi} */
class HanoiTower extends Base {
  static observedAttributes = ATTRIBUTES;

  /** The demo's own page. */
  static page = "";
  /** The addresses of the files that the single page lacks, by their names. @type {Record<string, string> | undefined} */
  static files;

  #number = (towers += 1);
  #frame = make("iframe", { allow: "fullscreen; clipboard-read; clipboard-write; autoplay" });
  #cover = new Cover(() => this.#tryAgain());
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
  /** @type {HanoiState | null} */
  #state = null;
  /**
   * Where the next frame begins: as the attributes were at the first call, or where the last frame left off.
   * @type {{query: string, game?: unknown} | undefined}
   */
  #place;
  /** @type {Set<string>} */
  #changed = new Set();
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #awaited = new Map();
  /** Settles `ready`, while that is pending. @type {{resolve: () => void, reject: (error: Error) => void} | undefined} */
  #settle;
  ready = this.#promise();

  constructor() {
    super();
    // A constructed sheet needs no 'unsafe-inline'.
    const style = new CSSStyleSheet();
    style.replaceSync(STYLE);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [style, this.#size];
    root.append(this.#cover.node);
    this.#cover.node.addEventListener("focus", () => this.#load());
    this.#frame.addEventListener("load", () => {
      if (this.#frame.isConnected && !this.#hasAnswered) this.#expect(GRACE_MS);
    });
  }

  connectedCallback() {
    adoptEarlyProperties(this);
    addEventListener("message", this.#receive);
    addEventListener("online", this.#tryAgain);
    this.#nearby.observe(this);
    this.#inView.observe(this);
    this.#dress();
    warnOfUnknownAttributes(this);
    if (this.#waiting?.length) this.#load();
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

  /** Attributes that change with no call between them are applied together. @param {string} name */
  attributeChangedCallback(name) {
    this.#dress();
    if (OWN.includes(name) || !this.#place) return;
    if (!this.#changed.size) queueMicrotask(() => this.#applyAttributes());
    this.#changed.add(name);
  }

  play() {
    this.#call("play");
  }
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
  state = () => {
    this.#applyAttributes();
    return this.#inside()?.hanoi?.state() ?? this.#state;
  };
  /** @type {Hanoi["record"]} */
  record = (options) => this.#ask("record", { ...options });
  /** @type {Hanoi["run"]} */
  run = (source) => this.#ask("run", source);
  /** @type {Hanoi["answer"]} */
  answer = (value) => this.#ask("answer", value);

  /** @param {string} method @param {unknown} [value] @returns {Promise<any>} */
  #ask(method, value) {
    return new Promise((resolve, reject) => {
      this.#applyAttributes();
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

  #words() {
    return earlyWordsIn(findLanguage(this.getAttribute("language")) ?? findLanguage(languageAround(this)) ?? "en");
  }

  /** Updates the poster, the labels, the tab order and the size from the attributes. */
  #dress() {
    const say = this.#words();
    this.#cover.setWords(say);
    this.#cover.setPoster(this.getAttribute("poster"));
    this.#cover.node.ariaLabel = this.#frame.title = this.title || say("cover-title");
    const isInteractive = isOn(this.getAttribute("interactive") ?? "");
    this.#frame.tabIndex = this.#cover.node.hidden && isInteractive ? 0 : -1;
    this.#size.replaceSync(":host {}");
    const { style } = /** @type {CSSStyleRule} */ (this.#size.cssRules[0]);
    for (const name of ["width", "height"])
      style.setProperty(name, this.getAttribute(name)?.replace(/^[\d.]+$/, "$&px") ?? "");
  }

  #load() {
    const canLoad = this.isConnected && !this.#frame.isConnected && !this.#cover.hasProblem;
    if (!canLoad) return;
    this.#place ??= { query: queryOf(this) };
    // By its name the frame finds its own game again after a reload, and no other article's.
    this.#frame.name = `hanoi-tower-${this.#number} lang=${findLanguage(languageAround(this)) ?? "en"} ${article()}`;
    this.#frame.src = `${HanoiTower.page}?${this.#place.query}`;
    Object.assign(this.#frame, { hanoiFiles: HanoiTower.files });
    if (this.#place.game) this.#waiting?.unshift(["resume", this.#place.game]);
    this.#hasAnswered = false;
    this.#cover.showProgress(0);
    this.shadowRoot?.prepend(this.#frame);
    this.#expect(STALL_MS);
  }

  /** @param {string} reason */
  #unload(reason) {
    clearTimeout(this.#watchdog);
    this.#frame.popover = null;
    this.#frame.remove();
    this.#cover.showPoster();
    if (!this.#settle && !this.#cover.hasProblem) this.ready = this.#promise();
    this.#waiting = (this.#waiting ?? []).filter(([method]) => !ASKED.includes(method));
    for (const { reject } of this.#awaited.values()) reject(new Error(reason));
    this.#awaited.clear();
  }

  /** Fails unless the frame sends a message within this time. @param {number} milliseconds */
  #expect(milliseconds) {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => {
      console.warn(`hanoi: ${HanoiTower.page} is missing, or does not answer. See "Another bundler" in embedding.md`);
      const say = this.#words();
      this.#fail(say("cover-not-downloaded"));
    }, milliseconds);
  }

  /** @param {string} message */
  #fail(message) {
    this.#unload(message);
    this.#cover.showProblem(message);
    this.#settle?.reject(new Error(message));
    this.#settle = undefined;
    this.dispatchEvent(new ErrorEvent("error", { message }));
  }

  #tryAgain = () => {
    if (!this.#cover.hasProblem) return;
    this.ready = this.#promise();
    this.#cover.clearProblem();
    this.#load();
  };

  #applyAttributes() {
    const names = [...this.#changed];
    this.#changed.clear();
    if (names.length === 0) return;
    // Only starting afresh brings back a default.
    const needsDefault = (/** @type {string} */ name) => !this.hasAttribute(name) && !SWITCHES_OFF.includes(name);
    const afresh = names.some((name) => name === "lesson" || name === "present" || needsDefault(name));
    if (!afresh) this.#call("attributes", queryOf(this, names));
    else if (this.#waiting) this.#startAfresh();
    else this.#call("open", queryOf(this));
  }

  /** Gives up what was still loading or has failed, since nothing of it would remain. */
  #startAfresh() {
    this.#unload("The tower was started afresh");
    this.#waiting = [];
    this.#place = { query: queryOf(this) };
    this.#tryAgain();
    this.#load();
  }

  /** The frame's window, if it is of this origin. */
  #inside() {
    return this.#frame.contentDocument ? this.#frame.contentWindow : null;
  }

  /** @param {string} method @param {unknown} [argument] */
  #call(method, argument) {
    this.#applyAttributes();
    const inside = this.#inside();
    if (this.#waiting) {
      this.#place ??= { query: queryOf(this) };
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
    switch (data.hanoi) {
      case "loading":
        return this.#cover.showProgress(data.detail);
      case "running":
        return this.#isInView || this.#post("offScreen");
      case "ready":
        return this.#begin(data.detail);
      case "drawn":
        return this.#uncover();
      case "failed":
        return this.#fail(data.detail);
      case "problem":
        return this.dispatchEvent(new ErrorEvent("error", { message: data.detail }));
      case "settled":
        return this.#deliver(data);
      case "scroll":
        return scrollBy(0, data.detail * PAGE_SHARE * innerHeight);
      case "fill":
        return this.#toggleFill();
      default:
        this.#state = data.detail;
        this.#place = data.place;
        this.dispatchEvent(new CustomEvent(data.hanoi.replace("hanoi-", ""), { detail: data.detail }));
    }
  };

  /** @param {HanoiState} state */
  #begin(state) {
    this.#applyAttributes();
    if (!this.#frame.isConnected || !this.#hasAnswered) return;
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
    /** @param {HanoiState} caughtUp */
    const resolveReady = (caughtUp) => {
      this.#state = caughtUp;
      this.#settle?.resolve();
      this.#settle = undefined;
    };
    // If the frame goes first, `ready` is left to the next one.
    this.#ask("catchUp").then(resolveReady, () => {});
  }

  #uncover() {
    const hadFocus = this.shadowRoot?.activeElement === this.#cover.node;
    this.#cover.node.hidden = true;
    this.#dress();
    if (!hadFocus) return;
    this.#frame.focus({ preventScroll: true });
    this.#post("focus");
  }

  /** Where there is no full screen, the frame covers the window. A popover lies above all else, and is not reloaded. */
  #toggleFill() {
    this.#frame.popover = this.#frame.popover ? null : "manual";
    if (this.#frame.popover) this.#frame.showPopover();
  }

  /** @param {{id: number, detail: unknown, error?: {name: string, message: string}}} answer */
  #deliver({ id, detail, error }) {
    const awaited = this.#awaited.get(id);
    this.#awaited.delete(id);
    if (error) awaited?.reject(Object.assign(new Error(error.message), { name: error.name }));
    else awaited?.resolve(detail);
  }
}

/** @param {URL} script the address of embed.js, beside which the page lies */
export function defineTower(script) {
  HanoiTower.page = new URL("index.html", script).href;
  reflectAttributes(HanoiTower.prototype);
  customElements.define("hanoi-tower", HanoiTower);
}
