"""A sentence as the patterns read it: in lower case, with "§" in place of each case's name."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from typing import NamedTuple

from faisla.judgment import Judgment, Mention
from faisla.judgment.omissions import blank_furniture
from faisla.reading.wording import KEPT


class Masked(NamedTuple):
    text: str
    cases: list[int]
    """The index among the authorities of each "§"."""
    in_notes: list[int]
    """The cases that the sentence's footnotes cite."""


def masked_sentences(judgment: Judgment) -> list[Masked]:
    notes = [note.start for note in judgment.footnotes]
    named: dict[int, list[tuple[Mention, int]]] = defaultdict(list)
    found = [Masked(s.text.replace("§", "s").lower(), [], []) for s in judgment.sentences]
    for case, authority in enumerate(judgment.authorities):
        for mention in authority.mentions:
            if mention.sentence is None:
                continue
            note = bisect_right(notes, mention.start) - 1
            if note >= 0 and mention.start < judgment.footnotes[note].end:
                found[mention.sentence].in_notes.append(case)
            else:
                named[mention.sentence].append((mention, case))

    printed = blank_furniture(judgment)
    for at, names in named.items():
        sentence = judgment.sentences[at]
        # The clean reading has the same letters as the print, with other spaces between them.
        letters = [
            letter.start() for letter in KEPT.finditer(printed, sentence.start, sentence.end)
        ]
        places = [*(letter.start() for letter in KEPT.finditer(sentence.text)), len(sentence.text)]
        text, pieces, done = sentence.text.replace("§", "s"), [], 0
        for mention, case in sorted(names, key=lambda name: name[0].start):
            first, last = (
                min(bisect_left(letters, i), len(places) - 1) for i in (mention.start, mention.end)
            )
            pieces.append(text[done : places[first]])
            done = max(done, places[last - 1] + 1)
            found[at].cases.append(case)
        found[at] = found[at]._replace(text="§".join([*pieces, text[done:]]).lower())
    return found
