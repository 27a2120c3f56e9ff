"""What the page holds. How it behaves is tested in a browser, in tests/web/browser."""

import base64
import hashlib
import io
import re
import shutil
from dataclasses import replace
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

import faisla
from faisla.judgment import (
    Authority,
    Case,
    Judgment,
    Mention,
    Opinion,
    ReadingWarning,
    Removed,
    Sentence,
)
from faisla.judgment.omissions import omissions
from faisla.present.colours import palette
from faisla.present.html import write_html
from faisla.present.html.layout import lay_out
from faisla.present.html.templating import render
from faisla.roles import AILA_ROLES, BUILD_ROLES
from faisla.saved.records import completed

ROWS = [
    ("1. The appellant kept a depot.", "FAC", 0.9, "1"),
    ("The trial court convicted him.", "RLC", 0.49, "1"),
    ("Wheat was found missing.", "FAC", 0.5, "1"),
    ("He has been in prison since.", "FAC", 0.9, "1"),
    ("2. The appeal is allowed.", "RPC", 0.9, "2"),
]


def invented(rows=ROWS, **fields):
    judgment = Judgment.from_sentences([row[0] for row in rows], "clients/alpha/appeal.txt")
    for sentence, (_, role, confidence, paragraph) in zip(judgment.sentences, rows, strict=True):
        sentence.role, sentence.confidence, sentence.paragraph = role, confidence, paragraph
        sentence.block = int(paragraph)
    return replace(judgment, **fields)


def page(*judgments):
    write_html(judgments, out := io.BytesIO())
    return LexborHTMLParser(out.getvalue().decode())


def texts(tree, selector, deep=True):
    return [" ".join(node.text(deep=deep).split()) for node in tree.css(selector)]


def test_sentences_stand_in_paragraphs_and_a_role_is_named_where_it_changes():
    tree = page(invented())
    assert texts(tree, ".s", deep=False) == [row[0] for row in ROWS]
    assert [p.attributes["data-place"] for p in tree.css(".text p")] == ["¶ 1", "¶ 2"]
    assert texts(tree, ".s b") == ["Facts", BUILD_ROLES["RLC"], "Facts", BUILD_ROLES["RPC"]]
    assert [node.id for node in tree.css(".s.doubtful")] == ["s1"]


def test_the_brief_links_each_line_to_its_sentence():
    tree = page(invented())
    assert texts(tree, ".outcome h2") == ["Outcome: allowed"]
    lines = tree.css(".brief li")
    assert len(lines) > 1
    for line in lines:
        sentence = tree.css_first(line.css_first("a").attributes["href"])
        assert sentence.text(deep=False).endswith(line.text(deep=False).strip())


def test_an_extract_shows_its_gaps_and_no_brief():
    tree = page(invented().only({"FAC"}))
    assert texts(tree, ".text p > span", deep=False) == [ROWS[0][0], "[…]", ROWS[2][0], ROWS[3][0]]
    assert not tree.css(".brief")
    assert "an extract of 3 sentences" in texts(tree, "header")[0]
    assert not page(invented().only({"STA"})).css(".s, .brief")


def test_furniture_is_no_omission():
    whole = invented()
    footer = whole.sentences[1]
    rest = whole.only({"FAC", "RPC"})
    assert omissions(rest) == {1}
    assert omissions(replace(rest, removed=[Removed(footer.start, footer.end, "footer")])) == set()


def test_opinions_and_a_headnote_are_headed():
    judgment = invented(opinions=[Opinion("Zeta, J."), Opinion()])
    judgment.sentences[0].headnote, judgment.sentences[-1].opinion = True, 2
    headnote, *opinions = texts(page(judgment), ".text h2")
    assert headnote.startswith("Headnote")
    assert opinions == ["Opinion of Zeta, J.", "Opinion 2"]


def test_a_stance_stands_beside_the_name_and_the_cause_title_is_no_judges():
    opinions = [Opinion("Zeta, J.", "majority"), Opinion("Eta, J.", "dissenting")]
    judgment = invented(opinions=[*opinions, Opinion(None, "court")])
    judgment.sentences[0].caption = True
    judgment.sentences[3].opinion, judgment.sentences[4].opinion = 2, 3
    tree = page(judgment)
    bylines = ["Zeta, J. (majority)", "Eta, J. (dissenting)", "The Court"]
    assert texts(tree, "option")[1:] == ["Title", *bylines]
    assert [part.attributes.get("data-byline") for part in tree.css(".part")] == [None, *bylines]


