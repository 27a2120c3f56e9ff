"""The sections of a brief: which roles feed each, its share of the words, and what suits it."""

import re
from typing import NamedTuple


class Topic(NamedTuple):
    title: str
    roles: tuple[str, ...]
    share: int = 10
    """Its part of the words, against the shares of the other sections that have anything to say."""
    cue: re.Pattern[str] | None = None
    """Wording that marks a sentence as making the section's point. It is sought in lower case."""
    drift: float = 0
    """How much later sentences are preferred to earlier ones; below 0, the reverse."""
    may_quote: bool = False
    """Whether a quotation may stand in it. Elsewhere, it would pass for this court's words."""


_ARGUES = re.compile(r"(?:submi|conten|argu|urg)\w+ (?:\w+ ){0,8}that|according to")
ASKS = re.compile(
    r"\b(?:question|issue|point|controversy)s?\b.{0,160}\b(?:is|are|was)\b.{0,12}\bwhether\b"
)

ISSUES = Topic("Issues", ("ISSUE",), 14, re.compile(r"whether|\?"), -0.3, may_quote=True)
REASONS = Topic(
    "Reasons",
    ("RATIO", "ANALYSIS"),
    32,
    re.compile(
        r"\b(?:we|i)\b.{0,30}\b(?:hold|find|conclude|view|opinion|satisfied|agree|hesitation|see no)\b"
        r"|\b(?:our|my) (?:\w+ )?(?:view|opinion|judgment)|\berred\b|cannot be sustained"
        r"|\b(?:was|were|is) (?:not )?(?:right|justified|correct|wrong) in|failed to (?:prove|establish)"
        r"|it is (?:\w+ )?(?:held|clear|evident) that|it follows"
    ),
    0.5,
)
ORDER = Topic(
    "Order", ("RPC",), 12, re.compile(r"aside|quash|direct|acquit|sentence|entitled|shall"), 0.3
)
TOPICS = (
    ISSUES,
    Topic(
        "Facts",
        ("FAC",),
        22,
        re.compile(r"(?:appeal|petition)s?\b.{0,60}(?:against|challeng|aris)|case of the|prosecution case|\bfiled\b|alleg"),
        -0.6,
    ),
    Topic("Ruling below", ("RLC",), 11, re.compile(r"(?:court|tribunal|judge|bench|commissioner)\b.{0,120}(?:held|dismissed|allowed|convicted|acquitted|decreed|rejected|aside|upheld|firmed)")),
    Topic("Petitioner's arguments", ("ARG_PETITIONER",), 10, _ARGUES, -0.3),
    Topic("Respondent's arguments", ("ARG_RESPONDENT",), 9, _ARGUES, -0.3),
    Topic("Arguments", ("ARG",), 16, _ARGUES, -0.3),
    Topic("Statutes", ("STA",), 5, re.compile(r"\b(?:section|article|rule|s\.) ?\d"), may_quote=True),
    Topic("Precedents", ("PRE_RELIED", "PRE"), 9, re.compile(r" (?:vs?\.?|versus) .*(?:held|observed|laid down|ruled)")),
    Topic("Precedents not followed", ("PRE_NOT_RELIED",), 3, re.compile(r" (?:vs?\.?|versus) |distinguish")),
    REASONS,
    ORDER,
)  # fmt: skip
LEFT_OUT = frozenset({None, "PREAMBLE", "NONE"})
