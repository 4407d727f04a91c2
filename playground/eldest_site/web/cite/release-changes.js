// <release-changes>: choose two releases, or open their exports, and see what differs.
// The engine compares them, with the code that `eldest changes` uses.

import { button, fill, make, ROOT } from "../widget/dom.js";
import { besideReleases, RELEASE, RELEASES } from "./releases.js";

/**
 * @typedef {{ name: string, read: () => Promise<string>, root?: URL }} Export
 * @typedef {[name: string, before: string, after: string]} Part
 * @typedef {{ kind: string, title: string, addresses: string[], editions: string[], parts: Part[] }} Change
 */

/**
 * @param {string} name
 * @param {URL} root
 * @returns {Export}
 */
function published(name, root) {
  const read = async () => {
    const response = await fetch(new URL("data/corpus.json", root)).catch(() => null);
    if (response?.ok) return response.text();
    throw new Error(
      `the data of release ${name} did not load: check the connection, and try again`,
    );
  };
  return { name, read, root };
}

/**
 * The words, with the stretch in which they part from the other wording inside the tag.
 * @param {string} text
 * @param {string} other
 * @param {"del" | "ins"} tag
 */
function marked(text, other, tag) {
  const [words, others] = [text, other].map((each) => each.split(/( )/));
  let [start, end] = [0, words.length];
  while (start < end && words[start] === others[start]) start++;
  const shift = others.length - words.length;
  while (end > start && end + shift > start && words[end - 1] === others[end - 1 + shift]) end--;
  const own = end > start && make(tag, {}, words.slice(start, end).join(""));
  return [words.slice(0, start).join(""), own, words.slice(end).join("")];
}

/** @param {Part} part */
function compared([name, before, after]) {
  const label = make("b", {}, `${name[0].toUpperCase()}${name.slice(1)}`);
  if (!before || !after) {
    return make("dd", {}, label, ": ", make(after ? "ins" : "del", {}, after || before));
  }
  const was = make("p", {}, label, " was: ", ...marked(before, after, "del"));
  return make("dd", {}, was, make("p", {}, "Now: ", ...marked(after, before, "ins")));
}

/**
 * @param {Change} change
 * @param {URL | undefined} root Of a release that has the thing, unless that is only a saved file.
 */
function rows({ kind, title, addresses, editions, parts }, root) {
  const name = root ? make("a", { href: root + addresses[0] }, title) : title;
  return [
    make("dt", {}, name, ` (${kind})`),
    editions.length > 0 && make("dd", { class: "aside" }, `In ${editions.join("; ")}`),
    ...(parts.length ? parts.map(compared) : [make("dd")]),
  ];
}

class ReleaseChanges extends HTMLElement {
  /** @type {Export[]} One for each option. */
  #exports = [];
  #earlier = make("select");
  #later = make("select");
  #choices = make(
    "p",
    { hidden: true },
    make("label", {}, "From ", this.#earlier),
    make("label", {}, "to ", this.#later),
    button("Compare", () => this.#compare()),
  );
  #status = make("p", { role: "status" });
  #list = make("dl");
  /** How many comparisons have been asked for. Only the last is shown. */
  #asked = 0;

  async connectedCallback() {
    if (this.contains(this.#list)) return;
    const file = make("input", { type: "file", accept: ".json" });
    file.addEventListener("change", () => {
      for (const each of file.files ?? []) {
        this.#earlier.selectedIndex = this.#offer({ name: each.name, read: () => each.text() });
        this.#later.selectedIndex = this.#exports.findIndex(({ name }) => name === RELEASE);
        this.#compare();
      }
    });
    const own = make("p", {}, make("label", {}, "Open a saved corpus.json ", file));
    fill(this, this.#choices, this.#status, this.#list);

    /** @type {{ version: string }[]} The newest first. */
    const listed = (await besideReleases("versions.json")) ?? [];
    const numbers = [...new Set([...listed.map(({ version }) => version), RELEASE])];
    for (const number of numbers) {
      this.#offer(published(number, RELEASES ? new URL(`${number}/`, RELEASES) : ROOT));
    }
    // From this release to the newest or, if it is the newest, from the one before.
    this.#earlier.selectedIndex = Math.max(numbers.indexOf(RELEASE), 1);
    this.#choices.after(own);
    if (numbers.length === 1) fill(this.#status, "No other release is published here.");
  }

  /**
   * @param {Export} offered
   * @returns {number} Its place in the lists.
   */
  #offer(offered) {
    for (const list of [this.#earlier, this.#later]) list.add(new Option(offered.name));
    this.#choices.hidden = this.#exports.push(offered) < 2;
    return this.#exports.length - 1;
  }

  async #compare() {
    const asked = ++this.#asked;
    const sides = [this.#earlier, this.#later].map((each) => this.#exports[each.selectedIndex]);
    fill(this.#list);
    if (sides[0] === sides[1]) {
      fill(this.#status, "Choose two different releases.");
      return;
    }
    fill(this.#status, "Comparing…");
    try {
      const { ask } = await import("../widget/engine.js");
      const [old, fresh] = await Promise.all(sides.map((each) => each.read()));
      const names = sides.map((each) => each.name);
      /** @type {{ summary: string, changes: Change[] }} */
      const { summary, changes } = await ask("changes", { old, new: fresh, names });
      if (asked !== this.#asked) return;
      const root = (/** @type {Change} */ { kind }) => sides[kind === "removed" ? 0 : 1].root;
      fill(this.#list, ...changes.flatMap((change) => rows(change, root(change))));
      fill(this.#status, summary);
    } catch (error) {
      const reason = error instanceof Error ? error.message.replace(/\.$/, "") : error;
      if (asked === this.#asked) fill(this.#status, `Not compared: ${reason}.`);
    }
  }
}

customElements.define("release-changes", ReleaseChanges);
