import io
import json
import unicodedata
from dataclasses import replace

import docx
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from faisla.briefing import Brief, CitedCase, Line, Order, Section, make_brief
from faisla.errors import UsageError
from faisla.judgment import Case, ReadingWarning
from faisla.present.brief import cited, headline, to_markdown, to_text, write_briefs
from faisla.present.escape import for_terminal

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = st.lists(
    st.sampled_from(
        [*"\\`*_[]()<>&~|#!-+=.:1 \n\tx", "<b>", "&amp;", "---", "1. ", "](http://a)", "\x1b[2J"]
    ),
    min_size=1,
).map(lambda parts: "".join(parts) + "x")


def line(text, paragraph=None, page=None, opinion=1, author=None, **more):
    return Line(0, text, "FAC", paragraph, page, opinion, author, **more)


def order(kind, index=0, opinion=1, author=None, stance=None):
    return Order(index, f"It is {kind}.", "RPC", "9", 4, opinion, author, kind, stance=stance)


def brief_of(*lines, orders=(), outcome=None, title=None, section="Facts", opinions=1):
    return Brief(outcome, list(orders), [Section(section, list(lines))], "a.pdf", title, opinions)


def everywhere(text):
    """A brief with this text in each place that a document or a model can fill."""
    brief = brief_of(line(text, author=text), line(text), title=text, section=text, opinions=2)
    cases = [CitedCase(text, [text], "followed", None)]
    return replace(brief, case=Case(text), authorities=cases, warnings=[ReadingWarning(1, text)])


def written(name, *briefs, out=None):
    out = out or io.BytesIO()
    write_briefs(name, briefs, out)
    return out.getvalue().decode()


class Terminal(io.BytesIO):
    def isatty(self):
        return True


ALLOWED = order("allowed")
SAMPLE = brief_of(
    line("2. The mill closed.", "2"), orders=[ALLOWED], outcome=ALLOWED, title="Alpha v. Beta"
)


def test_text():
    assert written("text", SAMPLE) == (
        "Alpha v. Beta\n\nOutcome: allowed\n- ¶ 9. It is allowed.\n\n"
        "Facts\n- ¶ 2. The mill closed.\n"
    )


def test_markdown():
    assert written("markdown", SAMPLE) == (
        "# Alpha v. Beta\n\n## Outcome: allowed\n\n- **¶ 9.** It is allowed.\n\n"
        "## Facts\n\n- **¶ 2.** The mill closed.\n"
    )


FULL = replace(
    SAMPLE,
    case=Case("Delhi High Court"),
    warnings=[ReadingWarning(2, "page 2 has no text")],
    authorities=[CitedCase("Gamma v. Delta", ["(2029) 3 SCC 11"], "distinguished", line("", "7"))],
)
FULL_ROWS = [
    "Alpha v. Beta",
    "Delhi High Court",
    "Not all of the file could be read",
    "page 2 has no text",
    "Outcome: allowed",
    "¶ 9. It is allowed.",
    "Facts",
    "¶ 2. The mill closed.",
    "Authorities",
    "Distinguished, ¶ 7. Gamma v. Delta, (2029) 3 SCC 11",
]


def in_word(*briefs):
    write_briefs("docx", briefs, out := io.BytesIO())
    return docx.Document(out).paragraphs


@pytest.mark.parametrize("name", ["text", "markdown"])
def test_the_case_the_warnings_and_the_authorities_are_shown(name):
    rows = written(name, FULL).replace("**", "").splitlines()
    assert [row.lstrip("#- ") for row in rows if row] == FULL_ROWS


def test_word_has_the_same_rows_and_a_page_for_each_brief():
    assert [paragraph.text for paragraph in in_word(FULL)] == FULL_ROWS
    titles = [p for p in in_word(FULL, FULL) if p.style.name == "Heading 1"]
    assert [title.paragraph_format.page_break_before for title in titles] == [False, True]


def test_word_takes_any_character_and_stays_off_the_terminal():
    assert in_word(everywhere("<a>\x00\udcff\uffff"))[0].text == r"<a>\x00\udcff"
    with pytest.raises(UsageError, match="name a file"):
        written("docx", SAMPLE, out=Terminal())


def test_an_extract_says_why_it_has_no_outcome():
    assert "only an extract" in headline(replace(brief_of(), extract=True))


def test_json():
    fields = json.loads(written("json", SAMPLE))
    assert fields["orders"] == [fields["outcome"]]
    wanted = {"kind": "allowed", "text": "It is allowed.", "paragraph": "9", "opinion": 1}
    assert wanted.items() <= fields["outcome"].items()
    [section] = fields["sections"]
    assert (section["title"], section["sentences"][0]["text"]) == ("Facts", "2. The mill closed.")


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (line("5) It closed.", "5", 2), ("¶ 5.", "It closed.")),
        (line("14] It closed.", "14"), ("¶ 14.", "It closed.")),
        (line("[14] It closed.", "14"), ("¶ 14.", "It closed.")),
        (line("(14). It closed.", "14"), ("¶ 14.", "It closed.")),
        (line("04. It closed.", "4"), ("¶ 4.", "It closed.")),
        (line("It is so:", "5", continuation="No fine."), ("¶ 5.", "It is so: No fine.")),
        (line("No.", "5", rejects=True), ("The court’s answer, ¶ 5.", "No.")),
        (
            line("No.", "5", author="Eta, J.", stance="dissenting"),
            ("Eta, J. (dissenting), ¶ 5.", "No."),
        ),
        (line("42. It closed.", "5", quoted=True), ("quoted in ¶ 5.", "It closed.")),
        (line("5.It closed.", "5"), ("¶ 5.", "It closed.")),
        (line("5.2 tonnes were lost.", "5"), ("¶ 5.", "5.2 tonnes were lost.")),
        (line("It closed.", page=2), ("page 2.", "It closed.")),
        (line("It closed."), ("", "It closed.")),
        (line("It closed.", "5", quoted=True), ("quoted in ¶ 5.", "It closed.")),
    ],
)
def test_a_line_is_cited_by_its_paragraph_or_else_its_page(given, shown):
    assert cited(given, brief_of()) == shown


