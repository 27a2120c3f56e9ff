import io
import random
import sys

import pytest

import faisla
from faisla import reading
from faisla.citing import cite
from faisla.errors import InputError
from faisla.files import decode
from faisla.present import formats
from faisla.reading import read_bytes, read_document


def shape(judgment):
    return [(s.text, s.paragraph, s.block) for s in judgment.sentences], cite(judgment).title


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_every_usual_way_to_save_a_text(encoding, line_end, example):
    text = example.read_text(encoding="utf-8") + "\nThe owner’s “café” – it’s shut.\n"
    saved = text.replace("\n", line_end)
    judgment = read_document(saved.encode(encoding), "a.TXT")
    assert judgment.text == saved
    assert shape(judgment) == shape(reading.read_text(text))


@pytest.mark.parametrize("words", ["扼德碉辈", "गवाह", "₹ 500", "ಸಾಕ್ಷಿ"])
def test_a_few_words_of_another_script_do_not_make_utf_8_look_like_windows_1252(words, example):
    text = example.read_text(encoding="utf-8").replace("failed to", f"failed to {words}")
    assert words in read_document(text.encode(), "a.txt").text


def test_presplit_takes_each_line_as_it_is(seen):
    result = seen(read_document(b"He sued. He lost\r\n\r\n  and  left\n", "a.txt", presplit=True))
    assert result.texts == ["He sued. He lost", "and left"]


def test_hindi_passages_in_an_english_judgment_are_kept(read, prose):
    assert (
        "गवाह ने कहा कि वह घर गया।" in read(f"And {prose(1)} spoke. गवाह ने कहा कि वह घर गया।").texts
    )


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.txt", "it is empty"),
        (b" \n", "a.txt", "it is empty"),
        (b"<html><script>1</script></html>", "a.html", "it is empty"),
        (b"<html><title>Just a moment...</title></html>", "a.html", "a security check"),
        (b"WEB COPY", "a.txt", "only page furniture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "a.doc", r"old Word file \(\.doc\)"),
        (b"{\\rtf1 He sued.}", "a.doc", "RTF"),
        (b"\x89PNG\r\n", "a.png", "an image"),
        (b"<html>Not found</html>", "a.pdf", "not a PDF file"),
        (random.Random(1).randbytes(4001), "a.txt", "not text"),
        ("गवाह ने कहा कि वह घर गया। The end.".encode() * 9, "a.txt", "not in English"),
        (b"Le tribunal rejette la demande du locataire. " * 20, "a.txt", "not in English"),
        (b"!\"#$ %&'#+ <=>@ ^`{~ " * 20, "a.txt", "symbol soup"),
    ],
)
def test_refusals(data, name, cause):
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        read_document(data, name)


def test_size_limits(tmp_path, monkeypatch):
    large = tmp_path / "large.txt"
    with large.open("wb") as file:
        file.truncate(reading.MAX_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 200 MB"):
        read_bytes(large)
    monkeypatch.setattr(reading, "MAX_CHARACTERS", 5)
    with pytest.raises(InputError, match="over 5 characters"):
        reading.read_text("He sued.")


def test_standard_input_is_not_read_far_past_the_limit(monkeypatch):
    stream = io.BytesIO(b"a" * 2**22)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    monkeypatch.setattr(reading, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="larger than the limit"):
        read_bytes("-")
    assert stream.tell() < 2**21


@pytest.mark.parametrize("stray", [b"\xa0", b"\x92"])
@pytest.mark.parametrize("padding", [0, 7000], ids=["short", "long"])
def test_one_stray_byte_garbles_nothing_else(stray, padding):
    text = (
        "The owner of the shop sued him. " * padding + "The owner’s “rent” was ₹48,000 – no more."
    )
    decoded = decode(b"It" + stray + b"s so. " + text.encode(), "a.txt")
    assert decoded == f"It{stray.decode('cp1252')}s so. {text}"


def test_a_short_text_may_hold_a_control_code():
    assert decode(b"The court \x1b[2J said so.\x1a", "a.txt") == "The court \x1b[2J said so.\x1a"


def test_a_long_text_may_have_its_first_curly_quote_late():
    text = "The owner of the shop sued him. " * 7000 + "“§ 5”"
    assert decode(text.encode(), "a.txt") == decode(text.encode("cp1252"), "a.txt") == text


@pytest.mark.parametrize("name", ["a.html", "a.pdf", "a.txt"])
@pytest.mark.parametrize(
    ("notice", "what"),
    [
        ("High Court of Alpha. Enter the Security Code to view the judgment.", "a security check"),
        ("The server is busy. Please try again later.", "a request to try again"),
        ("Your session has expired.", "a request to log in"),
        ("404 Not Found", "an error"),
    ],
)
def test_a_web_sites_notice_is_refused_by_name(notice, what, name):
    with pytest.raises(InputError, match=f"but {what} from a web site"):
        read_document(f"<html><p>{notice}</p></html>".encode(), name)


def test_a_short_order_may_speak_of_a_security_code():
    order = b"The petitioner may try again later with a new security code. Disposed of."
    assert len(read_document(order, "a.txt").sentences) == 2


def test_faislas_own_view_is_no_input(example):
    view = io.BytesIO()
    formats.write("html", [faisla.label(example)], view)
    with pytest.raises(reading.OwnViewError, match="faisla's own view"):
        read_document(view.getvalue(), "a.html")
