"""Each opinion's author and stance, once its sentences and their quotations are known."""

from collections.abc import Sequence

from faisla.judgment import Opinion, Sentence
from faisla.patterns import regex
from faisla.reading.outline.opinions import Part
from faisla.reading.outline.opinions.judges import (
    count_seats,
    find_author,
    find_signers,
    list_names,
    name_words,
    surname,
)
from faisla.reading.outline.opinions.styles import CHIEF_JUSTICE

_CLOSING = 25  # Sentences. Footnotes may follow the signatures.
# Another judge's signature: "Eta, J.- 62. I agree.", "(Zeta, J.) I agree. (Eta, J.)"
_ASSENT = regex(r"(?:J|JUDGE|Justice)\b[-–—:,.) ]*(?:\d+\. )?I (?:\w+ )?(?:agree|concur)\.")


def credit(parts: list[Part], bodies: list[list[Sentence]], head: str) -> list[Opinion]:
    """`head` is all that stands above the first opinion: the caption, and any headnote."""
    if len(parts) == 1 and parts[0].author != CHIEF_JUSTICE:
        return [Opinion(parts[0].author or find_author(head))]
    # Few judgments have several opinions, and these patterns take a while to compile.
    from faisla.reading.outline.opinions.labels import count_judges, reporters_label
    from faisla.reading.outline.opinions.stances import Writing, find_stances

    is_joint = parts[-1].is_joint
    order = _own_texts(bodies[-1]) if is_joint else []
    written = list(zip(parts, bodies, strict=True))[: len(parts) - is_joint]
    signers = [find_signers(" ".join(s.text for s in body[-_CLOSING:])) for _, body in written]
    authors = [
        _author(part, signed, head if part is parts[0] else "")
        for (part, _), signed in zip(written, signers, strict=True)
    ]
    authors = _shared_out(parts[0].byline, authors)
    writers = {surname(author) for author in authors if author}
    writings, flat_head, seats = [], " ".join(head.split()), count_seats(head)
    for (part, body), author, signed in zip(written, authors, signers, strict=True):
        # One who writes apart may sign the other's opinion too, but has only one vote.
        votes = bool(signed) + sum(surname(name) not in writers for name in signed)
        name, texts = author or "", _own_texts(body)
        label = reporters_label(name, flat_head)
        if "dissent" in label.lower():
            seats = max(seats, 3)  # A reporter calls neither half of a divided bench a dissent.
        byline = " ".join(f"{part.byline} {label}".split())
        assents = len(_ASSENT.findall(" ".join(texts[-_CLOSING:])))
        judges = max(votes, 1 + assents, count_judges(name, byline, flat_head))
        writings.append(Writing(name, byline, texts, votes, judges))
    stances = find_stances(writings, order, seats)
    return [*map(Opinion, authors, stances, strict=True), *[Opinion(None, "court")] * is_joint]


def _own_texts(body: Sequence[Sentence]) -> list[str]:
    return [sentence.text for sentence in body if not sentence.set_off]


def _author(part: Part, signers: list[str], head: str) -> str | None:
    if part.author and part.author != CHIEF_JUSTICE:
        return part.author
    return signers[0] if signers and (part.author or len(signers) == 1) else find_author(head)


def _shared_out(byline: str, authors: list[str | None]) -> list[str | None]:
    """A publisher's "delivered by Zeta, J. and Eta, J." may name the later authors too."""
    first, *others = list_names(byline) or [""]
    later = {surname(author) for author in authors[1:] if author}
    spare = [name for name in others if later.isdisjoint(name_words(name))]
    if len(spare) == 1 == authors[1:].count(None):
        named = spare.pop()
        authors = [*authors[:1], *(author or named for author in authors[1:])]
    is_list = len(spare) < len(others) and len(list_names(authors[0] or "")) > 1
    return [first, *authors[1:]] if is_list else authors
