"""Phrases that tell who is speaking and of what, and where a judgment has them."""

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats, Ints
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.tokens import Tokens, phrase_hashes

# A phrase has at most three tokens, and 0 stands for any digit. A trained model depends on this
# table, so a change to it is a change of the model folder's format.
PHRASES = {
    "petitioner": "petitioner|petitioners|appellant|appellants|applicant|applicants|revisionist"
    "|revisionists|plaintiff|plaintiffs|claimant|claimants",
    "respondent": "respondent|respondents|opposite party|opposite parties|opponent|opponents"
    "|defendant|defendants|other side",
    "state": "state|prosecution|government|union|cbi|police|complainant|informant|revenue"
    "|department|commissioner|cit|tax officer|director of income|ito|collector|excise|customs",
    "subject": "accused|defence|defense|convict|convicts|detenu|assessee|assessees|assesse|dealer",
    "state's counsel": "prosecutor|learned app|learned apps|learned pp|spp|addl.pp|ld.app|ld app"
    "|government pleader|government advocate|solicitor|attorney general|attorney-general"
    "|advocate general|advocate-general|asg|standing counsel|departmental representative"
    "|learned dr|ld.dr|panel lawyer|state counsel|p.p|aga|a.g|hcgp",
    "subject's counsel": "defence counsel|defense counsel|amicus|learned ar|ld.ar"
    "|authorised representative|authorized representative",
    "counsel": "counsel|counsels|advocate|advocates|pleader|lawyer|adv|advs",
    "title": "mr|shri|sri|ms|mrs|smt|dr|sh|sir|thiru",
    "speaking for": "counsel for|counsels for|advocate for|advocates for|appearing for|behalf of"
    "|appeared for|appears for|representing|according to|contention of|contentions of|argument of"
    "|arguments of|submission of|submissions of|grievance of|stand of|plea of|contended by"
    "|argued by|submitted by|urged by|contended for|raised by|advanced by",
    "for": "for",
    "by": "by|instance of",
    "argues": "submit|submits|submitted|submitting|contend|contends|contended|contending|argue"
    "|argues|argued|urge|urges|urged|canvassed|prayed|prays|pointed out|points out",
    "argument": "submission|submissions|contention|contentions|argument|arguments",
    "goes on": "he further|further submitted|further submits|further contended|further argued"
    "|also submitted|also contended|also argued|he submitted|he submits|he contended|he contends"
    "|he argued|he also|according to him|next contended|she submitted|his submission",
    "reply": "per contra|the other hand|in reply|in response|in rejoinder|refuting|countering"
    "|opposed|opposing|as against this|controverting|supported the|rebuttal|the contrary",
    "court's voice": "we|our|us|i have|i am|i find|i do|i hold|my|me",
    "weighs": "have heard|having heard|have considered|have perused|have gone|have carefully"
    "|having considered|rival|anxious|heard the|heard learned|both sides",
    "finds": "our opinion|our view|my opinion|my view|we find|we hold|i hold|i find|we think"
    "|considered opinion|considered view|unable to|no merit|no force|no substance|be accepted"
    "|we agree|our judgment|the opinion that",
    "lower court": "high court|trial court|tribunal|sessions judge|sessions court|magistrate"
    "|single judge|division bench|appellate court|courts below|court below|lower court|trial judge"
    "|appellate authority|(appeals)|appellate assistant|district judge|special judge|itat|cestat",
    "decided": "held|convicted|acquitted|sentenced|dismissed|allowed|confirmed|affirmed|upheld"
    "|rejected|set aside|reversed|concluded|answered|remanded|observed|found",
    "appeals": "aggrieved|special leave|preferred|directed against|this appeal|present appeal"
    "|these appeals|impugned",
    "versus": "v|vs|versus|and:",
    "report": "scc|air|scr|itr|stc|elt|crilj|cri|scale|ilr|supra|l.j|i.t|s.c|a.i",
    "relies": "reliance|relied|relies|relying|cited|referred to|decision in|decision of|case of",
    "distinguishes": "distinguishable|distinguished|not applicable|no application|no assistance"
    "|no help|not help|that case|different footing|overruled",
    "introduces": "as under|as follows|reads|reproduced|extracted|following terms|thus:|below:",
    "provision": "section|sections|article|rule|clause|proviso|explanation|shall|notwithstanding",
    "question": "whether|question|questions|points|point no|issue|issues",
    "witness": "pw|pws|p.w|dw|cw|ex|exh|exhibit|deposed|cross-examination|witness|witnesses",
    "concludes": "the result|accordingly|foregoing|reasons stated|aforesaid reasons|above reasons"
    "|above discussion|for these reasons|these circumstances|therefore|hence",
    "orders": "is dismissed|is allowed|are dismissed|are allowed|disposed of|costs|hereby"
    "|stands dismissed|is set aside|is directed|we direct|appeal dismissed|appeal allowed",
    "heading": "judgment:|delivered by|coram|bench:|order:|d g m|r d e|headnote|held:",
    "quote": '"',
    # Models of format 1 know none from here on.
    "answers": "countering|countered|counters|to counter|refuting|refuted|refutes|replying to"
    "|reply to|response to|responding to|answer to|opposing|opposed|opposes|oppose|controverting"
    "|controverted|controvert|repelling|rebutting|rebuttal of|rebuttal to|resisting|resisted"
    "|contesting|denying|denied|disputing|disputes",
    "reports": "stated|states|reiterated|reiterates|reiterating|asserted|asserts|assert|averred"
    "|avers|alleged|alleges|claims|claimed|relied|relies|rely|reliance|pleaded|pleads|contested"
    "|objected|objection|objections|maintained|maintains|emphasised|emphasized|emphasises"
    "|highlighted|says|said that|case is|affidavit|reply|rejoinder|questioned|defended|defending"
    "|informed|clarified|explained",
    "that": "that",
    "defends": "counter affidavit|counter-affidavit|counter affidavits|written statement"
    "|affidavit in reply|reply affidavit|per contra|supported the|supporting the",
    "attacks": "rejoinder|assailing|assailed|challenging the|grounds of appeal",
    "respondent in short": "r0|r-0|r.0|op|ops|non-applicant|non-applicants|resp|caveator|cpio|pio",
    "acts for": "case of the|behalf of|counsel for|counsels for|advocate for|advocates for"
    "|appearing for|appeared for|appears for|representing|pleader for|representative of|forth by"
    "|put forward by",
    "rank": "learned|ld|senior|sr|additional|addl|aor|app|apps",
    "state's counsel in short": "aag|agp|government counsel|govt.advocate|government pleaders"
    "|app for|standing counsels",
}
NAMES = tuple(PHRASES)
_BITS = {name: 1 << number for number, name in enumerate(NAMES)}


