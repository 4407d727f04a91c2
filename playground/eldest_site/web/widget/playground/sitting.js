// A game against computer players, or between people who share a device.
// The page is only ever sent the table as one person sees it.

import { preloadPack } from "../cards.js";
import { button, fill, make, ROOT } from "../dom.js";
import { ask, askLine, tellerOf, work } from "../engine.js";
import { joined } from "../line.js";
import { downloadButton, hintButton, shareButton } from "../tools.js";
import { keep, newViewer } from "./panel.js";

/** @import { Line, Step } from "../types.js" */

/**
 * All that is kept of a game between visits. A change to it needs a new `version`.
 * @typedef {{ version: 1, record: string, people: string[], agent: string, pause: number,
 *   seed: number }} Saved
 */

const UNKEPT = "This browser will not keep the game. Download it before you leave the page.";

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Step} step */
const toAct = ({ table }) => (table.turn === null ? null : table.seats[table.turn].name);

export class Sitting {
  #viewer = newViewer();
  #curtain = make("div", { class: "cd-curtain", hidden: true });
  #account = make("div", { class: "cd-account", role: "group", "aria-label": "Account" });
  #rules = make("p");
  /** Whose cards are on show. */
  #person;
  /** Counts undos and departures, so that a move which was being thought out can be dropped. */
  #epoch = 0;

  /**
   * @param {Saved} saved
   * @param {import("./panel.js").Panel} panel
   * @param {() => void} newGame
   */
  constructor(saved, panel, newGame) {
    this.saved = saved;
    this.panel = panel;
    this.#person = saved.people[0];
    const viewer = this.#viewer;
    viewer.driver = this;
    fill(
      viewer.tools,
      button("Undo", () => work(viewer, () => this.#undo())),
      hintButton(viewer, saved.seed),
      downloadButton(viewer),
      shareButton(viewer),
      button("New game", newGame),
    );
    this.#account.tabIndex = 0;
    this.elements = [
      make("div", {}, this.#curtain, viewer.host),
      make("div", {}, make("p", { class: "cd-heading" }, "Account"), this.#account, this.#rules),
    ];
  }

  /** Draw the saved game afresh, as the person at the table sees it. */
  async load() {
    const viewer = this.#viewer;
    const line = await askLine("watch", { record: this.saved.record, viewer: this.#person });
    viewer.teller = await tellerOf(line);
    const { title, page } = viewer.teller.index.editions[line.edition];
    fill(this.#rules, make("a", { href: new URL(page, ROOT).href }, `The rules: ${title}`));
    viewer.near = line.steps[0].table.seats.findIndex(({ name }) => name === this.#person);
    this.#show(line, Infinity);
    await this.#reckon();
  }

  begin() {
    const { host, last } = this.#viewer;
    preloadPack();
    host.scrollIntoView();
    host.focus({ preventScroll: true });
    // After a reload there is no knowing who holds the device.
    if (this.saved.people.length > 1 && last.number) this.#pass(this.#personAt(last));
    else this.#proceed();
  }

  leave() {
    this.#epoch++;
  }

  /** @param {Step} step */
  offers(step) {
    return step === this.#viewer.last && (toAct(step) ?? this.#person) === this.#person;
  }

  /** @param {string} choice */
  choose(choice) {
    work(this.#viewer, async () => (await this.#move(choice)) && void this.#proceed());
  }

  /** Let the computers move, until a person must decide or the deal is over. */
  async #proceed() {
    const epoch = this.#epoch;
    const { people, agent, pause, seed } = this.saved;
    try {
      while (epoch === this.#epoch) {
        const step = this.#viewer.last;
        const name = toAct(step);
        if (!step.number) await this.#move("deal");
        else if (name === null || name === this.#person) return;
        else if (people.includes(name)) {
          await sleep(pause);
          return epoch === this.#epoch && this.#pass(name);
        } else {
          const asked = { record: this.saved.record, step: step.number, agent, seed };
          const wait = step.results.length ? 2 * pause : pause;
          const [advice] = await Promise.all([ask("advise", asked), sleep(wait)]);
          if (epoch === this.#epoch) await this.#move(advice.choice);
        }
      }
    } catch (error) {
      this.panel.fail(error, () => this.panel.attempt(() => this.#proceed()));
    }
  }

  /**
   * @param {string} choice
   * @returns {Promise<boolean>} Whether it was still wanted when the engine answered.
   */
  async #move(choice) {
    const [viewer, epoch] = [this.#viewer, this.#epoch];
    const { record, seed } = this.saved;
    const before = viewer.last;
    const asked = { record, step: before.number, choice, seed, viewer: this.#person };
    const branch = await askLine("act", asked);
    if (epoch !== this.#epoch) return false;
    this.#keep(branch.record);
    // A reader who has gone back to look at something is left there.
    this.#show(joined(viewer.line, branch), viewer.step === before ? Infinity : viewer.number);
    if (branch.steps.some((step) => step.results.length || step.events.length > 1)) {
      await this.#reckon();
    }
    return true;
  }

  /**
   * @param {Line} line
   * @param {number} number
   */
  #show(line, number) {
    const { steps } = line;
    const { deal } = steps[steps.length - 1];
    // The story runs from this person's last decision, or from the start of the deal.
    const told = steps
      .slice(0, -1)
      .findLast((step) => step.deal < deal || toAct(step) === this.#person);
    this.#viewer.show(line, number, number === Infinity ? (told?.number ?? 0) + 1 : undefined);
  }

  async #undo() {
    const record = await ask("undo", { record: this.saved.record, people: this.saved.people });
    if (!record) return this.#viewer.say(make("p", {}, "There is no move of yours to take back."));
    this.#epoch++;
    this.#keep(record);
    await this.load();
    this.#proceed();
  }

  /** @param {Step} step */
  #personAt(step) {
    return this.saved.people.find((name) => name === toAct(step)) ?? this.#person;
  }

  /**
   * Hide the table until the device is in this person's hands.
   * @param {string} name
   */
  #pass(name) {
    const { host } = this.#viewer;
    const ready = button(`Show ${name}’s cards`, () =>
      this.panel.attempt(async (wanted) => {
        this.#person = name;
        await this.load();
        if (!wanted()) return;
        [this.#curtain.hidden, host.hidden] = [true, false];
        host.focus({ preventScroll: true });
        this.#proceed();
      }),
    );
    fill(this.#curtain, make("p", {}, `Pass the device to ${name}.`), ready);
    this.#curtain.style.minHeight = `${host.offsetHeight}px`;
    [this.#curtain.hidden, host.hidden] = [false, true];
    ready.focus({ preventScroll: true });
  }

  async #reckon() {
    const entries = await ask("account", { record: this.saved.record });
    const lines = entries.map((/** @type {any} */ entry) => this.#viewer.teller.event(entry));
    const none = !lines.length && make("p", { class: "cd-aside" }, "Nothing is scored yet.");
    fill(this.#account, none, ...lines).scrollTop = this.#account.scrollHeight;
  }

  /** @param {string} record */
  #keep(record) {
    this.saved = { ...this.saved, record };
    if (!keep("game", this.saved)) this.panel.tell(make("p", { class: "cd-fault" }, UNKEPT));
  }
}
