// What the element shows until its frame has drawn, and if that fails: the poster, the progress, a message and Retry.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Partial<HTMLElementTagNameMap[K]>} properties @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @param {Node} node */
const isBrokenPicture = (node) => node instanceof HTMLImageElement && node.complete && node.naturalWidth === 0;

/** @param {Node} node */
const isWorthShowing = (node) => (node instanceof Element ? !isBrokenPicture(node) : node.textContent?.trim());

export class Cover {
  #picture = make("img", { alt: "", hidden: true });
  #title = make("b", {});
  #rule = make("p", {});
  #words = make("div", {}, make("p", {}, this.#title), this.#rule);
  #slot = make("slot", { className: "poster" });
  #progress = make("progress", { max: 1, value: 0, hidden: true });
  #message = make("span", { role: "status" });
  #retry = make("button", {});
  #problem = make("div", { className: "problem", hidden: true }, this.#message, this.#retry);
  node = make(
    "div",
    { className: "cover", role: "group", tabIndex: 0 },
    this.#picture,
    make("div", { className: "poster" }, this.#words),
    this.#slot,
    this.#progress,
    this.#problem,
  );

  /** @param {() => void} onRetry */
  constructor(onRetry) {
    this.#retry.addEventListener("click", onRetry);
    for (const name of ["slotchange", "load", "error"]) {
      this.node.addEventListener(name, () => this.#choosePoster(), { capture: true });
    }
  }

  /** @param {(id: string) => string} say */
  setWords(say) {
    this.#title.textContent = say("cover-title");
    this.#rule.textContent = say("cover-rule");
    this.#progress.ariaLabel = say("cover-progress");
    this.#retry.textContent = say("cover-retry");
  }

  get hasProblem() {
    return !this.#problem.hidden;
  }

  /** @param {string | null} address */
  setPoster(address) {
    if (!address) this.#picture.removeAttribute("src");
    else if (this.#picture.getAttribute("src") !== address) this.#picture.src = address;
    this.#choosePoster();
  }

  /** The words stand in for a picture that is missing. */
  #choosePoster() {
    const hasOwnContent = this.#slot.assignedNodes().some(isWorthShowing);
    this.#picture.hidden = isBrokenPicture(this.#picture);
    this.#slot.hidden = !hasOwnContent;
    this.#words.hidden = !this.#picture.hidden || hasOwnContent;
  }

  /** @param {number | null} part from 0 to 1, or `null` when that is not known */
  showProgress(part) {
    this.#progress.hidden = false;
    if (part === null) this.#progress.removeAttribute("value");
    else this.#progress.value = part;
  }

  showPoster() {
    this.node.hidden = false;
    this.#progress.hidden = true;
  }

  /** @param {string} message */
  showProblem(message) {
    this.#problem.hidden = false;
    this.#message.textContent = message;
  }

  clearProblem() {
    if (this.#retry.matches(":focus")) this.node.focus();
    this.#problem.hidden = true;
  }
}
