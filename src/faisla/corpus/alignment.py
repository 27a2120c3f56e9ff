"""Labels carried between two readings of one judgment, which may split and clean it differently."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from faisla.judgment import Judgment, Sentence


def counterparts(source: Sequence[str], target: Sequence[str]) -> list[int | None]:
    """For each sentence of `target`, the one of `source` that has most of its words, if any."""
    found: list[int | None] = []
    for kind, start, end, first, last in SequenceMatcher(None, source, target, False).get_opcodes():
        if kind == "equal":
            found += range(start, end)
        else:
            shared = _by_words(source[start:end], target[first:last])
            found += [None if at is None else start + at for at in shared]
    return found


def _by_words(source: Sequence[str], target: Sequence[str]) -> Iterator[int | None]:
    (words, owners), (others, takers) = _words(source), _words(target)
    votes: list[Counter[int]] = [Counter() for _ in target]
    for start, first, size in SequenceMatcher(None, words, others).get_matching_blocks():
        for step in range(size):
            votes[takers[first + step]][owners[start + step]] += 1
    for vote, sentence in zip(votes, target, strict=True):
        # A word or two in common is chance.
        yield vote.most_common(1)[0][0] if 3 * vote.total() >= len(sentence.split()) > 0 else None


def _words(sentences: Sequence[str]) -> tuple[list[str], list[int]]:
    split = [sentence.split() for sentence in sentences]
    return [w for words in split for w in words], [n for n, ws in enumerate(split) for _ in ws]


def carry_roles(source: Judgment, target: Judgment) -> Judgment:
    """`target`, each sentence with the role of its counterpart in `source`, or None."""
    found = counterparts([s.text for s in source.sentences], [s.text for s in target.sentences])
    roles = [None if at is None else source.sentences[at].role for at in found]
    return replace(
        target, sentences=list(map(Sentence.with_role, target.sentences, roles, strict=True))
    )


def without_line_breaks(text: str) -> str:
    """The text as one line, with every character where it was."""
    return text.replace("\n", " ").replace("\r", " ")
