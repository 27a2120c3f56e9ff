"""A sentence in the few words and forms that the grammar knows."""

import re

from faisla.briefing.outcome.vocabulary import NOUNS
from faisla.patterns import regex
from faisla.reading.lexicon import words

_INTERIM = (
    "interim|interlocutory|miscellaneous|misc|stay|delay|condonation|impleadment|intervention"
)
_PURPOSE = "condon|delay|implead|interven|stay|exempt|substitut|amend|interim|suspen|addition"
# Only a party's own appointment is relief, and not that of a committee.
_A_PARTY = r"(?:him|her|them|(?:the )?(?:\w+ )?(?:petitioner|appellant|applicant)s?)"
_RELIEF = (
    r"(?:to (?:\w+ly |forthwith )?(?:reinstate|regulari[sz]e|refund|release|delete"
    rf"|(?:remove )?take down|(?:appoint|promote|(?:re )?admit) {_A_PARTY}|grant admission)"
    r"|be (?:reinstated|promoted|regulari[sz]ed|granted admission|released (?:forthwith|from)))"
)
_VOID = "(?:ultra vires|unconstitutional)"
_A_CASE = r"(?:\w+ ){0,2}(?:appeal|petition|revision)s?\b"
_AFTER_A_CASE = "(?:(?<=appeal )|(?<=appeals )|(?<=petition )|(?<=petitions ))"
_LIBERTY = "(?:bail|parole|furlough)"
_NUMBERED = r"(?= nos?\b| \d)"
# Phrases and abbreviations in this module's words. Full stops and "(s)" are gone by then.
_SPELLINGS = {
    "side_matter": r"(?:pending|other|connected|accompanying) (?:\w+ )?(?:application|i ?a)s?"
    r"|(?:pending|connected miscellaneous) petitions?"
    r"|(?:\w+ )?(?:application|petition)s? (?:, )?(?:if any|pending(?! before| in(?! this)))",
    "interim_application": rf"(?:{_INTERIM}) (?:\w+ )?applications?|stay petitions?"
    rf"|(?:application|petition)s? (?:for|seeking) (?:\w+ )?(?:{_PURPOSE})\w*"
    r"|(?:application|petition)s? (?:to )?vacat\w+|vacate \w+ (?:application|petition)s?"
    rf"|(?:i ?a|c ?m|(?:crl )?m ?[ap]|[cw] ?m ?p)s?{_NUMBERED}|miscellaneous petitions?"
    r"|(?<=said )i ?as?",
    "revision": r"(?:first|second|writ|patent) appeals?|revision(?:al)? (?:petition|application)s?"
    rf"|l ?p ?a|r ?[fs] ?a|m ?f ?a|c ?r ?p|w ?a{_NUMBERED}",
    "appeal": rf"(?:special )?leave (?:to appeal )?petition|s ?l ?p|i ?t ?a|crl ?a|c ?a{_NUMBERED}",
    "appeals": r"special leave petitions|slps|itas",
    "petition": rf"writ (?:petition|application)|w ?p|o ?a|crl (?:o ?p|m ?c){_NUMBERED}",
    "cross_objection": r"cross objections?|c ?os?(?= nos?\b| of the| filed| by| is| are)",
    # "The suit is restored to the file of the trial court", "shall stand revived on the board".
    "send_back": r"(?:sen[dt]|go(?:es)?|relegated?)(?=(?: \S+){0,5} back\b)|referred(?= back\b)"
    r"|(?:restore|revive)d?(?! the (?:order|judgment|decree|award))"
    r"(?=(?: (?!and (?!\d|decided|heard))\S+){0,30} (?:(?:to|on) (?:\w+ ){0,2}(?:files?|board)"
    r"|back to|afresh|for fresh|original numbers?)\b)"
    r"|relegated?(?=(?: \S+){0,8} (?:afresh|for (?:a )?fresh)\b)"
    r"|set aside(?=(?: \S+){0,4} to the file)",
    "set_aside": r"set ?aside|set (?:it|them|the same) aside|str(?:uck|ike) down"
    r"|(?:(?<=hereby )|(?<=accordingly ))(?:annulled|set at naught)|deleted|expunged"
    rf"|(?:declared|held)(?= (?:(?!not )\w+ ){{0,4}}{_VOID})"
    rf"|(?:declare|hold)(?= (?:(?!not )\w+ ){{1,20}}(?:is|are|as|be) {_VOID})"
    r"|declared?(?= (?:(?!not )\w+ ){0,12}(?:illegal|void|invalid|bad in law))",
    "deserves to be dismissed": r"(?:deserves?|merits?) (?:dismissal|rejection)",
    "deserves to be allowed": r"(?:deserves?|merits?) acceptance|(?:is|are) entitled to succeed",
    # Of the case itself, and not of an argument: "the petition is devoid of merit".
    "fails": rf"{_AFTER_A_CASE}(?:cannot succeed"
    r"|(?:(?:is|are) (?:devoid of|without)|ha(?:s|ve) no|lacks?) (?:any )?merits?)",
    # These are offshoots of a case, and where it ends too, its end is the one that counts.
    "application": r"contempt (?:petition|case)s?"
    r"|leave(?: to appeal)?(?= is (?:\w+ )?(?:refused|declined|rejected))",
    # To send these back is no remand.
    "records": r"case (?:diary|files?|papers|records?)"
    r"|(?:records?|papers|file) of th\w+ (?:\w+ )?(?:case|matter|appeal|suit|proceeding)s?",
    # "Is released on bail", "are restrained from", "we direct the Board to reinstate him".
    "relieve": rf"(?:released?|enlarged?|admitted)(?=(?: \w+){{0,4}} (?:on|to) (?:\w+ )?{_LIBERTY})"
    rf"|granted(?= (?:\w+ )?{_LIBERTY}\b)|grant(?= (?:the )?relief)|restrain(?:ed)?"
    r"|(?<=shall be )set at liberty"
    r"|(?:permit(?:ted)?|allow(?:ed)?|(?<=permission is )granted)"
    r"(?= (?:\w+ ){1,7}terminat\w+ (?:\w+ ){0,3}pregnancy)"
    r"|dissolve(?= the marriage)|dissolved(?= by (?:a )?decree)"
    r"|appoint(?:ed)?(?= (?:\S+ ){0,25}as (?:the |a )?(?:sole )?arbitrator)"
    r"|(?:(?<=injunction is )|(?<=mandamus is ))(?:hereby )?(?:passed|granted|issued)"
    rf"|direct(?:ed)?(?= (?!the (?:appellant|petitioner))(?:\w+ ){{0,8}}{_RELIEF}\b)",
    "bail": r"(?:prayer|request) (?:\w+ ){0,3}for (?:\w+ ){0,3}bail",
    "partly": r"in part(?! [ivx]+\b| \d)|partially|party(?= allowed)"
    r"|(?:(?<=succeeds )|(?<=allowed ))(?:only )?(?:on|as to) (?:the )?(?:\w+ of )?sentence",
    "modified": r"(?:confirmed|upheld|affirmed|maintained) (?:subject to|with) "
    r"(?:\w+ ){0,2}modifications?",
    "allowed": r"ordered as prayed(?: for)?|disposed of as allowed|allowed and disposed of",
    "dismissed": r"(?:disposed of|closed) as (?:dismissed|rejected)",
    # "The interim bail granted to him is confirmed", "the interim order is made absolute".
    "prayer is granted": r"interim (?:\w+ )?bail (?:\w+ ){0,14}?is (?:\w+ )?confirmed"
    r"|interim (?:\w+ )?(?:bail|order|protection) (?:\w+ ){0,14}?is (?:\w+ )?made absolute",
    "allow the rule": r"make the rule (?:nisi )?absolute",
    "refuse bail": r"(?:are|am) not inclined to (?:grant|(?:enlarge|release) (?:\w+ ){1,3}on)"
    r"(?: \w+)? bail",
    "the suit is decreed": r"there (?:shall|will) be a decree(?= in favour of the plaintiff)",
    "uphold the order": r"(?:decline|refuse) to interfere"
    r"|(?:see|find) no (?:\w+ )?(?:reason|ground)s? to interfere"
    r"|(?:are|am) not inclined to (?:interfere|entertain th\w+ (?:\w+ )?(?:petition|appeal)s?)",
    # "The appeals are decided accordingly", "the petition is ordered accordingly".
    "disposed": r"decided(?= accordingly| in (?:\w+ ){1,2}(?:manner|terms)\b)"
    r"|(?:(?<=petition is )|(?<=petitions are )|(?<=case is ))ordered(?! to| that| by)"
    r"|(?:(?<=stand )|(?<=stands ))concluded|(?<=proceedings are )dropped"
    r"|(?:(?<=is )|(?<=are )|(?<=stands ))rendered infructuous",
    "is disposed": rf"{_AFTER_A_CASE}(?:ha(?:s|ve) become infructuous"
    r"|(?:is|are) permitted to be withdrawn)",
    "we dispose": r"this (?:(?:order|judgment) )?(?:disposes|(?:will|shall) dispose)",
    "hereby": r"here by",
    "bond": r"bail bonds?",
    "default": r"default sentences?",  # To shorten it leaves the sentence as it was.
    "remand the matter": r"(?<=and )direct"
    r"(?= the high court to (?:dispose|decide|hear) (?:\S+ ){1,12}merits)",
    "we": r"it (?:would|will|is)(?: \w+){0,2} (?:appropriate|proper|expedient) to"
    r"|(?<=justice )(?:would|will) be (?:\w+ )?(?:served|met) if we",
    "if": r"in (?:the event|case)(?: that|(?= the ))",
    "when": r"after(?= the (?:\w+ ){1,2}(?:is|are)\b)",
    "absolute": r"made absolute",
    "partly absolute": r"made (?:partly|partially) absolute",
    "and remanded": r"by way of remand",
    "lawfully": r"according to (?:the )?law",
    "whereby": r"(?:by|under|vide) which",
    "": r"in (?:the event|case) of (?:\w+ )?arrest|if (?:any|not)"
    r"|before (?:, )?we \w+|(?<=is )being|(?<=are )being|as prayed(?: for)?",
}
# An empty group at its end tells which phrase it was. One around it would make the search slower.
_SPELLING = regex(rf"\b(?=[a-z])(?:{'|'.join(f'(?:{each})()' for each in _SPELLINGS.values())})\b")
_SPELT = ["", *_SPELLINGS]
_TOKEN = regex(r"[a-z]+|\d+|[,;:]")
# "The appeal of the Revenue is dismissed and that of the assessee is allowed."
_THAT_OF = regex(
    r"\b(appeal|petition)(s? .{1,200}? (?:and|but|while|whereas) (?:we )?(?:allow |dismiss )?)"
    r"(?:that|those|the ones?)(?= of | filed | by | arising )"
)
# An order in a participle is spelt as one in the first person.
_DOING = {
    **{f"{verb}ing": verb for verb in words("allow dismiss reject quash remand modify direct")},
    **{f"{verb[:-1]}ing": verb for verb in words("dispose reduce declare")},
    "setting aside": "set aside",
    "remitting": "remit",
    "with a direction to": "direct",
}
_VERB = rf"(?:partly )?({'|'.join(_DOING)})\b"
_ASIDE = r"(?:\w+ |, ){0,3}"
# What shows that the participle is the court's own act, and the words to put before its verb.
_PARTICIPLES = [
    # It goes with the result: "the petition is disposed of by quashing the order".
    regex(
        rf"\b((?:is|are|stands?) {_ASIDE}(?:allowed|disposed off?)"
        rf"|we {_ASIDE}(?:allow|dispose of) th\w+ {_A_CASE}|we have no hesitation in)"
        rf"(?: ,| accordingly| by| thereby)* {_VERB}"
    ),
    # The court is the subject that follows: "while dismissing the appeal, we direct".
    regex(
        rf"(^[\d ]*|\bwhile |, ){_VERB}"
        rf"(?= (?:of )?th\w+ (?:{_A_CASE}|impugned \w+)(?: in part)?(?: ,)? "
        r"(?:(?:we|i) (?!ha[dv]|were|\w+ed )|it is ))"
    ),
    # No other court has this case before it: "we affirm the stay by allowing this appeal".
    regex(rf"(\bby |, ){_VERB}(?= (?:of )?th(?:is|ese) {_A_CASE})"),
]
# A forum that speaks of itself: "the Commission dismisses", "this Court is inclined to".
_OWN_VERBS = (
    "allow|dismiss|dispose|remand|remit|convict|acquit|reject|quash|uphold|direct|set(?=s aside)"
)
_ITSELF = regex(
    r"\b(?:this (?:court|tribunal|forum|bench|commission)|the (?:commission|court))"
    r"(?P<aside>(?: ,| hereby| therefore| thus| also| \w+ly)*) "
    rf"(?:(?P<verb>{_OWN_VERBS}|deem|find|hold|see)e?s"
    r"|is(?= inclined| constrained| not inclined)|(?P<has>has)(?= no hesitation))\b"
)
# Its next verb: "this Court finds no merit in the petition and dismisses it".
_AND_DOES = regex(rf"\b(and {_ASIDE}(?:{_OWN_VERBS}))e?s\b")
# Each court has its own initials for its kinds of case: "CRWP No. 1 of 2031", "C.R. 2/2031".
_INITIALS = regex(r"\b(?:[A-Z]\.?){2,6}(?= ?(?:\(\w+\.?\) ?)?(?:Nos?\b|\d+(?: of |/)\d))")
_NOISE = regex(r"https?:\S+|\(s\)|['’]s\b|(?<=[a-z]{2})- (?=[a-z])")


