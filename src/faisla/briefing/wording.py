"""What one sentence orders, read from its grammar: who does what to which proceeding."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Act = Literal[
    "allow", "dismiss", "dispose", "remand", "convict", "acquit",
    "set aside", "uphold", "modify", "other",
]  # fmt: skip
Target = Literal["appeal", "petition", "application", "side", "case", "decision", "person", "point"]


class Ruling(NamedTuple):
    act: Act
    target: Target
    matter: str
    """What tells one connected matter from another: its number or who brought it."""
    partly: bool
    firm: bool
    """It is ordered ("is dismissed"), not merely foreseen ("deserves to be dismissed")."""


def _either(**groups: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(f'(?P<{n}>{p})' for n, p in groups.items())})(?!\w)")


_VERB = _either(
    allow=r"allow(?:ed|s)?|accept(?:ed)?|decreed?|grant(?:ed)?|succeeds?|absolute",
    dismiss=r"dismiss(?:ed|es)?|reject(?:ed)?|refused?|fails?|discharged?",
    dispose=r"dispos(?:ed|e|es)|closed?",
    remand=r"(?:remand|remitt?|relegat)(?:ed|e|s)?|restored?(?= back| to )|(?:sen[dt]|go)(?= .{0,40}back)",
    convict=r"convict(?:ed)?|guilty|sentenced",
    acquit=r"acquit(?:ted)?",
    set_aside=r"set[ -]*aside|quash(?:ed)?|reversed?|struck down",
    uphold=r"uph[oe]ld|(?:af|con)firm(?:ed)?|maintain(?:ed)?",
    modify=r"modif(?:y|ied)|reduced?|alter(?:ed)?|enhanced?",
    other=r"answer(?:ed)?|transfer(?:red)?|abate[sd]?",
)
_NOUN = _either(
    side=r"(?:pending|interim|interlocutory|miscellaneous|stay|other|impleadment|connected) (?:\w+ )?(?:applications?|petitions?)"
    r"|applications?(?:\(s\))?,? (?:if any|for (?:condonation|impleadment|intervention|stay|exemption))|i\.? ?as?|c\.?m\.?s?|cross[ -]objections?",
    appeal=r"appeals?|revisions?|slps?|special leave petitions?|i\.?t\.?a\.?s?|c\.? ?as?\.?(?= no)",
    petition=r"petitions?|suits?|w\.?p\.?s?|rule(?! \d)|complaints?|references?",
    application=r"applications?|bail",
    case=r"matters?|cases?|proceedings?|issues?",
    decision=r"orders?|judge?ments?|decrees?|decisions?|awards?|convictions?|sentences?|acquittal",
    person=r"accused|appellants?|petitioners?|applicants?|respondents?|he|she|him|her|them",
    point=r"contentions?|arguments?|submissions?|pleas?|grounds?|claims?|objections?|prayers?|questions?|leave|time|costs?|liberty|bonds?",
)
_PASSIVE = re.compile(
    r"\b(?:(?P<firm>is|are|stands?|hereby|(?:shall|will|would) (?:\w+, ){0,2}be)|be)"
    r"(?:[ ,]+(?:\w+ly|hereby|therefore|thus|also|all|both|hence|in part|made|found|held|treated as|not))*[ ,]*$"
)
_WE = re.compile(r"\b(?:we|i)\b")
_NOT_OURS = re.compile(
    r"\b(?:pray|submit|contend|urge|argue|ask|seek|sought|request|held that|directed that|if(?! any| not)|unless|whether)"
)
_PARTLY = re.compile(r"\b(?:partly|partially|in part|to (?:the|this|that) (?:\w+ )?extent)\b")
_MATTER = re.compile(r"\d+(?= ?(?:of|/) ?\S*\d)|\b(?:revenue|assessee|state)")
_GOVERNED = re.compile(r"\b(?:of|in|against|by|to|for|with|from|under|on)(?: [a-z]+){0,2} $")


def _target(words: str, last: bool) -> Target | None:
    nouns = list(_NOUN.finditer(words))
    free = [n for n in nouns if not _GOVERNED.search(words, max(n.start() - 40, 0), n.start())]
    found = free or nouns
    return found[-last].lastgroup if found else None  # type: ignore[return-value]


def rulings(sentence: str) -> Iterator[Ruling]:
    """Each thing that a sentence orders in the court's own voice."""
    text, start = sentence.lower(), 0
    target: Target | None = None
    for verb in _VERB.finditer(text):
        before, after = text[start : verb.start()], text[verb.end() : verb.end() + 120]
        if _NOT_OURS.search(text, 0, verb.start()):
            return
        firm = True
        if passive := _PASSIVE.search(before):
            target, firm = _target(before, True) or target, bool(passive["firm"])
            subject = before
        elif verb[0] in ("fails", "fail", "succeeds", "succeed") or len(text.split()) < 5:
            target, subject = _target(before, True), before
        elif _WE.search(text, 0, verb.start()) and not verb[0].endswith("ed"):
            target, subject = _target(after, False) or target, after
        else:
            continue
        start = verb.end()
        act = (verb.lastgroup or "").replace("_", " ")
        if before.endswith(("not ", "not found ")):
            if verb[0] != "guilty":
                continue
            act = "acquit"
        matter = _MATTER.search(subject)
        partly = bool(_PARTLY.search(before + after[:40]))
        yield Ruling(act, target or "petition", matter[0] if matter else "", partly, firm)  # type: ignore[arg-type]
