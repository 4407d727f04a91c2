// The panel that lists the shelf, and the notice given when something cannot be kept as asked.

import { button, fill, make } from "../dom.js";
import { download, SHOWS_HANDS } from "../tools.js";
import { Panel } from "./panel.js";

/** @import { Setting } from "./panel.js" */
/** @import { Item, Outcome } from "./shelf.js" */
/** @import { Game } from "./version.js" */

const EMPTY =
  "Nothing is here yet. Each game that you start, and each record that you type or open, will be.";
const LONGEST_NAME = 100;

/**
 * What to call an item. The text is only glanced at, so that the list need not wait for the engine.
 * @param {Item} item
 * @param {Game[]} games
 */
function nameOf({ kind, name, text, copy }, games) {
  if (kind === "unreadable") return "Damaged, or from a later release";
  const value = (/** @type {string} */ key) =>
    new RegExp(`^${key} *= *["'](.+)["']`, "m").exec(text)?.[1].slice(0, LONGEST_NAME);
  const game = games.find(({ id }) => id === value("game"))?.name;
  return (name || value("title") || game || "Untitled") + (copy ? " (copy)" : "");
}

/** Give the keyboard to the panel on show, when the control that had it goes. */
function focusPanel() {
  const shown = document.querySelector("card-playground section:not([hidden])");
  if (shown instanceof HTMLElement) shown.focus({ preventScroll: true });
}

/** Stays at the foot of the screen until the trouble is over, or the reader closes it. */
export class Notice {
  /** What it last said, and of which item. That is not said again at each key or move. */
  #said = "";
  /** @type {Item | undefined} As it last was, for the download. */
  #item;

  /**
   * @param {HTMLElement} element
   * @param {Game[]} games
   */
  constructor(element, games) {
    this.element = element;
    this.games = games;
  }

  /**
   * @param {Item} item
   * @param {Outcome} outcome
   */
  tell(item, outcome) {
    if (outcome === "kept") {
      if (this.#said === `unkept ${item.id}`) this.#close("");
      return;
    }
    this.#item = item;
    if (this.#said === `${outcome} ${item.id}`) return;
    this.#said = `${outcome} ${item.id}`;
    const text =
      outcome === "copied"
        ? `This ${item.kind} was changed in another tab. Both are on your shelf, and this one is now a copy.`
        : `This browser will not keep your ${item.kind}: its storage is full or blocked. ` +
          `Download it before you leave the page.${item.seating ? ` ${SHOWS_HANDS}.` : ""}`;
    const save = () => this.#item && download(this.#item.text, nameOf(this.#item, this.games));
    const buttons = [
      outcome === "unkept" && button(`Download the ${item.kind}`, save),
      button("Close", () => this.#close(this.#said)),
    ];
    fill(
      this.element,
      make("p", { class: outcome === "unkept" && "cd-fault" }, text),
      make("p", { class: "cd-actions" }, ...buttons),
    );
  }

  /** @param {string} said */
  #close(said) {
    this.#said = said;
    if (this.element.contains(document.activeElement)) focusPanel();
    fill(this.element);
  }
}

export class ShelfPanel extends Panel {
  /**
   * @param {HTMLElement} section
   * @param {Setting} setting
   */
  constructor(section, setting) {
    super(section, setting);
    const changed = () => {
      // Another tab's changes can wait while the reader is working in this list.
      const busy = document.hasFocus() && this.part("items").contains(document.activeElement);
      if (!section.hidden && !busy && !section.querySelector("input")) this.#list();
    };
    addEventListener("storage", changed, { signal: setting.signal });
  }

  open() {
    this.tell();
    this.#list();
  }

  /** @param {string} [focused] The id of an item that should have the keyboard. */
  #list(focused) {
    const rows = this.shelf.items.map((item) => this.#row(item));
    const empty = !rows.length && make("li", { class: "cd-aside" }, EMPTY);
    fill(this.part("items"), empty, ...rows);
    const control = rows.find((row) => row.dataset.id === focused)?.querySelector("a, button");
    if (control instanceof HTMLElement) control.focus();
  }

  /** @param {Item} item */
  #row(item) {
    const { id, kind } = item;
    const name = nameOf(item, this.games);
    const readable = kind !== "unreadable";
    const link = make("a", { href: `#${kind === "game" ? "play" : kind}&kept=${id}` }, name);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // Instant navigation would fetch the page again, and offline that loses what is not kept.
      event.preventDefault();
      event.stopPropagation();
      history.pushState(null, "", link.href);
      dispatchEvent(new Event("hashchange"));
      focusPanel();
    });
    const when = new Date(item.changed).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    /** @type {(verb: string, press: () => unknown) => HTMLElement} */
    const tool = (verb, press) => button(verb, press, { "aria-label": `${verb} ${name}` });
    /** @type {HTMLElement} */
    const row = make(
      "li",
      { "data-id": id },
      make(
        "p",
        {},
        readable ? link : name,
        readable &&
          make("span", { class: "cd-aside" }, `${kind === "game" ? "Game" : "Record"}, ${when}`),
        !this.shelf.isKept(item) &&
          make("span", { class: "cd-fault" }, "Not kept: download it before you leave the page."),
      ),
      make(
        "p",
        { class: "cd-tools" },
        readable && tool("Rename", () => this.#rename(row, id, name)),
        tool("Download", () => this.#download(this.shelf.find(id) ?? item, name)),
        tool("Delete", () => this.#delete(id, name)),
      ),
    );
    return row;
  }

  /**
   * @param {HTMLElement} row
   * @param {string} id
   * @param {string} value
   */
  #rename(row, id, value) {
    const field = make("input", { value, maxlength: LONGEST_NAME, "aria-label": "Name" });
    const save = make("button", { class: "cd-button cd-main" }, "Save");
    const form = make(
      "form",
      { class: "cd-actions" },
      field,
      save,
      button("Cancel", () => this.#list(id)),
    );
    form.addEventListener("keydown", ({ key }) => key === "Escape" && this.#list(id));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.shelf.rename(id, field.value.trim());
      this.#list(id);
    });
    fill(row, form);
    field.focus();
    field.select();
  }

  /**
   * @param {Item} item
   * @param {string} name
   */
  #download({ text, seating }, name) {
    download(text, name);
    if (seating) this.tell(make("p", {}, `Record downloaded. ${SHOWS_HANDS}.`));
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  #delete(id, name) {
    const putBack = this.shelf.remove(id);
    const undo = button("Undo", () => {
      putBack();
      this.tell();
      this.#list(id);
    });
    this.#list();
    this.tell(make("p", {}, `“${name}” is deleted. `, undo));
    undo.focus();
  }
}
