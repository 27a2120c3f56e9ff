"""How a court speaks of a case. The patterns read lower-case text, with "§" for each case."""

from functools import lru_cache
from typing import Literal

from faisla.patterns import regex

Kind = Literal["overrules", "distinguishes", "approves"]

_DECISION = r"(?:decision|judge?ment|ruling|authorit(?:y|ie)|precedent|citation|case[ -]law|case)"
# The cases that counsel brought: "the judgments relied upon", "the cited authorities".
_CITED = (
    rf"{_DECISION}s?,? (?:(?:as|so|(?:up)?on|which|that|are|were|have|has|been|of|the|this|hon\S+"
    r"|supreme|apex|high|courts?|above|\w+ly) ){0,6}"
    r"(?:relied|reliance|cited|referred|pressed|placed)"
    rf"|(?:cited|reli(?:ed|ance)(?: placed)?(?: (?:up)?on)?) (?:\w+ )?{_DECISION}s"
)
# The case just spoken of: "the said decision", "those two cases". "This case" is the present one.
_SAID = (
    r"(?:said|afore\w+|above\w*(?:[ -](?:referred|mentioned|noted|cited))?|that|those|these"
    rf"|both(?: the)?|this(?! case)) (?:two |three )?(?:{_DECISION}s?|ratio|dictum|view|reasoning)"
)
A_CASE = regex(rf"§|\b(?:(?P<cited>{_CITED})|{_SAID})\b(?!.{{0,80}}?(?:in|of) §| §)")
"""Words that stand for cases without naming them."""

# Whether they stand for several: "those decisions".
PLURAL = regex(r"(?:ions|ments|ings|ities|dents|laws|cases)\b")

_WE = r"(?:we|i|this (?:court|bench)) (?:\w+,? ){0,4}?"  # "we are, with respect, "
# For each kind, the cues that follow their case, as in "§ is overruled", and those before it.
_VERDICTS: dict[Kind, tuple[str, str]] = {
    "overrules": (
        r"(?:is|are|was|were|been|be|being|stands?|stood|hereby),? (?:\w+,? ){0,2}?"
        r"(?:over[- ]?ruled|disapproved|doubted|per[- ]?incuri[au]m|wrongly decided|bad law)"
        # "§ does not lay down the correct law", "§ is no longer good law".
        r"|(?:not|no longer|no more|cannot) (?:\w+ ){0,5}?(?:(?:good|correct) (?:law|view|position"
        r"|proposition|legal|enunciation|exposition|statement of)"
        r"|correctly (?:decided|la[iy]|state)|the law correctly)"
        # "§ needs to be reconsidered", "§ deserves a relook".
        r"|(?:requires?|needs?|deserves?|ought) (?:\w+ ){0,2}re-?(?:consider|visit|look)",
        # "This Court overruled §", but not "since overruled in §".
        r"over[- ]?rule[sd]?\b(?!,? (?:\w+ly )?(?:by|in|on|to|as)\b)"
        rf"|{_WE}(?:disapproves?|disagrees?|differs?|dissents?|doubts? (?:\w+ ){{0,2}}correctness"
        r"|tak(?:e|ing) a (?:different|contrary) view"
        r"|(?:unable to|not|cannot) (?:persuade \w+ to )?(?:agree|subscribe|concur|approve"
        r"|(?:accept|endorse|share)(?= the (?:\w+ )?(?:view|reasoning))))",
    ),
    "distinguishes": (
        r"distinguishable|differentiable|(?:is|are|be|stands?) (?:\w+ )?distinguished|misplaced"
        r"|inapplicable|inapposite|irrelevant|turn(?:ed|s)? on (?:its|their) own facts"
        # "The facts of § are quite different", "§ stands on a different footing".
        r"|(?:is|are|was|were) (?:(?:\w+ly|quite|altogether) different(?=\W*$| from| and| as| in)"
        r"|different(?=\W*$| from the (?:facts|present|instant|case)))|different footing"
        # "§ is no authority for that", "§ cannot be relied upon".
        r"|cannot be (?:followed|relied|invoked)|not a (?:decision|precedent) for"
        # "§ has no application", "§ cannot be of any help", "§ does not come to his aid".
        r"|(?:no|not|little|hardly|cannot|nothing) (?:(?:be|of|any|much|at all|in any \w+|have"
        r"|\w+ly|come|to|the|his|her|its|their|made|an?|render|lend|seem|cut|constitute) ){0,4}"
        r"(?:appl(?:y|icable|ication|icability|ied)|help(?:ful)?|assist(?:ance)?|avail|aid|rescue"
        r"|bearing|enure|binding|relevan(?:t|ce)|advance|support|attracted|authority for|apposite"
        r"|govern|connection|do with|ice|pressed into|further (?:the|his|her|its|their))\b",
        rf"{_WE}(?:distinguish|(?:decline|unable|not inclined|not|cannot) (?:to )?(?:follow|apply))"
        r"|(?:not|cannot) (?:\w+ ){0,3}?(?:benefit|help|assistance|support) (?:of|from)"
        # "Unlike in §", "the facts are not akin to those of §", "it erred in relying on §".
        r"|unlike|not (?:akin|similar|comparable) to"
        r"|(?:erred|error|wrong|erroneously|wrongly) (?:\w+ )?(?:rel(?:ying|ied)|appl(?:ying|ied))",
    ),
    "approves": (
        r"(?:squarely|fully|directly|equally|aptly|clearly) (?:appl|cover|govern)\w*"
        r"|(?:is|are) (?:\w+ly )?(?:applicable|binding|apposite|instructive|followed|approved)"
        r"|applies|governs|binds|covers|holds the field|correctly (?:decided|la[iy])",
        rf"{_WE}(?:follow|agree|approve|adopt|apply|affirm|rely|concur)s?\b|agreement with"
        r"|following|applying|(?:covered|bound|fortified|governed|guided|supported) by"
        r"|in (?:the )?(?:view|light) of",
    ),
}
# Words that go with distinguishing a case, though none says so alone.
_HINTS = {
    # "that was a case of fraud", "§ relates to an election"
    "subject": r"(?:was|is|were|are) (?:not )?(?:a )?cases? (?:where|of|in which|under)"
    r"|relate[sd]? to|pertain|involved|concerned (?:a|with)|deal[st]? with|in respect of",
    # "in the peculiar facts of that case"
    "facts": r"peculiar|own facts|factual|on facts|context|facts of th(?:at|ose)"
    r"|in th(?:ose|ese) (?:facts|circumstances)",
    # "§ stands on a different footing"
    "difference": r"different|unlike|whereas|contrary|conflict|on the other hand|misconceived",
    # "the point did not arise in §"
    "silence": r"no occasion|obiter|silentio|not (?:\w+ ){0,3}?(?:concerned|deal|la[iy]|consider"
    r"|notice|ar[io]se|an issue|advert|refer|relate|decide)",
    # "but here there was no notice"
    "here": r"(?:present|instant) (?:case|matter|facts)|case (?:at|on|in) hand|before us|here\b",
    # "however, …", "with great respect"
    "but": r"however|but\b|(?:al)?though\b|no doubt|with (?:\w+ )?respect\b(?! to)",
    # "so far as § is concerned", "the next decision relied upon by him"
    "answer": r"(?:in)?so ?far as|as far as|as regards|com(?:e|ing) to"
    r"|(?:relied|cited|placed) (?:\w+ )?(?:by|on behalf)",
    # "that view is erroneous", "§ was decided in ignorance of the rule"
    "wrong": r"erroneous|incorrect|not (?:\w+ ){0,2}(?:correct|sustain|accept|agree|approved)"
    r"|ignorance|overlook|read down|discordant|untenable|not (?:\w+ ){0,4}(?:note|notice|consider)",
    "not": r"not? ",
}
# It starts with a space, which the engine finds quickly. No other group is named.
_HINT = regex(" (?=" + "|".join(f"(?:{words})(?P<{n}>)" for n, words in _HINTS.items()) + ")")


