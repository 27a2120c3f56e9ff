"""Judges' names: one spelling for each, and whether two spellings are one person."""

import re
from difflib import SequenceMatcher

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_TITLES = frozenset(
    ["the", "hon", "hon'ble", "hon’ble", "honble", "ble", "honourable", "honorable", "mr", "mrs", "ms", "miss", "dr", "sh", "shri", "sri", "smt", "kumari", "km", "thiru", "justice", "chief", "acting", "lord", "lady", "sir", "prof", "per", "by", "coram", "before", "present"]
)
_OFFICES = frozenset(
    ["j", "jj", "cj", "cji", "acj", "judge", "judges", "member", "members", "am", "jm", "em", "vp", "judicial", "accountant", "technical", "expert", "administrative", "president", "vice", "vice-president", "chairman", "chairperson", "presiding", "commissioner", "information", "oral", "retd", "djs", "dhjs", "chief", "acting", "the"]
)
# A line that has one of these is about something else.
_NO_NAME = frozenset(
    ["court", "high", "supreme", "bench", "india", "delhi", "order", "judgment", "judgement", "date", "dated", "advocate", "advocates", "counsel", "petitioner", "petitioners", "appellant", "respondent", "respondents", "versus", "vs", "state", "of", "for", "in", "is", "no", "yes", "appeal", "petition", "registrar", "secretary", "master", "tribunal", "sd", "copy", "true", "reportable", "division", "single", "through", "on", "with", "to", "at", "case", "section", "act", "ltd", "limited", "police", "not", "whether", "civil", "criminal", "sessions", "district", "additional", "addl", "special", "magistrate", "officer", "page", "and", "central"]
)
_SMALL_WORDS = frozenset(["of", "and", "the", "at", "for", "cum"])


def judge_named(written: str) -> str | None:
    """ "HON'BLE MR. JUSTICE A.B.ZETA, J." is "A. B. Zeta". None for what is no name."""
    words = _WORD.findall(written.replace("C.J.", "CJ").replace("C. J.", "CJ"))
    while words and words[0].lower() in _TITLES:
        del words[0]
    for at, word in enumerate(words):
        # The J of "A. J. Zeta" is an initial.
        is_initial = word == "J" and (at == 0 or at + 1 < len(words))
        if word.lower() in _OFFICES and not is_initial:
            del words[at:]
            break
    is_name = 0 < len(words) <= 7 and all(word[0].isupper() for word in words)
    if not is_name or any(word.lower() in _NO_NAME for word in words):
        return None
    parts = " ".join(map(_spelt, words)).split()
    return " ".join(parts) if max(map(len, parts)) > 2 else None


def _spelt(word: str) -> str:
    is_initials = len(word) == 1 or (
        word.isupper() and len(word) < 4 and not set(word) & set("AEIOUY")
    )
    if is_initials:
        return " ".join(f"{letter}." for letter in word)
    return word.title() if word.isupper() else word


def same_judge(one: str, other: str) -> bool:
    """Each word of the shorter is in the longer, or its initial is, and one is there in full."""
    shorter, longer = sorted((_WORD.findall(n.lower()) for n in (one, other)), key=len)
    if _alike("".join(shorter), "".join(longer), 0.9):
        return True
    unmatched = []
    for word in shorter:
        if len(word) > 1 and (full := next((w for w in longer if _alike(word, w, 0.8)), None)):
            longer.remove(full)
        else:
            unmatched.append(word)
    return len(unmatched) < len(shorter) and all(
        any(word[0] == w[0] and 1 in (len(word), len(w)) for w in longer) for word in unmatched
    )


def _alike(one: str, other: str, ratio: float) -> bool:
    """Allows for a slip of the pen, and for two ways to write one name in Latin letters."""
    if one[0] != other[0] or abs(len(one) - len(other)) > 2:
        return False
    return one == other or (len(one) > 4 and SequenceMatcher(None, one, other).ratio() >= ratio)


def in_title_case(heading: str) -> str:
    """Roman numerals and short forms in brackets stay as they are."""

    def spelt(word: re.Match[str]) -> str:
        if word[0].lower() in _SMALL_WORDS:
            return word[0].lower()
        is_kept = not word[0].strip("IVXL") or heading[word.start() - 1 : word.start()] == "("
        return word[0] if is_kept else word[0].capitalize()

    return " ".join(re.sub(r"[A-Za-z]+", spelt, heading).split())
