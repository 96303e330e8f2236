// Puts an HTML element over each of the overlay's controls, for Tab, screen readers and typing.
// Pointer events pass through to the canvas.

import { element } from "./loader.js";

/**
 * @typedef {{id: string, kind: "button" | "menu" | "field" | "editor" | "slider" | "text", label: string, value: string | null,
 *   hint: string | null, description: string | null, on: boolean | null, disabled: boolean, covered: boolean,
 *   heading: boolean, modal: boolean, takes_focus: boolean, area: number[]}} Control
 */

const canvas = element("canvas");
const layer = element("controls");

/** How many earlier presses are remembered, besides the latest. */
const EARLIER_PRESSES = 8;

/** A pointer that has moved further than this many pixels since it went down has dragged, not tapped. */
const TAP_SLACK = 10;

const SLIDER_STEP = 0.01;

/** The keys that a focused button handles itself. The others are forwarded to the canvas. */
const OWN_KEYS = ["Tab", " ", "Enter"];

/**
 * @param {typeof import("./hanoi.js")} app
 * @param {ReturnType<typeof import("./editor-mirror.js").setUpEditor>} editor
 * @returns {() => void} call it after each frame
 */
export function setUpMirror(app, editor) {
  /** @type {Map<string, {node: HTMLElement, control: Control}>} */
  let shown = new Map();
  /** What was last pressed by keyboard, the latest last. Focus returns there when a menu or a dialog closes. @type {string[]} */
  let trail = [];
  let followsNewControls = false;
  /** Whether the last control was pressed as a real element, by the keyboard or a screen reader. */
  let isPressedHere = false;

  /** @param {Control} control */
  function create({ id, kind, heading }) {
    if (kind === "text") return document.createElement(heading ? "h2" : "p");
    if (kind === "editor") return editor.open();
    const node = kind === "field" ? createField(id) : document.createElement(kind === "slider" ? "input" : "button");
    if (kind === "slider") {
      Object.assign(node, { type: "range", min: 0, max: 1, step: SLIDER_STEP });
      node.addEventListener("input", () => slide(id, node));
    } else if (kind !== "field") {
      node.addEventListener("click", () => {
        trail = [...trail.slice(-EARLIER_PRESSES), id];
        followsNewControls = true;
        isPressedHere = true;
        app.use_control(id, "click", "");
      });
    }
    if (kind === "menu") node.setAttribute("aria-haspopup", "true");
    node.addEventListener("focus", () => isOutOfSight(id) && app.use_control(id, "show", ""));
    return node;
  }

  /**
   * One step of a real slider asks the app for a step of its own, such as a move or a shot.
   * @param {string} id
   * @param {HTMLInputElement | HTMLButtonElement} node
   */
  function slide(id, node) {
    const change = Number(node.value) - Number(node.dataset.shown);
    node.dataset.shown = node.value;
    if (Math.abs(change) > 1.5 * SLIDER_STEP) app.use_control(id, "number", node.value);
    else app.use_control(id, change > 0 ? "more" : "less", "");
  }

  /** @param {string} id */
  function isOutOfSight(id) {
    const { covered, kind } = shown.get(id)?.control ?? {};
    return covered || kind !== "field";
  }

  /** A canvas composes no dead keys and raises no keyboard, so the typing is done here. @param {string} id */
  function createField(id) {
    const field = Object.assign(document.createElement("input"), {
      autocomplete: "off",
      spellcheck: false,
      maxLength: 1000,
    });
    field.setAttribute("autocapitalize", "off");
    let before = "";
    const enter = () => {
      if (field.value === before) return;
      before = field.value;
      app.use_control(id, "text", before);
    };
    field.addEventListener("focus", () => {
      before = field.defaultValue;
      field.value = before;
      field.select();
    });
    field.addEventListener("input", () => app.use_control(id, "typing", field.value));
    field.addEventListener("blur", () => {
      enter();
      field.value = field.defaultValue;
      app.use_control(id, "leave", "");
    });
    field.addEventListener("keydown", (event) => {
      if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
      if (event.key === "Escape") field.value = before;
      // After Tab the focus stays in the field. After a click or a tap it returns to the canvas, so that its keys work.
      if (field.dataset.tapped || event.key === "Escape") canvas.focus({ preventScroll: true });
      else enter();
      if (event.key === "Enter") app.use_control(id, "click", "");
      delete field.dataset.tapped;
    });
    return field;
  }

  /** @param {HTMLElement} node @param {Control} control */
  function describe(node, { kind, label, value, hint, description, on, disabled, covered, area }) {
    const [left, top, width, height] = area.map((part) => `${part * 100}%`);
    Object.assign(node.style, { left, top, width, height });
    if (kind === "editor") {
      node.classList.toggle("covered", covered);
      return;
    }
    if (kind === "text") {
      node.textContent = label;
      return;
    }
    node.setAttribute("aria-label", label);
    node.toggleAttribute("disabled", disabled);
    if (on !== null) node.setAttribute("aria-pressed", String(on));
    if (kind === "menu") node.setAttribute("aria-description", value ?? "");
    if (description) node.setAttribute(kind === "slider" ? "aria-valuetext" : "aria-description", description);
    if (kind === "field") Object.assign(node, { defaultValue: value ?? "", placeholder: hint ?? "" });
    const isIdleField = kind === "field" && document.activeElement !== node;
    if (kind === "slider" || isIdleField) Object.assign(node, { value });
    if (kind === "slider") node.dataset.shown = value ?? "";
  }

  /** @param {Control[]} controls */
  function update(controls) {
    const before = shown;
    const focused = document.activeElement;
    const hadFocus = layer.contains(focused);
    shown = new Map(
      controls.map((control) => [control.id, { node: before.get(control.id)?.node ?? create(control), control }]),
    );
    for (const [id, { node }] of before) if (!shown.has(id)) node.remove();
    let next = layer.firstChild;
    for (const { node, control } of shown.values()) {
      // To move the editor would take its focus, and a phone's keyboard with it. So the others move round it.
      if (control.kind === "editor" && node.isConnected) next = node;
      if (node === next) next = next.nextSibling;
      else layer.insertBefore(node, next);
      describe(node, control);
    }
    describeDialog(controls.find((control) => control.modal));
    const taker = [...shown.values()].find(({ control }) => control.takes_focus);
    if (taker?.control.kind === "editor") editor.focus();
    else if (taker && (hadFocus || isPressedHere)) taker.node.focus({ preventScroll: true });
    else if (hadFocus) restoreFocus(before, focused);
  }

  /** While a dialog is open the layer is that dialog, and what lies behind it is hidden. @param {Control} [title] */
  function describeDialog(title) {
    Object.assign(layer, { role: title ? "dialog" : null, ariaLabel: title?.label ?? null });
    let isBehind = Boolean(title);
    for (const { node, control } of shown.values()) {
      isBehind &&= control !== title;
      node.ariaHidden = isBehind ? "true" : null;
    }
  }

  /**
   * Keeps the focus where it was, or moves it to a new control, to one pressed earlier, or to the canvas.
   * @param {typeof shown} before the controls before the update
   * @param {Element | null} focused what had the focus then
   */
  function restoreFocus(before, focused) {
    const usable = [...shown.values()].filter(({ control }) => control.kind !== "text" && !control.disabled);
    const added = usable.filter(({ control }) => !before.has(control.id));
    const isKept = usable.some(({ node }) => node === focused);
    const hasOpenedMenu = followsNewControls && focused?.hasAttribute("aria-haspopup") && added.length > 0;
    if (added.length > 0) followsNewControls = false;
    const earlier = trail.map((id) => usable.find(({ control }) => control.id === id)).findLast(Boolean);
    const successor = added[0] ?? earlier;
    const target = isKept && !hasOpenedMenu ? focused : (successor?.node ?? canvas);
    if (target !== document.activeElement && target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  // Focus must be given within the gesture, or a phone will not raise its keyboard.
  let pressed = { x: 0, y: 0 };
  addEventListener(
    "pointerdown",
    ({ x, y }) => {
      pressed = { x, y };
      isPressedHere = false;
    },
    { capture: true },
  );
  canvas.addEventListener("click", ({ x, y }) => {
    if (Math.hypot(x - pressed.x, y - pressed.y) > TAP_SLACK) return;
    for (const { node, control } of shown.values()) {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      const isOutside = x < left || x > right || y < top || y > bottom;
      const isUncoveredField = control.kind === "field" && !control.covered;
      if (isOutside || !isUncoveredField) continue;
      node.dataset.tapped = "yes";
      node.focus({ preventScroll: true });
    }
  });

  for (const name of /** @type {const} */ (["keydown", "keyup"])) {
    layer.addEventListener(name, (event) => {
      const isMenuKey = ["ArrowDown", "ArrowUp"].includes(event.key);
      if (!(event.target instanceof HTMLButtonElement) || OWN_KEYS.includes(event.key)) return;
      if (!isMenuKey) {
        const wasCancelled = !canvas.dispatchEvent(new KeyboardEvent(name, event));
        if (wasCancelled) event.preventDefault();
        return;
      }
      event.preventDefault();
      const stops = /** @type {HTMLElement[]} */ ([...layer.querySelectorAll("button:enabled, input:enabled")]);
      if (name === "keydown") stops[stops.indexOf(event.target) + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    });
  }

  return () => {
    const controls = app.take_controls();
    if (controls) update(JSON.parse(controls));
    editor.update();
  };
}
