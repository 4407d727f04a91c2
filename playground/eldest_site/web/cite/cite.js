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
 * @typedef {object} Citation
 * @property {string} key Names the files.
 * @property {Record<string, string[]>} styled By heading, runs of text: every second is in italics.
 * @property {Record<string, string>} exports By format.
 * @property {string} [remark] What the reader should know of what is being cited.
 */

/**
 * A button cites a place in our work, or carries a witness's own reference ready written.
 * @param {Element} pressed
 * @returns {Citation}
 */
function citationOn(pressed) {
  const { remark, source, exports, ...what } = JSON.parse(pressed.getAttribute("data-cite") ?? "");
  if (exports) return { key: what.key, styled: { Reference: source }, exports };
  const reference = referenceTo(what);
  const { note, entry } = chicago(reference);
  const written = Object.entries(EXPORTS).map(([name, { write }]) => [name, write(reference)]);
  return {
    key: reference.key,
    styled: {
      ...(source && { "The witness itself": source }),
      "Chicago footnote": note,
      "Chicago bibliography": entry,
    },
    exports: Object.fromEntries(written),
    remark,
  };
}

/** @param {Citation} citation */
function open({ key, styled, exports, remark }) {
  const status = make("p", { role: "status", class: "aside" });

  /** @type {(name: string, shown: HTMLElement, ...more: HTMLElement[]) => HTMLElement} */
  const tools = (name, shown, ...more) => {
    const press = async () => fill(status, await copy(shown, name));
    const copying = button("Copy", press, { class: false, "aria-label": `Copy ${name}` });
    return make("p", { class: "cite-tools" }, copying, ...more);
  };

  const sections = Object.entries(styled).map(([name, runs]) => {
    const shown = make("p", {}, ...runs.map((run, n) => (n % 2 ? make("i", {}, run) : run)));
    return make("section", {}, make("h3", {}, name), tools(name, shown), shown);
  });
  const exported = Object.entries(EXPORTS).map(([name, { suffix, type }]) => {
    const text = exports[name] ?? "";
    const shown = make("pre", {}, text);
    const file = {
      href: `data:${type};charset=utf-8,${encodeURIComponent(text)}`,
      download: `${key.replaceAll(":", "-")}.${suffix}`,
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
    ...sections,
    ...exported,
    status,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

document.addEventListener("click", ({ target }) => {
  const cited = target instanceof Element && target.closest("[data-cite]");
  if (cited) open(citationOn(cited));
});
// Going back changes the page beneath the dialog without loading a new one.
addEventListener("popstate", () => document.querySelector("dialog.cite")?.remove());
