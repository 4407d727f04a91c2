// Keeps the keyboard at a table while its parts are drawn anew.

/** @param {Element} element */
function likeness(element) {
  const { card, choice } = /** @type {HTMLElement} */ (element).dataset;
  return card ?? choice ?? element.getAttribute("href") ?? element.ariaLabel ?? element.textContent;
}

/**
 * Note what has the focus, before a redrawing that may remove it.
 * @param {HTMLElement} host
 * @returns {(alike: boolean) => void} Call it afterwards. If the focus was lost, it goes to the
 *   element's successor where the table is `alike`, and otherwise to the host.
 */
export function holdFocus(host) {
  const held = document.activeElement;
  if (!held || !host.contains(held)) return () => {};
  const twins = () =>
    [...host.querySelectorAll(held.tagName)].filter((each) => likeness(each) === likeness(held));
  const at = twins().indexOf(held);
  return (alike) => {
    if (held.isConnected && document.activeElement === held) return;
    const twin = alike && twins()[at];
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    if (!host.contains(document.activeElement)) host.focus({ preventScroll: true });
  };
}
