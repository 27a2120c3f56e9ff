"""A library's judgment on the server's page."""

import json

import pytest
from playwright.sync_api import expect

import faisla
from faisla.briefing.treatment import with_treatment
from faisla.library.search import Library
from faisla.library.search.index import index_files
from faisla.web import create_app

EARLIER = """IN THE SUPREME COURT OF INDIA
CIVIL APPEAL NO. 11 OF 2020

Gamma Stores ... Appellant
Versus
Delta Trust ... Respondent

JUDGMENT

1. The shop was let in the year of the flood.

2. We hold that a rebate is no right. The appeal is allowed.

New Delhi;
March 4, 2021.
"""
LATER = (
    EARLIER.replace("Gamma Stores", "Alpha Mills")
    .replace("Delta Trust", "Beta Board")
    .replace("202", "203")
    .replace("The shop was let", "The mill was built")
    .replace(
        "We hold that a rebate is no right.",
        "We hold that Gamma Stores v. Delta Trust was wrongly decided, and it is hereby overruled.",
    )
)


@pytest.fixture
def library(tmp_path, model):
    """Two invented judgments, of which the later overrules the earlier."""
    (folder := tmp_path / "judgments").mkdir()
    (folder / "earlier.txt").write_text(EARLIER)
    later = model.label(faisla.Judgment.from_text(LATER, "later.txt"))
    later.sentences[-3:] = [sentence.with_role("RATIO") for sentence in later.sentences[-3:]]
    (folder / "later.json").write_text(json.dumps(with_treatment(later).to_dict()))
    index_files([str(folder)], path := tmp_path / "library.db")
    return path


@pytest.fixture
def client(serving, model, library):
    with serving(create_app(model, library)) as client:
        yield client


@pytest.fixture
def hit(page):
    """The earlier judgment, opened from a search."""
    page.goto("/search?q=shop")
    page.locator(".hits a[href*='#s']").first.click()
    expect(page.locator(".chosen")).to_contain_text("The shop was let")
    return page


def shop(library):
    with Library(library) as opened:
        [found] = opened.search("shop")
        sentence = opened.judgment(found.key).sentences[found.index]
    return sentence.role, sentence.corrected


def test_an_overruled_judgment_is_flagged_and_linked_both_ways(hit):
    expect(hit.get_by_label("Later treatment")).to_contain_text("Overruled")
    hit.get_by_label("Later treatment").get_by_role("link", name="Alpha Mills").click()
    expect(hit.locator(".chosen")).to_contain_text("hereby overruled")
    expect(hit.get_by_label("Later treatment")).to_have_count(0)
    hit.get_by_role("link", name="Open in the library").click()
    expect(hit.locator("h1")).to_have_text("Gamma Stores v. Delta Trust")


def test_there_is_a_way_back_to_the_results(hit):
    hit.get_by_role("link", name="Results").click()
    expect(hit.get_by_role("searchbox")).to_have_value("shop")


def test_a_correction_is_stored_and_can_be_undone(hit, library):
    before = shop(library)
    for key in "r", "End", "Enter":
        hit.keyboard.press(key)
    expect(hit.locator("#unsaved")).to_have_text("Saved in the library")
    assert shop(library) == ("NONE", True)
    with hit.expect_response("**/corrections"):
        hit.get_by_role("button", name="Undo").click()
    assert shop(library) == before


def test_a_correction_survives_indexing_the_file_again(hit, library):
    for key in "r", "End", "Enter":
        hit.keyboard.press(key)
    expect(hit.locator("#unsaved")).to_have_text("Saved in the library")
    (library.parent / "judgments" / "earlier.txt").write_text(EARLIER + "\n\n")
    index_files([str(library.parent / "judgments")], library)
    hit.reload()
    expect(hit.locator(".corrected")).to_contain_text("Other 1. The shop was let")


@pytest.mark.parametrize(
    ("headers", "change", "status"),
    [
        ({"Origin": "http://other.invalid"}, {}, 403),
        ({"Content-Type": "text/plain"}, {}, 422),  # All that a form elsewhere could send.
        ({}, {"sentences": 1}, 409),
        ({}, {"roles": {"99": "FAC"}}, 400),
        ({}, {"roles": {"0": "OBITER"}}, 400),
    ],
)
def test_a_wrong_request_changes_nothing(client, library, headers, change, status):
    with Library(library) as opened:
        [found] = opened.search("shop")
        before = opened.judgment(found.key)
        sent = {"sentences": len(before.sentences), "roles": {found.index: "NONE"}} | change
        answer = client.post(f"/library/{found.key}/corrections", json=[sent], headers=headers)
        assert answer.status_code == status
        assert opened.judgment(found.key) == before


def test_an_unknown_address_gets_a_page_that_names_no_path(page, library):
    assert page.goto("/library/99").status == 404
    expect(page.get_by_role("alert")).to_have_text("The library: it has no judgment 99")
