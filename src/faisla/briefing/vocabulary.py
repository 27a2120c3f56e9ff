"""The words that orders are made of."""

import re
from enum import Enum, auto


class Act(Enum):
    """What a court does."""

    ALLOW = auto()
    DISMISS = auto()
    DISPOSE = auto()
    REMAND = auto()
    CONVICT = auto()
    ACQUIT = auto()
    SET_ASIDE = auto()
    UPHOLD = auto()
    MODIFY = auto()
    OTHER = auto()


class Thing(Enum):
    """What it does it to."""

    APPEAL = auto()
    PETITION = auto()
    APPLICATION = auto()
    CASE = auto()
    SIDE_MATTER = auto()
    """An application within a case, or a proceeding in a court below."""
    POINT = auto()
    DECISION = auto()
    PERSON = auto()
    QUESTION = auto()


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PROCEEDINGS = frozenset({Thing.APPEAL, Thing.PETITION, Thing.APPLICATION, Thing.CASE})

NOUNS = {
    form: thing
    for thing, nouns in {
        Thing.APPEAL: "appeal revision cross_objection",
        Thing.PETITION: "petition suit complaint writ reference",
        Thing.APPLICATION: "application rule bail motion",
        Thing.CASE: "matter case proceeding lis dispute",
        Thing.SIDE_MATTER: "side_matter",
        Thing.POINT: "contention argument submission plea ground claim objection prayer request "
        "leave time cost liberty bond surety permission relief issue point challenge addition",
        Thing.DECISION: "order judgment judgement decree decision award conviction sentence "
        "acquittal finding notice notification fir assessment compensation punishment penalty",
        Thing.PERSON: "accused appellant petitioner applicant respondent convict person "
        "he she him her them",
        Thing.QUESTION: "question",
    }.items()
    for noun in nouns.split()
    for form in (noun, f"{noun}s")
}

# Each verb as "we allow" and "is allowed" have it, and the things that it can be done to.
_DECIDED = PROCEEDINGS | {Thing.SIDE_MATTER, Thing.POINT}
_REVIEWED = frozenset({Thing.DECISION, Thing.CASE, Thing.POINT})
_VERBS = [
    (Act.ALLOW, "allow accept decree grant", "allowed accepted decreed granted absolute", _DECIDED),
    (Act.DISMISS, "dismiss reject refuse", "dismissed rejected refused discharged", _DECIDED),
    (Act.DISPOSE, "dispose close", "disposed closed", _DECIDED),
    (Act.REMAND, "remand remit send_back", "remanded remitted send_back", _DECIDED),
    (Act.CONVICT, "convict guilty", "convicted guilty sentenced", {Thing.PERSON}),
    (Act.ACQUIT, "acquit", "acquitted", {Thing.PERSON}),
    (Act.SET_ASIDE, "set_aside quash reverse", "set_aside quashed reversed", _REVIEWED),
    (Act.UPHOLD, "uphold affirm confirm", "upheld affirmed confirmed maintained", _REVIEWED),
    (Act.MODIFY, "modify reduce alter convert commute", "modified reduced altered converted commuted", _REVIEWED),
    (Act.OTHER, "answer", "answered", {Thing.QUESTION, Thing.PETITION}),
    (Act.OTHER, "transfer refer adjourn", "transferred referred adjourned abated", PROCEEDINGS | {Thing.QUESTION}),
]  # fmt: skip
ACTIVE = {verb: act for act, verbs, _, _ in _VERBS for verb in verbs.split()}
PASSIVE = {verb: act for act, _, verbs, _ in _VERBS for verb in verbs.split()}
INTRANSITIVE = {
    **dict.fromkeys(["succeed", "succeeds"], Act.ALLOW),
    **dict.fromkeys(["fail", "fails"], Act.DISMISS),
    **dict.fromkeys(["abate", "abates"], Act.OTHER),
}
TAKES = {verb: things for _, *forms, things in _VERBS for verb in " ".join(forms).split()}
TAKES |= dict.fromkeys(INTRANSITIVE, _DECIDED)

_SIDE = (
    "pending|interim|interlocutory|miscellaneous|misc|stay|delay|condonation|impleadment"
    "|intervention|exemption|other|all other|connected|accompanying"
)
_SIDE_PURPOSE = (
    "condon|delay|implead|interven|stay|exempt|substitut|amend|interim|suspen|additional"
)
# Spellings and phrases that become one word. Full stops and "(s)" are gone by then.
_PHRASES = {
    "side_matter": rf"(?:{_SIDE}) (?:\w+ )?applications?|(?:pending|miscellaneous|stay) petitions?"
    rf"|(?:application|petition)s? (?:, )?(?:if any|pending|(?:for|seeking) (?:\w+ )?(?:{_SIDE_PURPOSE})\w*)"
    r"|(?:i ?a|c ?m|(?:crl )?m ?[ap]|[cw] ?m ?p)s?(?= nos?\b| \d)",
    "appeal": r"special leave petition|s ?l ?p|i ?t ?a|l ?p ?a|r ?[fs] ?a|m ?f ?a|crl ?a|c ?r ?p"
    r"|revision(?:al)? (?:petition|application)|[cw] ?a(?= nos?\b| \d)",
    "appeals": r"special leave petitions|slps|itas|revision (?:petitions|applications)",
    "petition": r"writ (?:petition|application)|w ?p|o ?a|o ?s(?= nos?\b)|crl o ?p|crl m ?c",
    "cross_objection": r"cross (?:objection|appeal)s?|c ?o(?= nos?\b| of the| filed)",
    "set_aside": r"set ?aside|set (?:it|them|the same) aside|str(?:uck|ike) down",
    "send_back": r"(?:sen[dt]|go(?:es)?|relegated?)(?=(?: \S+){0,5} back\b)"
    r"|restored?(?=(?: \S+){0,14} (?:to (?:\w+ ){1,2}files?|back to|afresh|for fresh)\b)"
    r"|set aside(?=(?: \S+){0,4} to the file)",
    "partly": r"in part(?! [ivx\d])|partially|party(?= allowed)",
    "absolute": r"made absolute",
    "if_any": r"if (?:any|not)",
}
_PHRASES = {"send_back": _PHRASES.pop("send_back"), **_PHRASES}
_PHRASE = re.compile(rf"\b(?:{'|'.join(f'(?P<{w}>{p})' for w, p in _PHRASES.items())})\b")
_TOKEN = re.compile(r"[a-z]+|\d+|[,;:]")
_NOISE = re.compile(r"\(s\)|['’]s\b|(?<=[a-z]{2})- (?=[a-z])")


def tokens(text: str) -> list[str]:
    """A sentence's words and pauses, in lower case and in this module's spelling."""
    plain = " ".join(_TOKEN.findall(_NOISE.sub("", text.lower())))
    return _PHRASE.sub(lambda phrase: str(phrase.lastgroup), plain).split()
