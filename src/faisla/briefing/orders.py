"""From what an opinion's closing sentences order to how the case ended."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from faisla.briefing.brief import Kind, Order
from faisla.briefing.quotations import own_words
from faisla.briefing.vocabulary import PROCEEDINGS, Act, Thing
from faisla.briefing.wording import Force, Ruling, rulings
from faisla.judgment import Judgment, Sentence

# An order is looked for among this many last sentences, and wherever the model sees one.
_CLOSING = 60
# Rulings further apart than this, not counting the model's ruling sentences, are not one order.
_GAP = 12
_LONGEST = 3000  # Characters. A longer "sentence" is a table or a list; its end alone is read.
_OTHERS_ROLES = ("FAC", "RLC", "ARG", "STA", "PRE")
_PRECEDENCE: list[Kind] = ["partly allowed", "allowed", "dismissed", "disposed of"]

_MAY_ORDER = re.compile(
    r"allow|accept|decree|grant|absolute|dis-? ?miss|reject|refuse|discharg|dispos|close|rem[ai]|back"
    r"|restor|convict|guilty|sentenced|acquit|aside|quash|revers|str[ui]c?k|uph|firm|maintained|modif"
    r"|reduce|alter|convert|commute|answer|transfer|refer|adjourn|abate|succeed|fail"
)
_APPELLATE = re.compile(
    r"appellant|impugned|revision|^.{0,80}(?:high|supreme) court", re.IGNORECASE
)
_BY_MAJORITY = re.compile(
    r"\b(?:majority (?:opinion|view|judge?ment|decision)|(?:of|by|per) (?:the |a )?majority|by (?:the )?court ?:|order of the court ?:)",
    re.IGNORECASE,
)
_DISSENT = re.compile(
    r"\bdissent|\b(?:unable|inability) to (?:\w+ ){0,3}(?:agree|concur)|\b(?:respectfully|to) (?:disagree|differ)\b",
    re.IGNORECASE,
)


class Found(NamedTuple):
    at: int
    ruling: Ruling


Ending = tuple[int, Kind]


def _ends_a_case(ruling: Ruling) -> bool:
    if ruling.act in (Act.ALLOW, Act.DISMISS, Act.DISPOSE):
        return ruling.thing in PROCEEDINGS
    return ruling.act in (Act.CONVICT, Act.ACQUIT, Act.REMAND)


def _closing(sentences: Sequence[Sentence], opinion: list[int]) -> list[Found]:
    """The rulings of an opinion's last order, in the order given."""
    found: list[Found] = []
    gap = None
    for distance, at in enumerate(reversed(opinion)):
        sentence = sentences[at]
        if sentence.role != "RPC":
            if gap is None and distance > _CLOSING:
                continue
            if gap is not None and (gap := gap + 1) > _GAP:
                break
        if not _MAY_ORDER.search(sentence.text.lower()) or not any(
            rulings(sentence.text[-_LONGEST:])
        ):
            continue
        here = [Found(at, ruling) for ruling in rulings(own_words(sentences, at)[-_LONGEST:])]
        # The model's word that these are facts or arguments counts, unless nothing else follows.
        if (sentence.role or "").startswith(_OTHERS_ROLES) and gap is not None and gap > 2:
            continue
        found += reversed(here)
        if any(_ends_a_case(f.ruling) and f.ruling.force > Force.NOTED for f in here):
            gap = 0
    return found[::-1]


def _having(found: list[Found], *acts: Act) -> list[Found]:
    return [f for f in found if f.ruling.act in acts]


def _firmest(found: list[Found]) -> list[Found]:
    force = max((f.ruling.force for f in found), default=None)
    return [f for f in found if f.ruling.force == force]


def _kind(ruling: Ruling) -> Kind:
    if ruling.act is Act.DISPOSE:
        return "disposed of"
    if ruling.act is Act.ALLOW:
        return "partly allowed" if ruling.partly else "allowed"
    return "dismissed"


def _stated(found: list[Found]) -> list[Ending]:
    """How each proceeding before the court ends, where the court says so."""
    found = [
        f for f in _having(found, Act.ALLOW, Act.DISMISS, Act.DISPOSE) if _ends_a_case(f.ruling)
    ]
    if not found:
        return []
    top = min((f.ruling.thing for f in found), key=lambda thing: thing.value)
    main = _firmest([f for f in found if f.ruling.thing is top])
    if not _having(main, Act.ALLOW):
        # "The appeal is allowed and the suit dismissed" is one result; the reverse is two.
        main += [
            f
            for f in _having(found, Act.ALLOW)
            if top is Thing.APPEAL
            and f.ruling.thing is Thing.PETITION
            and f.ruling.force is Force.ORDERED
        ]
        # "The appeal succeeds. It is disposed of."
        if not _having(main, Act.DISMISS):
            main += [f for f in _having(found, Act.ALLOW, Act.DISMISS) if f.ruling.thing is top]
    matters: dict[str, list[Found]] = {}
    for f in main:
        matters.setdefault(f.ruling.matter, []).append(f)
    endings: dict[str, Ending] = {}
    for matter, group in matters.items():
        best = min(reversed(group), key=lambda f: _PRECEDENCE.index(_kind(f.ruling)))
        endings[matter] = best.at, _kind(best.ruling)
        if endings[matter][1] == "allowed" and (lost := _having(group, Act.DISMISS)):
            if any(f.ruling.limited for f in group):
                endings[matter] = best.at, "partly allowed"
            else:
                endings[f"{matter} others"] = lost[-1].at, "dismissed"
    # "The appeals are disposed of accordingly" only sums up the others.
    if len(endings) > 1 and "" in endings and endings[""][1] == "disposed of":
        del endings[""]
    return sorted(set(endings.values()))


