"""How a case ended: words → grammar → rulings → an opinion's closing → each matter's ending."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from faisla.briefing.brief import Order
from faisla.briefing.outcome.closing import Found, closing_rulings
from faisla.briefing.outcome.endings import endings
from faisla.briefing.outcome.grammar import Force
from faisla.judgment import Judgment, Sentence

THE_COURT = "The Court"
_OPENING = 15  # Sentences.
_APPELLATE = re.compile(r"appellant|impugned|revision|^.{0,80}(?:high|supreme) court")
_BY_THE_COURT = re.compile(
    r"\bmajority (?:opinion|view|judge?ment|decision)|\b(?:of|by|per) (?:the |a )?majority\b(?! of)"
)
_COURTS_HEADING = re.compile(r"^\W*(?:order )?(?:by|of) (?:the )?court ?(?:[:.]|$)")
_DISSENT = re.compile(
    r"\bdissenting\)|\b(?:i|my)\b.{0,80}\b(?:dissent|disagree|differ\b"
    r"|(?:unable|inability) to (?:\w+ ){0,3}(?:agree|concur))"
)


def _any_says(pattern: re.Pattern[str], sentences: Sequence[Sentence], places: list[int]) -> bool:
    return any(pattern.search(sentences[at].text[:2000].lower()) for at in places)


def _orders(judgment: Judgment, found: list[Found], is_appellate: bool) -> list[Order]:
    said = " ".join(judgment.sentences[at].text for at in {f.at for f in found}).lower()
    is_trial = not is_appellate and not re.search("appellant|impugned|trial court", said)
    return [Order.at(judgment, at, kind=kind) for at, kind in endings(found, is_trial)]


def _agreed(orders: list[Order]) -> Order | None:
    return orders[0] if len({order.kind for order in orders}) == 1 else None


def _courts_start(
    sentences: Sequence[Sentence], opinions: list[list[int]], last: list[Found]
) -> int:
    """Where the order of the whole court starts, after the last opinion."""
    starts = [f.at for f in last if _any_says(_BY_THE_COURT, sentences, [f.at])]
    for at in opinions[-1][1:][-_OPENING:]:
        # Of two judges, each may head an order of their own.
        is_joint = len(opinions) > 2 and re.match(r"ORDER\b", sentences[at].text)
        if is_joint or _any_says(_COURTS_HEADING, sentences, [at]):
            starts.append(at)
    return min(starts, default=len(sentences))


def find_orders(judgment: Judgment) -> tuple[Order | None, list[Order]]:
    """The deciding order, if there is one, and the order of each matter in each opinion."""
    sentences = judgment.sentences
    own = [at for at, sentence in enumerate(sentences) if not sentence.headnote]
    opinions = [list(group) for _, group in groupby(own, lambda at: sentences[at].opinion)]
    is_appellate = _any_says(_APPELLATE, sentences, own[:_OPENING])
    closings = [closing_rulings(sentences, opinion) for opinion in opinions]
    if len(opinions) < 2:
        orders = _orders(judgment, closings[0], is_appellate) if closings else []
        return _agreed(orders), orders

    # What follows the last opinion, a reporter's note or the court's order, is not its author's.
    last = [f for f in closings[-1] if f.ruling.force > Force.NOTED]
    start = _courts_start(sentences, opinions, last)
    closings[-1] = [f for f in last if f.at < start]
    orders = [order for found in closings for order in _orders(judgment, found, is_appellate)]
    if courts := _orders(judgment, [f for f in last if f.at >= start], is_appellate):
        courts = [replace(order, author=THE_COURT) for order in courts]
        return _agreed(courts), orders + courts
    dissents = {
        sentences[o[0]].opinion for o in opinions if _any_says(_DISSENT, sentences, o[:_OPENING])
    }
    holding = [order for order in orders if order.opinion not in dissents]
    return _agreed(orders) and _agreed(holding), orders
