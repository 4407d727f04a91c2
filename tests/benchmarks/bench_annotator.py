"""The annotator's time against length: python -m tests.benchmarks.bench_annotator [SITE]

It needs Foster in the cache. Given a built site, it also times the reading room in Chromium.
"""

import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from rules_engine.annotation.opening import MOST_BYTES, pasted
from rules_engine.annotation.rows import rows
from rules_engine.corpus.annotating import annotator
from rules_engine.texts import cache
from rules_engine.texts.catalogue import catalogue
from tests import chromium
from tests.hosting import hosted

FOSTER = "foster-1914"
ROUNDS = 5

# From asking until the frame that shows the answer has been painted.
TIMED = """(start) => new Promise((resolve) => {
    const room = document.querySelector("reading-room");
    const began = performance.now();
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    }).observe(room.querySelector("section"), { childList: true });
    if (start) room.querySelector("form").requestSubmit();
})"""


def cpu_seconds(characters):
    began = time.process_time()
    rows(pasted(characters), annotator().annotate(characters))
    return time.process_time() - began


def growth(chapter):
    kinds = {
        "the chapter, over and over": chapter,
        "one anchored paragraph": chapter[:600],
        "nothing but marks": "Guimbarde Q king, queen of hearts ♥Q trump cards ",
        "one word": "trump",
        "line ends": "-\n",
    }
    for kind, unit in kinds.items():
        long = (unit * (MOST_BYTES // len(unit)))[:MOST_BYTES]
        tenth, whole = cpu_seconds(long[: len(long) // 10]), cpu_seconds(long)
        print(f"{kind}: ten times the length takes {whole / tenth:.1f} times ({whole:.1f} s)")


def in_browser(site, chapter):
    with hosted(site) as host, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page, system = browser.new_page(), browser.new_browser_cdp_session()

        def renderers_cpu():
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return sum(each["cpuTime"] for each in processes if each["type"] == "renderer")

        def timed(file=None):
            began = renderers_cpu()
            page.evaluate(f"(start) => {{ window.timed = ({TIMED})(start); }}", not file)
            if file:
                page.locator("[type=file]").set_input_files(file)
            return page.evaluate("window.timed") / 1000, renderers_cpu() - began

        page.goto(f"{host.url}reading-room/")
        page.get_by_label("Your passage", exact=True).fill(chapter)
        timed()  # Starts the engine.
        wall, cpu = map(median, zip(*(timed() for _ in range(ROUNDS)), strict=True))
        print(f"The chapter, of {len(chapter):,} characters: {wall:.2f} s, {cpu:.2f} s of CPU")
        wall, cpu = timed(cache.folder() / catalogue()[FOSTER].file)
        print(f"Foster's whole file: {wall:.1f} s, {cpu:.1f} s of CPU")


if __name__ == "__main__":
    foster = cache.required(FOSTER)
    all_fours = foster.characters[foster.extent("324")[0] : foster.extent("348")[1]]
    cpu_seconds(all_fours)
    growth(all_fours)
    if sys.argv[1:]:
        in_browser(Path(sys.argv[1]), all_fours)