def _table() -> tuple[Lexicon, NDArray[np.uint64]]:
    bits: dict[str, int] = {}
    for name, phrases in PHRASES.items():
        for phrase in phrases.split("|"):
            bits[phrase] = bits.get(phrase, 0) | _BITS[name]
    return Lexicon(phrase_hashes(list(bits)), 1024), np.array([0, *bits.values()], np.uint64)


_LEXICON, _BITS_OF_ROW = _table()


class Cues:
    """The cue phrases in some sentences."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        rows = _LEXICON.rows(tokens.phrases).ravel()
        hits = np.flatnonzero(rows)
        self._first, self._extra = np.divmod(hits, tokens.phrases.shape[1])
        self._bits = _BITS_OF_ROW[rows[hits]]

    def at(self, *names: str, end: bool = False) -> Ints:
        """The first token, or the last, of each phrase of these kinds, in order."""
        found = (self._bits & np.uint64(sum(_BITS[name] for name in names))) > 0
        return np.sort(self._first[found] + self._extra[found]) if end else self._first[found]

    def present(self) -> Floats:
        """(sentence, kind of cue): 1 where the sentence has it."""
        bits = np.zeros(len(self.tokens.starts), np.uint64)
        np.bitwise_or.at(bits, self.tokens.sentence[self._first], self._bits)
        return ((bits[:, None] & np.array([*_BITS.values()], np.uint64)) > 0).astype(np.float32)


def follows(places: Ints, marks: Ints, reach: int) -> NDArray[np.bool_]:
    """Whether each place is at most `reach` tokens after one of the marks."""
    return np.searchsorted(marks, places) > np.searchsorted(marks, places - reach)


def precedes(places: Ints, marks: Ints, reach: int) -> NDArray[np.bool_]:
    return follows(places + reach + 1, marks, reach)
