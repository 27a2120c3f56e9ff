"""Finding the part of an opinion where it gives its order."""

from collections.abc import Sequence
from typing import NamedTuple

from faisla.briefing.outcome.grammar import Force
from faisla.briefing.outcome.rulings import Ruling, rulings
from faisla.briefing.outcome.vocabulary import Act, Thing
from faisla.briefing.voice import certainty, is_certain, unquoted
from faisla.judgment import Sentence
from faisla.patterns import regex

# An order is sought among this many last sentences, and wherever the model sees one.
_CLOSING = 60
# Rulings further apart than this, not counting the model's ruling sentences, are not one order.
_GAP = 12
_SURE = 0.9  # The confidence at which a ruling counts wherever it stands.
_LONGEST = 3000  # Characters. A longer "sentence" is a table or a list; its end alone is read.
_OTHERS_ROLES = ("FAC", "RLC", "ARG", "STA", "PRE")
_APPARATUS = ("PREAMBLE", "NONE")
_IMPLYING = (Act.SET_ASIDE, Act.UPHOLD, Act.MODIFY, Act.RELIEVE)
_FINAL = (Act.CONVICT, Act.ACQUIT, Act.REMAND)

# Parsing is slow, so it is kept for sentences that have one of the verbs.
_STEMS = regex(
    r"allow|accept|decree|grant|absolute|miss|reject|refuse|discharg|dispos|close|remand|remit|back"
    r"|restor|convict|guilty|sentenced|acquit|aside|quash|revers|str[ui]c?k|uph|firm|maintained"
    r"|modif|reduce|alter|convert|commute|answer|transfer|adjourn|abate|succeed|fail|bail"
    r"|decided|de novo|reviv|restrain|direct|ultra vires|unconstitutional"
    r"|ordered|concluded|dropped|injunction|mandamus|annul|naught|liberty|pregnancy|declin|relegat"
    r"|delet|expung|parole|furlough|interfere|entertain|infructuous|fresh"
    r"|merit|withdrawn|anew|re-? ?(?:consider|examin|hear)|declar|dissolv|arbitrator"
)
# Orders that end nothing: a reference to a larger bench or a next date, and any bare direction.
_NEXT_STEP = regex(
    r"\b(?:refer|be (?:referred|placed|put)|(?:is|are) (?:\w+ )?referred|place)\b.{0,120}"
    r"\b(?:(?:larger|constitution|appropriate|regular) bench|chief justice"
    r"|(?:third|another) (?:\S+ )?judge)"
    r"|(?:^[\W\d]*|[,.] )(?:re-?)?(?:list|notify|post|put up|stand over|call|adjourned)\b"
    r"(?! of).{0,60}\b(?:on|after|in the week|for|before|to)\b"
    r"|\b(?:shall|be(?: next)?) list(?:ed)?\b|\bregistry shall notify\b"
    r"|\bstands? over\b|\bwill come up for\b"
)
_DIRECTION = regex(
    r"\b(?:(?:we|i|court|commission)\b.{0,20}\b(?:directs?|order accordingly)"
    r"|(?:is|are)\b.{0,20}\b(?:directed to|stayed)|(?:un)?till? further orders|returnable"
    r"|issue notice|(?:kept|left) open|^[\W\d]*order(?:ed)? accordingly)\b(?!.*\bcosts?\b)"
)
# Whatever else the order does, the case goes on: "till further orders", "for further hearing".
_GOES_ON = regex(
    r"\b(?:un)?till? (?:further orders|the next (?:date|hearing))|\bfor further hearing"
)


class Found(NamedTuple):
    at: int
    ruling: Ruling
    is_sure: bool = False
    """The model has little doubt that it is this court's ruling."""
    is_listed: bool = False
    """Its matter is in the cause title, so it is before this court and not one below."""


def _last_words(sentences: Sequence[Sentence], opinion: list[int]) -> dict[int, str]:
    """An opinion's end and its last rulings, which a list of exhibits may follow."""
    ruled = [at for at in opinion[-_CLOSING:] if sentences[at].role == "RPC"]
    places = sorted({*ruled[-_GAP:], *opinion[-_GAP:]})
    return {at: unquoted(sentences[at])[-_LONGEST:].lower() for at in places}


