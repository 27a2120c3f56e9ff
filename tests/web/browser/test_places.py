"""Finding one's place in a judgment of 300 pages with several opinions."""

import pypdfium2
import pytest
from playwright.sync_api import expect

PHONE = {"width": 390, "height": 780}


def pick(page, steps):
    opinions = page.get_by_label("Go to an opinion")
    opinions.click()
    for key in ["Home", *["ArrowDown"] * steps, "Enter"]:
        page.keyboard.press(key)
    return opinions


@pytest.mark.parametrize("width", [390, 1280])
def test_a_picked_opinion_is_all_that_is_on_screen(page, show, lengthy, settle, width):
    page.set_viewport_size({"width": width, "height": 780})
    for number in 3, 2, 4:
        opinions = pick(show(lengthy), number - 1)
        on_screen = settle()
        first = next(at for at, s in enumerate(lengthy.sentences) if s.opinion == number)
        assert on_screen[0] == first
        expect(opinions.locator(":checked")).to_have_text(lengthy.opinions[number - 1].byline)


def test_the_list_of_opinions_works_by_key_and_follows_the_reader(show, lengthy):
    page = show(lengthy)
    opinions = page.get_by_label("Go to an opinion")
    for _ in range(3):
        opinions.press("ArrowDown")
    expect(page.locator(".status")).to_contain_text("Eta, J. (dissenting)")
    expect(opinions).to_be_focused()
    page.mouse.move(700, 400)
    page.mouse.wheel(0, -2000)
    expect(opinions.locator(":checked")).to_contain_text("Thetanarayanan")


def test_a_phone_shows_the_judge_the_paragraph_and_the_next_doubt(page, show, lengthy):
    page.set_viewport_size(PHONE)
    opinions = pick(show(lengthy), 1)
    expect(page.locator(".status")).to_contain_text("Thetanarayanan, J. (partly dissenting)")
    assert page.locator(".status").evaluate("line => line.scrollWidth <= line.clientWidth")
    assert opinions.bounding_box()["width"] > 340
    place = "p => getComputedStyle(p, '::before').content"
    assert "¶ 1" in page.locator("p:has(.chosen)").evaluate(place)
    expect(page.get_by_role("button", name="Next doubtful")).to_be_in_viewport(ratio=1)


def test_back_after_a_footnote_returns_to_the_same_lines(show, lengthy, settle):
    page = show(lengthy, fragment="#s300")
    page.mouse.move(700, 400)
    page.mouse.wheel(0, 40_000)
    expect(page.locator("#s300")).not_to_be_in_viewport()
    marked = next(at for at in range(settle()[2], 9999) if at % 12 == 5)
    page.locator(f"#s{marked} .mark").hover()
    before = settle()
    page.locator(f"#s{marked} .mark").click()
    expect(page.get_by_text(f"A note to line {marked}.")).to_be_in_viewport(ratio=1)
    page.go_back()
    expect(page.locator(f"#s{marked}")).to_be_in_viewport()
    assert settle() == before
    page.go_forward()
    expect(page.get_by_text(f"A note to line {marked}.")).to_be_in_viewport(ratio=1)


def test_back_puts_on_the_filter_that_a_link_took_off(show, divided):
    page = show(divided)
    page.get_by_label("Facts").check()
    page.locator(".outcome a").click()
    expect(page.locator("#s8")).to_be_visible()
    page.go_back()
    expect(page.locator(".s:visible")).to_have_count(3)


def test_clearing_a_filter_keeps_the_place(show, lengthy, settle):
    page = show(lengthy, fragment="#s2000")
    page.mouse.move(700, 400)
    page.mouse.wheel(0, 1500)
    expect(page.locator("#s2000")).not_to_be_in_viewport()
    before = settle()
    page.get_by_label("Issue").check()
    page.get_by_label("Reasons for the ruling").check()
    page.get_by_role("button", name="Show all").click()
    assert settle() == before

    page.get_by_label("Reasons for the ruling").check()
    first = page.locator(f"#s{settle()[0]}")
    page.mouse.move(700, 400)
    page.mouse.wheel(0, -3000)
    expect(first).not_to_be_in_viewport()
    filtered = settle()
    page.get_by_label("Reasons for the ruling").uncheck()
    assert {*filtered[:2]} & {*settle()}


def test_back_from_another_page_of_the_site_returns_to_the_same_lines(upload, lengthy, settle):
    page = upload(lengthy)
    page.locator(".strip").click()
    before = settle()
    page.goto("/")
    page.go_back()
    expect(page.locator(".chosen")).to_be_in_viewport()
    assert settle() == before


@pytest.mark.parametrize("key", ["f", "Shift+Tab"])
def test_the_filter_is_one_key_from_the_text_and_back(show, lengthy, key):
    page = show(lengthy, fragment="#s3000")
    page.keyboard.press(key)
    expect(page.get_by_label("Facts")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#s3000")).to_be_focused()
    expect(page.locator("#s3000")).to_be_in_viewport()


def test_a_role_with_no_sentence_says_so(show, divided):
    page = show(divided)
    expect(page.locator(".legend label", has_text="Issue")).to_have_text("Issuenone")
    expect(page.get_by_label("Issue")).to_be_disabled()


def printed(page):
    pages = pypdfium2.PdfDocument(page.pdf())
    return [" ".join(each.get_textpage().get_text_range().split()) for each in pages]


def test_a_filtered_print_has_its_own_notes_and_names_the_opinion_on_each_page(show, lengthy):
    page = show(lengthy)
    page.get_by_label("Reasons for the ruling").check()
    page.get_by_text("Brief, in the court’s own words").click()
    pages = printed(page)
    shown = {at for at, s in enumerate(lengthy.sentences) if s.role == "RATIO"}
    for note in lengthy.footnotes:
        assert (note.text in " ".join(pages)) == (note.sentence in shown)
    assert len(pages) > 12
    assert "FOOTNOTES: ETA, J. (DISSENTING)" in pages[-1].upper()
    for index in shown:
        [text] = [text for text in pages if f"Line {index} has" in text]
        assert lengthy.opinion_of(lengthy.sentences[index]).byline in text
