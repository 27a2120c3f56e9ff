"""The AILA format: a file per judgment, with `sentence<TAB>label` on each line."""

from faisla.errors import InputError
from faisla.files import decode
from faisla.judgment import Judgment
from faisla.roles import AILA_ROLES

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
_SPELT_OUT = {name.casefold(): code for name, code in _CODES.items()}
_HEADERS = {"label", "labels", "role", "roles", "rhetorical role", "class", "tag", "category"}


def parse_aila(data: bytes, source: str) -> Judgment:
    """One judgment with its labels."""
    texts: list[str] = []
    roles: list[str] = []
    lines = decode(data, source).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        text, _, label = line.rstrip().rpartition("\t")
        if not text.strip():
            raise InputError(source, f"line {number} is not a sentence, a tab and a label")
        label = label.strip()
        if texts or label.casefold().replace("_", " ") not in _HEADERS:
            texts.append(text)
            roles.append(label)
    if not texts:
        raise InputError(source, "it is empty")
    # A corpus with its own "facts" and "story" keeps them; among AILA's, it is a slip.
    if any(role in _CODES or role in AILA_ROLES for role in roles):
        roles = [_SPELT_OUT.get(role.casefold(), role) for role in roles]
    judgment = Judgment.from_sentences(texts, source)
    for sentence, role in zip(judgment.sentences, roles, strict=True):
        sentence.role = role
    return judgment


def to_aila(judgment: Judgment) -> str:
    """The lines of one judgment's file."""
    return "".join(f"{sentence.text}\t{sentence.role}\n" for sentence in judgment.sentences)
