"""Where a case is reported: "2001 (3) S.C.C. 11" is found, and spelt "(2001) 3 SCC 11"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from faisla.citing.reporters import BY_COURT, COURTS, NEUTRAL, REPORTERS, Reporter, letters
from faisla.patterns import in_order, regex


class Citation(NamedTuple):
    """`start` and `end` index the text that was searched."""

    start: int
    end: int
    spelling: str
    """The one way to write it, however it was printed."""
    key: str
    """Letters and digits to compare by. "82 ITR 363" and "(1971) 82 ITR 363" share one."""


_YEAR = r"(?:1[89]|20)\d\d"
# A supplementary volume: 1993 Supp (2) SCC 1, [1962] 2 Suppl. SCR 5.
_SUPPLEMENT = r"(?: ?\(?supp?l?\b\.?\)?)"
# 3, (3), or the letter that a scanner reads for 1.
_VOLUME = r"(?: ?[(\[]? ?(?P<volume>\d{1,3}(?!\d)|(?:I{1,3}|IV)(?=[ )]))[)\]]?)"
# Any few words, to be looked up: SCC, Cri. L.J., SCC (L&S), SCC OnLine Del.
_TITLE = r" ?(?P<title>\(?[a-z][a-z.&() ]{0,36}+)"
# The Supreme Court's archive puts the volume last: 1978 SCR (2) 621.
_VOLUME_AFTER = r"(?:(?<=\()(?P<after>\d{1,2})\))"
# And so its supplements: 1993 SCR Supl. (2) 17.
_SUPPLEMENT_AFTER = regex(r" supp?l?\.? *\(?$", re.IGNORECASE)
# Not the start of a date or a sum: 11, but not 11.3.2001. Indlaw's year may run on from it.
_PAGE = r"[,-]? ?(?P<page>\d{1,5}?(?=\d{4} Indlaw)|\d{1,6}(?!\d|[./-]\d\d?[./-]\d|d\b))"
# Where a year begins: the "19" of 1950, but not of 12/1950.
_CENTURIES = [regex(rf"{century}(?<![\d/]..)(?=\d\d(?!\d))") for century in ("18", "19", "20")]
# The year, and all that follows it.
_FROM_YEAR = regex(
    rf"(?P<year>{_YEAR})(?:"
    rf" ?: ?(?P<neutral>[a-z]{{2,5}}(?:-[a-z]{{2,4}})?) ?: ?(?P<number>\d{{1,6}})(?:-[DF]B\b)?"
    rf"| ?(?P<close>[)\]])?-?(?P<supplement>{_SUPPLEMENT})?{_VOLUME}?(?P<late>{_SUPPLEMENT})?"
    rf"{_TITLE}{_VOLUME_AFTER}?{_PAGE})",
    re.IGNORECASE,
)
# What may stand before the year: "AIR 1950 SC 27", or a running volume in "120 (2005) DLT 7".
_BEFORE_YEAR = regex(
    r"(?:\b(?P<series>a\.? ?i\.? ?r\.?(?: ?online)?|i\.?l\.?r\.?|j\.?t\.?),? ?"
    r"|\b(?P<volume>\d{1,3}) ?(?=\())?(?P<open>[(\[] ?)?$",
    re.IGNORECASE,
)
# Only these are usual with no year before them: 82 ITR 363, 384 U.S. 436.
_NO_YEAR = regex(
    r"(?P<volume>[0-9](?<![\w./].)\d{0,2}) ?(?P<title>i\.? ?t\.? ?[rd]|s\.?t\.?c|e\.?l\.?t|ttj|ctr"
    r"|sot|dlt|taxmann?(?:\.com)?|(?-i:U\.? ?S|I\.? ?A|C\.?L\.?R|C(?:al)?\.? ?W\.?N))"
    r"\.? ?(?P<page>\d{1,4})\b",
    re.IGNORECASE,
)
# The Indian Law Reports by volume, with or without the year: (1959) ILR 38 Pat 95.
_ILR_VOLUME = regex(r"I\.? ?L\.? ?R\.? ?(\d{1,2}) ([A-Z][a-z]{2,9})\.? ?(\d{1,4})\b")
# Manupatra's number: MANU/SC/0012/2001. The search starts from the slash, for speed.
_MANUPATRA = regex(rf"/(?<=manu/) ?([a-z]{{2,4}}) ?/ ?(\d{{1,5}}) ?/ ?({_YEAR})\b", re.IGNORECASE)
# An unlisted reporter has capitals, and none of the words that number other things.
_UNLISTED = regex(
    r"(?!.*\b(?i:nos?|of|rs|act|section|rule|page|para|dated)\b)(?:\(?[A-Z][\w.&]*\)? ?)+"
)
# AIR 1950 SC page 27
_PAGE_WORD = regex(r"(?:\b(?:at )?(?:page|pg|p)\b\.? ?)$", re.IGNORECASE)
# A spelling's year, and not its page.
_DATED = regex(rf"\b{_YEAR}\b(?!/)(?!(?<= \d{{4}})$)", re.IGNORECASE)
_ROMAN = {"I": "1", "II": "2", "III": "3", "IV": "4"}


def citations_in(text: str) -> list[Citation]:
    """The citations in a text, in order. Listed reporters are found in any letter case."""
    found: list[Citation] = []
    for citation in sorted([*_with_year(text), *_without_year(text), *_others(text)]):
        if not found or citation.start >= found[-1].end:
            found.append(citation)
    return found


def may_be_parallel(one: Citation, other: Citation) -> bool:
    """Whether both may report one decision: at about one time, and not in one reporter twice."""
    if one.key == other.key:
        return True
    years = [int(y[0]) for c in (one, other) if (y := _DATED.search(c.spelling))]
    is_near = len(years) < 2 or abs(years[0] - years[1]) <= 2
    return is_near and letters(one.spelling) != letters(other.spelling)


def _with_year(text: str) -> Iterator[Citation]:
    done = 0
    for year in in_order(_CENTURIES, text):
        match = year.start() >= done and _FROM_YEAR.match(text, year.start())
        if match and (citation := _read(match, done)):
            yield citation
            done = match.end()


def _read(match: re.Match[str], done: int) -> Citation | None:
    text, (start, end), year = match.string, match.span(), match["year"]
    if court := match["neutral"]:
        spelling = f"{year}:{court.upper()}:{int(match['number'])}"
        if court.upper() == "INSC":
            return _citation(start, end, f"{year} INSC {int(match['number'])}")
        return _citation(start, end, spelling) if court.upper().split("-")[0] in NEUTRAL else None

    title, supplement_after = _SUPPLEMENT_AFTER.subn("", match["title"])
    series, court, reporter = _look_up(title)
    is_full = bool(match["volume"] and (match["close"] or "(" in match[0][:6]))
    if not (court or reporter or is_full):
        return None
    before = _BEFORE_YEAR.search(text, max(start - 14, done), start)
    assert before  # Every part of it is optional.
    volume, page = match["volume"] or match["after"] or "", int(match["page"])
    volume = _ROMAN.get(volume.upper(), volume).lstrip("0")
    if court and not series and before["series"]:
        series, start = BY_COURT[letters(before["series"])], before.start()
    elif reporter and reporter.numbering == "running" and not volume and before["volume"]:
        volume, start = before["volume"], before.start()
    elif match["close"] and before["open"]:
        start = before.start("open")

    if series == "JT":
        reporter = REPORTERS["jt"]
    elif series in ("AIR", "AIROnline", "ILR"):
        part = f"({volume}) " if volume and series == "ILR" else ""
        return _citation(start, end, f"{series} {year} {part}{court} {page}")
    elif series:
        court = f"({court})" if series == "LiveLaw" else court
        return _citation(start, end, f"{year} {series} {court} {page}")
    if not reporter and is_full and _UNLISTED.fullmatch(match["title"]):
        reporter = Reporter(" ".join(match["title"].replace(".", "").split()), "volumes")
    # With no volume, a word such as "scale" or "us" after a year is only a word.
    if not reporter or not (volume or _stands_alone(reporter, match["title"])):
        return None
    is_supplement = bool(match["supplement"] or match["late"] or supplement_after)
    return _in_reporter(start, end, reporter, year, volume, page, is_supplement)


@lru_cache(maxsize=1 << 12)
def _look_up(title: str) -> tuple[str | None, str | None, Reporter | None]:
    """A title as a series and its court ("SCC OnLine Del"), a court alone, or a reporter."""
    key = letters(_PAGE_WORD.sub("", title))
    if key == "air":  # Indian Kanoon writes the Supreme Court's as "1950 AIR 27".
        return "AIR", "SC", None
    if key in ("scw", "airscw"):
        return None, None, REPORTERS["airscw"]
    for opening, series in BY_COURT.items():
        if key.startswith(opening) and (court := COURTS.get(key.removeprefix(opening))):
            return series, court, None
    return None, COURTS.get(key), REPORTERS.get(key)


def _stands_alone(reporter: Reporter, title: str) -> bool:
    is_word = title.rstrip(". ").istitle() and reporter.name in ("Supreme", "Crimes", "SCALE", "Ch")
    is_typed = reporter.numbering == "years" or reporter.name.startswith(("SCC", "SCR"))
    return not is_word and (is_typed or not title.islower())


def _in_reporter(
    start: int, end: int, reporter: Reporter, year: str, volume: str, page: int, supplement: bool
) -> Citation:
    place = f"{reporter.name} {page}"
    if reporter.numbering == "years":
        return _citation(start, end, f"{year} {place}")
    if reporter.numbering == "running" and volume:
        return Citation(start, end, f"({year}) {volume} {place}", _key(f"{volume} {place}"))
    dated = (
        f"[{year}]" if reporter.is_square else f"({year})" if volume and not supplement else year
    )
    if supplement:
        volume = f"Supp ({volume})" if volume else "Supp"
    return _citation(start, end, " ".join(filter(None, (dated, volume, place))))


def _without_year(text: str) -> Iterator[Citation]:
    for match in _NO_YEAR.finditer(text):
        if reporter := REPORTERS.get(letters(match["title"])):
            spelling = f"{int(match['volume'])} {reporter.name} {int(match['page'])}"
            yield _citation(*match.span(), spelling)


def _others(text: str) -> Iterator[Citation]:
    for match in _ILR_VOLUME.finditer(text):
        if court := COURTS.get(letters(match[2])):
            yield _citation(*match.span(), f"ILR {match[1]} {court} {match[3]}")
    for match in _MANUPATRA.finditer(text):
        court, number, year = match.groups()
        spelling = f"MANU/{court.upper()}/{int(number):04}/{year}"
        yield _citation(match.start() - len("MANU"), match.end(), spelling)


def _citation(start: int, end: int, spelling: str) -> Citation:
    return Citation(start, end, spelling, _key(spelling))


def _key(spelling: str) -> str:
    return "".join(filter(str.isalnum, spelling.lower()))
