// The panel for playing: the form for a new game, and the game kept from the last visit.

import { start } from "../../engine/client.js";
import { fill, make, setAddress } from "../dom.js";
import { ask, indexOf, newSeed } from "../engine.js";
import { Panel, recall } from "./panel.js";
import { Sitting } from "./sitting.js";
import { option, VersionFields } from "./version.js";

/** @import { Saved } from "./sitting.js" */
/** @import { Game } from "./version.js" */

const USUAL_PLAYERS = 4;
const UNREADABLE = "The game kept here is damaged, or from a later release. Start a new one.";

export class PlayPanel extends Panel {
  /** @type {VersionFields | undefined} */
  #version;
  /** @type {Sitting | undefined} */
  #sitting;
  #opened = false;

  /**
   * @param {HTMLElement} section
   * @param {Game[]} games
   * @param {string[]} names For the seats, eldest first.
   * @param {AbortSignal} signal
   */
  constructor(section, games, names, signal) {
    super(section);
    this.games = games;
    this.names = names;
    this.signal = signal;
    fill(this.field("game"), ...games.map(({ id, name }) => option(id, name)));
    this.field("game").addEventListener("change", () => this.#offer(""));
    this.part("version").addEventListener("change", () => this.#offerPlayers());
    this.field("players").addEventListener("change", () => this.#offerSeats());
    this.field("resume").addEventListener("click", () => this.#resume());
    this.form.addEventListener("submit", () => this.#begin());
    // A head start while the form is filled in. A failure is met again, and told, on submitting.
    this.form.addEventListener("focusin", () => start().catch(() => {}), { once: true });
    signal.addEventListener("abort", () => this.#sitting?.leave());
  }

  /** @param {URLSearchParams} fields */
  async open(fields) {
    const asked = fields.get("play");
    if (this.#opened && !asked) return;
    this.#opened = true;
    const game = this.games.find(({ id }) => id === asked);
    if (game) this.field("game").value = game.id;
    const resuming = !asked && recall("game") !== null;
    this.#showForm(!resuming);
    await this.#offer(fields.get("edition") ?? "");
    if (asked && !game) this.#complain("This link names a game that is not here. Choose another.");
    if (resuming) this.#resume();
  }

  /** @param {string} edition */
  #offer(edition) {
    const game = this.games.find(({ id }) => id === this.field("game").value) ?? this.games[0];
    this.#version = undefined;
    fill(this.part("version"));
    return this.attempt(async (wanted) => {
      const index = await indexOf(game.id);
      if (!wanted()) return;
      this.#version = new VersionFields(game, index, edition);
      fill(this.part("version"), ...this.#version.elements);
      this.#offerPlayers();
    });
  }

  #offerPlayers() {
    const field = this.field("players");
    const counts = this.#version?.edition?.players ?? [];
    const chosen = [Number(field.value), USUAL_PLAYERS].find((count) => counts.includes(count));
    fill(field, ...counts.map((count) => option(String(count), String(count))));
    field.value = String(chosen ?? counts[0]);
    this.#offerSeats();
  }

  get #players() {
    return this.names.slice(0, Number(this.field("players").value));
  }

  get #people() {
    return new FormData(this.form).getAll("people").map(String);
  }

  #offerSeats() {
    const players = this.#players;
    const people = this.#people.filter((name) => players.includes(name));
    const seats = players.map((value, at) => {
      const checked = people.length ? people.includes(value) : at === 0;
      const role = at === 0 ? ", eldest" : at === players.length - 1 ? ", dealer" : "";
      const box = make("input", { type: "checkbox", name: "people", value, checked });
      return make("label", {}, box, ` ${value}${role}`);
    });
    fill(this.part("people"), ...seats);
  }

  #begin() {
    const [version, people, players] = [this.#version, this.#people, this.#players];
    if (!version) return;
    if (!people.length) return this.#complain("Tick at least one seat to play yourself.");
    const [agent, pause] = [this.field("agent").value, Number(this.field("pause").value)];
    this.attempt(async (wanted) => {
      const record = await ask("begin", { game: version.game.id, version: version.value, players });
      const seed = newSeed();
      if (wanted()) await this.#sit({ version: 1, record, people, agent, pause, seed });
    });
  }

  #resume() {
    const saved = recall("game");
    const agents = [...this.field("agent").querySelectorAll("option")].map(({ value }) => value);
    const sound =
      saved?.version === 1 &&
      typeof saved.record === "string" &&
      Array.isArray(saved.people) &&
      typeof saved.people[0] === "string" &&
      [saved.seed, saved.pause].every(Number.isInteger) &&
      agents.includes(saved.agent);
    if (sound) return this.attempt(() => this.#sit(saved));
    this.#showForm(true);
    this.#complain(UNREADABLE);
  }

  /** @param {Saved} saved */
  async #sit(saved) {
    this.#sitting?.leave();
    const sitting = new Sitting(saved, this, () => {
      this.#showForm(true);
      this.field("game").focus();
    });
    try {
      await sitting.load();
    } catch (error) {
      this.#showForm(true);
      throw error;
    }
    if (this.signal.aborted) return;
    this.#sitting = sitting;
    this.#showForm(false);
    fill(this.part("sitting"), ...sitting.elements);
    if (!this.section.hidden) setAddress("play");
    // Were “Working…” to go after the scroll, the top of the table would slip under the header.
    this.tell();
    sitting.begin();
  }

  /** @param {boolean} shown */
  #showForm(shown) {
    this.form.hidden = !shown;
    this.field("resume").hidden = !recall("game");
    if (!shown) return;
    this.#sitting?.leave();
    fill(this.part("sitting"));
  }

  /** @param {string} text */
  #complain(text) {
    this.tell(make("p", { class: "cd-fault" }, text));
  }
}
