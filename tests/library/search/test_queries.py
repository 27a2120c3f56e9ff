"""What lawyers type: names, citations, provisions, words to leave out, and slips."""

import json
from dataclasses import replace

import pytest

from faisla.judgment import Footnote

TEXTS = [
    "The conviction under Section 304 of the Indian Penal Code is sound.",
    "A charge under Section 304-B IPC needs a demand of dowry.",
    "Section 304A IPC punishes a rash act.",
    "Section 304(1) is then the only provision left.",
    "The State may be sued under Article 300.",
    "Property is protected by Article 300-A.",
    "An injunction issues under Order XXXIX Rule 1.",
    "Anticipatory bail is an exceptional remedy.",
    "Bail is the rule, even for a non-bailable offence.",
    "The point is settled by 2014 (2) S.C.C. 1 for all courts.",
    "In 2014 there were 2 cases, and SCC reported 1 of them.",
    "The point is left open by (2014) 2 SCC 11 for a larger bench.",
]


@pytest.fixture
def library(invent, library_of):
    judgment = invent("Alpha Mills v. Beta Board", "2031-03-04", *TEXTS)
    return library_of(replace(judgment, footnotes=[Footnote("7", "See (2014) 2 SCC 1.", 0, 0, 7)]))


def found(library, query, **options):
    return sorted(hit.index for hit in library.search(query, per_case=99, **options))


def test_each_query_finds_just_its_passages(library):
    expected = {
        "Section 304 IPC": [0, 3],  # The judgment names the Act of 304(1) elsewhere.
        "304 IPC": [0, 3],
        "s. 304b ipc": [1],
        "304-A": [2],
        "Art. 300": [4],
        "article 300 a": [5],
        "order xxxix rule 1": [6],
        "O. 39 R. 1": [6],
        "bail -anticipatory": [8],
        "bail NOT anticipatory": [8],
        "bail AND NOT anticipatory": [8],
        'bail -"exceptional remedy"': [8],
        "bail NOT remedy OR rule": [],
        "bail - anticipatory": [7],
        "non-bailable": [8],
        "-bail": [],
        "Section 305 IPC": [],
        "(2014) 3 SCC 1": [],
    }
    assert {query: found(library, query) for query in expected} == expected


@pytest.mark.parametrize("query", ["(2014) 2 SCC 1", "2014(2) scc 1", '"[2014] 2 S.C.C. 1"'])
def test_a_citation_is_found_in_any_spelling_and_in_footnotes(library, query):
    text, note = library.search(query)
    assert [text.text[slice(*span)] for span in text.highlights] == ["2014 (2) S.C.C. 1"]
    assert (note.footnote, note.index, note.text) == ("7", 7, "See (2014) 2 SCC 1.")
    assert library.hit(note.address) == replace(note, highlights=[], score=0)


@pytest.mark.parametrize(
    ("query", "instead", "first"),
    [
        ("anticipatroy bail", "anticipatory bail", 7),
        ("Injuncsion", "Injunction", 6),
        ("excepshonal bail", None, None),
        ("When can the court give anticipatory bail?", "court OR give OR anticipatory OR bail", 7),
        ("what is a rash act", "rash OR act", 2),
        (
            "is dowry needed to convict under Section 304B",
            "Section 304B dowry OR needed OR convict",
            1,
        ),
    ],
)
def test_the_nearest_hits_are_marked_as_such(library, query, instead, first):
    results = library.research(query)
    assert (results.nearest, next((hit.index for hit in results.hits), None)) == (instead, first)
    assert all(hit.nearest for hit in results.hits)
    assert library.search(query, exact=True) == []


def test_the_command_says_that_hits_are_the_nearest(library, cli):
    result = cli("search", "anticipatroy", "--library", library.path, "-f", "json")
    assert [hit["nearest"] for hit in json.loads(result.out)] == [True]
    assert "the nearest hits, for: anticipatory" in result.err
    assert not library.search("anticipatory")[0].nearest
    assert library.research("anticipatory bail exceptional remedy", court="Delhi").nearest is None
    assert found(library, "is bail an exceptional remedy?") == [7, 8]


@pytest.fixture
def cases(invent, library_of):
    return library_of(
        invent(
            "Vimala & Ors v. State of Rajasthan",
            "2020-01-01",
            ("The petitioner works in a village.", "FAC"),
            "Harassment at work violates the right to equality.",
            ("We therefore hold that every employer must have a complaints committee.", "RATIO"),
            citations=["(2020) 6 SCC 241"],
        ),
        invent(
            "Omega Bank v. State of Rajasthan",
            "2024-01-01",
            "Vimala v. State of Rajasthan, (2020) 6 SCC 241 was a case of harassment.",
            "Natural justice needs a hearing, as natural persons know.",
        ),
        invent(
            "Natural Gas Ltd. v. Union of India", "2025-01-01", "Justice must be seen to be done."
        ),
        invent("Vimala Devi v. State of Kerala", "2026-01-01", "The lease had run out by then."),
    )


@pytest.mark.parametrize(
    ("query", "index"),
    [
        ("Vimala v. State of Rajasthan", 2),
        ("vimala and others vs state of rajasthan (2020)", 2),
        ("(2020) 6 SCC 241", 2),
        ("Vimala v. State of Rajasthan harassment", 1),
        ("Vimala v State of Rajasthan, (2020) 6 SCC 241 village", 0),
        ("vimala harassment", 1),
        ("equality Vimala", 1),
    ],
)
def test_a_case_that_is_named_comes_first(cases, query, index):
    first = cases.search(query)[0]
    assert (first.date, first.index, first.nearest) == ("2020-01-01", index, False)


def test_those_who_cite_it_follow_and_filters_still_apply(cases):
    query = "Vimala v. State of Rajasthan"
    assert [hit.date for hit in cases.search(query)] == ["2020-01-01", "2024-01-01"]
    assert [hit.date for hit in cases.search(query, since=2021)] == ["2024-01-01"]
    assert [hit.index for hit in cases.search(query, ["FAC"])] == [0]


def test_a_common_word_in_a_title_names_no_case(cases):
    assert [hit.date for hit in cases.search("natural justice")] == ["2024-01-01"]
