import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faisla.errors import InputError, UsageError
from faisla.judgment import Judgment, Opinion, Sentence
from faisla.library.search import Library
from faisla.library.search.index import index_files

# An invented judgment: opinion, paragraph, role and text.
SENTENCES = [
    (1, "1", "FAC", "Alpha Ltd. sued after a delay."),
    (1, "1", "FAC", "The accused was charged u/s 302 I.P.C. and acquitted."),
    (1, "2", "ARG_PETITIONER", "Counsel says that limitation is no bar and seeks condonation."),
    (1, "3", "RATIO", "The period of limitation had run."),
    (1, "3", "STA", "Section 138(1)(a) is set out at page 302."),
    (1, "3", "RATIO", "No cause being shown, limitation stands and the delay cannot be condoned."),
    (1, "4", "ANALYSIS", "Sections 147, 149 and 302 of the Indian Penal Code were invoked."),
    (1, "5", "ANALYSIS", "The power under Section 482 CrPC is wide."),
    (2, "1", "ANALYSIS", "The Code of Criminal Procedure allows bail; bail is the rule."),
    (2, "2", "RPC", "Whatever else may be said of this long matter, bail is granted \x1b[2J."),
]


@pytest.fixture(scope="module")
def judgment():
    sentences = [
        Sentence(text, 0, 0, role, 0.5, 2, paragraph, opinion)
        for opinion, paragraph, role, text in SENTENCES
    ]
    opinions = [Opinion("Zeta, J."), Opinion("Eta, J.")]
    return Judgment("All of it", sentences, "/cases/a.pdf", "fast", "Alpha v. Beta", opinions)


@pytest.fixture(scope="module")
def library(judgment, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    (folder / "a.json").write_text(json.dumps(judgment.to_dict()))
    index_files(folder / "a.json", folder / "library.db")
    with Library(folder / "library.db") as opened:
        yield opened


def marked(hit):
    return [hit.text[start:end] for start, end in hit.highlights]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (
            "limitation condonation",
            {2: ["limitation", "condonation"], 5: ["limitation", "condoned"]},
        ),
        ("limitation", {2: ["limitation"], 3: ["limitation"]}),
        ("period condoned", {3: ["period"]}),  # One passage, with another role in between.
        ("period page", {}),
        ("acquittal", {1: ["acquitted"]}),
        ("Section 302", {1: ["u/s 302"], 6: ["302"]}),
        ("u/s 302 IPC", {1: ["u/s 302", "I.P.C"], 6: ["302", "Indian Penal Code"]}),
        ("147/149 IPC", {6: ["147", "149", "Indian Penal Code"]}),
        ("section invoked", {6: ["Sections", "invoked"]}),
        ("Cr.P.C.", {7: ["CrPC"], 8: ["Code of Criminal Procedure"]}),
        ("criminal procedure", {8: ["Criminal", "Procedure"]}),
        ("Section 138(1)(a)", {4: ["Section 138(1)(a)"]}),
        ("S.138", {4: ["Section 138"]}),
        ("Section 138(1)(b)", {}),
        ('"period of limitation"', {3: ["period of limitation"]}),
        ("“charged under section 302”", {1: ["charged u/s 302"]}),
        ('"limitation period"', {}),
        ('"limitation period', {3: ["period", "limitation"]}),
        ("power of the", {7: ["power"]}),
        ("power OR sued", {0: ["sued"], 7: ["power"]}),
        ('" * ( ) -', {}),
    ],
)
def test_a_query_finds_and_highlights(library, query, expected):
    assert {hit.index: marked(hit) for hit in library.search(query)} == expected


def test_hits_are_ranked_filtered_and_limited(library):
    first, second = library.search("bail")
    assert (first.index, second.index) == (8, 9)
    assert first.score > second.score > 0
    assert library.search("bail", limit=1) == [first]
    assert library.search("bail", ["rpc", "ISSUE"], limit=1) == [second]
    assert library.search("bail", ["ISSUE"]) == []
    with pytest.raises(UsageError, match="there is no role HELD"):
        library.search("bail", ["HELD"])


def test_a_hit_leads_to_its_judgment(library, judgment):
    (hit,) = library.search("granted")
    assert (hit.title, hit.opinion, hit.author) == ("Alpha v. Beta", 2, "Eta, J.")
    assert library.judgment(hit.judgment_id) == judgment
    for missing in (99, 10**30):
        with pytest.raises(InputError, match="has no judgment"):
            library.judgment(missing)


def test_threads_may_share_a_library(library):
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(library.search, ["bail"] * 20)) == [library.search("bail")] * 20


SYNTAX = ["OR", "AND", "NOT", "NEAR(", "terms:", "bail", "u/s", "302", "\0", "\ud800", "⑴"]


@given(st.lists(st.sampled_from([*SYNTAX, *"\"'*^(){}+-:, "]) | st.text(max_size=3)).map("".join))
def test_no_query_is_an_error(library, query):
    assert all(hit.highlights for hit in library.search(query))


def test_the_longest_queries_work_and_longer_ones_are_refused(library):
    assert library.search(" ".join(map(str, range(500)))) == []
    assert len(library.search(" OR ".join(["bail", *map(str, range(600, 880))]))) == 2
    with pytest.raises(UsageError, match="2000 characters"):
        library.search("bail " * 500)


def test_the_command_prints_text_and_json(library, cli):
    assert cli("search", "bail", "--role", "RPC", "--library", library.path).out.splitlines() == [
        "Alpha v. Beta",
        "Outcome: allowed",
        "/cases/a.pdf",
        "  1. Ruling by this court · Eta, J., ¶ 2, page 2",
        "   > Whatever else may be said of this long matter, **bail** is granted \\x1b[2J.",
    ]
    result = cli("search", "bail", "rule", "--library", library.path, "-f", "json")
    assert json.loads(result.out) == [hit.to_dict() for hit in library.search("bail rule")]
    assert cli("search", "tort", "--library", library.path, "-f", "json")[:2] == (0, "[]\n")
