"""Ranking, filters, paging and the research note."""

import io
import json
from dataclasses import replace
from datetime import date

import docx
import pytest

from faisla.errors import UsageError
from faisla.judgment import Opinion

BENCH = [Opinion("Zeta, J.", "majority"), Opinion("Eta, J.", "dissenting")]


@pytest.fixture
def voices(invent, library_of):
    rows = [
        ("PAROLE", "ANALYSIS"),
        ("Parole is parole.", "ANALYSIS", {"quoted": True}),
        ("Counsel says that parole is a right.", "ARG_PETITIONER"),
        ("The prisoner asked for parole in May.", "FAC", {"confidence": 0.3}),
        ("For all of these reasons we hold that parole is no more than a privilege.", "RATIO"),
        ("I would treat parole as a right.", "RATIO", {"opinion": 2}),
    ]
    judgment = invent("Alpha v. State", "2031-03-04", *rows, opinions=BENCH, numbers=["WP 1/2030"])
    judgment.sentences[1].quoted = True
    return library_of(judgment)


def test_the_holding_is_first_and_a_heading_last(voices):
    order = [hit.index for hit in voices.search("parole", per_case=9)]
    assert (order[:2], order[-1], len(order)) == ([4, 3], 0, 6)
    (case,) = voices.research("parole").cases
    assert (len(case.hits), case.more) == (3, 3)


def test_held_is_the_courts_own_words_and_other_hits_say_whose_they_are(voices, cli):
    assert [hit.index for hit in voices.search("parole", held=True, per_case=9)] == [4, 3]
    text = cli("search", "parole", "--per-case", 9, "--library", voices.path).out
    assert "Analysis · Zeta, J. (majority), ¶ 2 · a quotation" in text
    assert "Eta, J. (dissenting), ¶ 6 · a dissent" in text
    assert "Facts · Zeta, J. (majority), ¶ 4 · role in doubt" in text


def test_a_hit_is_shown_in_its_paragraph(invent, library_of):
    judgment = invent(
        "A v. B", None, "It was dark.", ("He fled the town.", "FAC"), "So we find.", "No."
    )
    for sentence in judgment.sentences[:3]:
        sentence.paragraph = "1"
    (hit,) = library_of(judgment).search("fled")
    assert (hit.before, hit.after) == ("It was dark.", "So we find.")


@pytest.fixture
def courts(invent, library_of):
    def case(name, day, court, judges, result):
        rows = [f"The lease of {name} is number {n} in the register." for n in range(4)]
        order = (f"The appeal is {result}.", "RPC")
        return invent(f"{name} v. State", day, *rows, order, court=court, judges=judges)

    return library_of(
        case("Alpha", "2029-12-31", "Delhi High Court", ["A. B. Zeta", "Chandra Eta"], "allowed"),
        case("Beta", "2030-01-01", "Supreme Court of India", ["Asha Eta"], "dismissed"),
        case("Gamma", "2031-06-15", "Madras High Court", ["D. Theta"], "partly allowed"),
        case("Delta", None, None, [], "dismissed"),
    )


def names(hits):
    return "".join(dict.fromkeys(hit.title[0] for hit in hits))


def test_filters(courts):
    for options, expected in [
        ({"court": "delhi"}, "A"),
        ({"court": "High Court of Delhi"}, "A"),
        ({"court": "high court"}, "AG"),
        ({"court": "SC"}, "B"),
        ({"court": "%"}, ""),
        ({"judge": "eta"}, "AB"),
        ({"judge": "Hon'ble Mr. Justice C. Eta"}, "A"),
        ({"judge": "Zeta, J."}, "A"),
        ({"judge": "Chandra Zeta"}, ""),
        ({"since": 2030}, "BG"),
        ({"until": "2030"}, "AB"),
        ({"since": "31.12.2029", "until": date(2030, 1, 1)}, "AB"),
        ({"since": "2031-06", "until": "2031-06"}, "G"),
        ({"outcome": "allowed"}, "A"),
        ({"outcome": "Partly-allowed"}, "G"),
        ({"outcome": "dismissed", "court": "supreme"}, "B"),
    ]:
        assert "".join(sorted(names(courts.search("lease", **options)))) == expected, options
    assert names(courts.search("lease", sort="date")) == "GBAD"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"since": "2031-02-30"}, "not a date"),
        ({"outcome": "won"}, "the outcomes are allowed"),
        ({"offset": -1}, "at least 0"),
        ({"sort": "name"}, "relevance or date"),
    ],
)
def test_a_wrong_filter_is_named(courts, options, cause):
    with pytest.raises(UsageError, match=cause):
        courts.search("lease", **options)


def test_pages_join_up_and_say_how_many_there_are(courts, cli):
    pages = [courts.research("lease", limit=5, offset=offset) for offset in (0, 5, 10)]
    assert [page.next_offset for page in pages] == [5, 10, None]
    assert {(page.total_cases, page.total_hits) for page in pages} == {(4, 12)}
    assert [hit for page in pages for hit in page.hits] == courts.search("lease")
    assert courts.research("lease", limit=5, whole_cases=True).next_offset == 6
    result = cli("search", "lease", "--limit", 5, "--library", courts.path, "-f", "json")
    assert "12 hits in 4 cases; for the next page, add --offset 5" in result.err
    result = cli("search", "lease", "--from", 2031, "--library", courts.path, "-f", "json")
    (fields,) = {(h["court"], h["date"], h["quoted"], h["outcome"]) for h in json.loads(result.out)}
    assert fields == ("Madras High Court", "2031-06-15", False, "partly allowed")


def test_copies_fold_together_and_like_orders_in_other_cases_do_not(invent, library_of):
    rows = [f"Plot number {n} was taken for the canal without any notice." for n in range(30)]
    original = invent("Alpha v. State", "2031-03-04", *rows)
    library = library_of(
        original,
        replace(original, source="/cases/copy.pdf"),
        replace(
            invent(None, None, *rows, "Downloaded from a web site.", court=None), source="/c/x"
        ),
        invent("Beta v. State", "2031-03-04", *rows, "Beta is to be paid."),
    )
    results = library.research("canal")
    assert len(library) == 3
    assert [(case.hits[0].title, case.copies) for case in results.cases] == [
        ("Alpha v. State", 1),
        ("Beta v. State", 0),
    ]


def test_chosen_hits_are_saved_as_a_note_with_their_citations(voices, cli, tmp_path):
    search = "search", "parole right", "--library", voices.path
    cited = "Alpha v. State, WP 1/2030 (Supreme Court of India, 4 March 2031), Eta, J. (dissenting)"
    assert cli(*search, "--pick", 2, "--note", tmp_path / "note.docx").status == 0
    word = docx.Document(io.BytesIO((tmp_path / "note.docx").read_bytes()))
    texts = [paragraph.text for paragraph in word.paragraphs]
    assert texts[3:5] == [
        "I would treat parole as a right.",
        f"{cited}, ¶ 6. Reasons for the ruling; a dissent.",
    ]
    cli(*search, "--note", tmp_path / "note.md")
    note = (tmp_path / "note.md").read_text(encoding="utf-8")
    assert "> Counsel says that parole is a right." in note and "Petitioner's argument" in note
    assert cited in note and "/cases" not in note
    assert "no hit 7" in cli(*search, "--pick", "1,7", "--note", tmp_path / "note.md").err
    assert ".docx or .md" in cli(*search, "--note", voices.path).err
