"""The server's pages, used as a reader uses them."""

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