@lru_cache(maxsize=1 << 10)
def hints_in(text: str) -> frozenset[str]:
    return frozenset(str(hint.lastgroup) for hint in _HINT.finditer(f" {text}"))


VERDICT = regex(
    r"\b(?:"
    + "|".join(
        f"(?P<{kind}>{after})|(?P<{kind}_next>{before})"
        for kind, (after, before) in _VERDICTS.items()
    )
    + ")"
)
"""The group's name is the kind of verdict, with "_next" where its case follows."""

HELP = ("help", "assist", "assistance", "avail", "aid", "rescue", "advance", "support")

# What takes a verdict back, before it or within it: "cannot be distinguished", "is not overruled".
DENIAL = regex(r"\b(?:not|never|nor|neither|cannot|without|no)\b(?: \w+){0,5} ?$")
DENIED_WITHIN = regex(
    r"\b(?:not|never|cannot) (?:\w+ ){0,2}(?:over|dis|doubt|differ|per|wrongly)"
    r"|\bno (?:\w+ ){0,3}(?:doubt|differ|dis)"
)
# What leaves it open: "whether § is overruled", "nothing to show that §", "we disagree that §".
DOUBT = regex(
    r"\b(?:whether|if|unless|until|assuming|cannot be said that|not correct to say"
    r"|nothing to (?:show|suggest|indicate)|(?:disagree|(?:not|unable to) agree) (?:\w+ ){0,5}that)"
    r"\b[^,;]*$"
)
# Another subject between a case and a verdict: "in §, section 5 was not applicable".
OTHER_SUBJECT = regex(
    r"\b(?:sections?|articles?|rules?|act|provisions?|clause|objections?"
    r"|contentions?|submissions?|impugned"
    r"|under (?:review|appeal)|(?:and|but) (?:that|such))\b|§,? that\b"
)
# The verdict is not on the case after these words: "considered by a bench in §", "contrary to §".
AGENT = regex(
    r"\b(?:(?:considered|examined|reviewed|ruled) (?:by|in)|(?:contrary|counter) to"
    r"|(?:conflict|inconsistent|consonance) with|in (?:the )?(?:view|light) of"
    r"|which (?:relied|followed)"
    r"|as (?:\w+ ){0,3}(?:held|pointed|observed|noticed|noted|explained))\b[^,]{0,60}$"
)
# An overruling that is only proposed: "the plea that § is per incuriam", "it is wrong to say".
PROPOSED = regex(
    r"\b(?:contention|argument|plea|submission)s?\b|\b(?:preposterous|wrong|incorrect|possible"
    r"|difficult|unable|cannot|not) (?:\w+ ){0,2}(?:hold|say|said|held|accept)\b"
)
# A verdict that was passed in the case after it: "the rule was followed in §".
PASSED = ("distinguished", "followed", "approved")
# What another court held is not this court's verdict: "in § it was held that …".
REPORTS_A_COURT = regex(
    r"(?<!we )(?<!i )(?<!we have )\b(?:held|observed|opined|ruled|found|concluded|holding"
    r"|holds|(?<!the )said|stated|pointed out|(?:laid|lays) down"
    r"|noted|observing|explained|reiterated|distinguished)\b"
    r"(?! in §)(?:[^§]{0,40}?\bthat\b|,)"
)
# Counsel speaks: "it is submitted that", "she sought to distinguish".
COUNSEL_SAYS = regex(
    r"\b(?:submit(?:s|ted)?|contend(?:s|ed)?|argue[sd]?|urge[sd]?|plead(?:s|ed)?|canvassed"
    r"|according to (?:him|her|them|the|learned|mr|ms|counsel)|(?:sought|seeks|tried) to"
    r"|(?:submission|contention|argument) (?:[\w.]+ ){0,10}?that)\b"
)
# Any sign that another's words follow: "Mr. Zeta, for the tenant", "Grounds", "the Tribunal".
SPEAKER = regex(
    r"\b(?:submi[st]|conten[dt]|argu|urge|plea|canvass|ground|according to|counsel|advocate|learned"
    r"|behalf|relie[sd]|(?:s?he|they|mr|ms|sh?ri|says?|stated?|held|court|tribunal|judge)\b)"
)
# A case is counsel's, whatever the role: "the decision cited by Mr. Zeta".
COUNSEL = regex(
    r"counsel|advocate|on behalf of|(?:relied|cited|placed) (?:\w+ )?by|attention"
    r"|\b(?:s?he|mr|ms|sh?ri|solicitor|attorney)\b[^§]{0,50}\b(?:rel[iy]|cit(?:ed|es))"
)
# Someone leans on a case: "reliance is placed on §".
COUNSEL_CITES = regex(
    r"\b(?:counsel|advocate|solicitor|attorney|on behalf of|relie[sd]|reliance"
    r"|our attention|cited)\b"
)
# Another court cited it: "in that case reliance was placed on §", "after noticing §, it held".
SECOND_HAND = regex(
    r"\b(?:refer(?:red|ring)|reference was|reliance was|rel(?:ied|ying)|notic(?:ed|ing)"
    r"|quot(?:ed|ing)|consider(?:ed|ing)|discussed|follow(?:ed|ing)|earlier|note of"
    r"|approv|reiterat)"
)
# The court speaks for itself: "we", "in my view".
FIRST_PERSON = regex(
    r"\b(?:we|i(?![.)])|(?:our|my) (?:\w+ )?(?:view|opinion|mind)|this court (?:is|finds))\b"
)
# The side whose cases are meant, in "the judgments cited for the appellant".
SIDE = regex(
    r"(?P<ARG_PETITIONER>petitioner|appellant|applicant|plaintiff)"
    r"|(?P<ARG_RESPONDENT>respondent|defendant|opposite part|state\b|prosecut)"
)
# A court below speaks: "the Tribunal held that", "the High Court distinguished".
COURT_BELOW = regex(
    r"\b(?:high court|trial court|tribunal|single judge|courts? below|commissioner|officer"
    r"|magistrate),? (?:\w+ ){0,2}?(?:held|found|observed|opined|concluded|took the view|was of the"
    r"|thought|following|applying|relying|relied|distinguished)\b"
)
# What joins the cases of a list: "§ (supra), and the decision in §".
LIST = regex(
    r"(?:[\W\d]|(?:and|or|as well as|also|that|in|of|on|the|this|cases?|decisions?|judge?ments?"
    r"|\w+ high|court|supreme|apex|high|hon\S+|reported|supra|dated|civil|criminal|appeal|nos?"
    r"|matter|[a-z]|[ivx]+)\b){0,40}+"
)
# What may stand between a cue and the case after it: "we agree with the view taken in §".
UP_TO_A_CASE = regex(
    r"(?:\W|(?:with|to|of|from|in|by|on|upon|the|this|an?|as|above|earlier|view|law|ratio|dictum"
    r"|principles?|reasoning|observations?|decisions?|judge?ments?|rulings?|cases?|taken|laid|down"
    r"|made|expressed|rendered|court|bench|division|full|larger|constitution|supreme|apex|high"
    r"|hon\S+|both|its|two|that of|those|facts|opinion|contrary|learned|single|judge"
    r"|\w+ high)\b){0,50}+"
)
