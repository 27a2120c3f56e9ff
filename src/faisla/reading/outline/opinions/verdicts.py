"""The words in which a judge agrees or differs."""

import re
from collections.abc import Iterable

from faisla.patterns import regex

_AGREES = (
    "agree", "agreed", "in agreement", "agreement with", "agreeing with", "endorse", "concur",
    "concurrence", "concurring with", "Concurring with", "add a few words", "add a few lines",
)  # fmt: skip
# These count only where they are denied: "I am unable to share", but not "I share the concern".
_DENIED = (
    "agree", "concur", "endorse", "subscribe", "share", "go along", "the same view",
    "in accord with", "be a party to", "see eye to eye", "accept the conclusion", "accept the view",
    "accept the opinion", "accept the reasoning", "accept his view", "accept her view",
    "accept his conclusion", "accept her conclusion",
)  # fmt: skip
_DIFFERS = (
    "disagree", "disagreement", "dissent", "differ", "part company", "different perspective",
    "different view", "different conclusion", "different opinion",
)  # fmt: skip
# These are as often another court's, so they count only after "I".
_CONTRARY = ("contrary view", "contrary conclusion", "view contrary", "opposite conclusion")
_ALL = (*_AGREES, *_DENIED, *_DIFFERS, *_CONTRARY)
# Each verdict holds one of these, so they are a quick test for the slow pattern.
_STEMS = {word[:7] for word in _ALL if not any(it in word for it in _ALL if it != word)}


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, words))})"


_VERDICT = regex(
    rf"""\b(?:  # These agree, for all their "not".
        (?:no\ (?:\w+\ )?(?:reason|ground)\ to|not)\ {_any_of(_DIFFERS)}
      | (?:can)?not\ (?:but|only)\ agree | not\ agree\ more
    )\b
    | (?P<differs>
        (?:\b(?:unable|not|cannot|inability|difficult|fail)|n['’]t)\b
            (?:\ (?!(?:and|but)\ (?:I|we)\b)[\w,]+){{0,7}}?  # Not "It must fail and I agree".
            \ {_any_of(_DENIED)}(?:ment|s)?\b
      | \b{_any_of(_DIFFERS)}\b
      | \bI\ (?:\w+\ ){{1,4}}{_any_of(_CONTRARY)}\b
    )
    | \b{_any_of(_AGREES)}\b""",
    re.VERBOSE,
)


def find_verdicts(text: str) -> list[re.Match[str]]:
    """The group `differs` tells which way each goes."""
    return list(_VERDICT.finditer(text)) if any(stem in text for stem in _STEMS) else []
