// The panel for a reader's own record: typed, pasted, opened from a file or from a link.

import { button, fill, make, ROOT } from "../dom.js";
import { ask, faultOf, isRefusal, read } from "../engine.js";
import { recallLine, TakeOver } from "../take-over.js";
import { download } from "../tools.js";
import { newViewer, numberIn, Panel, PLAIN } from "./panel.js";

/** @import { Teller } from "../story.js" */
/** @import { Fault, Line, Place } from "../types.js" */
/** @import { Setting } from "./panel.js" */
/** @import { Item } from "./shelf.js" */

/** A byte more than the engine will read, which is enough for it to refuse the file. */
const MOST_BYTES = 1_000_001;
/** A record is read again in each pause in the typing, unless it is so long as to make that slow. */
const TYPING = { pause: 800, longest: 20_000 };

export class RecordPanel extends Panel {
  #viewer = newViewer();
  #takeOver = new TakeOver(this.#viewer, this.setting.pathname);
  #caption = make("p", { class: "cd-caption" });
  #editor = this.field("text");
  /** @type {Item | undefined} Where the text is kept. The sample and a link's have no place yet. */
  #item;
  /** The text as a link packed it, until it is edited or kept. */
  #packed = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {HTMLElement} section
   * @param {Setting} setting
   */
  constructor(section, setting) {
    super(section, setting);
    this.#item = this.shelf.latest("record");
    this.#put(this.#item?.text ?? this.text);
    this.address = this.#origin;
    this.form.addEventListener("submit", async () => {
      const outcome = (await this.#read({ step: 0 })) ? this.#viewer.host : this.part("message");
      outcome.scrollIntoView({ block: "nearest" });
    });
    this.#editor.addEventListener("beforeinput", () => {
      // To paste or type over the whole of a record is to begin another.
      const { selectionStart, selectionEnd } = this.#editor;
      if (this.text && selectionStart === 0 && selectionEnd === this.text.length)
        this.#item = undefined;
    });
    this.#editor.addEventListener("input", () => this.#edited());
    this.#editor.addEventListener("scroll", () => {
      this.part("numbers").scrollTop = this.#editor.scrollTop;
    });
    this.field("file").addEventListener("change", () => this.#openFile());
    this.field("save").addEventListener("click", () =>
      download(this.text, this.#item?.name || "record"),
    );
    this.field("new").addEventListener("click", () => {
      this.#take(this.#editor.defaultValue);
      this.locate(this.#origin);
      this.#editor.focus();
    });
    this.field("keep").addEventListener("click", () => {
      this.#keep();
      this.#locatePlace();
      this.#editor.focus({ preventScroll: true });
    });
    this.#viewer.host.addEventListener("cd-shown", () => this.#locatePlace());
    setting.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get text() {
    return this.#editor.value;
  }

  /** @param {URLSearchParams} fields */
  open(fields) {
    const [packed, kept] = [fields.get("record"), fields.get("kept")];
    const step = numberIn(fields, "step");
    const show = async () => {
      const place = { step: step ?? 0, own: numberIn(fields, "own") };
      if (!(await this.#read(place))) return;
      this.part("table").scrollIntoView();
      this.#viewer.reveal();
    };
    if (packed) {
      return this.attempt(async (wanted) => {
        const text = await ask("unpack", { packed });
        if (!wanted()) return;
        this.#take(text, undefined, packed);
        await show();
      });
    }
    if (kept) {
      const item = this.takeDown(kept, "record");
      if (!item) return;
      this.#take(item.text, item);
    } else if (step !== undefined) this.#take(this.#editor.defaultValue);
    if (kept || step !== undefined) show();
  }

  /** The address of the text. */
  get #origin() {
    if (this.#item) return `record&kept=${this.#item.id}`;
    return this.#packed ? `record=${this.#packed}` : "record";
  }

  #locatePlace() {
    if (!this.#viewer.host.isConnected) return this.locate(this.#origin);
    const { step, own } = this.#takeOver.place;
    this.locate(`${this.#origin}&step=${step}${own === undefined ? "" : `&own=${own}`}`);
  }

  /** @type {Panel["attempt"]} A reading that is due after typing must not displace a later task. */
  attempt(task) {
    clearTimeout(this.#timer);
    return super.attempt(task);
  }

  #openFile() {
    const file = this.field("file").files?.[0];
    if (!file) return;
    this.attempt(async (wanted) => {
      // As bytes, since only the engine knows which encodings it reads.
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      this.field("file").value = "";
      const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      const { text, warnings } = await ask("decode", { data });
      if (!wanted()) return;
      this.#take(text, this.shelf.add(text, file.name));
      this.locate(this.#origin);
      await this.#read({ step: 0 });
      for (const reason of this.text === text ? warnings : []) {
        this.part("message").append(PLAIN.fault({ reason, line: null, rule: "" }));
      }
    });
  }

  /**
   * Change to another text. The one on show is on the shelf already, if the reader has touched it.
   * @param {string} text
   * @param {Item} [item]
   * @param {string} [packed]
   */
  #take(text, item, packed = "") {
    [this.#item, this.#packed] = [item, packed];
    clearTimeout(this.#timer);
    this.cancel();
    fill(this.part("table"));
    this.#put(text);
  }

  #keep() {
    const { shelf, text } = this;
    if (this.#item) this.#item = shelf.revise(this.#item, text);
    else if (text) this.#item = shelf.add(text);
    this.#packed = "";
    this.field("keep").hidden = true;
  }

  #edited() {
    this.#keep();
    this.locate(this.#origin);
    this.#put(this.text);
    clearTimeout(this.#timer);
    if (this.text.length > TYPING.longest) return;
    this.#timer = setTimeout(() => this.#read({ step: Infinity }), TYPING.pause);
  }

  /** @param {string} text */
  #put(text) {
    if (text !== this.text) this.#editor.value = text;
    this.#editor.removeAttribute("style");
    this.#editor.ariaInvalid = null;
    this.field("keep").hidden = !this.#packed;
    const numbers = this.text.split("\n").map((_, at) => at + 1);
    this.part("numbers").textContent = `${numbers.join("\n")}\n\n`;
  }

  /**
   * @param {Place} place
   * @returns {Promise<boolean>} Whether the record played to its end.
   */
  async #read(place) {
    let sound = false;
    await this.attempt(async (wanted) => {
      try {
        const typed = this.text;
        const { line, teller } = await read(typed);
        const own = await recallLine(this.setting.pathname, line);
        if (!wanted()) return;
        const { host } = this.#viewer;
        if (!host.isConnected) fill(this.part("table"), this.#caption, host);
        this.#describe(line, teller);
        // Unless another step was asked for, show the one before the mistake.
        const step = line.fault && !place.step ? Infinity : place.step;
        this.#takeOver.open({ line: { ...line, typed }, teller }, own, { ...place, step });
        if (line.fault) this.#pointAt(line.fault, teller);
        sound = !line.fault;
      } catch (error) {
        if (!wanted() || !isRefusal(error)) throw error;
        fill(this.part("table"));
        this.#pointAt(faultOf(error), PLAIN);
      }
    });
    return sound;
  }

  /**
   * @param {Line} line
   * @param {Teller} teller
   */
  #describe({ title, game, edition, source }, teller) {
    /** @type {(address: string, text: string) => HTMLElement} */
    const link = (address, text) => make("a", { href: new URL(address, ROOT).href }, text);
    const { witnesses } = this.setting;
    const { witness = "", locator } = source ?? {};
    const rules = teller.index.editions[edition];
    const name = this.games.find(({ id }) => id === game)?.name;
    const known = Object.hasOwn(witnesses, witness);
    // Anyone can write a record, so its source is given as its own claim.
    const from = (witness || locator) && [
      " The record gives its source as ",
      known ? link(`sources/${witness}/`, witnesses[witness]) : witness,
      witness && locator && ", ",
      `${(locator ?? "").replace(/\.$/, "")}.`,
    ];
    const facts = [link(rules.page, `${name}: ${rules.title}`), ".", ...(from || [])];
    fill(
      this.#caption,
      title && make("b", {}, title),
      make("span", { class: "cd-aside" }, ...facts),
    );
  }

  /**
   * @param {Fault} fault
   * @param {typeof PLAIN} teller
   */
  #pointAt(fault, teller) {
    const { line } = fault;
    const editor = this.#editor;
    editor.ariaInvalid = "true";
    if (!line) return this.tell(teller.fault(fault));
    editor.style.setProperty("--fault", String(line - 1));
    const select = () => {
      const lines = this.text.split("\n");
      const end = lines.slice(0, line).join("\n").length;
      editor.focus();
      editor.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
      editor.scrollTop = (line - 4) * Number.parseFloat(getComputedStyle(editor).lineHeight);
    };
    this.tell(teller.fault(fault), make("p", {}, button(`Go to line ${line}`, select)));
  }
}
