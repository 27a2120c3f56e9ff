"""A sentence in the few words and forms that the grammar knows."""

import re

from faisla.briefing.outcome.vocabulary import NOUNS
from faisla.patterns import regex

_INTERIM = (
    "interim|interlocutory|miscellaneous|misc|stay|delay|condonation|impleadment|intervention"
)
_PURPOSE = "condon|delay|implead|interven|stay|exempt|substitut|amend|interim|suspen|addition"
_RELIEF = (
    r"(?:to (?:\w+ly |forthwith )?(?:reinstate|appoint|promote|regulari[sz]e|refund|release"
    r"|delete|(?:remove )?take down"
    r"|(?:re )?admit the (?:petitioner|appellant)|grant admission)"
    r"|be (?:reinstated|promoted|regulari[sz]ed|granted admission))"
)
_VOID = "(?:ultra vires|unconstitutional)"
_FORUM = r"(?:court|tribunal|magistrate|judge|assessing officer|a ?o|cit(?: a)?|commission(?:er)?)"
_AFRESH = r"(?:(?:\S+ ){1,8}(?:afresh|de novo)|(?:pass|make|frame) (?:a )?fresh)"
_LIBERTY = "(?:bail|parole|furlough)"
_NUMBERED = r"(?= nos?\b| \d)"
# Phrases and abbreviations in this module's words. Full stops and "(s)" are gone by then.
_SPELLINGS = {
    "side_matter": r"(?:pending|other|connected|accompanying) (?:\w+ )?(?:application|i ?a)s?"
    r"|(?:pending|connected miscellaneous) petitions?"
    r"|(?:\w+ )?(?:application|petition)s? (?:, )?(?:if any|pending(?! before| in))",
    "interim_application": rf"(?:{_INTERIM}) (?:\w+ )?applications?|stay petitions?"
    rf"|(?:application|petition)s? (?:for|seeking) (?:\w+ )?(?:{_PURPOSE})\w*"
    r"|(?:application|petition)s? (?:to )?vacat\w+|vacate \w+ (?:application|petition)s?"
    rf"|(?:i ?a|c ?m|(?:crl )?m ?[ap]|[cw] ?m ?p)s?{_NUMBERED}|miscellaneous petitions?",
    "revision": r"(?:first|second|writ|patent) appeals?|revision(?:al)? (?:petition|application)s?"
    rf"|l ?p ?a|r ?[fs] ?a|m ?f ?a|c ?r ?p|w ?a{_NUMBERED}",
    "appeal": rf"(?:special )?leave (?:to appeal )?petition|s ?l ?p|i ?t ?a|crl ?a|c ?a{_NUMBERED}"
    r"|leave to appeal(?= is (?:\w+ )?(?:refused|declined))",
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
    rf"|(?:declare|hold)(?= (?:(?!not )\w+ ){{1,20}}(?:is|are|as|be) {_VOID})",
    "deserves to be dismissed": r"(?:deserves?|merits?) (?:dismissal|rejection)",
    # "Is released on bail", "are restrained from", "we direct the Board to reinstate him".
    "relieve": rf"(?:released?|enlarged?|admitted)(?=(?: \w+){{0,4}} (?:on|to) (?:\w+ )?{_LIBERTY})"
    rf"|granted(?= (?:\w+ )?{_LIBERTY}\b)|grant(?= (?:the )?relief)|restrain(?:ed)?"
    r"|(?<=shall be )set at liberty|(?<=petitioner is )permitted(?= to (?:\w+ ){0,2}terminat)"
    r"|(?:(?<=injunction is )|(?<=mandamus is ))(?:hereby )?(?:passed|granted|issued)"
    rf"|direct(?:ed)?(?= (?!the (?:appellant|petitioner))(?:\w+ ){{0,8}}{_RELIEF}\b)",
    "bail": r"(?:prayer|request) (?:\w+ ){0,3}for (?:\w+ ){0,3}bail",
    "partly": r"in part(?! [ivx]+\b| \d)|partially|party(?= allowed)"
    r"|(?:(?<=succeeds )|(?<=allowed ))(?:only )?(?:on|as to) (?:the )?(?:\w+ of )?sentence",
    "modified": r"(?:confirmed|upheld|affirmed) (?:subject to|with) (?:\w+ ){0,2}modifications?",
    "allowed": r"ordered as prayed(?: for)?|disposed of as allowed|allowed and disposed of",
    "dismissed": r"(?:disposed of|closed) as (?:dismissed|rejected)",
    # "The interim bail granted to him is confirmed", "the interim order is made absolute".
    "prayer is granted": r"interim (?:\w+ )?bail (?:\w+ ){0,14}?is (?:\w+ )?confirmed"
    r"|interim (?:\w+ )?(?:bail|order|protection) (?:\w+ ){0,14}?is (?:\w+ )?made absolute",
    "allow the rule": r"make the rule (?:nisi )?absolute",
    "the suit is decreed": r"there (?:shall|will) be a decree(?= in favour of the plaintiff)",
    "uphold the order": r"(?:decline|refuse) to interfere"
    r"|(?:see|find) no (?:\w+ )?(?:reason|ground)s? to interfere"
    r"|(?:are|am) not inclined to (?:interfere|entertain th\w+ (?:\w+ )?(?:petition|appeal)s?)",
    # "The appeals are decided accordingly", "the petition is ordered accordingly".
    "disposed": r"decided(?= accordingly| in (?:\w+ ){1,2}(?:manner|terms)\b)"
    r"|(?:(?<=petition is )|(?<=petitions are )|(?<=case is ))ordered(?! to| that| by)"
    r"|(?:(?<=stand )|(?<=stands ))concluded|(?<=proceedings are )dropped"
    r"|(?:(?<=is )|(?<=are )|(?<=stands ))rendered infructuous",
    "bond": r"bail bonds?",
    "remand the matter": rf"(?:direct|request)(?= the (?:\w+ ){{0,3}}{_FORUM} to {_AFRESH})"
    r"|(?<=and )direct(?= the high court to (?:dispose|decide|hear) (?:\S+ ){1,12}merits)",
    # "The Tribunal is directed to decide it afresh", "the trial court shall hear it de novo".
    "matter is remanded to": rf"(?<=the )(?:(?!this )\w+ ){{0,3}}{_FORUM} "
    rf"(?:is (?:\w+ )?directed to|shall)(?= (?!not ){_AFRESH})",
    # "The order is set aside with a direction to the Tribunal to decide it afresh".
    "and the matter is remanded": rf"with (?:a|the) directions? to the (?:\w+ ){{0,3}}{_FORUM}"
    rf"(?= to {_AFRESH})",
    # "The cases shall be decided afresh by the High Court".
    "be remanded to": rf"be (?:decided|heard) (?:afresh by(?= the (?:\w+ ){{0,3}}{_FORUM})"
    rf"|by(?= the (?:\w+ ){{0,3}}{_FORUM} afresh))",
    "we": r"it (?:would|will|is)(?: \w+){0,2} (?:appropriate|proper|expedient) to"
    r"|(?<=justice )(?:would|will) be (?:\w+ )?(?:served|met) if we",
    "if": r"in (?:the event|case)(?: that)?(?= the )",
    "when": r"after(?= the (?:\w+ ){1,2}(?:is|are)\b)",
    "absolute": r"made absolute",
    "partly absolute": r"made (?:partly|partially) absolute",
    "and remanded": r"by way of remand",
    "lawfully": r"according to (?:the )?law",
    "whereby": r"(?:by|under|vide) which",
    "": r"in (?:the event|case) of (?:\w+ )?arrest|if (?:any|not)"
    r"|before (?:, )?we \w+|(?<=is )being|(?<=are )being|as prayed(?: for)?",
}
_SPELLING = regex(rf"\b(?:{'|'.join(f'({phrase})' for phrase in _SPELLINGS.values())})\b")
_SPELT = ["", *_SPELLINGS]
_TOKEN = regex(r"[a-z]+|\d+|[,;:]")
# "The appeal of the Revenue is dismissed and that of the assessee is allowed."
_THAT_OF = regex(
    r"\b(appeal|petition)(s? .{1,200}? (?:and|but|while|whereas) (?:we )?(?:allow |dismiss )?)"
    r"(?:that|those|the ones?)(?= of | filed | by | arising )"
)
# The relief in a participle: "the petition is disposed of by quashing the order".
_BY_DOING = regex(
    r"\b((?:is|are|stands?) (?:\w+ |, ){0,3}(?:allowed|disposed of)) (?:, )?(?:by )?"
    r"(?:(quashing|setting aside)|remanding|remitting)\b"
)
# A forum that speaks of itself: "the Commission dismisses", "this Court is inclined to".
_ITSELF = regex(
    r"\b(?:this (?:court|tribunal|forum|bench|commission)|the (?:commission|court))"
    r"(?P<aside>(?: ,| hereby| therefore| thus| also| \w+ly)*) "
    r"(?:(?P<verb>allow|dismiss|dispose|remand|remit|convict|acquit|reject|quash|uphold|direct"
    r"|set(?=s aside)|deem)e?s|is(?= inclined| constrained))\b"
)
# Each court has its own initials for its kinds of case: "CRWP No. 1 of 2031", "C.R. 2/2031".
_INITIALS = regex(r"\b(?:[A-Z]\.?){2,6}(?= ?(?:\(\w+\.?\) ?)?(?:Nos?\b|\d+(?: of |/)\d))")
_NOISE = regex(r"\(s\)|['’]s\b|(?<=[a-z]{2})- (?=[a-z])")


def _kind_of_case(initials: re.Match[str]) -> str:
    letters = initials[0].replace(".", "").lower()
    if letters in NOUNS or _SPELLING.match(f"{letters} no"):
        return f"{letters} "
    return "petition " if letters.endswith(("p", "pil")) else "case "


def tokens(text: str) -> list[str]:
    """A sentence's words and pauses, in lower case and in this module's spelling."""
    named = _INITIALS.sub(_kind_of_case, text)
    plain = " ".join(_TOKEN.findall(_NOISE.sub("", named.lower())))
    plain = _ITSELF.sub(lambda it: f"we{it['aside']} {it['verb'] or 'are'}", plain)
    plain = _BY_DOING.sub(lambda by: f"{by[1]} and we {'quash' if by[2] else 'remand'}", plain)
    spelt = _SPELLING.sub(lambda phrase: _SPELT[phrase.lastindex or 0], plain)
    return _THAT_OF.sub(r"\1\2\1", spelt).split()
