// Brings the annotator to the engine, and asks it about a passage.

import { start } from "../engine/client.js";
import { ROOT } from "../widget/dom.js";
import { ask, fetchText } from "../widget/engine.js";

/** @import { Margin, Passage, Reading } from "./types.js" */

/** @type {Promise<{ code: string, index: object, margin: Margin }> | undefined} */
let equipment;

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(/;base64,(.*)/s.exec(String(reader.result))?.[1] ?? "");
    reader.onerror = () => reject(new Error("The file could not be read."));
    reader.readAsDataURL(blob);
  });
}

async function fetchCode() {
  const response = await fetch(new URL("reading-room/annotator.zip", ROOT)).catch(() => null);
  if (!response?.ok) throw new Error("The annotator could not be loaded. Check the connection.");
  return inBase64(await response.blob());
}

/** Start the engine and fetch the annotator, unless that is done. After a failure, it retries. */
export async function prepare() {
  equipment ??= Promise.all([fetchCode(), fetchText("reading-room/index.json")]).then(
    ([code, data]) => ({ code, ...JSON.parse(data) }),
    (error) => {
      equipment = undefined;
      throw error;
    },
  );
  const [{ code, index, margin }] = await Promise.all([equipment, start()]);
  // The engine may have been started again since it was last equipped.
  if (!(await ask("annotate", {}))) await ask("equip", { code, index });
  return margin;
}

/**
 * @param {Passage} passage
 * @returns {Promise<Reading>}
 */
export async function annotate(passage) {
  const margin = await prepare();
  const params = "file" in passage ? { file: passage.file } : passage;
  return { ...(await ask("annotate", params)), margin };
}
