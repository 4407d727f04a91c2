// <release-changes>: choose two releases, or open their exports, and see which rules differ.

import { button, fill, make, ROOT } from "../widget/dom.js";
import { changes } from "./changes.js";

/** @param {URL} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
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
  return make("dd", {}, words.slice(0, start).join(""), own, words.slice(end).join(""));
}

class ReleaseChanges extends HTMLElement {
  /** @type {(() => Promise<import("./changes.js").Export>)[]} One for each option. */
  #exports = [];
  #earlier = make("select");
  #later = make("select");
  #choices = make(
    "p",
    {},
    make("label", {}, "From ", this.#earlier),
    make("label", {}, "to ", this.#later),
    button("Compare", () => this.#compare()),
  );
  #status = make("p", { role: "status" });
  #list = make("dl");

  async connectedCallback() {
    if (this.#exports.length) return;
    const file = make("input", { type: "file", accept: ".json" });
    file.addEventListener("change", () => {
      for (const each of file.files ?? []) {
        this.#offer(each.name, async () => JSON.parse(await each.text()), true);
        this.#compare();
      }
    });
    const own = make("p", {}, make("label", {}, "Open a saved corpus.json ", file));
    fill(this, this.#choices, own, this.#status, this.#list);

    const release = this.dataset.release ?? "";
    this.#offer(release, () => fetched(new URL("data/corpus.json", ROOT)));
    // A frozen release has the others beside it, and mike's list of them, newest first.
    if (!ROOT.pathname.endsWith(`/${release}/`)) return;
    const listed = await fetched(new URL("../versions.json", ROOT)).catch(() => []);
    let previous = "";
    for (const { version } of listed) {
      const address = new URL(`../${version}/data/corpus.json`, ROOT);
      if (version !== release) this.#offer(version, () => fetched(address), previous === release);
      previous = version;
    }
  }

  /**
   * @param {string} name
   * @param {() => Promise<import("./changes.js").Export>} read
   */
  #offer(name, read, chosen = false) {
    this.#exports.push(read);
    this.#choices.hidden = this.#exports.length < 2;
    this.#earlier.add(new Option(name, name, false, chosen));
    this.#later.add(new Option(name));
  }

  async #compare() {
    fill(this.#list);
    fill(this.#status, "Comparing…");
    try {
      const sides = [this.#earlier, this.#later].map((each) => this.#exports[each.selectedIndex]());
      const [old, fresh] = await Promise.all(sides);
      const found = [...changes(old, fresh)];
      const rows = found.flatMap(({ heading, before, after }) => [
        make("dt", {}, heading),
        before && marked(`Was: ${before}`, `Was: ${after}`, "del"),
        after ? marked(`Now: ${after}`, `Now: ${before}`, "ins") : !before && make("dd"),
      ]);
      fill(this.#list, ...rows);
      const count = `${found.length || "No"} difference${found.length === 1 ? "" : "s"}`;
      fill(this.#status, `${count} from ${old.release} to ${fresh.release}.`);
    } catch {
      const cure = "Check the connection, or open a corpus.json from a release’s data page.";
      fill(this.#status, `One of the two could not be read as an export. ${cure}`);
    }
  }
}

customElements.define("release-changes", ReleaseChanges);
