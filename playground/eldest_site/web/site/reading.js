// Brings the keyboard to where a link leads, lets it scroll a wide table, and prints a sheet.

import "./evidence.js";

/**
 * Instant navigation scrolls to an anchor, but leaves the focus where it was.
 * @param {string} hash
 */
function focusOn(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target?.matches("h1, h2, h3, h4, dt, .statement")) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Tables fit a phone, but may not once its text is enlarged. */
function reachWideTables() {
  for (const table of document.querySelectorAll(".md-typeset__scrollwrap")) {
    if (table.scrollWidth > table.clientWidth) table.setAttribute("tabindex", "0");
  }
}

// Material announces each page, whether loaded whole or by instant navigation.
Reflect.get(window, "document$").subscribe(() => {
  focusOn(location.hash);
  requestAnimationFrame(reachWideTables);
});
addEventListener("resize", reachWideTables);

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const link = target.closest("a");
  if (link?.pathname === location.pathname) focusOn(link.hash);
  if (target.matches("[data-prints]")) print();
});

// In the capture phase, because a toggle does not bubble.
document.addEventListener(
  "toggle",
  async ({ target }) => {
    if (!(target instanceof Element && target.matches("[open]:has([data-original])"))) return;
    (await import("../texts/originals.js")).showOriginals(target);
  },
  true,
);
