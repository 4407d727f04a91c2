// What the playground's panels share: their parts, their messages, their addresses and their tables.

import { button, fill, make, setAddress } from "../dom.js";
import { faultOf, isRefusal } from "../engine.js";
import { Teller } from "../story.js";
import { Viewer } from "../viewer.js";

/**
 * What the page gives every panel. The `signal` is aborted when the reader leaves it, and `names`
 * are for the seats, eldest first.
 * @typedef {{ games: import("./version.js").Game[], names: string[],
 *   witnesses: Record<string, string>, shelf: import("./shelf.js").Shelf, pathname: string,
 *   signal: AbortSignal }} Setting
 */

export const PLAIN = new Teller({ rules: {}, editions: {} }, "");

export class Panel {
  #tasks = 0;

  /**
   * @param {HTMLElement} section
   * @param {Setting} setting
   */
  constructor(section, setting) {
    this.section = section;
    this.setting = setting;
    this.games = setting.games;
    this.shelf = setting.shelf;
    /** The fragment that would bring back what the panel now holds. */
    this.address = section.dataset.panel ?? "";
    this.form = /** @type {HTMLFormElement} */ (section.querySelector("form"));
    section.addEventListener("submit", (event) => event.preventDefault());
  }

  /** @param {string} address */
  locate(address) {
    const moved = address !== this.address;
    this.address = address;
    const shown = this.section.isConnected && !this.section.hidden;
    if (moved && shown) setAddress(this.setting.pathname, address);
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.section.querySelector(`[data-part="${name}"]`));
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** @param {import("../dom.js").Child[]} children */
  tell(...children) {
    fill(this.part("message"), ...children);
  }

  /** @param {string} text */
  complain(text) {
    this.tell(make("p", { class: "cd-fault" }, text));
  }

  /**
   * The item that an address names, or else nothing, with the reason told.
   * @param {string} id
   * @param {"game" | "record"} kind
   */
  takeDown(id, kind) {
    const item = this.shelf.find(id);
    if (item?.kind === kind) return item;
    this.complain(
      `This address names a ${kind} that is not on this browser’s shelf. ` +
        "To send one to someone else, use Share.",
    );
  }

  /** Want no task that has begun, and take down any message. */
  cancel() {
    this.#tasks++;
    this.tell();
  }

  /**
   * Run a task that the reader waits for, and say so if it fails.
   * @param {(wanted: () => boolean) => Promise<unknown>} task It should do no more once it is not
   *   `wanted`, because a later one has begun.
   */
  async attempt(task) {
    const number = ++this.#tasks;
    const wanted = () => number === this.#tasks;
    const waiting = make("p", { class: "cd-aside" }, "Working…");
    this.tell(waiting);
    try {
      await task(wanted);
    } catch (error) {
      if (wanted()) this.fail(error, () => this.attempt(task));
    }
    waiting.remove();
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  fail(error, retry) {
    this.tell(PLAIN.fault(faultOf(error)), !isRefusal(error) && button("Retry", retry));
  }
}

/** A table for a panel to drive. By the time it has anything to show, the engine is live. */
export function newViewer() {
  const host = document.createElement("card-deal");
  host.dataset.engine = "live";
  return new Viewer(host);
}

/**
 * @param {URLSearchParams} fields
 * @param {string} name
 */
export function numberIn(fields, name) {
  const value = fields.get(name) ?? "";
  return /^\d+$/.test(value) ? Number(value) : undefined;
}
