"""What reaches the clipboard, found by pasting it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

CASE = "Alpha Mills v. Beta Board, 2031:DHC:77 (Delhi High Court, 4 March 2031)"
ZETA = "per Zeta, J. (majority)."


@pytest.fixture
def paste(page):
    def paste(kind="text/plain"):
        other = page.context.new_page()
        other.set_content("<textarea autofocus></textarea>")
        other.evaluate(
            """kind => addEventListener("paste", (event) => {
              window.pasted = event.clipboardData.getData(kind);
            })""",
            kind,
        )
        other.press("textarea", "Control+v")
        return other.wait_for_function("() => window.pasted").json_value()

    return paste


def test_a_copy_under_a_filter_marks_every_gap(show, divided, drag, paste):
    page = show(divided)
    page.get_by_label("Facts").check()
    drag("#s0", "The mill", "#s7", "abroad.")
    page.keyboard.press("Control+c")
    assert paste() == (
        "The mill stood idle for a year. […] The mill then closed for good.\n\n"
        "[…] The owner lives abroad."
    )


def test_a_copy_from_an_extract_marks_every_gap(show, divided, paste):
    page = show(divided.only({"FAC"}))
    page.click("#s0")
    page.click("#s2", modifiers=["Shift"])
    page.keyboard.press("Control+c")
    assert paste().count("[…]") == 2


def test_a_rich_paste_has_no_emphasis_but_keeps_a_quotation_apart(show, divided, drag, paste):
    page = show(divided)
    drag("#s5", "A rebate", "#s7", "lives")
    page.keyboard.press("Control+c")
    assert paste("text/html").endswith(
        "<blockquote>A rebate is no right.</blockquote>"
        "<p>It cannot be said that the notice was valid.</p><p>The owner lives</p>"
    )


def test_all_of_the_page_is_copied_with_its_judges_and_without_the_legend(show, divided, paste):
    page = show(divided)
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+c")
    pasted = paste()
    assert pasted.startswith("Alpha Mills v. Beta Board\n\nDelhi High Court")
    assert "allowed.\n\nOpinion of Eta, J. (dissenting)\n\nI find" in pasted
    assert pasted.endswith("2 See the postal receipt.") and "Statute" not in pasted


def test_the_status_line_follows_the_selection(show, divided, drag):
    page = show(divided)
    page.click("#s0")
    drag("#s5", "rebate", "#s6", "notice")
    expect(page.locator(".status")).to_have_text(
        "Zeta, J. (majority) · 2 sentences · Precedent relied on, Reasons for the ruling"
        " · partly a quotation · ¶¶ 3–4 · page 1"
    )
    page.click("#s5")
    expect(page.locator(".status")).to_contain_text("relied on · quotation · 90% sure · ¶ 3")


@pytest.mark.parametrize(
    ("index", "rest"),
    [
        (6, [f"{CASE}, ¶ 4, {ZETA}"]),
        (9, [f"{CASE}, ¶ 1, per Eta, J. (dissenting)."]),
        (5, [f"{CASE}, ¶ 3, {ZETA}", "[This passage is a quotation within the judgment, not"]),
        (3, [f"{CASE}, ¶ 2, {ZETA}", "[This passage reports counsel’s argument for the petit"]),
        (1, [f"{CASE}, ¶ 1, {ZETA}", "[This passage reports the lower court’s ruling, not"]),
    ],
)
def test_a_citation_says_whose_words_they_are(show, divided, paste, index, rest):
    page = show(divided)
    page.click(f"#s{index}")
    page.get_by_role("button", name="Copy with citation").click()
    words, *lines = paste().split("\n\n")
    assert words == f"“{divided.sentences[index].text}”"
    assert [line[: len(start)] for line, start in zip(lines, rest, strict=True)] == rest


def test_a_cited_passage_shows_where_a_sentence_is_cut(show, divided, drag, paste):
    page = show(divided)
    drag("#s6", "the notice", "#s7", "owner")
    expect(page.locator(".chosen")).to_have_count(2)
    page.keyboard.press("c")
    assert paste() == f"“[…] the notice was valid.\n\nThe owner […]”\n\n{CASE}, ¶¶ 4–5, {ZETA}"


def test_two_judges_words_are_never_one_quotation(show, divided, paste):
    page = show(divided)
    page.click("#s8")
    page.keyboard.press("Shift+J")
    page.keyboard.press("c")
    assert paste().split("\n\n") == [
        "“The appeal is allowed.”",
        f"{CASE}, ¶ 6, {ZETA}",
        "“I find that the notice was good.”",
        f"{CASE}, ¶ 1, per Eta, J. (dissenting).",
    ]


def test_a_lone_opinion_without_numbers_is_cited_by_its_page(show, divided, paste):
    sentences = [replace(s, paragraph=None, opinion=1) for s in divided.sentences]
    sentences[0].headnote = True
    page = show(replace(divided, sentences=sentences, opinions=divided.opinions[:1]))
    page.click("#s0")
    page.keyboard.press("c")
    assert paste().split("\n\n")[1:] == [
        f"{CASE}, page 1.",
        "[This passage is from the reporter’s headnote, not the court’s words.]",
    ]


@pytest.mark.parametrize("width", [390, 1280])
def test_a_quotation_is_indented_and_ruled_off(page, show, divided, width):
    page.set_viewport_size({"width": width, "height": 720})
    show(divided)
    own, quoted = (page.locator(name).bounding_box() for name in ("#s4", "#s5"))
    assert quoted["x"] >= own["x"] + 15 and quoted["y"] >= own["y"] + own["height"]
    expect(page.locator("p:has(#s5)")).not_to_have_css("background-image", "none")


def test_an_authority_links_to_its_entry_and_back(show, divided):
    page = show(divided)
    page.get_by_text("Authorities (1)").click()  # Folded away.
    page.locator("#s4").get_by_role("link", name="Gamma Stores v. Delta Trust").click()
    entry = page.locator(".authorities li")
    expect(entry).to_be_in_viewport(ratio=1)
    expect(entry).to_contain_text("Followed Gamma Stores v. Delta Trust, (2029) 3 SCC 11")
    page.keyboard.press("j")
    entry.get_by_role("link", name="¶ 3").click()
    expect(page.locator("#s4.chosen")).to_be_in_viewport(ratio=1)
