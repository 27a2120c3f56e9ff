"""Invented judgments with all that the page can show, and ways to use a page as a reader does."""

import json
import random
from itertools import accumulate
from types import SimpleNamespace

import pytest

from faisla.judgment import Authority, Case, Footnote, Judgment, Mention, Opinion, Removed, Sentence
from faisla.present.html import write_html

OPINIONS = [
    Opinion("Zeta, J.", "majority"),
    Opinion("A. B. Thetanarayanan, J.", "partly dissenting"),
    Opinion("Eta, J.", "dissenting"),
    Opinion(None, "court"),
]
CASE = Case("Delhi High Court", "2031-03-04", ["Zeta", "Eta"], citations=["2031:DHC:77"])
GAMMA = "Gamma Stores v. Delta Trust"

# Where some words of a sentence begin (side 0) or end (side 1).
EDGE = """(sentence, [words, side]) => {
  const node = [...sentence.childNodes].find((each) => each.data?.includes(words));
  const range = new Range();
  range.setStart(node, node.data.indexOf(words) + side * words.length);
  const { x, y, height } = range.getBoundingClientRect();
  return [x + 1 - 2 * side, y + height / 2];
}"""
# Waits until the page has stood still for some frames, then gives the sentences on screen.
SETTLE = """async () => {
  for (let still = 0, last; still < 12; ) {
    await new Promise(requestAnimationFrame);
    const now = `${scrollY} ${document.body.offsetHeight}`;
    [still, last] = [now === last ? still + 1 : 0, now];
  }
  const x = document.querySelector(".text").getBoundingClientRect().left + 220, ids = new Set();
  for (let y = 0; y < innerHeight; y += 8) {
    ids.add(document.elementFromPoint(x, y)?.closest(".s")?.id);
  }
  return [...ids].filter(Boolean).map((id) => Number(id.slice(1)));
}"""


def record(rows, opinions, **fields):
    """From rows of text, role, opinion, paragraph and other fields. Nothing is guessed."""
    starts = accumulate((len(row[0]) + 1 for row in rows), initial=0)
    sentences = [
        Sentence(text, at, at + len(text), role, 0.9, 1 + at // 2000, str(number), opinion, number)
        for (text, role, opinion, number, *_), at in zip(rows, starts, strict=False)
    ]
    for sentence, row in zip(sentences, rows, strict=True):
        for name, value in dict(*row[4:]).items():
            setattr(sentence, name, value)
    text = " ".join(row[0] for row in rows)
    model, title = "by-paragraph", "Alpha Mills v. Beta Board"
    return Judgment(text, sentences, "invented.txt", model, title, opinions, case=CASE, **fields)


def add_note(judgment, index, words):
    start, number = len(judgment.text), str(len(judgment.footnotes) + 1)
    judgment.text += words
    judgment.removed.append(Removed(start, len(judgment.text), "footnote"))
    place = start, len(judgment.text), index, len(judgment.sentences[index].text)
    judgment.footnotes.append(Footnote(number, words, *place))


@pytest.fixture
def divided():
    """A short judgment with a dissent, a quotation, an authority, footnotes and doubts."""
    judgment = record(
        [
            ("The mill stood idle for a year.", "FAC", 1, 1),
            ("The tribunal refused the rebate.", "RLC", 1, 1, {"confidence": 0.4}),
            ("The mill then closed for good.", "FAC", 1, 1),
            ("Counsel urged that no notice was served.", "ARG_PETITIONER", 1, 2),
            (f"In {GAMMA} it was said:", "PRE_RELIED", 1, 3, {"confidence": 0.3}),
            ("A rebate is no right.", "PRE_RELIED", 1, 3, {"quoted": True}),
            ("It cannot be said that the notice was valid.", "RATIO", 1, 4),
            ("The owner lives abroad.", "FAC", 1, 5, {"confidence": 0.45}),
            ("The appeal is allowed.", "RPC", 1, 6),
            ("I find that the notice was good.", "RATIO", 2, 1),
        ],
        [OPINIONS[0], OPINIONS[2]],
    )
    start = judgment.text.index(GAMMA)
    mention = Mention(start, start + len(GAMMA), 4)
    judgment.authorities = [Authority(GAMMA, ["(2029) 3 SCC 11"], "followed", 4, [mention])]
    add_note(judgment, 0, "See the inspector's report.")
    add_note(judgment, 6, "See the postal receipt.")
    return judgment


@pytest.fixture(scope="session")
def lengthy():
    """Some 300 pages. The paragraphs' lengths vary, so that every guess at a height is wrong."""
    chance, rows = random.Random(0), []
    for opinion, paragraphs in enumerate([420, 205, 283, 1], 1):
        for number in range(1, paragraphs + 1):
            role = chance.choices(["ANALYSIS", "FAC", "RATIO", "ISSUE"], [60, 30, 9, 1])[0]
            for _ in range(chance.randint(1, 1 + number // 20 % 3 * 5)):
                words = " ".join(chance.choices(["rebate", "mill", "the", "notice", "of"], k=28))
                doubt = {"confidence": 0.4} if len(rows) % 250 == 100 else {}
                rows.append((f"Line {len(rows)} has {words}.", role, opinion, number, doubt))
    judgment = record(rows, OPINIONS)
    for index in range(5, len(rows), 12):
        add_note(judgment, index, f"A note to line {index}.")
    return judgment


@pytest.fixture
def show(page, tmp_path):
    """Open the file that `-f html` writes."""

    def show(*judgments, fragment=""):
        with (path := tmp_path / "view.html").open("wb") as out:
            write_html(judgments, out)
        page.goto(path.as_uri() + fragment)
        return page

    return show


@pytest.fixture
def upload(page):
    """Open a judgment's record on the server."""

    def upload(judgment):
        saved = json.dumps(judgment.to_dict()).encode()
        page.goto("/")
        file = {"name": "saved.json", "mimeType": "application/json", "buffer": saved}
        page.set_input_files("[type=file]", file)
        page.wait_for_url("**/read/*")
        return page

    return upload


@pytest.fixture
def download(page, tmp_path):
    def download(button="Download"):
        with page.expect_download() as started:
            page.get_by_role("button", name=button).click()
        started.value.save_as(path := tmp_path / started.value.suggested_filename)
        return path

    return download


@pytest.fixture
def drag(page):
    """Drag the mouse from before some words of one sentence to after some of another."""

    def drag(first, opening, last, closing):
        page.locator(first).evaluate("first => first.scrollIntoView({ block: 'start' })")
        page.mouse.move(*page.locator(first).evaluate(EDGE, [opening, 0]))
        page.mouse.down()
        page.mouse.move(*page.locator(last).evaluate(EDGE, [closing, 1]), steps=3)
        page.mouse.up()

    return drag


@pytest.fixture
def settle(page):
    return lambda: page.evaluate(SETTLE)


@pytest.fixture(scope="session")
def scripts():
    return SimpleNamespace(edge=EDGE, settle=SETTLE)
