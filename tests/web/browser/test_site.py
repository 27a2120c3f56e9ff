"""The server's pages, used as a reader uses them."""

import re

import pytest
from playwright.sync_api import expect

import faisla


def test_pasted_markup_stays_text_in_the_view_and_the_download(page, download):
    words = "The appellant wrote </script><!-- and <u>left</u> the town for the hills."
    page.goto("/")
    page.fill("textarea", words)
    page.get_by_role("button", name="Read it").click()
    expect(page.locator(".s")).to_contain_text(words)
    assert faisla.read(download()).text == words


def test_a_dropped_file_opens_and_a_bad_one_gets_its_cause(page):
    def drop(text):
        page.evaluate(
            """text => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([text], "<u>a.txt"));
              dispatchEvent(new DragEvent("drop", { dataTransfer }));
            }""",
            text,
        )

    page.goto("/")
    drop("")
    expect(page.get_by_role("alert")).to_have_text("<u>a.txt: it is empty")
    page.wait_for_load_state()
    drop("The appeal is dismissed.")
    expect(page.locator("h1")).to_have_text("<u>a.txt")


def test_a_hit_opens_the_reading_view_at_its_sentence(page):
    page.goto("/")
    page.get_by_role("link", name="Search the library").click()
    page.get_by_role("searchbox").fill("bail bond")
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_have_text(["bail", "bonds"])
    page.locator(".hits a").click()
    expect(page.locator(".chosen")).to_contain_text("His bail bonds stand discharged.")
    expect(page.locator(".chosen")).to_be_in_viewport()


def test_a_search_is_narrowed_by_role_and_widened_by_more(page):
    page.goto("/search?q=appellant&limit=1")
    expect(page.locator(".hits li")).to_have_count(1)
    role = page.locator(".hits b").inner_text()
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".hits li")).to_have_count(5)
    page.get_by_label(role).click()
    page.wait_for_url(re.compile("role="))
    assert set(page.locator(".hits b").all_inner_texts()) == {role}


def test_a_query_and_its_hits_stay_text(page, client):
    page.goto('/search?q="><i>eviction')
    expect(page.get_by_role("searchbox")).to_have_value('"><i>eviction')
    expect(page.locator(".hits p")).to_contain_text("<i>eviction</i>")
    expect(page.locator(".hits a")).to_contain_text("<b>&amp;.txt")
    assert "no role OBITER" in client.get("/search?q=a&role=obiter").text
    missing = client.get("/library/99")
    assert missing.status_code == 404 and "it has no judgment 99" in missing.text


@pytest.mark.parametrize(("name", "what"), [("briefs", "a folder"), ("page.webp", "a picture")])
def test_a_dropped_folder_or_picture_gets_a_plain_message(page, tmp_path, name, what):
    (tmp_path / "briefs").mkdir()
    (tmp_path / "page.webp").write_bytes(b"RIFF")
    page.goto("/")
    # What the desktop sends the browser when a file is dragged in.
    desktop = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / name)], "dragOperationsMask": 1}
    for step in "dragEnter", "dragOver", "drop":
        desktop.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 300, "data": data})
    expect(page.get_by_role("alert")).to_contain_text(f"{name}: it is {what}.")


def test_the_api_can_be_tried_from_its_docs_offline(page, example):
    page.goto("/docs")
    page.get_by_text("/brief").click()
    page.get_by_role("button", name="Try it out").click()
    page.set_input_files("[type=file]", example)
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"kind": "allowed"')