def _kind_of_case(initials: re.Match[str]) -> str:
    letters = initials[0].replace(".", "").lower()
    if letters in NOUNS or _SPELLING.match(f"{letters} no"):
        return f"{letters} "
    return "petition " if "wp" in letters or letters.endswith(("p", "pil")) else "case "


def _as_we(forum: re.Match[str]) -> str:
    return f"we{forum['aside']} {forum['verb'] or ('have' if forum['has'] else 'are')}"


def _as_an_order(participle: re.Match[str]) -> str:
    partly = "partly " if "partly " in participle[0][len(participle[1]) :] else ""
    return f"{participle[1]} and we {partly}{_DOING[participle[2]]}"


def _in_the_first_person(plain: str) -> str:
    plain, count = _ITSELF.subn(_as_we, plain)
    if count:
        plain = _AND_DOES.sub(r"\1", plain)
    for participle in _PARTICIPLES:
        plain = participle.sub(_as_an_order, plain)
    return plain


def tokens(text: str) -> list[str]:
    """A sentence's words and pauses, in lower case and in this module's spelling."""
    named = _INITIALS.sub(_kind_of_case, text)
    plain = _in_the_first_person(" ".join(_TOKEN.findall(_NOISE.sub("", named.lower()))))
    spelt = _SPELLING.sub(lambda phrase: _SPELT[phrase.lastindex or 0], plain)
    return _THAT_OF.sub(r"\1\2\1", spelt).split()