def _implied(found: list[Found]) -> list[Ending]:
    """How an appeal ends where the court says only what becomes of the decision below."""
    undone = _having(found, Act.SET_ASIDE, Act.ACQUIT)
    kept = [f for f in _having(found, Act.UPHOLD) if f.ruling.thing is Thing.DECISION]
    changed = [f for f in _having(found, Act.MODIFY) if f.ruling.thing is Thing.DECISION]
    if changed:
        return [(changed[-1].at, "partly allowed")]
    if undone:
        return [
            (
                _firmest(undone)[0].at,
                "partly allowed" if kept and _having(undone, Act.ACQUIT) else "allowed",
            )
        ]
    return [(kept[-1].at, "dismissed")] if kept else []


def _verdicts(found: list[Found]) -> list[Ending]:
    """A trial's result. To be acquitted of one charge and convicted of another is to be convicted."""
    convicted, acquitted = (_firmest(_having(found, act)) for act in (Act.CONVICT, Act.ACQUIT))
    if not convicted:
        return [(f.at, "acquitted") for f in acquitted[-1:]]
    guilty = {f.ruling.matter for f in convicted}
    freed = [f for f in acquitted if f.ruling.matter and f.ruling.matter not in guilty]
    return [(convicted[0].at, "convicted"), *((f.at, "acquitted") for f in freed[-1:])]


def _endings(found: list[Found], is_trial: bool) -> list[Ending]:
    if is_trial and (verdicts := _verdicts(found)):
        return verdicts
    noted = [f for f in found if f.ruling.force is Force.NOTED]
    found = [f for f in found if f.ruling.force > Force.NOTED]
    endings = _stated(found)
    undone = _having(found, Act.SET_ASIDE)
    is_appeal = any(f.ruling.thing is Thing.APPEAL and _ends_a_case(f.ruling) for f in found)
    if (
        undone
        and not is_appeal
        and [kind for _, kind in endings] == ["dismissed"]
        and undone[0].at <= endings[0][0]
    ):
        endings = []  # "We set aside the judgment and dismiss the suit": the appeal is won.
    endings = endings or _implied(found) or _stated(noted)
    if remands := _firmest(_having(found + noted, Act.REMAND)):
        lost = [ending for ending in endings if ending[1] == "dismissed" and len(endings) > 1]
        return sorted([(remands[0].at, "remanded"), *lost])
    other = _having(found, Act.OTHER)
    return endings or [(f.at, "other") for f in other[-1:]]


def find_orders(judgment: Judgment) -> tuple[Order | None, list[Order]]:
    """The deciding order, if there is one, and the order of each matter in each opinion."""
    sentences = judgment.sentences
    own = [at for at, sentence in enumerate(sentences) if not sentence.headnote]
    opinions = [list(group) for _, group in groupby(own, lambda at: sentences[at].opinion)]
    is_trial = not any(_APPELLATE.search(sentences[at].text) for at in own[:15])
    orders: list[Order] = []
    dissents = set()
    for opinion in opinions:
        found = _closing(sentences, opinion)
        if (
            len(opinions) > 1
        ):  # A reporter's last line is the result of the case, not of one opinion.
            found = [f for f in found if f.ruling.force > Force.NOTED or f.at != own[-1]]
            if any(_DISSENT.search(sentences[at].text) for at in opinion[:6]):
                dissents.add(sentences[opinion[0]].opinion)
        tried = is_trial and not any("appellant" in sentences[f.at].text.lower() for f in found)
        last = next((f.at for f in reversed(found) if f.ruling.force > Force.NOTED), 0)
        court = [
            f
            for f in found
            if opinion is opinions[-1]
            and f.at >= last - 1
            and _BY_MAJORITY.search(sentences[f.at].text)
        ]
        if court and (endings := _endings(court, tried)):
            found = [f for f in found if f.at < court[0].at]
            orders += [Order.at(judgment, at, kind=kind) for at, kind in _endings(found, tried)]
            final = [
                replace(Order.at(judgment, at, kind=kind), author="The Court")
                for at, kind in endings
            ]
            return _agreed(final), orders + final
        orders += [Order.at(judgment, at, kind=kind) for at, kind in _endings(found, tried)]
    holding = [order for order in orders if order.opinion not in dissents]
    return _agreed(orders) and _agreed(holding), orders


def _agreed(orders: list[Order]) -> Order | None:
    return orders[0] if len({order.kind for order in orders}) == 1 else None
