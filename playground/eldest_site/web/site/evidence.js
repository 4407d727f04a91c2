// Keeps a rule's evidence open through Back and reload, so that the page is as it was left.

const PREFIX = "eldest-evidence:";

/** @type {Map<string, string>} For a browser that refuses storage, until the next reload. */
const remembered = new Map();

function panels() {
  return [...document.querySelectorAll("details")].filter((each) => each.matches(".evidence"));
}

function remember() {
  const key = PREFIX + location.pathname;
  const open = panels().flatMap((each) => (each.open ? [each.dataset.rule] : []));
  remembered.set(key, open.join(" "));
  try {
    sessionStorage.setItem(key, open.join(" "));
  } catch {
    // The map will do.
  }
}

function recall() {
  const key = PREFIX + location.pathname;
  try {
    return remembered.get(key) ?? sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @type {number | undefined} Where Back or Forward is going. */
let place;
// If the next page is slow, Material scrolls the old one, and stores how far that could go instead.
addEventListener("popstate", ({ state }) => {
  place = state?.y;
});

/** The witnesses' own words arrive after the page, and push the reader's place down. */
async function findPlaceAgain() {
  const waiting = panels().filter((each) => each.open && each.querySelector("[data-original]"));
  const [stored, { href }] = [history.state?.y, location];
  const y = stored === undefined ? stored : (place ?? stored);
  place = undefined;
  if (!waiting.length && y === stored) return;
  const moved = new AbortController();
  for (const kind of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    addEventListener(kind, () => moved.abort(), { signal: moved.signal, passive: true });
  }
  for (const each of waiting) await (await import("../texts/originals.js")).showOriginals(each);
  await new Promise(requestAnimationFrame);
  if (!moved.signal.aborted && location.href === href) {
    if (y === undefined) document.getElementById(location.hash.slice(1))?.scrollIntoView();
    else scrollTo(0, y);
  }
  moved.abort();
}

// Material announces a page before it scrolls, so the old place is found at its old height.
Reflect.get(window, "document$").subscribe(() => {
  const open = recall().split(" ");
  for (const each of panels()) {
    if (each.dataset.rule && open.includes(each.dataset.rule)) each.open = true;
    each.addEventListener("toggle", remember);
  }
  findPlaceAgain();
});
