// Opens a dialog of references for any button with `data-cite`, as citations.py writes them.

import { button, fill, make, ROOT } from "../widget/dom.js";
import { chicago, EXPORTS } from "./formats.js";

/** @typedef {import("./formats.js").Reference} Reference */

/** @param {string} name */
function meta(name) {
  return document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";
}

/**
 * @param {{ title: string, key: string, address: string, note?: string, kind?: string }} cited
 * @returns {Reference}
 */
function referenceTo({ title, key, address, ...rest }) {
  const release = meta("prism.edition");
  return {
    ...rest,
    title,
    key: ["eldest-hand", release, key].join(":"),
    url: (meta("eldest-site") || ROOT.href) + address,
    work: meta("prism.publicationName"),
    author: meta("citation_publisher"),
    date: meta("citation_publication_date"),
    release,
  };
}

/**
 * Copies the words on show, italics too. Where the browser refuses, they are left selected.
 * @param {HTMLElement} shown
 * @param {string} name
 */
async function copy(shown, name) {
  try {
    const text = new Blob([shown.textContent ?? ""], { type: "text/plain" });
    const html = new Blob([shown.innerHTML], { type: "text/html" });
    const forms = { "text/plain": text, ...(shown.matches("pre") ? {} : { "text/html": html }) };
    await navigator.clipboard.write([new ClipboardItem(forms)]);
    return `${name} copied.`;
  } catch {
    getSelection()?.selectAllChildren(shown);
    return "The text is selected: copy it as usual.";
  }
}

/**
 * @param {Reference} reference
 * @param {string} [remark] What the reader should know of what is being cited.
 */
function open(reference, remark) {
  const status = make("p", { role: "status", class: "aside" });

  /** @type {(name: string, shown: HTMLElement, ...more: HTMLElement[]) => HTMLElement} */
  const tools = (name, shown, ...more) => {
    const press = async () => fill(status, await copy(shown, name));
    const copying = button("Copy", press, { class: false, "aria-label": `Copy ${name}` });
    return make("p", { class: "cite-tools" }, copying, ...more);
  };

  const { note, entry } = chicago(reference);
  const styled = Object.entries({ "Chicago footnote": note, "Chicago bibliography": entry }).map(
    ([name, [before, work, after]]) => {
      const shown = make("p", {}, before, make("i", {}, work), after);
      return make("section", {}, make("h3", {}, name), tools(name, shown), shown);
    },
  );
  const exported = Object.entries(EXPORTS).map(([name, { write, suffix, type }]) => {
    const text = write(reference);
    const shown = make("pre", {}, text);
    const file = {
      href: `data:${type};charset=utf-8,${encodeURIComponent(text)}`,
      download: `${reference.key.replaceAll(":", "-")}.${suffix}`,
      "aria-label": `Download ${name}`,
    };
    const link = make("a", file, "Download");
    return make("details", {}, make("summary", {}, name), tools(name, shown, link), shown);
  });

  const close = button("Close", () => dialog.close(), { class: false });
  const dialog = make(
    "dialog",
    { class: "cite md-typeset", "aria-label": "Cite", closedby: "any" },
    make("header", {}, make("h2", {}, "Cite"), close),
    remark && make("p", {}, remark),
    ...styled,
    ...exported,
    status,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

document.addEventListener("click", ({ target }) => {
  const cited = target instanceof Element && target.closest("[data-cite]");
  if (!cited) return;
  const { remark, ...what } = JSON.parse(cited.getAttribute("data-cite") ?? "");
  open(referenceTo(what), remark);
});
// Going back changes the page beneath the dialog without loading a new one.
addEventListener("popstate", () => document.querySelector("dialog.cite")?.remove());
