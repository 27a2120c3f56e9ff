"""The order that the whole bench gives below its opinions."""

import re

from faisla.patterns import regex
from faisla.reading.draft import Span

# In characters: a joint order, and one that has no heading.
LONGEST_ORDER = 8000
LONGEST_BARE_ORDER = 1500

# "ORDER", "48. By COURT.", "ORDER OF THE COURT", "MAJORITY ORDER"
_COURTS_HEADING = regex(
    r"""(?:\d{1,4}\.\ ?)?(?:
        (?:(?:COMMON|COURT['’]S|FINAL|MAJORITY|OPERATIVE)\ )?O\ ?R\ ?D\ ?E\ ?R
            (?:\ (?:OF|BY)\ (?:THE\ )?(?:COURT|(?:FULL\ )?BENCH))?
      | Order(?=\ ?:?\ *\n)
      | (?i:by\ (?:the\ )?(?:court|(?:full\ )?bench)|per\ (?:curiam|bench|court)|the\ court(?=\ ?:)
          | (?:order|opinion)\ of\ the\ (?:court|(?:full\ )?bench)|(?:final|majority)\ order)
      | (?:POINTS?\ OF\ DIFFERENCE|DIFFERENCE\ OF\ OPINION)
    )\b[ .:–—-]*+""",
    re.VERBOSE,
)
JOINTLY = regex(
    r"""\s*+(?:\d{1,4}\.\s*)?
        (?:In|By|As|Since|Having|For|According|There|Per|Following|Because)\s[^.]{0,80}?(?:
        majority|divergen|disagree|differ(?:ing|ence\s+(?:of|in)\s+(?:our\s+)?(?:opinion|view)|ed)
      | (?:separate|dissenting|split|conflicting|different)\s+(?:judg|opin|verdict|view)
    )""",
    re.VERBOSE,
)
"""How it opens: "In accordance with the opinion of the majority", "Since our opinions differ"."""

_SENTENCE_START = regex(r"(?<=[\n.]) *+(?=[A-Z\d])")
_NEW_LINE = regex(r"\n|\d+\. ")  # After a heading, a line or a paragraph begins.


def find_joint_order(lines: str, start: int, opinions: int) -> Span | None:
    """Its heading, which may be empty. It takes more to show one under a lone opinion."""
    floor = max(start + 20, len(lines) - LONGEST_ORDER)
    if opinions == 1 and lines.find("majority", floor) < 0:
        return None
    for sentence in _SENTENCE_START.finditer(lines, floor):
        at = sentence.end()
        heading = _COURTS_HEADING.match(lines, at)
        end = heading.end() if heading else at
        if JOINTLY.match(lines, end):
            is_last = len(lines) - at < LONGEST_BARE_ORDER
            is_joint = bool(heading) or (opinions > 1 and is_last)
        elif heading and opinions > 1:
            is_heading = heading[0].rstrip().endswith((":", "-")) or _NEW_LINE.match(lines, end)
            is_joint = lines[sentence.start() - 1] == "\n" and bool(is_heading)
        else:
            continue
        if is_joint:
            return at, end
    return None