def test_a_dissenters_order_is_named_before_it_is_read():
    rows = [*ROWS, ("3. I would dismiss the appeal.", "RPC", 0.9, "3")]
    opinions = [Opinion("Zeta, J.", "majority"), Opinion("Eta, J.", "dissenting")]
    judgment = invented(rows, opinions=opinions)
    judgment.sentences[-1].opinion = 2
    courts, dissent = texts(page(judgment), ".outcome li")
    assert courts.startswith("The appeal is allowed.")
    assert dissent.endswith("Eta, J. (dissenting), ¶ 3 I would dismiss the appeal.")


def test_the_page_opens_with_the_cases_line_and_the_warnings():
    warning = ReadingWarning(2, "page 2 is <b>blank")
    tree = page(invented(case=Case("Delhi High Court", "2031-03-04"), warnings=[warning]))
    assert texts(tree, ".case, .warnings li") == [
        "Delhi High Court · 4 March 2031",
        warning.message,
    ]


def test_the_script_may_run_though_its_files_were_checked_out_with_crlf(tmp_path, monkeypatch):
    folder = tmp_path / "with_crlf" / "templates"
    shutil.copytree(files("faisla.present.html") / "templates", folder)
    for path in folder.rglob("*.*"):
        path.write_text(path.read_text("utf-8"), "utf-8", newline="\r\n")
    monkeypatch.syspath_prepend(tmp_path)
    html = render("view.html", "with_crlf", **lay_out([invented()])).decode()
    script = LexborHTMLParser(html).css_first("script").text()  # A parser turns CRLF into LF.
    assert base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() in html


def test_a_cause_title_keeps_its_lines():
    title = "IN THE HIGH COURT\nAlpha  ... Appellant\n\nVersus"
    shown = page(invented([(title, "PREAMBLE", 1, "1")])).css_first(".s").text(deep=False)
    assert shown == "IN THE HIGH COURT\nAlpha ... Appellant\nVersus"


def test_an_unlabelled_judgment_is_plain_text():
    tree = page(invented().unlabelled())
    assert len(tree.css(".s")) == len(ROWS)
    assert not tree.css(".brief, .s b, .legend label")


def test_several_judgments_share_no_id():
    tree = page(invented(), invented())
    ids = [node.id for node in tree.css("[id]")]
    assert len(ids) == len(set(ids))
    assert {a.attributes["href"][1:] for a in tree.css("a")} <= set(ids)


def test_the_page_names_none_of_the_users_folders():
    html = page(invented(model="clients/alpha/tuned")).html
    assert "appeal.txt" in html and "tuned" in html and "clients" not in html


def test_a_file_name_that_is_not_unicode_is_shown():
    assert texts(page(invented(source="caf\udce9.txt")), "h1") == ["caf?.txt"]


MARKUP = ["<i>", "</title>", "</style>", "<script>", "<!--", '"', "'", "&amp;", "{{ 7 }}", "x"]


@given(st.lists(st.sampled_from(MARKUP), min_size=1, max_size=6).map("".join))
def test_a_documents_words_stay_text(words):
    def shown(words):
        judgment = invented(
            [(f"The depot {words} was shut.", words, 0.9, "1")], title=words, model="m", source="a"
        )
        judgment.sentences[0].paragraph = words
        judgment.opinions = [Opinion(words), Opinion()]
        judgment.case, judgment.warnings = Case(words, words), [ReadingWarning(1, words)]
        judgment.authorities = [Authority(words, [words], sentence=0)]
        return page(judgment)

    def shape(tree):
        return [(node.tag, list(node.attributes)) for node in tree.css("*")]

    tree = shown(words)
    assert shape(tree) == shape(shown("x"))
    assert texts(tree, "title, h1, .s b") == [words] * 3
    assert texts(tree, ".s", deep=False) == [f"The depot {words} was shut."]


def test_every_role_of_a_page_has_its_own_colour():
    for roles in BUILD_ROLES, AILA_ROLES, ["FAC", "RPC", "Costs", "Obiter", "Dissent"]:
        assert len(set(palette(roles).values())) == len(roles)
    assert list(palette(reversed(AILA_ROLES))) == list(AILA_ROLES)


