// Small tools for making elements. Text only ever becomes a text node, never markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** The site's root, wherever it is served from. */
export const ROOT = new URL("../../../", import.meta.url);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes] False ones are left out.
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children) if (child) parent.append(child);
  return parent;
}

/**
 * Like `fill`, but leaves alone any child that is already in its place.
 * @param {HTMLElement} parent
 * @param {(HTMLElement | false | "")[]} children
 */
export function arrange(parent, ...children) {
  const wanted = children.filter((child) => child instanceof HTMLElement);
  for (const child of [...parent.children]) if (!wanted.some((it) => it === child)) child.remove();
  wanted.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
  return parent;
}

/**
 * @param {Child} label
 * @param {() => unknown} press
 * @param {Parameters<typeof make>[1]} [attributes]
 */
export function button(label, press, attributes = {}) {
  const element = make("button", { type: "button", class: "cd-button", ...attributes }, label);
  element.addEventListener("click", () => element.ariaDisabled === "true" || press());
  return element;
}

/**
 * Words for a screen reader alone.
 * @param {string} text
 */
export function unseen(text) {
  return make("span", { class: "spoken" }, text);
}

/** @param {string} list */
export function words(list) {
  return list ? list.split(" ") : [];
}

/**
 * Call back now, and whenever the address's fragment may have changed.
 * @param {(fragment: string) => void} listener
 * @param {AbortSignal} signal
 */
export function followAddress(listener, signal) {
  const { pathname } = location;
  // Under instant navigation, a page is still here for a moment after the address has left it.
  const tell = () =>
    signal.aborted || location.pathname !== pathname || listener(location.hash.slice(1));
  addEventListener("hashchange", tell, { signal });
  // Material's instant navigation follows a link within the page without a `hashchange`.
  const links = /** @type {any} */ (window).location$?.subscribe(() => setTimeout(tell));
  signal.addEventListener("abort", () => links?.unsubscribe());
  tell();
}

/**
 * @param {string} pathname The page that asks. If the reader has left it, nothing is changed.
 * @param {string} fragment
 */
export function setAddress(pathname, fragment) {
  if (location.pathname !== pathname) return;
  try {
    const { search } = location;
    history.replaceState(history.state, "", pathname + search + (fragment && `#${fragment}`));
  } catch {
    // Safari refuses when a held key asks too often. The next step mends the address.
  }
}
