"""Furniture that is known by its words: stamps, watermarks and Indian Kanoon's own additions."""

import re
from collections.abc import Iterator

from faisla.judgment import Removed
from faisla.patterns import regex

_DATE = r"\d{1,4}[./-]\d\d?[./-]\d{2,4}"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?(?: ?(?:IST|[+-]\d\d'?:?\d\d'?))?"
_SIGNER = r"(?:[A-Za-z][\w.]{0,20}\s{1,80}){0,4}?"
_CAPITALS = r"(?:[A-Z][A-Z.]{0,20}\s{1,80}){0,4}"
_LINE_END = r"(?= *+(?:[\n\f]|\Z))"

# Each pattern begins with fixed words, which makes the search quick.
_STAMPS = [
    ("signature stamp", r"Signature Not Verified"),
    ("signature stamp", rf"Signature (?:valid|Valid|invalid){_LINE_END}"),
    ("signature stamp", rf"Signing Date ?: ?{_DATE}\s+{_TIME}"),
    ("signature stamp", rf"Signed [Bb]y ?: ?{_SIGNER}Signing [Tt]ime ?:\s*{_DATE}\s+{_TIME}"),
    ("signature stamp", r"This is a digitally signed (?:order|judgment)\."),
    ("download stamp", rf"::: ?(?:Uploaded|Downloaded) on ?- ?{_DATE}(?: {_TIME})?"
                       r"(?: ?:::(?! ?[UD]))?(?:CIS|HCHP)?"),
    ("download stamp", rf"\( ?(?:Downloaded|Uploaded) on ?:? ?{_DATE}(?: at)? {_TIME} ?\)"),
    ("download stamp", r"Downloaded on ?: \w{3} \w{3} \d\d \d\d:\d\d:\d\d IST \d{4}"),
    ("download stamp", r"Uploaded by [A-Z. ]{3,50}\(\w+\) on \w{3} \w{3} \d\d \d{4}"),
    ("download stamp", r"The authenticity of the order can be re-verified from"
                       r"[^:]{0,120}?shown above\."),
    ("download stamp", rf"The Order is downloaded from the DHC Server on {_DATE} at {_TIME}"),
    ("watermark", r"WEB COPY(?! of\b)"),
    ("footer", r"https?://(?:www\.)?(?:mhc\.tn\.gov\.in/judis|hcservices\.ecourts\.gov\.in/hcservices|judis\.nic\.in)/?(?!\S)"),
]  # fmt: skip
_PATTERNS = [(kind, regex(pattern)) for kind, pattern in _STAMPS]

_SIGNED_BY = regex(r"Digitally [Ss]igned(?:\s+[Bb]y ?:?)?")
_DATED = rf"(?:Signing )?Date ?:\s*{_DATE}\s+{_TIME}"
_LOCATED = r"Location ?:\s*(?i:high\s+court\s+of\s+(?:(?:madhya|andhra|himachal)\s+)?\w+)"
_SIGNATURE = regex(rf"\s*{_SIGNER}(?:{_LOCATED}(?:\s+{_DATED})?|{_DATED}(?:\s+{_LOCATED})?)")
_FORM = regex(
    r"(?: *\n *(?:Signed by|Designation|Reason|Location|Date) ?:[^\n]{0,60}(?=\n|\Z)){3,6}"
    rf"|-\s*{_CAPITALS}High Court of Judicature at \w+(?:,\s+\w+ Bench)?"
)
_STRAY_SIGNATURE = regex(rf"{_CAPITALS}Date: ?\d{{4}}\.\d\d\.\d\d(?:\s+{_TIME})?|{_TIME} IST")
_REASON = regex(r"\bReason: ?(?:Authentication|I am approving this document)?")

_ATTESTED = regex(
    r"I (?:attest to the\s+accuracy\s+and\s+(?:integrity|authenticity)|am the\s+author)"
    r"\s+of\s+this\s+(?:document|order(?: ?/ ?judgment)?)\.?"
)
_ATTESTER = regex(rf"\b{_CAPITALS}{_DATE} {_TIME}\s+\Z")

_KANOON_FOOTER = regex(r"Indian Kanoon - https?://indiankanoon\.org/doc/\d+/\s+\d+")
_KANOON_HEADER = regex(r"(?<=[\n\f])[^\n\f]+ vs [^\n\f]+ on \d\d? \w+, \d{4}\s*+\Z")

_SITE_TOP = regex(
    r"Skip to main content|Main Navigation|Get this document in PDF|Try out our Premium"
)
_SITE_TOP_END = regex(r"\[Cites\s+\d+\s*,\s*Cited by\s+\d+\s*\]|Download Court Copy|Print it!")
_SITE_BOTTOM = regex(
    r"Related AI tags|Top AI Tags|Related user Queries|About\s+Disclaimer\s+Privacy Policy"
)


def find_stamps(text: str) -> Iterator[Removed]:
    for kind, pattern in _PATTERNS:
        for match in pattern.finditer(text):
            if text[match.start() - 1 : match.start()] not in ('"', "“", "‘"):
                yield Removed(*match.span(), kind)
    for match in _ATTESTED.finditer(text):
        signer = _ATTESTER.search(text, max(match.start() - 80, 0), match.start())
        if signer:
            yield Removed(signer.start(), match.end(), "signature stamp")
    for match in _KANOON_FOOTER.finditer(text):
        yield Removed(*match.span(), "footer")
        if header := _KANOON_HEADER.search(text, max(match.start() - 200, 0), match.start()):
            yield Removed(*header.span(), "header")
    for match in _SIGNED_BY.finditer(text):
        yield from _signature(text, *match.span())


def _signature(text: str, start: int, end: int) -> Iterator[Removed]:
    """A signature's parts, which extraction may have scattered through the lines beside it."""
    whole = _SIGNATURE.match(text, end) or _FORM.match(text, end)
    if whole and (name := whole[0].partition("Date")[0].split()):
        # Acrobat sets the signer's name once more, in large letters, ahead of the rest.
        large = re.compile(r"\s+".join(map(re.escape, name)) + r"\s+\Z")
        if found := large.search(text, max(start - 100, 0), start):
            start = found.start()
    parts = [whole] if whole else list(_STRAY_SIGNATURE.finditer(text, end, end + 400))
    if not parts and "Signature Not Verified" not in text[max(start - 100, 0) : end + 200]:
        return  # The court is speaking of a digitally signed document.
    last = parts[-1].end() if parts else end
    reason = _REASON.search(text, last, last + 150)
    for part in [(start, end), *(part.span() for part in [*parts, reason] if part)]:
        yield Removed(*part, "signature stamp")


def find_site_menus(text: str) -> Iterator[Removed]:
    """What surrounds the judgment when a whole Indian Kanoon page is saved or copied."""
    if top := _SITE_TOP.search(text, 0, 3000):
        ends = [end.end() for end in _SITE_TOP_END.finditer(text, top.start(), 5000)]
        yield Removed(0 if ends else top.start(), max(ends, default=top.end()), "site menu")
    if bottom := _SITE_BOTTOM.search(text, max(len(text) - 5000, 0)):
        yield Removed(bottom.start(), len(text), "site menu")
