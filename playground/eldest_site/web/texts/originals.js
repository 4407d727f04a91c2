// Sets the witness's own words beside each statement in a rule's evidence. If they cannot be
// fetched, the statement's locator still leads to them.

/** @type {Map<string, Promise<Record<string, string>>>} */
const fetched = new Map();

const href = new URL("originals.css", import.meta.url).href;
const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
const styled = new Promise((settle) => Object.assign(sheet, { onload: settle, onerror: settle }));
// Not in the head, from which instant navigation drops whatever the next page lacks.
document.body.append(sheet);

/** @param {string} game */
function originalsOf(game) {
  const originals =
    fetched.get(game) ??
    fetch(new URL(`originals/${game}.json`, import.meta.url))
      .then((response) => response.json())
      .catch(() => {
        fetched.delete(game);
        return {};
      });
  fetched.set(game, originals);
  return originals;
}

/** @param {Element} evidence */
export async function showOriginals(evidence) {
  await styled;
  for (const link of evidence.querySelectorAll("[data-original]")) {
    const statement = link.getAttribute("data-original") ?? "";
    const html = (await originalsOf(statement.split(".")[1]))[statement];
    const said = link.closest(".said");
    if (!html || !said || said.querySelector("q")) continue;
    const ours = document.createElement("span");
    ours.append(...said.childNodes);
    // The build escaped the witness's characters, and added only its changes of type.
    const theirs = Object.assign(document.createElement("q"), { innerHTML: html });
    said.append(ours, theirs);
  }
}
