// <reading-room>: takes a passage from the reader, and has the engine annotate it.

import { faultOf, isRefusal } from "../widget/engine.js";
import { annotate, inBase64, prepare } from "./annotator.js";
import { keep, kept } from "./kept.js";
import { counted, Leaves } from "./leaves.js";

/** @import { Passage, Reading } from "./types.js" */

// Our own imitation of an old rule book and of a bad scan.
const EXAMPLE = `At All-fovrs the Eldeſt may beg, if he miſlike the Trumpe; and whoſo winneth the \
Knaue of Clubbs, that Sute being turn'd, ſhall not be ſorry.

In Guimbarde each must fol ow suit, and the fou ( J) yields only to the roi ( K) and to \
la dame de cœur.`;

/** @type {WeakMap<Passage, Reading>} So that Back need not ask again. */
const readings = new WeakMap();

/** @param {Reading} reading */
function summary({ rows, matches }) {
  const marks = rows.flat().filter((piece) => typeof piece !== "string");
  /** @param {string} kind */
  const count = (kind) => new Set(marks.filter((it) => it[1] === kind).map((it) => it[2])).size;
  const found = ["term", "card", "game"].map((kind) => counted(count(kind), kind));
  const statements = new Set(matches.map((match) => match.statement)).size;
  const recognised = statements
    ? `The words behind ${statements} of our statements are here.`
    : "It is not a passage that we have anchored, so it is given no rule.";
  return `Found ${found[0]}, ${found[1]} and ${found[2]}. ${recognised}`;
}

class ReadingRoom extends HTMLElement {
  /** @type {Leaves | undefined} */
  #leaves;
  #asked = 0;
  #attached = new AbortController();

  get #form() {
    return /** @type {HTMLFormElement} */ (this.querySelector("form"));
  }

  get #section() {
    return /** @type {HTMLElement} */ (this.querySelector("section"));
  }

  connectedCallback() {
    this.#attached = new AbortController();
    const { signal } = this.#attached;
    const { passage: box, file, open, example, clear } = this.#form;
    /** @type {(target: EventTarget, type: string, listener: (event: any) => void) => void} */
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
    /** @param {string} text */
    const write = (text) => {
      box.value = text;
      keep("draft", text);
    };
    // Any fault in starting is told when the reader asks for something.
    on(this.#form, "focusin", () => this.#leaves || prepare().catch(() => {}));
    on(box, "input", () => keep("draft", box.value));
    on(box, "paste", () => setTimeout(() => this.#form.requestSubmit()));
    on(this.#form, "submit", (event) => {
      event.preventDefault();
      if (box.value.trim()) this.#read({ text: box.value });
      else this.#say("Paste a passage first, or open a file.");
    });
    on(example, "click", () => {
      if (!box.value.trim()) write(EXAMPLE);
      this.#read({ text: EXAMPLE });
    });
    on(clear, "click", () => {
      write("");
      this.#clear();
    });
    on(open, "click", () => file.click());
    on(file, "change", () => {
      if (file.files[0]) this.#open(file.files[0]);
      file.value = "";
    });
    on(this.#section, "click", () => this.#keepPlace());
    on(window, "pagehide", () => this.#keepPlace());
    box.value = kept("draft") ?? box.value;
    const passage = kept("passage");
    if (passage) this.#read(passage, kept("place"));
  }

  disconnectedCallback() {
    this.#attached.abort();
  }

  /** @param {File} file */
  async #open(file) {
    const most = Number(this.dataset.mostBytes);
    try {
      // One byte too many is enough for the engine to refuse it.
      await this.#read({ name: file.name, file: await inBase64(file.slice(0, most + 1)) });
    } catch (error) {
      this.#say(faultOf(error).reason);
    }
  }

  /**
   * @param {Passage} passage
   * @param {import("./kept.js").Things["place"]} [place] Where the reader was, if he has come back.
   */
  async #read(passage, place) {
    const asked = ++this.#asked;
    const name = "name" in passage ? passage.name : "your passage";
    this.#say(`Reading ${name}…`, true);
    const answer = readings.get(passage) ?? annotate(passage);
    const reading = await Promise.resolve(answer).catch((error) => {
      const { reason } = faultOf(error);
      const fault = isRefusal(error) ? `Cannot read ${name}: ${reason}.` : `${reason} Try again.`;
      if (asked === this.#asked) this.#say(fault);
    });
    if (!reading || asked !== this.#asked || !this.isConnected) return;
    readings.set(passage, reading);
    const lasts = keep("passage", passage);
    keep("place", place);
    this.#say(
      ("name" in passage ? `${name}. ` : "") +
        summary(reading) +
        (lasts ? "" : " This browser will not keep it if you reload."),
    );
    this.#show(reading, place);
  }

  /**
   * @param {Reading} reading
   * @param {import("./kept.js").Things["place"]} [place]
   */
  #show(reading, place) {
    this.#leaves = new Leaves(this.#section, reading);
    this.#leaves.show(place?.part ?? 0);
    this.#section.hidden = false;
    const wanted = new URLSearchParams(location.hash.slice(1)).get("statement");
    const match = reading.matches.findIndex((each) => each.statement === wanted);
    if (match >= 0 && place?.hash !== location.hash) return this.#leaves.goTo(match);
    if (!place) return;
    this.#section.querySelectorAll("details").forEach((each, at) => {
      each.open = place.open.includes(at);
    });
    requestAnimationFrame(() => scrollTo(0, place.top));
  }

  #keepPlace() {
    if (!this.#leaves) return;
    const details = [...this.#section.querySelectorAll("details")];
    const open = details.flatMap((each, at) => (each.open ? [at] : []));
    keep("place", { part: this.#leaves.shown, top: scrollY, open, hash: location.hash });
  }

  #clear() {
    this.#asked++;
    this.#leaves = undefined;
    this.#section.hidden = true;
    this.#section.replaceChildren();
    keep("passage", undefined);
    keep("place", undefined);
    this.#say("");
  }

  /** @param {string} words */
  #say(words, busy = false) {
    this.toggleAttribute("data-busy", busy);
    this.querySelector("[role=status]")?.replaceChildren(words);
  }
}

if (!customElements.get("reading-room")) customElements.define("reading-room", ReadingRoom);
