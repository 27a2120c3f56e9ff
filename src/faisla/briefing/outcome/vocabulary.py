"""The words that orders are made of."""

from enum import Enum, IntEnum, auto

from faisla.reading.lexicon import words


class Act(Enum):
    """What a court does."""

    ALLOW = auto()
    DISMISS = auto()
    DISPOSE = auto()
    REMAND = auto()
    REHEAR = auto()
    """Tell someone to decide again. Once the first decision is undone, that is a remand."""
    CONVICT = auto()
    ACQUIT = auto()
    RELIEVE = auto()
    """Give a party what it came for: bail, an injunction, a post, a refund."""
    SET_ASIDE = auto()
    UPHOLD = auto()
    MODIFY = auto()
    OTHER = auto()


class Thing(IntEnum):
    """What it does it to. Proceedings come first, each before those that it can arise from."""

    APPEAL = auto()
    REVISION = auto()
    """Also a first, second or writ appeal, from which a further appeal may lie."""
    PETITION = auto()
    SUIT = auto()
    CROSS_OBJECTION = auto()
    APPLICATION = auto()
    CASE = auto()
    INTERIM = auto()
    """An application within a case. It is the outcome only where the order decides nothing else."""
    SIDE_MATTER = auto()
    """Whatever applications are left pending, or a proceeding in a court below."""
    POINT = auto()
    QUESTION = auto()
    DECISION = auto()
    PERSON = auto()


PROCEEDINGS = frozenset(thing for thing in Thing if thing <= Thing.CASE)

_NOUNS = {
    Thing.APPEAL: "appeal",
    Thing.REVISION: "revision",
    Thing.PETITION: "petition writ reference litigation review",
    Thing.SUIT: "suit complaint plaint",
    Thing.CROSS_OBJECTION: "cross_objection",
    Thing.APPLICATION: "application rule bail motion",
    Thing.CASE: "matter case proceeding",
    Thing.INTERIM: "interim_application",
    Thing.SIDE_MATTER: "side_matter",
    Thing.POINT: "contention argument submission plea ground claim objection prayer request leave "
    "time cost liberty bond surety permission relief challenge addition deduction",
    Thing.QUESTION: "question issue point",
    Thing.DECISION: "order judgment judgement decree decision award conviction sentence acquittal "
    "finding notice notification fir assessment compensation punishment penalty",
    Thing.PERSON: "accused appellant petitioner applicant respondent convict he she him her them",
}
NOUNS = {n + s: thing for thing, nouns in _NOUNS.items() for n in words(nouns) for s in ("", "s")}

_DECIDED = PROCEEDINGS | {Thing.INTERIM, Thing.SIDE_MATTER, Thing.POINT, Thing.QUESTION}
_REVIEWED = frozenset({Thing.DECISION, Thing.CASE, Thing.POINT})
# Each act's verbs as "we allow" and "is allowed" have them, and what they can be done to.
_VERBS = [
    (Act.ALLOW, "allow accept decree grant", "allowed accepted decreed granted absolute", _DECIDED),
    (Act.DISMISS, "dismiss reject refuse", "dismissed rejected refused discharged", _DECIDED),
    (Act.DISMISS, "", "declined", _DECIDED),
    (Act.DISPOSE, "dispose close", "disposed closed", _DECIDED),
    (Act.REMAND, "remand remit", "remanded remitted", _DECIDED - {Thing.POINT}),
    (Act.REMAND, "send_back", "send_back", _DECIDED),
    (Act.CONVICT, "convict", "convicted guilty sentenced", {Thing.PERSON}),
    (Act.ACQUIT, "acquit", "acquitted", {Thing.PERSON}),
    (Act.RELIEVE, "relieve", "relieve", {Thing.PERSON}),
    (Act.SET_ASIDE, "set_aside quash reverse", "set_aside quashed reversed", _REVIEWED),
    (
        Act.UPHOLD,
        "uphold affirm confirm maintain",
        "upheld affirmed confirmed maintained",
        _REVIEWED,
    ),
    (Act.MODIFY, "modify reduce alter", "modified reduced altered", _REVIEWED),
    (Act.MODIFY, "convert commute", "converted commuted", _REVIEWED),
    (Act.OTHER, "answer", "answered", {Thing.QUESTION, Thing.PETITION}),
    (Act.OTHER, "transfer adjourn", "transferred adjourned abated", PROCEEDINGS),
]
ACTIVE = {verb: act for act, verbs, _, _ in _VERBS for verb in words(verbs)}
PASSIVE = {verb: act for act, _, verbs, _ in _VERBS for verb in words(verbs)}
INTRANSITIVE = {
    verb + s: act
    for verb, act in [("succeed", Act.ALLOW), ("fail", Act.DISMISS), ("abate", Act.OTHER)]
    for s in ("", "s")
}
TAKES = {verb: things for _, *forms, things in _VERBS for verb in words(" ".join(forms))}
TAKES |= dict.fromkeys(INTRANSITIVE, _DECIDED)
