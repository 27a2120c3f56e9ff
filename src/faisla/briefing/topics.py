"""The sections of a brief: which roles feed each, its share of the words, and what suits it."""

import re
from dataclasses import dataclass

from faisla.patterns import regex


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
    """What a quotation is worth in it, beside the court's own words."""


# "Whether the levy is a tax?"
_QUESTION = regex(r"whether|\?")
# What the case is about: "the appeal arises from", "the petitioner seeks".
_STORY = regex(
    r"(?:appeal|petition).{0,60}(?:against|challeng|aris)|case of the|prosecution case|alleg"
    r"|\b(?:seek|pray|claim|sued|suit for|dispute)"
)
# A result: "the Tribunal allowed the claim".
_DECIDED = regex(r"held|dismissed|allowed|convicted|acquitted|decreed|rejected|aside|firmed")
# A point, not a mere appearance: "counsel submits that".
_ARGUES = regex(r"(?:submi|conten|argu|urg)\w+ (?:\w+ ){0,8}that|according to")
# It says which provision it is: "Section 5".
_PROVISION = regex(r"(?:section|article|rule) \d")
# It says what the case decided, or why it does not help: "in Gamma v. Delta it was held that".
_AUTHORITY = regex(r"(?:held|observed|laid down|ruled|holds?)\b.{0,40}\bthat|distinguish|overrul")
# Relief: "the award is set aside", "we direct".
_DIRECTS = regex(
    r"aside|quash|direct|acquit|sentence|entitled|restored|modified|releas|reman|\bpa(?:y|id)\b"
)

HELD = Topic("Held", ())
"""The best of the reasons. It picks before the others, so it needs no share."""
ISSUES = Topic("Issues", ("ISSUE",), 13, _QUESTION, drift=-0.3, quoted=0.8)
FACTS = Topic("Facts", ("FAC",), 22, _STORY, drift=-0.6)
ARGUMENTS = (
    Topic("Petitioner's arguments", ("ARG_PETITIONER",), 9, _ARGUES, drift=-0.3),
    Topic("Respondent's arguments", ("ARG_RESPONDENT",), 8, _ARGUES, drift=-0.3),
    Topic("Arguments", ("ARG",), 16, _ARGUES, drift=-0.3),
)
PRECEDENTS = Topic("Precedents", ("PRE_RELIED", "PRE"), 6, _AUTHORITY)
NOT_RELIED = Topic("Precedents not relied on", ("PRE_NOT_RELIED",), 5, _AUTHORITY)
REASONS = Topic("Reasons", ("RATIO", "ANALYSIS"), 40)
ORDER = Topic("Order", ("RPC",), 15, _DIRECTS, drift=0.3, quoted=1)
CONCURRENCE = Topic("Concurrence", (), 10)
DISSENT = Topic("Dissent", (), 25)
DIVIDED = Topic("Divided bench", (), 80)
SEPARATE = Topic("Separate opinions", (), 30)
OPINIONS = (CONCURRENCE, DISSENT, DIVIDED, SEPARATE)
"""The reasons and orders of the opinions that do not speak for the court."""
TOPICS = (
    HELD,
    ISSUES,
    FACTS,
    Topic("Ruling below", ("RLC",), 10, _DECIDED),
    *ARGUMENTS,
    Topic("Statutes", ("STA",), 5, _PROVISION, quoted=1),
    PRECEDENTS,
    NOT_RELIED,
    REASONS,
    ORDER,
    *OPINIONS,
)
