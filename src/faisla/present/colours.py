"""Each role's colour, the same on a page and in a PDF."""

from collections.abc import Iterable
from itertools import cycle

from faisla.roles import AILA_ROLES

Colour = tuple[int, int, int]

# Mostly Okabe and Ito's and Paul Tol's hues. The roles that fill most of a judgment are quiet, so
# that the issue, the reasons and the ruling stand out. No set of thirteen suits every eye, so a
# role's name always goes with its colour.
_COLOURS: dict[str, Colour] = {
    "PREAMBLE": (150, 160, 172),
    "FAC": (86, 180, 233),
    "RLC": (170, 68, 153),
    "ISSUE": (240, 205, 0),
    "ARG_PETITIONER": (0, 158, 115),
    "ARG_RESPONDENT": (238, 140, 170),
    "ANALYSIS": (206, 196, 170),
    "STA": (140, 153, 40),
    "PRE_RELIED": (72, 84, 196),
    "PRE_NOT_RELIED": (176, 160, 226),
    "RATIO": (240, 140, 0),
    "RPC": (200, 40, 30),
    "NONE": (208, 212, 218),
}
_COLOURS |= {"ARG": _COLOURS["ARG_PETITIONER"], "PRE": _COLOURS["PRE_RELIED"]}
_FOR_OWN_LABELS = (
    "FAC", "RATIO", "ARG_PETITIONER", "RLC", "ISSUE", "PRE_RELIED", "RPC", "STA", "ARG_RESPONDENT",
    "PRE_NOT_RELIED", "ANALYSIS", "PREAMBLE",
)  # fmt: skip


def palette(roles: Iterable[str]) -> dict[str, Colour]:
    """The roles in their scheme's order, with colours. A user's own labels take the unused ones."""
    roles = set(roles)
    scheme = AILA_ROLES if roles <= AILA_ROLES.keys() else _COLOURS
    known = {role: _COLOURS[role] for role in scheme if role in roles}
    spare = sorted((_COLOURS[role] for role in _FOR_OWN_LABELS), key=lambda c: c in known.values())
    return known | dict(zip(sorted(roles - known.keys()), cycle(spare)))


def tint(colour: Colour, strength: float) -> Colour:
    """The colour thinned with white, to lie behind text."""
    red, green, blue = (round(255 - (255 - part) * strength) for part in colour)
    return red, green, blue
