"""The day of the decision, as against those of the hearing, the reserving and the order below."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from faisla.citing.case.ends import Ends
from faisla.patterns import regex

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}"
_DAY = r"\d\d?(?!\d)\s?(?:st|nd|rd|th)?"
_YEAR = r"[12] ?[089] ?\d ?\d(?!\d)"
_DATE = regex(
    rf"""(?<!\d)\d\d?\ ?[./-]\ ?\d\d?\ ?[./-]\ ?{_YEAR}                        # 04.03.2031
    | (?<!\d){_DAY}[\s.-]{{0,2}}(?:day\s+)?(?:of\s+)?{_MONTH}[\s,.'-]{{0,4}}{_YEAR}  # 4th of March
    | \b{_MONTH}[\s.,]{{0,2}}{_DAY}[\s,.]{{1,4}}{_YEAR}                          # March 4, 2031
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ANY_YEAR = regex(_YEAR)
# "FOURTH DAY OF MARCH TWO THOUSAND AND THIRTY ONE", as at Hyderabad and Amaravati
_IN_WORDS = regex(
    r"(?i)\b((?:t\w+ty[ -]?)?[a-z]+) day of (\w+),?\s+two thousand (?:and )?([a-z -]+)"
)
# How the words for 1 to 19 begin, as a number or as a day.
_NUMBERS = (
    "one|first two|second th(?:ree|ird) four fi(?:ve|fth) six seven eigh nin ten eleven twel"
    " thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = {"twent": 20, "thirt": 30, "fort": 40}
_PARTS = regex(rf"{_MONTH}|\d+")

# The patterns below read the words before a date, in lower case.
_LEAD = r"[\s:.,–-]*+(?:(?:on|this|the|dated|[a-z]{3,6}day)\b[\s:.,–-]*+)*$"  # ": Friday, the"
_IN_COURT = r"(?:\sin\s(?:the\s)?(?:open\s)?court)?"
# "Pronounced on:", "Date of decision", "Order Date :-"
_DECIDED = regex(
    rf"(?:(?:pronounce(?:d|ment)|deliver(?:ed|y)|decided|announced){_IN_COURT}"
    r"|date\s+of\s+(?:the\s+|final\s+)?(?:decision|judge?ment|order|disposal)(?:\s?[/&]\s?order)?"
    rf"|(?:order|judge?ment|decision) date\b){_LEAD}"
)
_ANOTHER_CASE = regex(r"no\.? ?\d+(?:/| of )\d{4},? +decided")  # "No. 9/2030 decided on"
# "Reserved on" and "Pronounced on" side by side, over their two dates
_COLUMNS = regex(r"reserved on\W+(?:pronounced|delivered) on\W+(?P<first>[\d./-]+ +)?$")
# A line that is the date alone, or "Dated this the"
_DATED = regex(rf"(?:^|\n|  (?!:))[^\w\n]*+(?:(?:judgment|order) )?(?:date\b|dt)?{_LEAD}")
# "Reserved on", "Date of hearing", "against the order dated"; a list of days; "stayed till"
_OTHER_DAY = regex(
    r"(?:reserv|hear|argu|institut|filing|filed|upload|download|regist|against|impugn|passed|from)"
    r"\D{0,40}$|(?:\d ?[,&]|\b(?:till|until|by))\s$"
)
# A tribunal's last sentence: "Order pronounced in the open court on"
_PRONOUNCED = regex(rf"(?:order\s(?:is\s)?pronounced|nounced(?=\sin)){_IN_COURT}{_LEAD}")
# "New Delhi; March 4, 2031", "(A. Zeta) Judge 04.03.2031"
_SIGNED = regex(rf"(?:\bj\b|judge|member|justice|delhi|[)\]])[^\w\n]*+(?:date\b)?{_LEAD}")
_IN_PROSE = regex(r"(?: [a-z]+,?){3} ")


class _Dated(NamedTuple):
    day: date
    before: str
    after: str


def find_date(ends: Ends) -> str | None:
    day = next(_best_first(ends), None)
    return day.isoformat() if day else None


def _best_first(ends: Ends) -> Iterator[date]:
    above = _dates(_in_figures(ends.head))
    decided = [dated.day for dated in above if _is_decided(dated.before)]
    published = _day(ends.title["date"]) if ends.title else None
    if published and (published in decided or not decided):
        yield published
    yield from decided
    yield from (dated.day for dated in above if _stands_alone(dated))
    for tail in reversed(ends.tails):
        yield from (dated.day for dated in reversed(_dates(tail)) if _is_signed(dated))
    yield from (dated.day for dated in _dates(ends.byline) if _stands_alone(dated))


def _is_decided(before: str) -> bool:
    if columns := _COLUMNS.search(before):
        return bool(columns["first"])
    return bool(_DECIDED.search(before)) and not _ANOTHER_CASE.search(before)


def _stands_alone(dated: _Dated) -> bool:
    if _OTHER_DAY.search(dated.before) or _IN_PROSE.search(dated.after.partition("\n")[0]):
        return False
    return bool(_DATED.search(dated.before))


def _is_signed(dated: _Dated) -> bool:
    _, before, after = dated
    if _PRONOUNCED.search(before):
        return True
    if _IN_PROSE.search(after) or _IN_PROSE.search(before[-30:].rpartition("\n")[2]):
        return False
    is_dated = _SIGNED.search(before) or _DATED.search(before)
    return bool(is_dated) and not _OTHER_DAY.search(before[-25:])


def _in_figures(text: str) -> str:
    if "thousand" not in text.lower():
        return text
    return _IN_WORDS.sub(lambda m: f"{_number(m[1])} {m[2]} {2000 + _number(m[3])}", text)


def _number(words: str) -> int:
    """Of "twenty one" or "twenty-first"."""
    tens = re.match(rf"({'|'.join(_TENS)})(?:y|ieth)\W*", words.lower())
    rest = words.lower()[tens.end() if tens else 0 :]
    units = [n for n, stem in enumerate(_NUMBERS.split(), 1) if re.match(stem, rest)]
    return (_TENS[tens[1]] if tens else 0) + max(units, default=0)


def _dates(text: str) -> list[_Dated]:
    """Each date, with the words before it in lower case, and those after it."""
    found = []
    for year in _ANY_YEAR.finditer(text):  # Far quicker than to search for the whole.
        *_, match = None, *_DATE.finditer(text, max(year.start() - 30, 0), year.end() + 1)
        if match and match.end() == year.end() and (day := _day(match[0])):
            before = text[max(match.start() - 60, 0) : match.start()].lower()
            found.append(_Dated(day, before, text[match.end() : match.end() + 60]))
    return found


def _day(written: str) -> date | None:
    year = re.search(rf"{_YEAR}$", written)
    assert year
    parts = _PARTS.findall(written[: year.start()].lower())
    day, month = sorted(parts[:2], key=str.isalpha) if len(parts) > 1 else ("0", "0")
    try:
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
        return date(int(year[0].replace(" ", "")), number, int(day))
    except ValueError:
        return None
