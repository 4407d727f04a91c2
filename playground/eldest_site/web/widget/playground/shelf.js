// The reader's own records and games, kept in this browser.
// Each has a key to itself, and a tab never writes over a text that it has not seen.

import { fingerprint } from "../memory.js";

/**
 * What is stored. A change to it needs a new `version`. `text` is the record, `changed` is in
 * milliseconds since 1970, and `name` is empty until something gives it one.
 * @typedef {{ version: 1, kind: "record" | "game" | "unreadable", name: string, text: string,
 *   changed: number, copy?: boolean, seating?: Seating }} Stored
 * @typedef {{ people: string[], agent: string, pause: number, seed: number }} Seating Of a game.
 * @typedef {Stored & { id: string }} Item
 * @typedef {"kept" | "copied" | "unkept"} Outcome
 */

const PREFIX = "eldest-hand:shelf:";
const ADOPTED = "eldest-hand:adopted:";

/**
 * What the browser would not store, with the text that it last did. It lasts until a reload.
 * @type {Map<string, { item: Item, stored: string }>}
 */
const unkept = new Map();

/**
 * Even to name `localStorage` throws, where it is blocked.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
const get = (key) => attempt((storage) => storage.getItem(key)) ?? "";

/** @type {(key: string, text: string) => boolean} */
const set = (key, text) => attempt((storage) => storage.setItem(key, text) ?? true) ?? false;

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {any} seating */
function isSeating(seating) {
  return (
    Array.isArray(seating?.people) &&
    typeof seating.people[0] === "string" &&
    typeof seating.agent === "string" &&
    [seating.seed, seating.pause].every(Number.isInteger)
  );
}

/**
 * @param {string} id
 * @returns {Item | undefined} One that is damaged, or from a later release, has what was stored as
 *   its text, and so can still be downloaded.
 */
function stored(id) {
  const text = get(PREFIX + id);
  if (!text) return;
  const item = parsed(text);
  const sound =
    item?.version === 1 &&
    [item.name, item.text].every((each) => typeof each === "string") &&
    Number.isFinite(item.changed) &&
    (item.kind === "record" || (item.kind === "game" && isSeating(item.seating)));
  return sound
    ? { ...item, id }
    : { id, version: 1, kind: "unreadable", name: "", text, changed: 0 };
}

function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export class Shelf {
  /** @param {(item: Item, outcome: Outcome) => void} tell Hears how each write went. */
  constructor(tell) {
    this.tell = tell;
  }

  /** @returns {Item[]} The latest first. */
  get items() {
    const keys = attempt((storage) => Object.keys(storage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ids, ...unkept.keys()])]
      .flatMap((id) => this.find(id) ?? [])
      .sort((one, other) => other.changed - one.changed);
  }

  /** @param {string} id */
  find(id) {
    return unkept.get(id)?.item ?? stored(id);
  }

  /** @param {Item["kind"]} kind */
  latest(kind) {
    return this.items.find((item) => item.kind === kind);
  }

  /** @param {Item} item */
  isKept({ id }) {
    return !unkept.has(id);
  }

  /**
   * @param {string} text
   * @param {string} [name]
   * @param {Seating} [seating] With this it is a game. A record that is here already is not doubled.
   * @returns {Item}
   */
  add(text, name = "", seating) {
    const kind = seating ? "game" : "record";
    const same = !seating && this.items.find((item) => item.kind === kind && item.text === text);
    if (same) return same;
    return this.#write({ id: newId(), version: 1, kind, name, text, changed: Date.now(), seating });
  }

  /**
   * Give an item a new text. If another tab has changed it meanwhile, both texts are kept.
   * @param {Item} item As this tab last had it.
   * @param {string} text
   * @returns {Item} Perhaps a copy, with a new id.
   */
  revise(item, text) {
    const revised = { ...(this.find(item.id) ?? item), text, changed: Date.now() };
    const there = stored(item.id)?.text;
    const expected = unkept.get(item.id)?.stored ?? item.text;
    if (there === undefined || there === expected || there === text) return this.#write(revised);
    unkept.delete(item.id);
    return this.#write({ ...item, id: newId(), text, changed: Date.now(), copy: true }, "copied");
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    const item = this.find(id);
    if (item) this.#replace({ ...item, name, copy: undefined });
  }

  /**
   * @param {string} id
   * @returns {() => void} Puts it back.
   */
  remove(id) {
    const item = this.find(id);
    unkept.delete(id);
    attempt((storage) => storage.removeItem(PREFIX + id));
    // There may now be room for what did not fit.
    for (const each of [...unkept.values()]) this.#replace(each.item);
    return () => {
      if (!item || this.find(id)) return;
      if (item.kind === "unreadable") set(PREFIX + id, item.text);
      else this.#write(item);
    };
  }

  /**
   * Copy in the game and the drafts of release 1.0, each once. They are also left where they were,
   * for that release is still served from the same origin.
   * @returns {boolean} Whether its game, if there is one, could be read.
   */
  adoptFirstRelease() {
    const [draft, game] = ["draft", "game"].map((key) => get(`eldest-hand:${key}`));
    const { version, text, earlier } = parsed(draft) ?? {};
    const now = Date.now();
    [text, earlier].forEach((each, age) => {
      if (version !== 1 || typeof each !== "string" || !each) return;
      this.#adopt(each, { version, kind: "record", name: "", text: each, changed: now - age });
    });
    const { record, people, agent, pause, seed, ...rest } = parsed(game) ?? {};
    const seating = { people, agent, pause, seed };
    if (rest.version !== 1 || typeof record !== "string" || !isSeating(seating)) return !game;
    this.#adopt(game, { version: 1, kind: "game", name: "", text: record, changed: now, seating });
    return true;
  }

  /**
   * @param {string} original
   * @param {Stored} item
   */
  #adopt(original, item) {
    const id = fingerprint(original);
    if (get(ADOPTED + id)) return;
    // The mark stops it from coming back once the reader has deleted it.
    if (this.isKept(this.find(id) ?? this.#write({ ...item, id }))) set(ADOPTED + id, "1");
  }

  /** @param {Item} item Its text is not new, but may be one that could not be stored. */
  #replace(item) {
    const [waiting, there] = [unkept.get(item.id), stored(item.id)];
    if (waiting && there && there.text !== waiting.stored) waiting.item = item;
    else this.#write(item);
  }

  /**
   * @param {Item} item
   * @param {Outcome} [outcome] If it is stored.
   */
  #write(item, outcome = "kept") {
    const { id, ...rest } = item;
    const kept = set(PREFIX + id, JSON.stringify(rest));
    if (kept) unkept.delete(id);
    else unkept.set(id, { item, stored: stored(id)?.text ?? "" });
    this.tell(item, kept ? outcome : "unkept");
    return item;
  }
}
