"""Judges' names: one spelling for each, and whether two spellings are one person."""

import re
from difflib import SequenceMatcher
from itertools import dropwhile

from faisla.patterns import regex
from faisla.reading.lexicon import words

_WORD = regex(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")  # D'Zeta and Zeta-Eta are one word each.
_CHIEF = regex(r"\bC\. ?J(?:\.? ?I)?\W*$")  # At the end, "C.J." is no one's initials.
_TITLES = words("""
    the hon hon'ble hon’ble honble ble honourable honorable mr mrs ms miss dr sh shri sri smt
    kumari km thiru justice chief acting ag lord lady sir prof per by coram before present
""")
# A name ends where one of these begins.
_OFFICES = words("""
    j jj cj cji acj judge judges member members am jm em vp judicial accountant technical expert
    administrative president vice vice-president chairman chairperson presiding commissioner
    information oral retd djs dhjs chief acting the
""")
# A line that has one of these is about something else.
_NO_NAME = words("""
    court high supreme bench india delhi order judgment judgement date dated advocate advocates
    counsel petitioner petitioners appellant respondent respondents versus vs state of for in is
    no yes appeal petition registrar secretary master tribunal sd copy true reportable division
    single through on with to at case section act ltd limited police not whether civil criminal
    sessions district additional addl special magistrate officer page and central nos spl
    small causes rent metropolitan senior principal prl city sub motor labour family authority board
    objections
""")
_SHORT_OFFICES = words("ACJ ACJM ACMM ADJ ARC ASJ MACT")  # Their vowel makes them look like words.
_SMALL_WORDS = words("of and the at for cum")


def judge_named(written: str) -> str | None:
    """The name in "HON'BLE MR. JUSTICE A.B.ZETA, J." is "A. B. Zeta"; "Sd/-" has none."""
    found = _WORD.findall(_CHIEF.sub("CJ", written))
    name = list(dropwhile(lambda word: word.lower() in _TITLES, found))
    for at, word in enumerate(name):
        is_initial = word == "J" and (at == 0 or at + 1 < len(name))  # A. J. Zeta
        if word.lower() in _OFFICES and not is_initial:
            del name[at:]
            break
    if not 0 < len(name) <= 7 or any(w[0].islower() or w.lower() in _NO_NAME for w in name):
        return None
    parts = " ".join(map(_spelt, name)).split()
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
    if "".join(shorter) in longer:  # "Rama Zeta" is also written "A. B. Ramazeta".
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
    """Roman numerals and short forms stay as they are."""

    def spelt(word: re.Match[str]) -> str:
        if word[0].lower() in _SMALL_WORDS:
            return word[0].lower()
        is_kept = not (word[0].strip("IVXL") and set(word[0].upper()) & set("AEIOUY"))
        is_kept = is_kept or word[0] in _SHORT_OFFICES
        is_kept = is_kept or heading[word.start() - 1 : word.start()] == "("
        return word[0] if is_kept else word[0].capitalize()

    return " ".join(re.sub(r"[A-Za-z]+", spelt, heading).split())
