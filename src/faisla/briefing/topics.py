"""The sections of a brief: which roles feed each, its share of the words, and what suits it."""

import re
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Topic:
    title: str
    roles: tuple[str, ...]
    share: int = 10
    """Its part of the words, against the shares of the other sections that have anything to say."""
    cue: re.Pattern[str] | None = None
    """Wording, in lower case, that marks a sentence as making the section's point."""
    drift: float = 0
    """How much later sentences are preferred to earlier ones; below 0, the reverse."""
    quoted: float = 0.2
    """What a quotation is worth in it, beside the court's own words. At 0 it stays out."""


ASKS = re.compile(r"(?:question|issue|point|controversy)\b.{0,160}\b(?:is|are)\b.{0,12}\bwhether\b")
_QUESTION = re.compile(r"whether|\?")
_STORY = re.compile(
    r"(?:appeal|petition).{0,60}(?:against|challeng|aris)|case of the|prosecution case|alleg"
    r"|\b(?:seek|pray|claim|sued|suit for|dispute)"
)
_DECIDED = re.compile(r"held|dismissed|allowed|convicted|acquitted|decreed|rejected|aside|firmed")
_ARGUES = re.compile(r"(?:submi|conten|argu|urg)\w+ (?:\w+ ){0,8}that|according to")
_PROVISION = re.compile(r"(?:section|article|rule) \d")
_AUTHORITY = re.compile(r" (?:vs?\.?|versus) .*(?:held|observed|laid down|ruled)|distinguish")
_CONCLUDES = re.compile(
    r"\b(?:(?:we|i) .{0,30}\b(?:hold|find|conclude|view|opinion|satisfied|agree|hesitation|see no)"
    r"|(?:our|my|court.s) (?:\w+ )?(?:view|opinion|judgment)|erred|cannot be sustained|it follows"
    r"|(?:right|justified|correct|wrong) in|failed to (?:prove|establish)|it is (?:\w+ )?held)\b"
)
_DIRECTS = re.compile(r"aside|quash|direct|acquit|sentence|entitled|restored|modified|releas")

HELD = Topic("Held", ("RATIO",), 30, _CONCLUDES, quoted=0)
ISSUES = Topic("Issues", ("ISSUE",), 15, _QUESTION, drift=-0.3, quoted=0.8)
FACTS = Topic("Facts", ("FAC",), 22, _STORY, drift=-0.6)
REASONS = Topic("Reasons", ("RATIO", "ANALYSIS"), 32, _CONCLUDES, drift=0.5, quoted=0)
ORDER = Topic("Order", ("RPC",), 13, _DIRECTS, drift=0.3, quoted=0)
CONCURRENCE = Topic("Concurrence", (), 8, _CONCLUDES, drift=0.5, quoted=0)
DISSENT = Topic("Dissent", (), 16, _CONCLUDES, drift=0.5, quoted=0)
DIVIDED = Topic("Divided bench", (), 50, _CONCLUDES, drift=0.5, quoted=0)
TOPICS = (
    HELD,
    ISSUES,
    FACTS,
    Topic("Ruling below", ("RLC",), 11, _DECIDED),
    Topic("Petitioner's arguments", ("ARG_PETITIONER",), 10, _ARGUES, drift=-0.3),
    Topic("Respondent's arguments", ("ARG_RESPONDENT",), 9, _ARGUES, drift=-0.3),
    Topic("Arguments", ("ARG",), 16, _ARGUES, drift=-0.3),
    Topic("Statutes", ("STA",), 5, _PROVISION, quoted=1),
    Topic("Precedents", ("PRE_RELIED", "PRE"), 9, _AUTHORITY, quoted=0.6),
    Topic("Precedents not relied on", ("PRE_NOT_RELIED",), 3, _AUTHORITY),
    REASONS,
    ORDER,
    CONCURRENCE,
    DISSENT,
    DIVIDED,
)
LEFT_OUT = frozenset({"PREAMBLE", "NONE"})
