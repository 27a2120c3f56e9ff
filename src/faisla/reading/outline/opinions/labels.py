"""What a byline, or the reporter above it, says outright of an opinion."""

import re

from faisla.judgment import Stance
from faisla.patterns import regex
from faisla.reading.outline.opinions.judges import list_names, name_words, surname

# "(dissenting)", "DISSENTING OPINION", "(for the majority)".
# "(concurring with Eta, J.)" is left to the remarks, as Eta, J. may dissent.
_LABEL = regex(
    r"(?i)(?P<against>dissent|minority|contra\b)"
    r"|(?P<beside>concurr(?!\w* with (?!the majority))|supplement)|majority"
)
_OF_STANCE = regex(r"(?i)dissent|concurr|minority|majority|contra\b")  # Not "(as he then was)".
_PARTLY = regex(r"(?i)\bpart(?:ly|ial|\b)|concurr")
# "The Judgment of Zeta, Theta and Iota JJ. was delivered by Zeta J."
_FOR_SEVERAL = regex(r"(?:Judge?ment|judge?ment|[Oo]pinion) of ([A-Z][^:;]{5,200}?) was deliver")
# "for himself and Eta, J.", "on behalf of Eta, J. and himself"
_JOINED = regex(r"(?i)(?:for|on behalf of) (?!the m)([^()]*)")
_SELF = regex(r"(?i)(?:him|her|my)self")
# What may stand between a judge's name and a reporter's word on the opinion: " and Iota, JJ."
_TITLE = r"(?:(?:,? (?:and |& )?(?!JJ?\b)(?-i:[A-Z][\w.]*)){0,6},? ?JJ|,? ?(?:C\. ?)?J)\b\.?,? ?"


def labelled_stance(byline: str) -> Stance | None:
    if not (label := _LABEL.search(byline)):
        return None
    if label["against"] or "dissent" in byline.lower():
        return "partly dissenting" if _PARTLY.search(byline) else "dissenting"
    return "concurring" if label["beside"] else "majority"


def reporters_label(author: str, head: str) -> str:
    """The reporter's words for this judge's opinion. `head` is the caption and the headnote."""
    if not (name := surname(author)):
        return ""
    forms = (
        rf"\b{name}{_TITLE}delivered (?:a |his |her |their )?(?:separate )?(dissenting|concurring)",
        rf"(dissenting|concurring) (?:opinion|judgment) of [^;:]{{0,60}}?\b{name}{_TITLE}was deliv",
        rf"\b{name}{_TITLE}(\([^()]{{6,60}}\))",  # "Per Eta and Iota, JJ. (dissenting)"
        rf"\bheld\b[^;]{{0,120}}?\b{name}{_TITLE}((?:partly )?dissenting|contra)\b",
    )
    said = (match[1] for form in forms for match in re.finditer(form, head, re.IGNORECASE))
    return next(filter(_OF_STANCE.search, said), "")


def count_judges(author: str, byline: str, head: str) -> int:
    """For how many an opinion is said to be written."""
    joined = _JOINED.search(byline)
    others = list_names(_SELF.sub("", joined[1])) if joined else []
    counts = [len(list_names(author)), 1 + len(others)]
    for names in _FOR_SEVERAL.findall(head):
        if surname(author) in name_words(names.replace(",", " ")):
            counts.append(len(list_names(names)))
    return max(counts)
