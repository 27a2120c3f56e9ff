"""Correcting roles on the server's page, and saving the corrections."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import faisla
from faisla.corpus import read_corpus
from faisla.judgment import ReadingWarning
from faisla.web import opened


def pick(page, role):
    page.get_by_role("button", name="Change role").click()
    page.get_by_role("menuitemradio", name=role).click()


def state(page):
    expect(page.locator(".stale")).to_have_count(0)
    sentences = page.locator(".s").evaluate_all(
        """all => all.map(({ textContent, dataset, classList }) =>
             [textContent, dataset.role, dataset.confidence || "",
              classList.contains("doubtful"), classList.contains("corrected")])"""
    )
    return sentences, page.locator(".judgment > header, .sheet").all_inner_texts()


def warns_on_leaving(page):
    warnings = []

    def leave(dialog):
        warnings.append(dialog.type)
        dialog.accept()

    page.on("dialog", leave)
    page.get_by_role("link", name="Open a judgment").click()
    expect(page.locator("textarea")).to_be_visible()
    return warnings == ["beforeunload"]


def test_a_download_opens_again_as_the_same_page(upload, download, divided):
    divided.warnings = [ReadingWarning(2, "page 2 has no text that OCR can read")]
    page = upload(divided)
    page.click("#s0")
    page.click("#s2", modifiers=["Shift"])
    pick(page, "Analysis")
    expect(page.locator("#unsaved")).to_have_text("3 corrections not saved")
    before, path = state(page), download()
    assert path.name == "invented-corrected.json"
    saved = faisla.read(path)
    changes = {"role": "ANALYSIS", "confidence": None, "corrected": True}
    sentences = [replace(s, **changes) for s in divided.sentences[:3]] + divided.sentences[3:]
    assert saved == replace(divided, sentences=sentences, authorities=saved.authorities)
    assert not warns_on_leaving(page)

    text = path.read_text()
    page.set_input_files("[type=file]", path)
    expect(page.get_by_label("Warnings")).to_contain_text("page 2 has no text")
    assert state(page) == before
    assert download().read_text() == text


def test_build_json_is_an_export(upload, download, divided):
    page = upload(divided)
    page.click("#s2")
    pick(page, "Other")
    [corpus] = read_corpus(download("Export BUILD"))
    assert [s.role for s in corpus.sentences[:3]] == ["FAC", "RLC", "NONE"]
    assert [s.text for s in corpus.sentences] == [s.text for s in divided.sentences]


def test_a_download_of_the_released_version_opens_with_its_correction(page, released):
    page.goto("/")
    page.set_input_files("[type=file]", released / "invented-appeal-corrected.json")
    expect(page.locator("#s5 b")).to_have_text("Other")
    expect(page.locator(".outcome h2")).to_have_text("Outcome: allowed")
    expect(page.locator(".judgment > header")).to_contain_text("Read before you cite")


def test_the_brief_and_the_outcome_follow_a_correction(upload, divided, settle):
    page = upload(divided)
    expect(page.locator(".outcome h2")).to_have_text("Outcome: allowed")
    page.click("#s8")
    height = page.locator("#s8").bounding_box()["y"]
    pick(page, "Ruling by the lower court")
    expect(page.locator(".outcome h2")).to_have_text("Outcome: no order found")
    expect(page.get_by_label("Actions")).to_contain_text("Outcome: no order found")
    expect(page.locator(".brief section", has_text="Ruling below")).to_contain_text("is allowed")
    settle()
    assert page.locator("#s8").bounding_box()["y"] == pytest.approx(height, abs=2)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".outcome h2")).to_have_text("Outcome: allowed")


def test_the_brief_follows_though_the_server_has_forgotten_the_file(
    upload, divided, client, monkeypatch
):
    page = upload(divided)
    monkeypatch.setattr(opened, "MOST_FILES", 1)
    client.post("/", data={"text": "The appeal is dismissed."})
    assert client.get(page.url).status_code == 404
    page.click("#s8")
    pick(page, "Ruling by the lower court")
    expect(page.locator(".outcome h2")).to_have_text("Outcome: no order found")


def test_without_the_server_the_page_says_so_and_still_saves(page, upload, download, divided):
    upload(divided).route("**/corrections", lambda route: route.abort())
    page.click("#s8")
    pick(page, "Facts")
    expect(page.get_by_role("alert")).to_contain_text("The brief is out of date")
    assert json.loads(download().read_text())["sentences"][8]["role"] == "FAC"


@pytest.mark.parametrize("width", [390, 1280])
def test_opening_the_picker_leaves_the_sentence_in_sight(page, upload, lengthy, settle, width):
    page.set_viewport_size({"width": width, "height": 780})
    upload(lengthy).locator(".strip").click()
    before = settle()
    page.click(f"#s{before[-2]}")
    page.keyboard.press("r")
    expect(page.get_by_role("menu")).to_be_visible()
    after = settle()
    assert after == before if width > 390 else before[-2] in after


def test_one_pick_is_one_undo_and_the_keys_go_back_to_the_text(upload, divided):
    page = upload(divided)
    before, press = state(page), page.keyboard.press
    for key in ["d", "Shift+J", "r", "Home", "ArrowDown", "p", "Enter"]:
        press(key)
    expect(page.locator("#s1 b")).to_have_text("Petitioner's argument")
    picked = state(page)
    for key in ["ArrowDown", "Home", "r", "r", "End", "Escape", "j"]:
        press(key)
    expect(page.locator(".chosen")).to_have_count(1)
    press("d")
    expect(page.locator("#s4.chosen")).to_be_focused()
    assert state(page) == picked
    press("Control+z")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert state(page) == before
    assert not warns_on_leaving(page)


def test_dragging_chooses_a_range_but_not_what_a_filter_hides(upload, divided, drag):
    page = upload(divided)
    page.get_by_label("Facts").check()
    drag("#s0", "idle", "#s7", "owner")
    expect(page.locator(".status")).to_contain_text("3 sentences · Facts · ¶¶ 1, 5")
    pick(page, "Other")
    counts = page.locator(".legend label small")
    expect(counts.nth(2)).to_have_text("1")
    expect(counts.last).to_have_text("3")


def test_unsaved_corrections_get_a_warning_and_are_there_after_back(upload, divided):
    page = upload(divided)
    page.click("#s8")
    pick(page, "Other")
    before = state(page)
    assert warns_on_leaving(page)
    page.go_back()
    expect(page.locator("#unsaved")).to_have_text("1 correction not saved")
    assert state(page) == before


def test_next_doubtful_counts_and_neither_skips_nor_repeats(show, lengthy):
    page = show(lengthy)
    doubts = [at for at, s in enumerate(lengthy.sentences) if s.confidence < 0.5]
    page.mouse.move(700, 400)
    for number, index in enumerate(doubts, 1):
        page.keyboard.press("d")
        expect(page.locator(f"#s{index}.chosen")).to_be_in_viewport()
        expect(page.locator("#doubts")).to_have_text(f"{number} of {len(doubts)}")
        if number < 5:
            page.mouse.wheel(0, [-900, 30_000][number % 2])
            expect(page.locator(".chosen")).not_to_be_in_viewport()
    for _ in range(2):
        page.keyboard.press("d")
        expect(page.locator("#doubts")).to_have_text(f"That was the last; {len(doubts)} unchecked")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator(".chosen")).to_have_id(f"s{doubts[0]}")


def test_a_right_role_is_confirmed_and_the_doubts_end(upload, download, divided):
    page = upload(divided)
    page.get_by_role("button", name="Next doubtful").click()
    page.get_by_role("button", name="Confirm").click()
    page.get_by_role("button", name="Next doubtful").click()
    expect(page.locator("#doubts")).to_have_text("2 of 3, 2 left")
    for key in "ydy":
        page.keyboard.press(key)
    expect(page.locator("#doubts")).to_have_text("All 3 checked")
    expect(page.get_by_role("button", name="Next doubtful")).to_be_disabled()
    saved = faisla.read(download()).sentences
    assert [s.role for s in saved] == [s.role for s in divided.sentences]
    assert [at for at, s in enumerate(saved) if s.corrected] == [1, 4, 7]
