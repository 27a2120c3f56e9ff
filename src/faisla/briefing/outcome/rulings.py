"""What one sentence orders in the court's own voice: no prayer, report or condition."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from faisla.briefing.outcome.grammar import ELSEWHERE, VERBS, WE, WILL, Force, Parser
from faisla.briefing.outcome.spelling import tokens
from faisla.briefing.outcome.vocabulary import NOUNS, PROCEEDINGS, TAKES, Act, Thing
from faisla.patterns import regex
from faisla.reading.lexicon import words


class Ruling(NamedTuple):
    act: Act
    thing: Thing
    force: Force
    noun: str = ""
    matter: str = ""
    """What tells the thing from a connected one: its number, or whose it is."""
    partly: bool = False
    limited: bool = False
    """It speaks of one part of a proceeding: "the appeal, so far as the fine is concerned"."""
    charge: str = ""
    """The section that a verdict is under."""
    as_indicated: bool = False
    """It is `partly` only by "to the extent indicated", which may mean "in these terms"."""

    @property
    def decides(self) -> bool:
        """Whether it says how a proceeding before this court ends."""
        return self.act in (Act.ALLOW, Act.DISMISS, Act.DISPOSE) and self.thing in PROCEEDINGS


_FORUM = r"(?:court|tribunal|judge|magistrate|bench|commission|authority|cit|officer)"
_ANOTHER = rf"(?!this|us|me)(?:\w+ ){{0,4}}{_FORUM}"
_REPORTED = regex(
    r"\b(?:(?:submi[ts]|conten[dt]|urg|argu|pray|plea(?!s)|request|ask|sought|seek|suggest)\w*"
    r"|press(?:ed|es)|asserted|averred|claimed|canvassed|insisted"
    r"|held|holding|ordered|directed|observed|concluded|said|stated|states|says|opined|ruled|reads?"
    r"|provides|passed)(?: \w+){0,8}? (?:that(?! of )|:)(?!\w)"
    r"|\baccording to\b|\bprayed\b"
)
_OWN_SPEECH = regex(r"\b(?:we|i|our|my|is|are|hereby|this court)(?: \S+){0,3} $")
_ADDRESSED = regex(r"(?:submi[ts]|conten[dt]|urg|argu|pray|plead)")
_DENIED = regex(r"\bnot (?:\w+ ){0,2}(?:find|think|consider|feel|say|hold|agree) that [^,;]*$")
_RESUMED = regex(r"\b(?:we|i|accordingly|hence|in the result)\b")
# "Having regard to the submission that he is old, the appeal is allowed": the report is a ground.
_GROUNDS = regex(
    r"(?:\d+ )*(?:\w+ , )?(?:having|considering|in (?:the )?(?:view|light) of|keeping|taking"
    r"|looking|recording|since|as|after|upon|on) (?:(?!,)\S+ )*$"
)
_CONDITIONS = words(
    "if unless whether when whenever once where until till suppose assuming why whereby wherein "
    "whom who"
)
_DEFAULT = regex(r"\b(?:if|in case|in the event|in default|failing|on failure|unless)\b")
_BY_ANOTHER = regex(
    rf"(?:\w+ )?by {_ANOTHER}|(?:\w+ ){{0,3}}(?:by|in|vide) the impugned"
    r"|(?:by|vide) (?:\w+ )?(?:order|judgment) dated"
)
_BELOW = regex(rf"\b(?:before|on the file of|filed in) {_ANOTHER}")
# "allowed to withdraw", "fails the test", "dismissed from service", "send back the records"
_OTHER_SENSE = {
    Act.ALLOW: regex(
        r"to (?!th|some|a\b|an\b|extent|above|limited)|that (?!of|by)"
        r"|(?:\w+ ){0,2}(?:permission|liberty|leave|time)"
    ),
    Act.DISMISS: regex(r"to (?!th)|from\b|the tests?\b"),
    Act.REMAND: regex(
        r"(?:\w+ ){0,3}(?:custody|jail|record room)|back (?:the )?(?:\w+ ){0,2}records"
    ),
}
# A prosecution that was quashed, or a case of this court's own, goes on: nothing is sent back.
_REVIVED = regex(
    r"(?:complaint|cognizance|criminal (?:case|proceeding)|\bfir\b|recall).* (?:restor|reviv)"
    r"|restored to file\b(?! of)",
    re.I,
)
_DECIDE = "(?:decide|consider|hear|dispose|examine|adjudicate|try|tried|pass|proceed|hold)"
# "The Board is directed to decide it afresh", "let the Tribunal re-examine it". A party's leave
# to start again ("he shall be free to apply afresh") sends nothing back.
_AGAIN = regex(
    r"\b(?:(?:direct|request|(?:is|are) (?:\w+ )?(?:directed|requested)|with \w+ directions?)"
    r" (?:\S+ ){0,12}?to|shall|will|must|let|(?<!not )(?<!may )(?<!can )(?<!to )(?<!ould )be) "
    r"(?:(?!(?:not|may|liberty|open|free|entitled|if|whether)\b)\S+ ){0,8}?"
    rf"(?P<verb>{_DECIDE}\w* (?:\S+ ){{0,10}}(?:afresh|de novo|anew)|re ?(?:consider|examine|hear)"
    r"(?:e?d)?|(?:pass|make|frame|take) (?:a )?fresh (?:\w+ )?(?:order|decision|assessment)s?)\b"
)
_PARTLY = regex(r"\bpartly\b(?! argued| heard)|\bto (?:\w+ ){1,3}exten[td]\b")
_ABOVE = "(?:indicated|mentioned|stated|noted|aforesaid|aforementioned|above)"
_AS_INDICATED = regex(rf"(?<!only )to the (?:extent (?:as )?{_ABOVE}|{_ABOVE} extent)(?!.* only)")
_LIMITED = regex(
    r"\b(?:(?:in ?)?so ?far as|qua|on behalf of|in re(?:spect of|gard to)|as regards|as against"
    r"|otherwise|with re(?:gard|spect) to|relat(?:es|ing) to|rest of)\b"
)
_THE_REST = regex(r"other respects|(?:with|subject to) th\w+ (?:\w+ )?modification", re.I)
_NUMBER = regex(
    r"\w+ (?:arising (?:out of|from) )?(?:(?!of|by|under|u s|against|dated)\w+ ){0,3}?"
    r"(\d+) (?:\w+ )*?\d"
)
# A case that is called by initials alone: "this Crl.M.C. is", "M.A. stands".
_INITIALS = regex(
    r"(?:\b(?:[Tt]h(?:is|e|ese)|present|instant) (?:[A-Z][a-z]{0,3}[.-]? ?){2,6}(?:\(\w+\.?\))?"
    r"|\b[A-Z]\.?[A-Z]\.?|^\W*[A-Z]{3,6}|\bNos?\. ?\d+(?: of |/|-)\d+|[A-Z]-\d+-\d+)"
    r" ?(?:is|are|stands?)\b"
)
# "Under Section 354", "u/s 376", "u/ss. 147".
_CHARGE = regex(r"\b(?:sections?|secs?|u ss?) (\d+)")
_OWNER = regex(
    r"^(revenue|department|state|assessee|other|remaining|his|her) "
    r"|^\w* \w+ (?:\w+ )?(?:by|of) (?:the )?(\w+(?: nos?)?(?: \d+)?)"
    r"|^\w* accused (?:nos? )?(\d+)"
)


def _is_courts_own(text: list[str], verb: int, phrase: int) -> bool:
    """Whether a verb is outside any reported speech or condition."""
    lead = " ".join(text[:verb]) + " "
    is_proposed = "be" in text[phrase:verb] or lead.endswith(" should ")
    for report in _REPORTED.finditer(lead):
        # "It is ordered that" is the court speaking; "it is prayed that" is not.
        is_own = _OWN_SPEECH.search(lead, 0, report.start()) and not _ADDRESSED.match(report[0])
        is_ground = _GROUNDS.match(lead, 0, report.start()) and "," in lead[report.end() :]
        is_over = is_ground or _RESUMED.search(lead, report.end())
        if not is_own and (not is_over or is_proposed):
            return False
    if (WILL | {"must"}) & set(text[phrase:verb]) and _DEFAULT.search(lead):
        return False
    if _DENIED.search(lead) and "and" not in text[max(phrase - 4, 0) : verb]:
        return False
    for at, word in reversed(list(enumerate(text[:phrase]))):
        if word in WE:
            return not _CONDITIONS & set(text[at - 1 : at])
        if word in _CONDITIONS or word in VERBS or word in (";", ":"):
            return word not in _CONDITIONS
    return True


def _matter(text: list[str], noun: int, end: int) -> str:
    if number := _NUMBER.match(" ".join(text[noun:end])):
        return number[1]
    owner = _OWNER.search(" ".join([text[noun - 1] if noun else "", *text[noun:end]]))
    return f"of {owner[owner.lastindex or 0]}" if owner else ""


def rulings(sentence: str) -> Iterator[Ruling]:
    """Each thing that a sentence orders."""
    text = tokens(sentence)
    yield from _of_the_verbs(sentence, text)
    if again := _AGAIN.search(spelt := " ".join(text)):
        phrase, verb = (spelt.count(" ", 0, at) for at in (again.start(), again.start("verb")))
        if _is_courts_own(text, verb, phrase):
            yield Ruling(Act.REHEAR, Thing.CASE, Force.ORDERED)


def _of_the_verbs(sentence: str, text: list[str]) -> Iterator[Ruling]:
    parser = Parser(text)
    for verb, word in enumerate(text):
        if word not in TAKES or not (clause := parser.clause(verb)):
            continue
        act, force, phrase, noun = clause
        after = " ".join(text[verb + 1 : verb + 12])
        if _BY_ANOTHER.match(after) or (act in _OTHER_SENSE and _OTHER_SENSE[act].match(after)):
            continue
        if not _is_courts_own(text, verb, phrase):
            continue
        if word == "send_back" and _REVIVED.search(sentence):
            continue
        start, parser.start = parser.start, max(verb, noun or 0) + 1
        ends = (at for at in range(parser.start, len(text)) if text[at] in ("and", "but", ";"))
        whole = " ".join(text[start : next(ends, None)])
        partly = bool(_PARTLY.search(whole))
        section = _CHARGE.search(whole) if word != "sentenced" else None
        charge = section[1] if section else ""
        # "In terms of the signed order" is the court master's record.
        if {"signed", "reportable"} & set(text[verb:]):
            force = Force.NOTED
        if noun is None or noun == ELSEWHERE:
            # A person or an order may have any name; a proceeding is called one, or by initials.
            is_named = act in (Act.CONVICT, Act.ACQUIT, Act.RELIEVE, Act.SET_ASIDE)
            if noun == ELSEWHERE or is_named or _INITIALS.search(sentence):
                yield Ruling(act, Thing.CASE, force, partly=partly, charge=charge)
            continue
        thing, end = NOUNS[text[noun]], phrase if noun < verb else noun + 8
        if thing in PROCEEDINGS and _BELOW.search(" ".join(text[noun:end])):
            thing = Thing.SIDE_MATTER
        limited = bool(_LIMITED.search(whole) or _THE_REST.search(sentence))
        matter = _matter(text, noun, end)
        as_indicated = act is Act.ALLOW and "partly" not in text and _AS_INDICATED.search(whole)
        yield Ruling(
            act, thing, force, text[noun], matter, partly, limited, charge, bool(as_indicated)
        )
