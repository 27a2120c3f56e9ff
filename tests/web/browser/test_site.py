"""The server's pages, used as a reader uses them."""

import re

import pytest
from playwright.sync_api import expect

import faisla
from faisla.corpus import read_corpus


@pytest.fixture
def opened(page, example):
    page.goto("/")
    page.set_input_files("[type=file]", example)
    expect(page.locator(".outcome h2")).to_have_text("Outcome: allowed")
    return page


def download(page, folder):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def warns_on_leaving(page):
    warnings = []

    def leave(dialog):
        warnings.append(dialog.type)
        dialog.accept()

    page.on("dialog", leave)
    page.get_by_role("link", name="Open a judgment").click()
    expect(page.locator("textarea")).to_be_visible()
    return warnings == ["beforeunload"]


def test_corrections_download_as_a_corpus_and_open_again(opened, model, example, tmp_path):
    page, expected = opened, model.label(faisla.read(example)).sentences
    page.click("#s5")
    page.select_option("#role", label="Other")
    page.click("#s9")
    page.click("#s7", modifiers=["Shift"])
    page.select_option("#role", label="Precedent not relied on")
    expect(page.locator("#unsaved")).to_have_text("4 corrections not saved")
    names = ["Other", "Facts", "Precedent not relied on"]
    expect(page.locator(":is(#s5, #s6, #s7, #s8, #s9) b")).to_have_text(names)
    for index, role in {5: "NONE", **dict.fromkeys([7, 8, 9], "PRE_NOT_RELIED")}.items():
        expected[index].role = role

    path = download(page, tmp_path)
    [corpus] = read_corpus(path)
    assert path.name == "invented-appeal-corrected.json"
    assert [(s.text, s.role) for s in corpus.sentences] == [(s.text, s.role) for s in expected]
    assert not warns_on_leaving(page)

    page.set_input_files("[type=file]", path)
    expect(page.locator("#s5 b")).to_have_text("Other")
    again = download(page, tmp_path / "again")
    assert (again.name, again.read_text()) == (path.name, path.read_text())


def test_unsaved_corrections_are_not_lost_without_a_warning(opened):
    opened.click("#s5")
    opened.select_option("#role", label="Other")
    assert warns_on_leaving(opened)


def test_undo_puts_everything_back(opened):
    def state():
        return opened.locator(".s").evaluate_all(
            "all => all.map(s => [s.textContent, {...s.dataset}, s.matches('.doubtful')])"
        )

    before = state()
    opened.get_by_role("button", name="Next doubtful (2)").click()
    opened.keyboard.press("Shift+J")
    opened.keyboard.press("r")
    opened.keyboard.type("F")
    expect(opened.locator("#unsaved")).to_have_text("2 corrections not saved")
    expect(opened.locator(".s.doubtful")).to_have_count(0)
    opened.get_by_role("button", name="Undo").click()
    assert state() == before
    assert not warns_on_leaving(opened)


def test_dragging_over_text_chooses_a_range_but_not_what_a_filter_hides(opened):
    opened.get_by_label("Issue").check()
    opened.get_by_label("Precedent relied on").check()
    shown = opened.locator(".s:visible")
    first, last = shown.first.bounding_box(), shown.last.bounding_box()
    opened.mouse.move(first["x"] + first["width"] / 2, first["y"] + 10)
    opened.mouse.down()
    opened.mouse.move(last["x"] + last["width"] / 2, last["y"] + last["height"] - 10, steps=3)
    opened.mouse.up()
    expect(opened.locator("[for=role]")).to_have_text("Role of 3 sentences")
    opened.select_option("#role", label="Other")
    expect(opened.locator(".legend label", has_text="Statute").locator("small")).to_have_text("1")


def test_pasted_markup_stays_text_in_the_view_and_the_download(page, tmp_path):
    words = "The appellant wrote </script><!-- and <u>left</u> the town for the hills."
    page.goto("/")
    page.fill("textarea", words)
    page.get_by_role("button", name="Read it").click()
    expect(page.locator(".s")).to_contain_text(words)
    assert read_corpus(download(page, tmp_path))[0].text == words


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


def test_the_api_can_be_tried_from_its_docs_offline(page, example):
    page.goto("/docs")
    page.get_by_text("/brief").click()
    page.get_by_role("button", name="Try it out").click()
    page.set_input_files("[type=file]", example)
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"kind": "allowed"')
