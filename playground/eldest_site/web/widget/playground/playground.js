// The playground's panels, and the addresses that open them.

import { followAddress, setAddress } from "../dom.js";
import { ComparePanel } from "./compare.js";
import { PlayPanel } from "./play.js";
import { RecordPanel } from "./record.js";
import { Shelf } from "./shelf.js";
import { Notice, ShelfPanel } from "./shelf-panel.js";

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal Aborted when the reader leaves the page.
 */
export function mount(host, signal) {
  const { pathname } = location;
  const [games, names, witnesses] = ["games", "names", "witnesses"].map((name) =>
    JSON.parse(host.dataset[name] ?? ""),
  );
  const tabs = /** @type {HTMLElement[]} */ ([...host.querySelectorAll("[data-tab]")]);
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (host.querySelector(selector));
  const section = (/** @type {string} */ name) => find(`[data-panel="${name}"]`);

  // Until now a press would have done nothing, or sent the form to the server.
  for (const each of host.querySelectorAll("button")) each.disabled = false;

  const notice = new Notice(find(".cd-notice"), games);
  const shelf = new Shelf((item, outcome) => notice.tell(item, outcome));
  const readable = shelf.adoptFirstRelease();
  const setting = { games, names, witnesses, shelf, pathname, signal };
  const record = new RecordPanel(section("record"), setting);
  /** @type {Record<string, { address: string, open(fields: URLSearchParams): unknown }>} */
  const panels = {
    play: new PlayPanel(section("play"), setting, !readable),
    compare: new ComparePanel(section("compare"), setting, () => record.text),
    record,
    shelf: new ShelfPanel(section("shelf"), setting),
  };

  /** @param {string} fragment */
  function open(fragment) {
    const fields = new URLSearchParams(fragment);
    const name = Object.keys(panels).find((each) => fields.has(each)) ?? "play";
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.tab === name);
    for (const each of Object.keys(panels)) section(each).hidden = each !== name;
    // A panel's bare name means the panel as it was left.
    if (fragment === name) setAddress(pathname, panels[name].address);
    else if (fields.has(name)) panels[name].address = fragment;
    panels[name].open(fields);
  }

  for (const tab of tabs) {
    tab.addEventListener("click", () => open(tab.dataset.tab ?? ""), { signal });
  }

  let opened = false;
  followAddress((fragment) => {
    const fields = new URLSearchParams(fragment);
    // A link to a heading further down the page leaves the panels as they are.
    if (!opened || Object.keys(panels).some((name) => fields.has(name))) open(fragment);
    opened = true;
  }, signal);
}