def _direction(sentences: Sequence[Sentence], texts: dict[int, str]) -> list[Found]:
    places = [at for at, text in texts.items() if _NEXT_STEP.search(text)][-1:] or [
        at for at, text in texts.items() if sentences[at].role == "RPC" and _DIRECTION.search(text)
    ]
    return [Found(at, Ruling(Act.OTHER, Thing.CASE, Force.FORESEEN)) for at in places[:1]]


def _ends_a_case(ruling: Ruling) -> bool:
    return ruling.decides and ruling.force is Force.ORDERED and ruling.thing <= Thing.PETITION


def _of_an_interim_order(found: list[Found], start: int) -> list[Found]:
    """Its relief ends nothing, and nor do the formal applications with which it opens."""
    found = [f for f in found if f.at >= start or _ends_a_case(f.ruling)]
    if any(f.ruling.decides or f.ruling.thing is Thing.INTERIM for f in found):
        return found
    return [
        f._replace(ruling=f.ruling._replace(act=Act.OTHER)) if f.ruling.act is Act.RELIEVE else f
        for f in found
    ]


def _read(sentences: Sequence[Sentence], at: int) -> list[Found]:
    text, sentence = unquoted(sentences[at])[-_LONGEST:], sentences[at]
    if _is_ruled_out(sentence) or text.endswith("?") or not _STEMS.search(text.lower()):
        return []
    return [Found(at, ruling, _is_sure(sentence)) for ruling in rulings(text)]


def _is_ruled_out(sentence: Sentence) -> bool:
    """A model may take an order for a fact, but a person's word on it is final."""
    role = sentence.role or ""
    if role in _APPARATUS:  # A corpus gives these to a reporter's "Appeal dismissed".
        return sentence.corrected
    return is_certain(sentence) and role.startswith(_OTHERS_ROLES)


def _is_sure(sentence: Sentence) -> bool:
    return sentence.role == "RPC" and certainty(sentence) >= _SURE


def closing_rulings(sentences: Sequence[Sentence], opinion: list[int]) -> list[Found]:
    """The rulings of an opinion's last order, and of matters decided on the way, as they come."""
    found: list[Found] = []
    gap = None  # Sentences since the nearest ruling that ends something; None until one is met.
    distance = -1  # From the end, not counting signatures and lists of exhibits.
    prose = 0  # The same, not counting the model's ruling sentences either.
    for at in reversed(opinion):
        role = sentences[at].role or ""
        distance += role not in _APPARATUS
        prose += role not in (*_APPARATUS, "RPC")
        if gap is not None and gap > _GAP:
            if _is_sure(sentences[at]):
                found += [f for f in reversed(_read(sentences, at)) if _ends_a_case(f.ruling)]
            continue
        if role != "RPC" and gap is not None:
            gap += 1
        # The model's word that this is no ruling counts, but not beside an order or at the very
        # end, where it is often wrong.
        is_away = role != "RPC" and (distance > _GAP if gap is None else gap > 2)
        if is_away and (role.startswith(_OTHERS_ROLES) or (gap is None and distance > _CLOSING)):
            continue
        here = _read(sentences, at)
        if is_away and role and gap is None:
            # So deep in the reasons, what is quashed or upheld is one point among several.
            here = [f for f in here if f.ruling.act not in _IMPLYING]
        if gap is None and prose > _CLOSING:
            # Annexures may follow an order, but what stands so far back must plainly be one.
            here = [f for f in here if _ends_a_case(f.ruling) or f.ruling.act in _FINAL]
        found += reversed(here)
        if any(r.force > Force.NOTED and (r.decides or r.act in _FINAL) for _, r, *_ in here):
            gap = 0
    found.reverse()
    texts = _last_words(sentences, opinion)
    if any(sentences[at].role in ("RPC", None) and _GOES_ON.search(t) for at, t in texts.items()):
        found = _of_an_interim_order(found, start=min(texts) - _GAP)
    return found + _direction(sentences, texts)
