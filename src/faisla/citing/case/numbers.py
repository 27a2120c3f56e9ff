"""The case's own numbers, and the places where it is reported."""

import re

from faisla.citing.case.ends import Ends
from faisla.citing.citations import citations_in
from faisla.patterns import regex
from faisla.reading.lexicon import words

_NUMBER = regex(
    r"""\d(?<![\d/-]\d)(?<!\d\.\d)(?!\d?/\d\d?/\d{4})\d{0,5}       # not a date, or part of one
    (?:(?:\ ?[-–,&/]\ ?|\ (?i:and|to)\ )\d{1,6}){0,40}?          # 829-830; 3, 4 & 7
    (?:-?[A-Z]{1,3})?(?:\ ?\([A-Z/]{1,6}\))?                    # 326-DB; 1234(N)
    (?:\s+(?i:of)\s+(?:19|20)\d\d                               # of 2030
      | \ ?/\ ?(?:[A-Za-z.]{2,6}\ ?/\ ?)?(?:(?:19|20)\d\d|\d\d(?![/-]))  # /Mum/2030; /30
    )(?!\d)""",
    re.VERBOSE,
)
# What stands between the kind and the number: " No(s). ", " : ", or a space
_NO = regex(r"(?i)(?:[\s.]|(?<=\)))(?:nos?|number)\b[.\s]*(?:\(s\))?[\s.:-]*$|[\s/:-]*$")
_WORD = regex(r"[^\s@:+*]+")
_KINDS = words("""
    appeal appeals petition petitions petn application applications suit case cases revision
    reference complaint review writ diary
""")
_WORDS = _KINDS | words("""
    civil criminal special leave transfer transferred contempt curative original first
    second regular letters patent miscellaneous misc company arbitration election commercial tax
    income sales central excise customs bail anticipatory session sessions consumer interlocutory
    jurisdiction suo motu moto public interest litigation matrimonial family death jail capital
    execution competition service crl cr cri civ appl appln rev pet app comm arb us 482
""")
# W.P.(C), CRL.M.C., ITA, CrMP, (Crl.): each piece ends in a stop, is in capitals or in brackets.
_SHORT_FORM = regex(
    r"\(??(?:[A-Z][A-Za-z]{0,4}+[.-]|[A-Z][a-z]{0,2}+[A-Z]{1,4}+\.?|[A-Z]\b"
    r"|\([A-Za-z.]{1,10}\)\.?){1,7}+"
)
# What else a caption numbers: addresses, FIRs, days.
_NO_KIND = words("""
    crime fir ps police page item court date dated year h house plot flat act id pan ay ward door
    at of in and with the on ltd pin section under january february march april may june july august
    september october november december
""")
# The numbers that follow are those of the case below, or of an FIR.
_BELOW = regex(
    r"(?i)\b(?:against|from|arising|passed|dated|pray\w+|order in|(?:crime|p\.?s\.?) case)\b"
)
# But an appeal "arising out of" a petition for special leave is that same case.
_IN_THIS_COURT = regex(r"(?i)s\.? ?l\.? ?p|special leave|diary")
_FILE_NUMBER = regex(r"CIC/[A-Z/\d]{5,30}\d")  # The Information Commission's
_TOP = 1500


def find_numbers(ends: Ends) -> list[str]:
    """Each as the caption prints it. Where that has none, a page's header may."""
    return (
        _numbers(ends.caption)
        or _numbers(ends.head)
        or list(dict.fromkeys(_FILE_NUMBER.findall(ends.head)))
    )


def _numbers(caption: str) -> list[str]:
    found: dict[tuple[str, ...], str] = {}
    for number in _NUMBER.finditer(caption):
        before = caption[max(number.start() - 200, 0) : number.start()]
        kind = _kind(before)
        if kind and (_IN_THIS_COURT.search(kind) or not _is_below(before.removesuffix(kind))):
            *serials, year = re.findall(r"\d+", number[0])
            found.setdefault((*serials, year[-2:]), " ".join((kind + number[0]).split()))
    return list(found.values())


def _kind(before: str) -> str:
    """The end of a text that names a kind of case: "CIVIL APPEAL NO. ", "W.P.(C) "."""
    label = _NO.search(before, max(len(before) - 16, 0))
    assert label
    line_start = before.rfind("\n", 0, label.start()) + 1
    start, taken = label.start(), set[str]()
    for word in reversed(list(_WORD.finditer(before, max(start - 80, 0), start))):
        bare = "".join(filter(str.isalnum, word[0].lower()))
        if bare in _WORDS:
            # "CIVIL APPELLATE JURISDICTION" is a heading; "Writ Jurisdiction Case" is a kind.
            is_part = bare != "jurisdiction" or taken == {"case"}
            # On the line above, it is alone there or it is the kind's main word.
            if word.start() < line_start:
                is_part &= before[word.start() - 1] == "\n" or not taken & _KINDS
        elif bare == "to" and "appeal" in taken:  # Special Leave to Appeal
            is_part = True
        else:
            # Before words that are spelt out, a short form shows itself by its stops.
            is_part = bool(_SHORT_FORM.fullmatch(word[0]))
            is_part &= not taken & _KINDS or not word[0].isalpha()
            is_part &= word.start() >= line_start and bare not in _NO_KIND
        if not is_part:
            break
        start = word.start()
        taken.add(bare)
    is_named = any(len(word) > 1 and word not in _WORDS - _KINDS for word in taken)
    return before[start:].lstrip("(") if is_named else ""


def _is_below(before: str) -> bool:
    """Whether the line, or an unfinished one above it, is about the order under appeal."""
    last, line = ["", *before.split("\n")][-2:]
    runs_on = last[-1:].isalpha() and not last.lower().startswith("dated")
    return bool(_BELOW.search(f"{last} {line}" if runs_on else line))


def find_citations(ends: Ends) -> list[str]:
    """A publisher's list, and citations that stand on a line with hardly another word."""
    found = citations_in(ends.equivalents)
    for citation in citations_in(top := ends.head[:_TOP]):
        before = top[: citation.start].rpartition("\n")[2]
        line = before + top[citation.end :].partition("\n")[0]
        if "neutral" in before.lower() or _is_heading(line):
            found.append(citation)
    return list({citation.key: citation.spelling for citation in found}.values())


def _is_heading(rest: str) -> bool:
    """Whether what is left of a citation's line is at most "REPORTABLE", or other citations."""
    left = re.findall(r"[A-Za-z][a-z]+|\b[vV]\b", rest)
    return len(left) < 3 and not {"v", "V", "vs", "Vs"} & set(left)
