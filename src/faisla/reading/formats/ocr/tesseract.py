"""Running Tesseract."""

import csv
import io
import os
import shutil
import subprocess
import sys
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from faisla.errors import InputError
from faisla.patterns import regex

INSTALL = (
    "OCR needs Tesseract: sudo apt install tesseract-ocr (on a Mac: brew install tesseract;"
    " on Windows: winget install UB-Mannheim.TesseractOCR)"
)
_SECONDS_A_PAGE = 300
_I_VERB = r"(?:have|had|am|do|find|hold|agree|would|shall)\b"
_MISREAD = [
    (regex(r"(?<!\S)[L1l|]\.?P\.C\b"), "I.P.C"),  # "L.P.C.", "LP.C."
    (regex(r"((?:W|No)\.\t)\|(?!\S)"), r"\g<1>1"),  # "P.W. |"
    (regex(rf"(?<!\S)[|\[](?=\t{_I_VERB})"), "I"),  # "| have"
    (regex(rf"(?<!\S)[I|\[](?={_I_VERB}(?!.*\]))"), "I "),  # "Ihave"; not "[have]"
]


class Seen(NamedTuple):
    """A word, its box in pixels from the top left, and Tesseract's confidence from 0 to 100."""

    text: str
    left: int
    top: int
    right: int
    bottom: int
    confidence: float


def find_tesseract() -> str | None:
    folders = [os.environ.get("PATH", os.defpath)]
    if sys.platform == "win32":  # The installer leaves PATH alone.
        folders.append(str(Path(os.environ.get("PROGRAMFILES", "C:/"), "Tesseract-OCR")))
    return shutil.which("tesseract", path=os.pathsep.join(folders))


def read_lines(picture: Image.Image, source: str, in_columns: bool = False) -> list[list[Seen]]:
    """Left to look for columns on any page, Tesseract takes paragraph numbers for one."""
    if not (program := find_tesseract()):
        raise InputError(source, INSTALL)
    picture.save(image := io.BytesIO(), "PPM")
    options = ["-l", "eng", "--psm", "3" if in_columns else "4", "--dpi", "250"]
    try:
        result = subprocess.run(
            [program, "stdin", "stdout", *options, "tsv"],
            input=image.getvalue(),
            capture_output=True,
            check=True,
            timeout=_SECONDS_A_PAGE,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        )
    except subprocess.SubprocessError as error:
        said = " ".join((getattr(error, "stderr", None) or b"").decode(errors="replace").split())
        raise InputError(source, f"Tesseract failed: {said or error}") from error
    table = result.stdout.decode(errors="replace").splitlines()
    rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
    words = (row for row in rows if (row["text"] or "").strip())
    lines = groupby(words, itemgetter("block_num", "par_num", "line_num"))
    return [_mended([_seen(row) for row in line]) for _, line in lines]


def _mended(line: list[Seen]) -> list[Seen]:
    """Tesseract cannot tell I, l, 1 and | apart, but their neighbours can."""
    text = "\t".join(word.text for word in line)
    for misread, right in _MISREAD:
        text = misread.sub(right, text)
    words = [word._replace(text=new) for word, new in zip(line, text.split("\t"), strict=True)]
    for at in range(len(words) - 1, 0, -1):
        if words[at].text in ("]", ")"):  # It puts a space before a narrow bracket.
            last, bracket = words[at - 1], words.pop(at)
            words[at - 1] = last._replace(text=last.text + bracket.text, right=bracket.right)
    return words


def _seen(row: dict[str, str]) -> Seen:
    left, top = int(row["left"]), int(row["top"])
    right, bottom = left + int(row["width"]), top + int(row["height"])
    return Seen(row["text"].strip(), left, top, right, bottom, float(row["conf"]))
