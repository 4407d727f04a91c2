"""Code that wraps."""

from bs4 import BeautifulSoup
from markdown import markdown

from eldest_site.pages.code_lines import wrappable

SOURCE = 'def low():\n    """One.\n\n    Two < three."""\n    if held:\n        return "--flag"\n'


def test_each_line_knows_its_indent_and_the_text_is_unchanged():
    fenced = f'```python linenums="7"\n{SOURCE}```'
    html = markdown(fenced, extensions=["pymdownx.highlight", "pymdownx.superfences"])
    listing = BeautifulSoup(wrappable(html), "html.parser")
    assert listing.text.strip() == SOURCE.strip()
    indents = [line["style"] for line in listing.select("code > .line")]
    assert indents == [f"--indent: {spaces}" for spaces in (0, 4, 0, 4, 4, 8)]


def test_a_flag_in_a_sentence_is_kept_whole():
    html = wrappable("<p>--no <code>play all-fours --seed -1</code></p>")
    assert html == '<p>--no <code>play all-fours <span class="flag">--seed</span> -1</code></p>'


def test_only_a_long_name_may_break():
    html = wrappable("<code>rules_engine.analysis corpus.json</code>")
    assert html == "<code>rules_engine.<wbr>analysis corpus.json</code>"
