"""The AILA format: a file per judgment, with `sentence<TAB>label` on each line."""

from faisla.errors import InputError
from faisla.files import decode
from faisla.judgment import Judgment

# The training set spells its labels out; the test set abbreviates them as we do, but for one.
_CODES = {
    "Facts": "FAC",
    "Ruling by Lower Court": "RLC",
    "Argument": "ARG",
    "Statute": "STA",
    "Precedent": "PRE",
    "Ratio of the decision": "RATIO",
    "Ratio": "RATIO",
    "Ruling by Present Court": "RPC",
}


def parse_aila(data: bytes, source: str) -> Judgment:
    """One judgment with its labels."""
    texts, roles = [], []
    lines = decode(data, source).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        text, _, label = line.rstrip().rpartition("\t")
        if not text.strip():
            raise InputError(source, f"line {number} is not a sentence, a tab and a label")
        texts.append(text)
        roles.append(_CODES.get(label.strip(), label.strip()))
    if not texts:
        raise InputError(source, "it is empty")
    judgment = Judgment.from_sentences(texts, source)
    for sentence, role in zip(judgment.sentences, roles, strict=True):
        sentence.role = role
    return judgment


def to_aila(judgment: Judgment) -> str:
    """The lines of one judgment's file."""
    return "".join(f"{sentence.text}\t{sentence.role}\n" for sentence in judgment.sentences)
