"""The formats for programs: JSON, JSON lines, and the two corpora's own."""

import json
from collections.abc import Iterable
from itertools import chain, islice
from typing import BinaryIO

from faisla.corpus import to_aila, to_build
from faisla.errors import UsageError
from faisla.judgment import Judgment
from faisla.patterns import regex
from faisla.present.escape import for_terminal

# `json` leaves these as they are, but a terminal obeys C1 codes, `splitlines` breaks at the two
# separators, and UTF-8 has no lone surrogates.
_UNSAFE = regex("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def to_json(value: object) -> bytes:
    """JSON on one line, in UTF-8."""
    text = json.dumps(value, ensure_ascii=False)
    return _UNSAFE.sub(lambda code: f"\\u{ord(code[0]):04x}", text).encode()


def _write_list(values: Iterable[object], out: BinaryIO) -> None:
    out.write(b"[")
    for index, value in enumerate(values):
        out.write((b",\n" if index else b"") + to_json(value))
    out.write(b"]\n")


def write_jsonl(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    for judgment in judgments:
        out.write(to_json(judgment.to_dict()) + b"\n")


def write_json_list(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    _write_list((judgment.to_dict() for judgment in judgments), out)


def write_json(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    """An object for one judgment, a list for several."""
    judgments = iter(judgments)
    head = list(islice(judgments, 2))
    (write_jsonl if len(head) == 1 else write_json_list)(chain(head, judgments), out)


def write_build(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    _write_list((to_build(judgment, n) for n, judgment in enumerate(judgments, 1)), out)


def write_aila(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    first, *others = islice(judgments, 2)
    if others:
        raise UsageError("an AILA file holds one judgment; for several, give a folder: -o OUT/")
    for line in to_aila(first).split("\n")[:-1]:
        out.write(("\t".join(map(for_terminal, line.split("\t"))) + "\n").encode())
