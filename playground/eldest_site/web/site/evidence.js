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

// Material announces a page before it scrolls, so the old place is found at its old height.
Reflect.get(window, "document$").subscribe(() => {
  const open = recall().split(" ");
  for (const each of panels()) {
    if (each.dataset.rule && open.includes(each.dataset.rule)) each.open = true;
    each.addEventListener("toggle", remember);
  }
});
