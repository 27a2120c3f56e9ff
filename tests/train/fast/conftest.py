import json
import random

import pytest

from faisla import Judgment
from faisla.corpus import to_aila, to_build

PASSAGES = [
    ["The {} paid no rent.", "The {} left the house in May.", "A notice was sent to the {}."],
    ["Counsel submitted that the {} was ill.", "It was argued that the {} never had notice."],
    ["We see no merit in the plea of the {}.", "In our view the {} is wrong."],
    ["The appeal of the {} is dismissed."],
]


def invented(roles, count, seed=0):
    draw, judgments = random.Random(seed), []
    for number in range(count):
        party = draw.choice(["tenant", "lodger", "trader", "farmer"])
        pairs = [(f"Case {seed}-{number} concerns a lease.", roles[0])] + [
            (draw.choice(passage).format(party), role)
            for role, passage in zip(roles, PASSAGES, strict=True)
            for _ in range(draw.randint(1, 4))
        ]
        judgments.append(Judgment.from_sentences(text for text, _ in pairs))
        for sentence, (_, role) in zip(judgments[-1].sentences, pairs, strict=True):
            sentence.role = role
    return judgments


@pytest.fixture
def build_file(tmp_path):
    """Write an invented corpus under these four labels."""

    def write(roles=("FAC", "ARG_PETITIONER", "ANALYSIS", "RPC"), count=30, seed=0):
        path = tmp_path / f"corpus-{seed}.json"
        path.write_text(json.dumps([to_build(j) for j in invented(roles, count, seed)]))
        return path

    return write


@pytest.fixture
def aila_folder(tmp_path):
    folder = tmp_path / "aila"
    folder.mkdir()
    for number, judgment in enumerate(invented(("FAC", "ARG", "RATIO", "RPC"), 12, seed=5)):
        (folder / f"{number}.txt").write_text(to_aila(judgment))
    return folder
