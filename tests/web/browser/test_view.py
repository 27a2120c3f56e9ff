"""The file that `-f html` writes, and the notebook's view of it."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import faisla

ISSUE, STATUTE = re.compile("The question that arises"), re.compile("Section 405")


@pytest.fixture(scope="module")
def judgment(model, example):
    return model.label(faisla.read(example))


def repeated(judgment, times):
    long = faisla.Judgment.from_sentences([s.text for s in judgment.sentences] * times)
    pairs = zip(long.sentences, judgment.sentences * times, strict=True)
    return replace(long, sentences=[new.with_role(old.role, 0.9) for new, old in pairs])


def test_the_file_asks_for_nothing_but_itself(page, show, judgment):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    show(judgment).wait_for_load_state("networkidle")
    assert requests == [page.url]


def test_the_legend_filters(show, judgment):
    page = show(judgment)
    page.get_by_label("Issue").check()
    page.get_by_label("Statute").check()
    expect(page.locator(".s:visible")).to_have_text([ISSUE, STATUTE])
    page.get_by_role("button", name="Show all").click()
    expect(page.locator(".s:visible")).to_have_count(len(judgment.sentences))


def test_a_filtered_paragraph_is_cited_at_the_page_that_it_shows(show, judgment):
    sentences = [replace(s, page=1) for s in judgment.sentences]
    sentences[6] = replace(sentences[6], page=2, role="NONE")
    page = show(replace(judgment, sentences=sentences))
    page.get_by_label("Other").check()
    expect(page.locator(".text p:visible")).to_have_attribute("data-page", "2")


def test_a_link_in_the_brief_reaches_its_sentence_through_a_filter(show, judgment):
    page = show(judgment)
    for _ in range(2):
        page.get_by_label("Facts").check()
        page.locator(".outcome a").click()
        expect(page.locator(".chosen")).to_contain_text("the appeal is allowed")
        expect(page.locator(".chosen")).to_be_in_viewport()


@pytest.mark.parametrize("times", [1, 100])
def test_the_strip_shows_the_roles_and_jumps(show, judgment, times):
    unsigned = replace(judgment, sentences=judgment.sentences[:-1])
    page = show(long := repeated(unsigned, times))
    page.get_by_label("Ruling by this court").check()
    red = (
        """canvas => canvas.getContext("2d").getImageData(canvas.width - 1, 5, 1, 1).data.join()"""
    )
    assert page.locator("canvas").evaluate(red) == "200,40,30,255"
    page.get_by_role("button", name="Show all").click()
    width = page.locator(".strip").bounding_box()["width"]
    for share in 0.9, 0.31, 0.62:
        page.locator(".strip").click(position={"x": width * share, "y": 5})
        chosen = page.locator(".chosen")
        expect(chosen).to_be_in_viewport(ratio=0.9)
        at = int(chosen.get_attribute("id")[1:]) / len(long.sentences)
        assert at == pytest.approx(share, abs=0.002 + 1 / len(long.sentences))


def test_an_address_opens_a_long_judgment_at_its_sentence(show, judgment):
    page = show(repeated(judgment, 100), fragment="#s2000")
    expect(page.locator("#s2000.chosen")).to_be_in_viewport(ratio=0.9)


def test_all_of_it_works_by_keyboard(show, judgment):
    page = show(judgment)
    chosen, press = page.locator(".chosen"), page.keyboard.press
    press("Tab")
    press("End")
    expect(chosen).to_have_id(f"s{len(judgment.sentences) - 1}")
    press("k")
    expect(chosen).to_have_id(f"s{len(judgment.sentences) - 2}")
    for doubtful in ISSUE, STATUTE:
        press("d")
        expect(chosen).to_have_text(doubtful)
    expect(chosen).to_be_focused()
    expect(page.locator(".status")).to_have_text("Statute · 40% sure · doubtful · ¶ 7")
    press("ArrowLeft")
    expect(chosen).to_have_text(ISSUE)
    page.get_by_label("Issue").press("Space")
    expect(page.locator(".s:visible")).to_have_text([ISSUE])


def test_a_filter_brings_its_first_sentence_to_the_top(show, judgment):
    page = show(judgment)
    page.locator(".strip").click()
    page.get_by_label("Ruling by this court").check()
    assert page.locator(".s:visible").first.bounding_box()["y"] < 150
    expect(page.locator(".status")).to_contain_text("Ruling by this court")


def test_each_of_several_judgments_has_its_own_filter(show, judgment):
    page = show(judgment, judgment)
    page.get_by_label("Issue").last.check()
    expect(page.locator(".s:visible")).to_have_count(len(judgment.sentences) + 1)


@pytest.mark.parametrize("width", [320, 800])
def test_nothing_overflows_a_small_screen(page, show, judgment, width):
    page.set_viewport_size({"width": width, "height": 640})
    show(replace(judgment, title="A" * 200, source="b" * 200))
    assert page.evaluate("document.documentElement.scrollWidth") == width
    page.get_by_label("Ruling by this court").check()
    expect(page.locator(".s:visible b")).to_be_in_viewport(ratio=1)


def test_a_long_judgment_prints_whole_with_the_roles_named(show, judgment, tmp_path):
    show(repeated(judgment, 16)).pdf(path=tmp_path / "printed.pdf")
    printed = " ".join(faisla.read(tmp_path / "printed.pdf").text.split())
    assert printed.count("Precedent relied on") == 16
    assert "SHOW ONLY" not in printed.upper()


def test_a_notebooks_views_work_and_leave_the_notebook_alone(page, judgment):
    page.set_content(f"<h1>Notes</h1>{judgment._repr_html_()}{judgment.unlabelled()._repr_html_()}")
    labelled, plain = page.frame_locator("iframe >> nth=0"), page.frame_locator("iframe >> nth=1")
    labelled.locator(".outcome a").click()
    expect(labelled.locator(".chosen")).to_contain_text("the appeal is allowed")
    labelled.get_by_label("Issue").check()
    expect(labelled.locator(".s:visible")).to_have_count(1)
    expect(plain.locator(".s:visible")).to_have_count(len(judgment.sentences))
    expect(page.locator("h1")).to_have_css("font-weight", "700")
