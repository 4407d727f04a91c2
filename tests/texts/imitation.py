"""A chapter in the manner of an old rule book, written for these tests, in each of the formats."""

from hashlib import sha256

from rules_engine.texts import cache
from rules_engine.texts.catalogue import Transcription, catalogue

HEADING = "OF TIPSY-PARSON."
FIRST = (
    "Tipsy-Parson is much followed by the Ferrymen of the Marsh, who will sit at it till the "
    "Candle fail them. Two only play. He that cuts the meanest Card must deal, and gives seven "
    "apiece, turning the next for Trump."
)
SECOND = (
    "The Queen of Hearts is called the Parson, and whosoever is left with her at the last Trick "
    "forfeits a Groat & a Pint <no less> to the Company [E]. Let no Man grumble at it, for the "
    "Vicar himself hath paid as much upon a wet Evening."
)
THIRD = (
    "Some reckon the Game at nine and twenty, but the better sort of Bargemen will have it forty."
)
CHAPTER = "\n\n".join([HEADING, FIRST, SECOND, THIRD])

TEI = """<?xml version="1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><p>Keyed for a test.</p></teiHeader>
<text><body><div><pb n="7"/>
  <head>OF TIPSY-PARSON.</head>
  <p><hi>Tipsy-Parson</hi> is much followed by the Ferry<g ref="char:EOLhyphen"/>men of the Marsh,
who will sit at it till the Candle fail them. Two only play. He that cuts the meanest Card must
deal, and gives seven a<g ref="char:EOLhyphen"/>
<pb n="8"/>
piece, turning the next for Trump.</p>
  <p>The Queen of Hearts is called the Parson, and whosoever is left with her at the last Trick
forfeits a Groat &amp; a Pint &lt;no less&gt; to the Company [E]. Let no Man grumble at it, for the
Vicar himself hath paid as much upon a wet Evening.</p>
  <pb n="9"/>
<p>Some reckon the Game at nine and twenty, but the better sort of Bargemen will have it forty.</p>
</div></body></text></TEI>
"""

HTML = """<html><head><title>A test</title><style>p { margin: 0 }</style></head><body>
<pre>A header.

*** START OF THIS PROJECT GUTENBERG EBOOK A TEST ***

Produced by nobody</pre>
<h2><span class="pagenum"><a id="Page_7">[7]</a></span>OF TIPSY-PARSON.</h2>
<p><i>Tipsy-Parson</i> is much followed by the Ferrymen of the Marsh,
who will sit at it till the Candle fail them.&nbsp; Two only play. He that cuts the meanest Card
must deal, and gives seven a<span class="pagenum"><a name="page8"></a>{8}</span>piece, turning
the next for Trump.
<p>The Queen of Hearts is called the Parson, and whosoever is left with her at the last Trick
forfeits a Groat &amp; a Pint &lt;no less&gt; to the Company [E]. Let no Man grumble at it, for the
Vicar himself hath paid as much upon a wet Evening.<br><br>
<a name="Page_9"></a>Some reckon the Game at nine and twenty, but the better sort of Bargemen will
have it forty.</p>
<pre>*** END OF THIS PROJECT GUTENBERG EBOOK A TEST ***

A licence.</pre></body></html>
"""

PLAIN = CHAPTER.replace(", ", ",\n").replace("\n", "\r\n")

# It stands in for Cotton, so that the corpus's own statements can be anchored in it.
WITNESS = "cotton-1674"
WORKSHEET = f"""
[all-fours {WITNESS} 7-9]
4: two only play
5: He that cuts ... must deal
6: must deal ... for Trump
5: @9 Some reckon ... forty
3: The Queen of ... the Company
"""


def pinned(name, file, content, **more):
    digest = sha256(content).hexdigest()
    return Transcription(
        name, "A test", "nobody", "a/b_1", "c0", file, digest, len(content), **more
    )


def shelve(monkeypatch, name, file, content, **more):
    """Pin this content as a witness's text, and put it in the cache."""
    monkeypatch.setitem(catalogue(), name, pinned(name, file, content, **more))
    cache.keep(catalogue()[name], content)