def annotated(body, notes):
    """A judgment whose text has a mark wherever `body` has ^ and a number, and `notes` below."""
    text, removed, sentences = "", [], []
    for line in body:
        start = len(text)
        for index, piece in enumerate(re.split(r"\^(\d+)", line)):
            if index % 2:
                removed.append(Removed(len(text), len(text) + len(piece), "footnote marker"))
            text += piece
        clean = re.sub(r"\^\d+|-\n", "", line)
        end = len(text) - len(re.search(r"(?:\^(\d+))?$", line)[1] or "")
        sentences.append(Sentence(clean, start, end, "RPC" if sentences else "FAC", 0.9))
        text += " "
    removed.append(Removed(len(text), len(text) + len(notes), "footnote"))
    return completed(Judgment(text + notes, sentences, removed=removed))


CITING = ["The ware-\nhouse rule in Gamma^1, like Delta^2, applies.", "It is so ordered.^3"]


@pytest.mark.parametrize(
    ("printed", "notes"),
    [
        ("1 Alpha\r\n2\r\nBeta\r\n3Zeta", ["1 Alpha", "2 Beta", "3 Zeta"]),
        ("1 Alpha 2 Beta (2000) 3 Zeta", ["1 Alpha", "2 Beta (2000)", "3 Zeta"]),
        ("1 See Rule 2 too\n2 Beta", ["1 See Rule 2 too", "2 Beta"]),
        ("1 Alpha, (2027) 2 SCC 9", ["1 Alpha, (2027) 2 SCC 9"]),
        ("1 (2027)\n2 SCC 9\n2 Beta", ["1 (2027) 2 SCC 9", "2 Beta"]),
        ("the rest of 3 notes.\n1 <i>Alpha", ["the rest of 3 notes.", "1 <i>Alpha"]),
    ],
)
def test_a_pages_footnotes_are_told_apart(printed, notes):
    assert texts(page(annotated(CITING, printed)), ".notes p") == notes


def test_a_footnotes_mark_stands_where_it_was_printed_and_links_both_ways():
    judgment = annotated(CITING, "1 Alpha\n2 Beta\n3 Zeta")
    tree = page(judgment)
    assert texts(tree, ".s") == [
        "Facts The warehouse rule in Gamma1, like Delta2, applies.",
        "Ruling by this court It is so ordered.3",
    ]
    for mark, words in zip(tree.css(".s a"), ["Alpha", "Beta", "Zeta"], strict=True):
        note = tree.css_first(mark.attributes["href"])
        assert note.text(deep=False).strip() == mark.attributes["title"] == words
        assert note.css_first("a").attributes["href"] == f"#{mark.parent.id}"
    assert texts(page(judgment.only({"FAC"})), ".notes p") == ["1 Alpha", "2 Beta"]
    assert texts(page(judgment.only({"RPC"})), ".notes p") == ["3 Zeta"]


def test_each_mention_of_an_authority_is_a_link_in_the_text_or_its_footnote():
    judgment = annotated(CITING, "1 Alpha\n2 Beta\n3 Zeta")
    spans = [re.search(words, judgment.text).span() for words in ("Gamma1, like", "Alpha", "Zeta")]
    mentions = [Mention(*span, at) for span, at in zip(spans, [0, 0, 1], strict=True)]
    judgment.authorities = [Authority("Gamma", mentions=mentions)]
    judgment.sentences[1].paragraph = "2"
    tree = page(judgment)
    assert texts(tree, ".authority") == ["Gamma, like", "Alpha", "Zeta"]
    assert [link.attributes["href"] for link in tree.css(".authorities a")] == ["#s0", "#s1"]
    assert texts(tree, ".s")[0] == "Facts The warehouse rule in Gamma, like1 Delta2, applies."
    [entry] = tree.css(".authorities li")
    assert {link.attributes["href"] for link in tree.css(".authority")} == {f"#{entry.id}"}


def test_a_real_judgments_citations_are_on_the_page(data):
    tree = page(faisla.label(data / "documents" / "sc_2024insc1.pdf"))
    assert texts(tree, ".mark") == texts(tree, ".notes a:first-child") == ["1", "2"]


def test_a_table_of_contents_keeps_its_lines():
    contents = f"A. Facts {'.' * 70} 1\nB. Reasons {'.' * 70} 4"
    assert page(invented([(contents, "NONE", 1, "1")])).css_first(".s").text(deep=False) == contents