@pytest.mark.parametrize("name", ["text", "markdown"])
def test_a_line_of_a_separate_opinion_names_its_author(name):
    lines = line("Good.", "3", author="Zeta, J."), line("Bad.", "3", opinion=2)
    shown = written(name, brief_of(*lines, opinions=2)).replace("**", "")
    assert "- Zeta, J., ¶ 3. Good.\n- Opinion 2, ¶ 3. Bad.\n" in shown


@pytest.mark.parametrize(
    ("orders", "words"),
    [
        ([], "no order found"),
        ([ALLOWED, order("dismissed", 1)], "the orders differ"),
        ([ALLOWED, order("dismissed", 1, opinion=2)], "the opinions differ"),
        ([order("allowed", stance="dissenting")], "an order found only in a dissent"),
        ([order("allowed", stance="split")], "none; the bench is evenly divided"),
    ],
)
def test_the_headline_where_nothing_decides(orders, words):
    assert headline(brief_of(orders=orders)) == f"Outcome: {words}"


def test_the_courts_order_comes_first_and_a_dissent_shows_its_kind():
    court = order("dismissed", 1, 2, "The Court", "court")
    dissent = order("allowed", 0, 2, "Eta, J.", "dissenting")
    brief = brief_of(orders=[dissent, court], outcome=court, opinions=2)
    assert to_text(brief).splitlines()[2:5] == [
        "Outcome: dismissed",
        "- (dismissed) The Court, ¶ 9. It is dismissed.",
        "- (allowed) Eta, J. (dissenting), ¶ 9. It is allowed.",
    ]


def test_a_sentence_that_ends_two_matters_is_shown_once():
    shown = to_text(brief_of(orders=[ALLOWED, order("dismissed")]))
    assert (shown.count("It is"), shown.count("(allowed; dismissed)")) == (1, 1)


@given(MARKUP)
@example("1) x")
@example("    x")
def test_text_stays_text_in_markdown(text):
    tokens = MARKDOWN.parse(to_markdown(brief_of(line(text), title=text, section=text)))
    assert [token.tag for token in tokens if token.nesting == 1] == [
        "h1",
        "h2",
        "h2",
        "ul",
        "li",
        "p",
    ]
    title, _, section, sentence = (t.children for t in tokens if t.type == "inline")
    for parts in title, section, sentence:
        assert [(p.type, p.content) for p in parts] == [("text", for_terminal(text.strip()))]


@given(MARKUP)
def test_an_authors_name_stays_text_in_markdown(author):
    markdown = to_markdown(brief_of(line("It closed.", "2", author=author), opinions=2))
    parts = MARKDOWN.parse(markdown)[-4].children
    assert [part.type for part in parts if part.type != "text"] == ["strong_open", "strong_close"]


def test_markdown_makes_no_link_or_formula_of_bare_text():
    shown = to_markdown(brief_of(line("http://a.example www.a.example a@b.example $x$")))
    assert r"http\://a.example www\.a.example a\@b.example \$x\$" in shown


@pytest.mark.parametrize("name", ["text", "markdown", "json"])
def test_control_codes_do_not_reach_the_terminal(name):
    text = "a\x1b]0;b\x07\x9b2J\r\n\udcff"
    shown = written(name, everywhere(text))
    assert {c for c in shown if unicodedata.category(c) == "Cc"} == {"\n"}
    assert shown.count("\n") == written(name, everywhere("a")).count("\n")
    assert name != "json" or json.loads(shown)["title"] == text


def test_a_terminal_gets_colour_and_wrapping(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.delenv("NO_COLOR", raising=False)
    brief = brief_of(line("The mill closed. " * 10, "2"))
    assert "\x1b[36m¶ 2.\x1b[0m" in written("text", brief, out=Terminal())
    monkeypatch.setenv("NO_COLOR", "1")
    plain = written("text", brief, out=Terminal())
    assert "\x1b" not in plain
    assert max(map(len, plain.splitlines())) <= 40
    assert plain.split() == written("text", brief).split()


def test_several_briefs_name_their_files():
    assert written("text", SAMPLE, SAMPLE).count("Alpha v. Beta (a.pdf)\n") == 2
    assert json.loads(written("json", SAMPLE, SAMPLE)) == [SAMPLE.to_dict()] * 2


def test_opinions_of_unknown_stance_come_with_a_caution(labelled):
    judgment = labelled(
        ("The power to amend has no limit.", "RATIO"),
        ("No amendment may destroy the charter.", "RATIO", {"opinion": 2}),
        authors=("Zeta, J.", "Eta, J."),
    )
    text = to_text(make_brief(judgment))
    assert "Separate opinions (any may be a dissent)" in text
    assert "Held" not in text
