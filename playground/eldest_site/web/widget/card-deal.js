// The custom elements. A deal steps at once from what the build stored with it; at the reader's
// first touch the engine starts, replays the record and takes over.

import { citedStep, offerCitation } from "./citing.js";
import { button, fill, followAddress, make, setAddress } from "./dom.js";
import { unfolded } from "./line.js";
import { Teller } from "./story.js";
import { Viewer } from "./viewer.js";

/** @import { Step } from "./types.js" */

class CardDeal extends HTMLElement {
  /** @type {Viewer | undefined} */
  #viewer;
  /** @type {import("./take-over.js").TakeOver | undefined} */
  #live;
  /** @type {{ step: Step, choice: string } | undefined} A choice made before the engine was up. */
  #waiting;
  #attached = new AbortController();

  connectedCallback() {
    // Without a record of its own, the element is one that the playground drives.
    if (this.dataset.record === undefined) return;
    const viewer = this.#viewer ?? this.#mount();
    this.#attached = new AbortController();
    if (!this.hasAttribute("data-own-page")) return;
    followAddress((fragment) => {
      const number = /^step-(\d+)$/.exec(fragment)?.[1];
      if (!number) return;
      if (this.#live) this.#live.goToWritten(Number(number));
      else if (viewer.line.steps.length) viewer.go(Number(number));
      else this.dataset.step = number;
      requestAnimationFrame(() => this.scrollIntoView());
    }, this.#attached.signal);
  }

  disconnectedCallback() {
    this.#attached.abort();
  }

  #mount() {
    const viewer = new Viewer(this);
    this.#viewer = viewer;
    this.dataset.engine = "idle";
    fill(
      viewer.tools,
      make("span", { class: "cd-aside" }, "Choose a card to play the deal your own way."),
    );
    viewer.driver = { offers: () => true, choose: (choice) => this.#chooseEarly(viewer, choice) };
    try {
      const line = JSON.parse(this.dataset.steps ?? "");
      viewer.teller = new Teller(line.index, line.edition);
      viewer.show(unfolded(line), Number(this.dataset.step));
    } catch {
      // The stored steps are only a head start: the record is enough.
      this.#start(viewer);
    }
    const { cited } = this.dataset;
    if (cited) {
      const fork = () => this.#live?.fork ?? Infinity;
      offerCitation(viewer, () => citedStep(JSON.parse(cited), viewer.number, fork()));
    }
    this.addEventListener("cd-shown", () => this.#report(viewer));
    // Not at `pointerdown`, which on a phone is as likely to be the start of a scroll.
    this.addEventListener("click", () => this.dataset.engine === "idle" && this.#start(viewer));
    return viewer;
  }

  /**
   * @param {Viewer} viewer
   * @param {string} choice
   */
  #chooseEarly(viewer, choice) {
    this.#waiting = { step: viewer.step, choice };
    viewer.say(make("p", { class: "cd-aside" }, "One moment: this needs the engine."));
    if (this.dataset.engine !== "starting") this.#start(viewer);
  }

  /** @param {Viewer} viewer */
  async #start(viewer) {
    this.dataset.engine = "starting";
    if (viewer.tools.contains(document.activeElement)) this.focus({ preventScroll: true });
    fill(viewer.tools, make("span", { class: "cd-aside" }, "Starting the engine…"));
    try {
      // Pyodide is the long wait, so it is set going before the rest of the scripts are asked for.
      const [, { TakeOver }, { line, teller }] = await Promise.all([
        import("../engine/client.js").then(({ start }) => start()),
        import("./take-over.js"),
        import("./engine.js").then(({ read }) => read(this.dataset.record ?? "", viewer.line.game)),
      ]);
      const waiting = this.#waiting && this.#waiting.step === viewer.step && this.#waiting.choice;
      this.#live = new TakeOver(viewer);
      this.#live.open(line, teller, Number(this.dataset.step));
      this.dataset.engine = "live";
      if (waiting) viewer.driver.choose(waiting);
    } catch (error) {
      this.dataset.engine = "failed";
      const reason = error instanceof Error ? error.message : "";
      const text = `The engine could not start. ${reason} You can still step through the deal.`;
      const retry = button("Retry", () => this.#start(viewer));
      fill(viewer.tools, make("span", { class: "cd-fault", role: "alert" }, text), retry);
    }
  }

  /**
   * Tell the page which written step is on show, for its address and its citation.
   * @param {Viewer} viewer
   */
  #report(viewer) {
    const number = Math.min(viewer.number, this.#live?.fork ?? Infinity);
    if (String(number) === this.dataset.step) return;
    this.dataset.step = String(number);
    if (this.hasAttribute("data-own-page") && this.isConnected) {
      setAddress(number ? `step-${number}` : "");
    }
    this.dispatchEvent(new CustomEvent("eldest-step", { bubbles: true, detail: number }));
  }
}

class CardPlayground extends HTMLElement {
  #attached = new AbortController();

  async connectedCallback() {
    this.#attached = new AbortController();
    const { signal } = this.#attached;
    const loaded = await import("./playground/playground.js").catch(() => null);
    const failed = "The playground could not be loaded. Check the connection, and reload the page.";
    if (!loaded) fill(this, make("p", { class: "cd-fault", role: "alert" }, failed));
    else if (!signal.aborted) loaded.mount(this, signal);
  }

  disconnectedCallback() {
    this.#attached.abort();
  }
}

customElements.define("card-deal", CardDeal);
customElements.define("card-playground", CardPlayground);
