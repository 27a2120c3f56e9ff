"""How a case ended: words → grammar → rulings → an opinion's closing → each matter's ending."""

import re
from itertools import groupby

from faisla.briefing.brief import Order, deciding
from faisla.briefing.companions import continuation
from faisla.briefing.outcome.closing import closing_rulings
from faisla.briefing.outcome.endings import endings
from faisla.judgment import Judgment
from faisla.judgment.omissions import omissions
from faisla.patterns import regex

_OPENING = 15  # Sentences.
_SERIAL = regex(r"\d+")  # The 12 of "Writ Petition No. 12 of 2031".
_APPELLATE = regex(r"appellant|impugned|revision|^.{0,80}(?:high|supreme) court")


def _orders(judgment: Judgment, opinion: list[int], is_appellate: bool) -> list[Order]:
    listed = {serial for number in judgment.case.numbers for serial in _SERIAL.findall(number)[:1]}
    found = [
        f._replace(is_listed=f.ruling.matter in listed)
        for f in closing_rulings(judgment.sentences, opinion)
    ]
    said = " ".join(judgment.sentences[at].text for at in {f.at for f in found}).lower()
    is_trial = not is_appellate and not re.search("appellant|impugned|trial court", said)
    return [
        Order.at(judgment, at, kind=kind, continuation=continuation(judgment.sentences, at))
        for at, kind in endings(found, is_trial)
    ]


def find_orders(judgment: Judgment) -> tuple[Order | None, list[Order]]:
    """The deciding order, if there is one, and the order of each matter in each opinion.

    An extract has neither, since what it keeps may be another court's order or half of this one's.
    """
    if omissions(judgment):
        return None, []
    sentences = judgment.sentences
    own = [at for at, sentence in enumerate(sentences) if not sentence.headnote]
    is_appellate = any(
        _APPELLATE.search(sentences[at].text[:2000].lower()) for at in own[:_OPENING]
    )
    opinions = groupby(own, lambda at: sentences[at].opinion)
    orders = [o for _, opinion in opinions for o in _orders(judgment, list(opinion), is_appellate)]
    courts = deciding(orders)
    return courts[0] if len({order.kind for order in courts}) == 1 else None, orders
