// The element's attributes, and the query that they make for its frame.

export const SETTINGS = (
  "discs disks variant from to pillars pegs routes start goal versus program at speed finish-in since theme scenery camera show quality shutter aperture background " +
  "palette accent safe-area event focus split scale puzzle code bundle reveal spoilers headings highlight depth lines ui-scale language " +
  "sound paused loop reverse controls interactive live play lesson present"
).split(" ");
/** Switches that are off by default, so that removing the attribute only has to turn them off. */
export const SWITCHES_OFF = ["sound", "paused", "loop", "reverse", "live", "play"];
/** The settings that may be addresses. */
export const FILES = ["lesson", "program"];
/** The attributes that belong to the element itself, and are not passed to the frame. */
export const OWN = ["poster", "height", "width"];
export const ATTRIBUTES = [...SETTINGS, ...OWN];
/** The attributes that any element may have, and those that frameworks add. */
const GENERAL =
  /^(class|style|id|title|lang|dir|hidden|inert|slot|part|role|name|tabindex|is)$|^(data-|aria-|item|on|ng-|x-|v-|[_:@])/;

/** @param {HTMLElement} tower */
export function warnOfUnknownAttributes(tower) {
  for (const { name } of tower.attributes) {
    const isKnown = ATTRIBUTES.includes(name) || GENERAL.test(name) || name in HTMLElement.prototype;
    if (!isKnown) console.warn(`<hanoi-tower> has no attribute '${name}'. It has: ${ATTRIBUTES.join(", ")}`);
  }
}

/** The `lang` of the nearest element that has one, through any shadow roots. @param {Element} element @returns {string} */
export function languageAround(element) {
  const root = element.getRootNode();
  const nearest = element.closest("[lang]")?.getAttribute("lang")?.trim();
  return nearest ?? (root instanceof ShadowRoot ? languageAround(root.host) : "");
}

/** Makes a file's address absolute: it is relative to this page, not to the frame. @param {string} file */
export function whole(file) {
  return /[./]/.test(file) && URL.canParse(file, document.baseURI) ? new URL(file, document.baseURI).href : file;
}

/** @param {HTMLElement} tower @param {string[]} names */
export function queryOf(tower, names = SETTINGS.filter((name) => tower.hasAttribute(name))) {
  const query = new URLSearchParams(names.map((name) => [name, tower.getAttribute(name) ?? "false"]));
  for (const name of FILES) if (query.has(name)) query.set(name, whole(query.get(name) ?? ""));
  return query.toString();
}

/** @param {string | null} text a switch's attribute */
export const isOn = (text) => text !== null && !/^(off|false)$/i.test(text);

/** The attribute that a property's value stands for, or `null` for none. @param {string} name @param {unknown} value */
function attributeFor(name, value) {
  if (value === null || value === undefined) return null;
  if (value === true) return "";
  if (value === false) return [...SWITCHES_OFF, ...FILES, ...OWN, "present"].includes(name) ? null : "off";
  if (!Array.isArray(value)) return String(value);
  return Array.isArray(value[0]) ? JSON.stringify(value) : value.join(name === "versus" ? ";" : ",");
}

/**
 * Gives each attribute a property that sets it. Vue and React set a property wherever they find one, and `play` and
 * `focus` are methods too. So those two are still read as methods.
 * @param {HTMLElement} prototype
 */
export function reflectAttributes(prototype) {
  for (const name of ATTRIBUTES) {
    const method = Reflect.get(prototype, name);
    // Each element's method stays the same function, so that it can be added as a listener and removed again.
    const bound = new WeakMap();
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        if (!method) return SWITCHES_OFF.includes(name) ? isOn(this.getAttribute(name)) : this.getAttribute(name);
        if (!bound.has(this)) bound.set(this, method.bind(this));
        return bound.get(this);
      },
      set(value) {
        const text = attributeFor(name, value);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  }
}

/** A property that was set before the element was defined hides the one that sets the attribute. @param {HTMLElement} tower */
export function adoptEarlyProperties(tower) {
  for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(tower, name))) {
    const value = Reflect.get(tower, name);
    Reflect.deleteProperty(tower, name);
    Reflect.set(tower, name, value);
  }
}
