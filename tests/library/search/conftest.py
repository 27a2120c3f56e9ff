import json
from dataclasses import replace

import pytest

from faisla.citing import cite
from faisla.judgment import Case, Opinion
from faisla.library.search import Library
from faisla.library.search.index import index_files

SUPREME = "Supreme Court of India"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "library.db"


@pytest.fixture
def invent(labelled):
    def build(title, date, *rows, court=SUPREME, treats=None, opinions=None, **case):
        """An invented judgment with a paragraph for each row: a text, or as for `labelled`."""
        rows = [(row, "ANALYSIS") if isinstance(row, str) else row for row in rows]
        judgment = cite(labelled(*rows))
        for number, sentence in enumerate(judgment.sentences, 1):
            sentence.paragraph, sentence.confidence = str(number), sentence.confidence or 0.9
        return replace(
            judgment,
            source=f"/cases/{title} {date}.pdf",
            model="fast",
            title=title,
            opinions=opinions or [Opinion()],
            case=Case(court, date, **case),
            authorities=[replace(a, treatment=treats or "mentioned") for a in judgment.authorities],
        )

    return build


@pytest.fixture
def save(tmp_path):
    def write(name, *judgments):
        (tmp_path / name).write_text("".join(json.dumps(j.to_dict()) + "\n" for j in judgments))
        return tmp_path / name

    return write


@pytest.fixture
def library_of(path, save, inline):
    opened = []

    def build(*judgments):
        assert not index_files(save(f"{len(opened)}.jsonl", *judgments), path).failures
        opened.append(Library(path))
        return opened[-1]

    yield build
    for library in opened:
        library.close()
