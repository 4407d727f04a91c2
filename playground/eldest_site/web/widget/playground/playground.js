// The playground's three panels, and the addresses that open them.

import { followAddress, setAddress } from "../dom.js";
import { ComparePanel } from "./compare.js";
import { PlayPanel } from "./play.js";
import { RecordPanel } from "./record.js";

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal Aborted when the reader leaves the page.
 */
export function mount(host, signal) {
  const games = JSON.parse(host.dataset.games ?? "");
  const names = JSON.parse(host.dataset.names ?? "");
  const tabs = /** @type {HTMLElement[]} */ ([...host.querySelectorAll("[data-tab]")]);
  const section = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (host.querySelector(`[data-panel="${name}"]`));

  const record = new RecordPanel(section("record"));
  /** @type {Record<string, { open(fields: URLSearchParams): unknown }>} */
  const panels = {
    play: new PlayPanel(section("play"), games, names, signal),
    compare: new ComparePanel(section("compare"), games, () => record.text),
    record,
  };

  /** @param {URLSearchParams} fields */
  function open(fields) {
    const name = Object.keys(panels).find((each) => fields.has(each)) ?? "play";
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.tab === name);
    for (const each of Object.keys(panels)) section(each).hidden = each !== name;
    panels[name].open(fields);
  }

  for (const tab of tabs) {
    const name = tab.dataset.tab ?? "";
    const choose = () => {
      setAddress(name);
      open(new URLSearchParams(name));
    };
    tab.addEventListener("click", choose, { signal });
  }

  let opened = false;
  followAddress((fragment) => {
    const fields = new URLSearchParams(fragment);
    // A link to a heading further down the page leaves the panels as they are.
    if (!opened || Object.keys(panels).some((name) => fields.has(name))) open(fields);
    opened = true;
  }, signal);
}
