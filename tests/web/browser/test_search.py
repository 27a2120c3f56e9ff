"""The search page, on a library of invented judgments."""

import json
import re
from dataclasses import replace

import docx
import pytest
from playwright.sync_api import expect

from faisla.citing import cite
from faisla.judgment import Case
from faisla.library.search.index import index_files
from faisla.web import create_app


@pytest.fixture(scope="module")
def client(serving, model, labelled, tmp_path_factory):
    def invent(number, title, *rows):
        judgment = cite(labelled(*rows))
        court = "Delhi High Court" if number % 2 else "Supreme Court of India"
        return replace(
            judgment,
            source=f"/srv/secret/{title or '<b>&amp;'}.pdf",
            title=title,
            case=Case(court, f"{2010 + number}-03-04"),
            authorities=[replace(a, treatment="overruled") for a in judgment.authorities],
        )

    judgments = [
        invent(
            n,
            f"Tenant{'x' * n} v. Landlord",
            (f"The lease of shop {n} began in May.", "FAC"),
            (f"Counsel says that lease {n} is void.", "ARG_PETITIONER"),
            (f"We hold that the lease of shop {n} has ended.", "RATIO"),
        )
        for n in range(12)
    ]
    judgments += [
        invent(0, "Alpha Mills v. Beta Board", ("A flood is sufficient cause.", "RATIO")),
        invent(20, "Gamma v. Delta", ("We overrule Alpha Mills v. Beta Board today.", "RATIO")),
        invent(21, None, ("The tenant wrote <i>eviction</i> on the wall.", "FAC")),
    ]
    folder = tmp_path_factory.mktemp("secret")
    (folder / "all.jsonl").write_text("\n".join(json.dumps(j.to_dict()) for j in judgments))
    index_files(folder / "all.jsonl", folder / "library.db")
    with serving(create_app(model, folder / "library.db")) as client:
        yield client


def open_filters(page, address):
    page.goto(address)
    page.get_by_text("Court, judge, dates").click()


def test_a_hit_opens_at_its_sentence_and_a_flag_at_the_one_that_overrules(page):
    page.goto("/")
    page.get_by_role("link", name="Search the library").click()
    page.get_by_role("searchbox").fill("floods")
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_have_text(["flood"])
    expect(page.locator(".about")).to_contain_text("Supreme Court of India · 4 March 2010")
    page.get_by_role("link", name="Alpha Mills v. Beta Board").click()
    expect(page.locator(".chosen")).to_contain_text("A flood is sufficient cause.")
    page.go_back()
    page.get_by_role("link", name="Overruled or doubted in Gamma v. Delta").click()
    expect(page.locator(".chosen")).to_contain_text("We overrule")
    page.go_back()
    page.get_by_role("link", name="Who cited it").click()
    expect(page.get_by_role("searchbox")).to_have_value("Alpha Mills v. Beta Board")
    expect(page.locator(".found")).to_contain_text("We overrule")


def test_ticks_keep_the_focus_lose_no_click_and_follow_back(page):
    open_filters(page, "/search?q=lease")
    waiting = []
    page.route(re.compile(r"role=FAC$"), lambda route: waiting.append(route))
    page.get_by_label("Facts").click()
    page.get_by_label("Reasons for the ruling").click()  # Before the first answer has come.
    expect(page.locator("#count")).to_contain_text("24 hits in 12 cases")
    expect(page.get_by_label("Reasons for the ruling")).to_be_focused()
    page.unroute_all(behavior="ignoreErrors")
    page.get_by_role("searchbox").fill("shop 3")
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_contain_text("2 hits in 1 case")
    page.go_back()
    page.go_back()
    expect(page.locator("#count")).to_contain_text("12 hits in 12 cases")
    expect(page.get_by_role("searchbox")).to_have_value("lease")
    expect(page.get_by_label("Facts")).to_be_checked()
    expect(page.get_by_label("Reasons for the ruling")).not_to_be_checked()


def test_show_more_stays_in_place_and_so_does_coming_back(page):
    page.goto("/search?q=lease")
    more = page.get_by_role("link", name="Show more")
    more.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    more.click()
    expect(page.locator(".hits li")).to_have_count(36)
    expect(page.get_by_text("That is all.")).to_be_attached()
    assert page.evaluate("scrollY") == top > 0
    last = page.locator(".cases h2 a").last
    last.click()
    page.get_by_role("link", name="Results").click()
    expect(page.locator(".hits li")).to_have_count(36)
    expect(last).to_be_in_viewport()


def test_on_a_phone_a_filtered_list_says_so(page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto("/search?q=lease&role=RATIO&court=Delhi+High+Court&held=1")
    expect(page.locator(".narrowed")).to_contain_text("Delhi High Court · Reasons for the ruling")
    expect(page.locator(".narrowed")).to_be_in_viewport()
    page.get_by_text("Court, judge, dates").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert all(box.bounding_box()["x"] < 370 for box in page.locator("[name=role]").all())
    page.get_by_label("From").fill("2020")
    page.keyboard.press("Tab")
    expect(page.locator("#count")).to_contain_text("1 hit in 1 case")


def test_hits_of_several_searches_are_saved_as_one_note(page):
    for query in "flood", "shop 3 ended":
        page.goto(f"/search?q={query}")
        page.get_by_label("Add to note").check()
    expect(page.locator("#note")).to_contain_text("2 in the note")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as Word").click()
    with download.value.path().open("rb") as file:
        text = "\n".join(paragraph.text for paragraph in docx.Document(file).paragraphs)
    assert "A flood is sufficient cause.\nAlpha Mills v. Beta Board (Supreme Court" in text
    assert "Overruled or doubted in Gamma" in text and "shop 3 has ended" in text
    page.get_by_role("button", name="Clear").click()
    expect(page.get_by_label("Add to note")).not_to_be_checked()


def test_a_query_and_its_hits_stay_text(page):
    page.goto('/search?q="><i>eviction')
    expect(page.get_by_role("searchbox")).to_have_value('"><i>eviction')
    expect(page.locator(".hits p")).to_contain_text("<i>eviction</i>")
    expect(page.locator(".cases h2")).to_have_text("<b>&amp;.pdf")
    page.goto("/search?q=evicton")
    expect(page.locator(".nearest")).to_contain_text("the nearest hits, for eviction")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/search?q=lease", "36 hits"),
        ("/search?q=a&role=obiter", "no role OBITER"),
        ("/search?q=a&limit=many", "a whole number"),
        ("/search?q=a&from=yesterday", "not a date"),
        ("/search/note", "tick the passages"),
        ("/search/note?hit=1-99", "no passage"),
        ("/cited-by?case=Alpha+Mills", "Cited in 1 judgment"),
    ],
)
def test_every_address_gives_a_page_without_the_servers_paths(client, address, cause):
    answer = client.get(address, headers={"Accept": "text/html"})
    assert answer.headers["content-type"].startswith("text/html")
    assert cause in answer.text and "secret" not in answer.text
