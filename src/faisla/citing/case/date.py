"""The day of the decision, as against those of the hearing, the reserving and the order below."""

import re
from datetime import date

from faisla.citing.case.ends import Ends

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}"
_DAY = r"\d\d?(?!\d)\s?(?:st|nd|rd|th)?"
_YEAR = r"[12] ?[089] ?\d ?\d(?!\d)"
_DATE = re.compile(
    rf"""(?<!\d)(?:\d\d?\ ?[./-]\ ?\d\d?\ ?[./-]\ ?{_YEAR}                          # 04.03.2031
      | {_DAY}[\s.-]{{0,2}}(?:day\s+)?(?:of\s+)?{_MONTH}[\s,.'-]{{0,4}}{_YEAR})    # 4th day of March, 2031
    | \b{_MONTH}[\s.,]{{0,2}}{_DAY}[\s,.]{{1,4}}{_YEAR}                            # March 4, 2031
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ANY_YEAR = re.compile(r"[12] ?[089] ?\d ?\d(?!\d)")
_PARTS = re.compile(rf"{_MONTH}|\d+")
_LEAD = r"[\s:.,–-]*+(?:(?:on|this|the|dated|\w+day)\b[\s:.,–-]*+)*$"
# "Pronounced on:", "Date of decision", "Order Date :-"
_DECIDED = re.compile(
    r"(?:(?:pronounce(?:d|ment)|deliver(?:ed|y)|(?<!\d )decided|announced)(?:\sin\s(?:the\s)?(?:open\s)?court)?"
    r"|date\s+of\s+(?:the\s+|final\s+)?(?:decision|judge?ment|order|disposal)(?:\s?[/&]\s?order)?"
    rf"|(?:order|judge?ment|decision) date\b){_LEAD}"
)
# A line that is the date alone, or "Dated this the", or "Friday, the"
_DATED = re.compile(rf"(?:^|\n|  )[^\w\n]*(?:(?:judgment|order) )?(?:date|dt)?{_LEAD}")
_OTHER_DAY = re.compile(
    r"(?:reserv|hear|argu|institut|filing|filed|upload|download|regist|against|impugned|passed|from)"
    r"[^\d]{0,40}$"
)
# A tribunal's last sentence: "Order pronounced in the open court on"
_PRONOUNCED = re.compile(
    rf"(?:order\s(?:is\s)?pronounced|nounced(?=\sin))(?:\sin\s(?:the\s)?(?:open\s)?court)?{_LEAD}"
)
# "New Delhi; March 4, 2031", "(A. Zeta) Judge 04.03.2031"
_SIGNED = re.compile(rf"(?:\bj\b|judge|member|justice|delhi|[)\]])[^\w\n]*(?:date)?{_LEAD}")
_CLAUSE = re.compile(r"(?: [a-z]+,?){3} ")


def find_date(ends: Ends) -> str | None:
    """What the caption calls the decision's date, then the publisher's, then any that stands alone."""
    head = ends.head
    above = _dates(head)
    decided = [day for day, before, _ in above if _DECIDED.search(before)]
    published = _day(ends.title["date"]) if ends.title else None
    if published and (published in decided or not decided):
        return published.isoformat()
    days = decided or [day for day, before, after in above if _stands_alone(before, after)]
    for tail in reversed(ends.tails):
        days = (
            days or [day for day, before, after in _dates(tail) if _is_signed(before, after)][-1:]
        )
    days = days or [day for day, *around in _dates(ends.byline) if _stands_alone(*around)]
    return days[0].isoformat() if days else None


def _stands_alone(before: str, after: str) -> bool:
    is_dated = _DATED.search(before) and not _OTHER_DAY.search(before)
    return bool(is_dated) and not _CLAUSE.search(after.partition("\n")[0])


def _is_signed(before: str, after: str) -> bool:
    if _PRONOUNCED.search(before):
        return True
    in_prose = _CLAUSE.search(after) or _CLAUSE.search(before[-30:].rpartition("\n")[2])
    is_dated = _SIGNED.search(before) or _DATED.search(before)
    return bool(is_dated) and not in_prose and not _OTHER_DAY.search(before[-25:])


def _dates(text: str) -> list[tuple[date, str, str]]:
    """Each date, with the words before it in lower case, and those after it."""
    found = []
    for year in _ANY_YEAR.finditer(text):  # Far quicker than to search for the whole.
        match = _DATE.search(text, max(year.start() - 30, 0), year.end() + 1)
        if match and match.end() == year.end() and (day := _day(match[0])):
            before = text[max(match.start() - 60, 0) : match.start()].lower()
            found.append((day, before, text[match.end() : match.end() + 60]))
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
