from email.message import EmailMessage
from email.policy import SMTP

import pytest

from faisla.citing import cite
from faisla.reading import read_document

FRAGMENT = """<h2 class="doc_title">Alpha vs Beta on 2 May, 2031</h2>
<pre id="pre_1">IN THE HIGH COURT
   ORDER</pre><p data-structure="Facts">1. It arises under <a href="/doc/1/">Section
4</a> of the Act &amp; was
<span class="hidden_text">LPA 2/2031      Page 1 of 2</span>
 filed by the ld.
</p><p>counsel in time.</p><blockquote>2. The notice is void.</blockquote><p>2. We agree.</p>"""
SENTENCES = [
    "Alpha vs Beta on 2 May, 2031 IN THE HIGH COURT ORDER",
    "1. It arises under Section 4 of the Act & was filed by the ld. counsel in time.",
    "2. The notice is void.",
    "2. We agree.",
]


@pytest.fixture
def html(seen):
    return lambda markup, name="a.HTML": seen(read_document(markup.encode(), name))


@pytest.mark.parametrize("name", ["a.HTML", "a.htm", "-"])
def test_an_indian_kanoon_fragment(name, html):
    result = html(FRAGMENT, name)
    assert result.texts == SENTENCES
    assert result.paragraphs == [None, "1", "1", "2"]
    assert result.removed == [("footer", "LPA 2/2031 Page 1 of 2")]
    assert cite(result.judgment).title == "Alpha v. Beta"


def test_a_whole_page_loses_its_menus_and_scripts(html):
    result = html(
        "<!DOCTYPE html><title>Alpha</title><script>var a = 1;</script><div>Search Login</div>"
        f'<div class="judgments"><div class="ad_doc">Try us</div>{FRAGMENT}</div><p>About us</p>'
    )
    assert result.texts == SENTENCES
    assert [words for kind, words in result.removed if kind == "site menu"] == [
        "Search Login Try us",
        "About us",
    ]
    assert "var a" not in result.judgment.text


def test_lists_are_numbered_as_a_browser_shows_them(html):
    result = html(
        '<ol start="4"><li>He sued.<sup>1</sup><ol type="i"><li>He lost.</ol><li>He appeals.</ol>'
    )
    assert result.texts == ["4. He sued.", "i. He lost.", "5. He appeals."]


def test_deep_nesting(html):
    assert html("<span>" * 5000 + "It is void.").texts == ["It is void."]


@pytest.mark.parametrize(
    ("marker", "note", "around"),
    [
        ("<sup>{0}</sup>", "<p><sup>{0}</sup> {1}</p>", "{}"),
        (
            '<a href="#_ftn{0}" name="_ftnref{0}"><span>[{0}]</span></a>',
            '<div id="ftn{0}"><p><a href="#_ftnref{0}" name="_ftn{0}">[{0}]</a> {1}</p></div>',
            "<div><hr>{}</div>",
        ),
        (
            '<a href="#sdfootnote{0}sym"><sup>{0}</sup></a>',
            '<p><a name="sdfootnote{0}sym" href="#sdfootnote{0}anc">{0}</a>{1}</p>',
            "{}",
        ),
        (
            '<sup><a href="#fn{0}">{0}</a></sup>',
            '<li id="fn{0}"><p>{1}<a href="#fnref{0}">↩︎</a></p></li>',
            '<section class="footnotes"><ol>{}</ol></section>',
        ),
    ],
    ids=["plain", "Word", "LibreOffice", "Pandoc"],
)
def test_footnotes_are_tied_to_their_sentences(marker, note, around, html):
    notes = around.format(note.format(1, "AIR 2031 SC 2") + note.format(2, "Ibid."))
    result = html(f"<p>He sued{marker.format(1)} there. He lost.{marker.format(2)}</p>{notes}")
    assert result.texts == ["He sued there.", "He lost."]
    assert [(n.number, n.text, n.sentence) for n in result.judgment.footnotes] == [
        ("1", "AIR 2031 SC 2", 0),
        ("2", "Ibid.", 1),
    ]


def test_layout_and_hidden_words(html, prose):
    result = html(
        f'<p>And {prose(1, 3)} <span style="display:none">never </span>left.</p>'
        '<p style="margin-left:.5in;font-style:italic">It is void.</p>'
        "<blockquote><p><i>It is late.</i></p></blockquote>"
    )
    assert "never" not in result.judgment.text
    assert [(s.indent, s.italic, s.blockquote) for s in result.judgment.sentences] == [
        (None, False, False),
        (36, True, False),
        (None, True, True),
    ]


@pytest.mark.parametrize("name", ["a.mhtml", "-"])
@pytest.mark.parametrize("transfer", ["quoted-printable", "base64"])
def test_a_page_saved_as_one_file(name, transfer, html):
    message = EmailMessage(policy=SMTP)
    message["From"] = "<Saved by Blink>"
    message.add_related(FRAGMENT + "<p>3. Pay ₹5.</p>", subtype="html", cte=transfer)
    message.add_related("p { color: red }", subtype="css")
    assert html(message.as_string(), name).texts == [*SENTENCES, "3. Pay ₹5."]
