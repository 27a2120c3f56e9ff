"""From what the closing sentences order to how the case ended."""

from itertools import groupby

from faisla.briefing.brief import Kind, Order
from faisla.briefing.wording import Ruling, rulings
from faisla.judgment import Judgment

_CLOSING = 25
_PRECEDENCE: list[Kind] = [
    "remanded", "partly allowed", "allowed", "dismissed", "convicted", "acquitted", "disposed of",
]  # fmt: skip


def _kind(ruling: Ruling) -> Kind | None:
    if ruling.act == "remand" and ruling.target in ("case", "appeal", "petition"):
        return "remanded"
    if ruling.target in ("appeal", "petition", "application"):
        allowed: Kind = "partly allowed" if ruling.partly else "allowed"
        kinds: dict[str, Kind] = {
            "allow": allowed,
            "dismiss": "dismissed",
            "dispose": "disposed of",
        }
        return kinds.get(ruling.act)
    return {"convict": "convicted", "acquit": "acquitted"}.get(ruling.act)  # type: ignore[return-value]


def find_orders(judgment: Judgment) -> tuple[Order | None, list[Order]]:
    """The deciding order, if there is one, and the order of each matter and opinion."""
    sentences, orders = judgment.sentences, []
    own = [index for index, sentence in enumerate(sentences) if not sentence.headnote]
    for _, opinion in groupby(own, lambda index: sentences[index].opinion):
        found = [
            Order.at(judgment, index, kind=kind)
            for index in list(opinion)[-_CLOSING:]
            for ruling in rulings(sentences[index].text)
            if (kind := _kind(ruling))
        ]
        if found:
            orders.append(min(found, key=lambda order: _PRECEDENCE.index(order.kind)))
    return orders[0] if len({order.kind for order in orders}) == 1 else None, orders
