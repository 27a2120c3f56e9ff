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
