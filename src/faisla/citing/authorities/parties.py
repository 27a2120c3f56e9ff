"""Where a party's name starts and ends in running text."""

import re
from functools import lru_cache
from string import digits

from faisla.citing.names import parties
from faisla.patterns import regex
from faisla.reading.lexicon import ABBREVIATIONS, BEFORE_A_NAME, FUNCTION_WORDS, STARTERS, words

REACH = 220
"""No party's name is sought over more characters than this."""

# A word with its marks, or alone a mark that no name has: "Ltd.,", ";".
_TOKEN = regex(r"[^\s;:\[\]]+|[;:\[\]\n\f]")
_WRAPPING = "(){}“”„‘’‟\"'`,.-–—*?"
_OTHERS = words("others ors anr another etc other anrs othrs ore")
# Small words that stand inside a name, and those that may also end one.
_JOINERS = words("""
    of and & the for through thr thru thro by alias @ its his her de la du von van bin ul ud al
    rep represented s/o d/o w/o m/s u/s
""")
_ENDINGS = _OTHERS | words("""
    dead deceased lrs l.rs ltd limited pvt co company sons tax income-tax india p d since retd
    legal heirs representatives
""")
_OPENS_AN_ALIAS = ("(“", "(‘", '("', "('")
# Words that may open a second party though they are in lower case, or are no name elsewhere.
_OPENINGS = words("union state hon'ble hon’ble honble")
_COUNT = regex(r"(?i:(?<=and )|(?<=& ))\w{1,5} (?i:others|ors)\b")  # and two others
# What follows a name with no comma: "Criminal Appeal No. 5", "W.P.(C) 12/2030", "Supreme Court".
_NEXT_THING = regex(
    r"\(?(?:Supreme Court|SLP\b"
    r"|(?:Civil|Criminal|Crl\.?|Writ|Special Leave) ?(?:Appeal|Petition|Misc|Revision|Writ)"
    r"|[A-Z][A-Z.()-]{1,12} ?(?:\(\w{1,5}\.?\) ?)?(?:Nos?\b|\d+(?:/| of )))"
)
# Capitals that start a sentence or introduce a case, and are no part of its name.
_NOT_NAMES = {word.lower() for word in STARTERS} - {"a", "i", "the", "all", "one", "another", "for"}
_NOT_NAMES |= words("""
    see vide cf ref refer referred referring relied following followed case cases matter
    judgment judgement judgments decision decisions ruling para paras paragraph reported held
    hon'ble hon’ble honble viz namely titled recently earlier next lordships lordship supra re
    observations wherein whereby decided dated page scc scr ilr citation citations citing
    compare applying jj cj per is was were has have are had which like including
""")
_NOT_NAMES -= {"for", "her", "his", "its", "by", "since", "no", "so", "reliance"}
# Who decided, where no "in" parts it from the name: "the Bombay High Court Alpha v. Beta".
_FORUM = regex(r".*\b(?:Court(?: of India)?|Bench|Privy Council|Lords|C?\.?JJ?\.(?=,)),? (?=\S)")
# The end of the last case's citation: "Del.), Alpha v. Beta".
_LEFTOVER = regex(r"[^()]*\)(?:\([^()]*\))?,? ")
# After these the court is the party: "High Court Bar Association".
_OF_THE_FORUM = words("of at bar advocates legal employees and for on through staff")
# After a comma, a name goes on with a place or an office, but not with a judge or a court.
_NEW_CLAUSE = regex(r"\b(?:Court|Bench|C?\.?JJ?\.?|Justice|Lord|Section|Article|Appeal)(?!\w)")
# What shows that the words after a comma were the last of the name: ", Delta District (2031)".
_CLOSES = regex(r"\.?(?:$|\n|[,;:\])]| [(\[\d]| (?:reported|where|and|[Vv]))")


@lru_cache(maxsize=1 << 12)
def _word(token: str) -> str:
    """A token's word, without marks or a footnote's number: "(&Ors.4," gives "ors"."""
    bare = token.rstrip(_WRAPPING + digits).lstrip(_WRAPPING + "&")
    return (bare or token.strip(_WRAPPING)).lower()


def _is_name(token: str, word: str) -> bool:
    is_ordinal = token[0].isdigit() and word[-2:] in ("st", "nd", "rd", "th")
    return (token.lstrip(_WRAPPING)[:1].isupper() or is_ordinal) and word not in _NOT_NAMES


def _runs_on(before: str) -> bool:
    """Whether the splitter may have cut a name after this word, as after "Pvt."."""
    word = _word(before)
    return before[-1] == "." and (len(word) == 1 or word in ABBREVIATIONS or word in BEFORE_A_NAME)


def party_start(text: str, end: int, floor: int, is_sure: bool = False) -> int:
    """Where the name that ends at `end` starts: `end` itself if there is none.

    `is_sure` says that a name must end there, as before "v.".
    """
    tokens = list(_TOKEN.finditer(text, max(floor, end - REACH), end))
    start, depth = end, 0
    for at in range(len(tokens) - 1, -1, -1):
        token, word = tokens[at][0], _word(tokens[at][0])
        before = tokens[at - 1][0] if at else " "
        if token == "\n":
            if _runs_on(before) and (start == end or _word(before) not in _OTHERS | _ENDINGS):
                continue
            break
        if word == "supra":
            break
        depth += token.count(")") - token.count("(")
        is_numbering = depth >= 0 and token.endswith(")") and start < end and _is_number(word)
        if is_numbering and (token[0] != "(" or not _is_name(before, _word(before))):
            break
        after = text[tokens[at].end() : end]
        if word == "m/s" or (_is_name(token, word) and word not in _JOINERS):
            start = tokens[at].start() + len(token) - len(token.lstrip(_WRAPPING))
        elif not (depth > 0 or _fills(token, before, after)):
            is_forgiven = is_sure and _is_slip(token, before, after)
            if not is_forgiven:
                break
        if depth < 0 or (token[0] in "“„‘\"'" and token[-1] not in "”’\"'"):
            break
    if leftover := _LEFTOVER.match(text, start, end):
        return party_start(text, end, leftover.end(), is_sure)
    forum = _FORUM.match(text, start, end)
    if forum and _word(text[forum.end() : end].split()[0]) not in _OF_THE_FORUM:
        return forum.end()
    return start


def _is_number(word: str) -> bool:
    return word.isdigit() or len(word) == 1 or not word.strip("ivx")


def _fills(token: str, before: str, after: str) -> bool:
    """A small word, a stray mark, a word in brackets, or the number in "and 2 Others"."""
    if _word(token) in _JOINERS or _word(token) in _ENDINGS or not token.strip(",.-–"):
        return True
    if token.isdigit():
        return _word(before) == "no" or _word(after.strip().partition(" ")[0]) in _OTHERS
    is_bracket = token.rstrip(",.").endswith(")") and before[0].isupper()
    return token[0] == "(" and (is_bracket or ")" not in token)


def _is_slip(token: str, before: str, after: str) -> bool:
    """A misprint with no telling word between it and the "v.": "Alpha Tele films Ltd. v. Beta"."""
    is_plain = token.isalpha() and token not in _NOT_NAMES and token not in FUNCTION_WORDS
    return is_plain and _is_name(before, _word(before)) and not parties(after)[0]


def party_end(text: str, start: int, ceiling: int) -> int:
    """Where the name that starts at `start` ends: `start` itself if there is none."""
    end, comma, before, bracket = start, None, "of", None
    for found in _TOKEN.finditer(text, start, min(ceiling, start + REACH)):
        token, word = found[0], _word(found[0])
        if token == "\n":
            if end == start or (_runs_on(before) and _word(before) not in _ENDINGS):
                continue
            break
        if _is_past_the_name(found, _word(before), is_first=end == start):
            break
        if token[0] == "(" and ")" not in token:
            bracket = end
        if before[-1] == "," and comma is None and word not in _OTHERS:
            comma = end
        is_small = word in (_ENDINGS if end > start else _OPENINGS)
        if is_small or (_is_name(token, word) and word not in _JOINERS):
            end = found.end()
            if _closes(token):
                if bracket is None:
                    break
                bracket = None
        elif word not in _JOINERS and token.strip(",.-–") and not _COUNT.match(text, found.start()):
            break
        before = token
    end = end if bracket is None else min(bracket, end)
    if comma is not None and comma < end and not _goes_on(text, comma, end, ceiling):
        end = comma
    return trimmed(text, start, end)


def _is_past_the_name(token: re.Match[str], before: str, is_first: bool) -> bool:
    word = _word(token[0])
    if (before in _OTHERS and word != "etc") or token[0].startswith(_OPENS_AN_ALIAS):
        return True
    if word == "the":  # "Union of the Deltas", but "Beta the Court held" and "Beta and the rest".
        return before == "and" or before not in _JOINERS
    is_joined = is_first or before in _JOINERS
    return not is_joined and bool(_NEXT_THING.match(token.string, token.start()))


def _closes(token: str) -> bool:
    """Whether it ends a quotation or a bracket. The apostrophe of "Tenants'" ends neither."""
    last = token.rstrip(",.")
    is_quoted = last.endswith(("”", "‟", '"')) or (last[-1:] in "'’" and last[-2:-1] != "s")
    return is_quoted or token.count(")") > token.count("(")


def _goes_on(text: str, comma: int, end: int, ceiling: int) -> bool:
    is_closed = end + 3 >= ceiling or text[end - 1] in ",." or _CLOSES.match(text, end)
    return bool(is_closed) and not _NEW_CLAUSE.search(text, comma, end)


def trimmed(text: str, start: int, end: int) -> int:
    """Where a name ends without the sentence's punctuation or a footnote's number: "Alpha14,"."""
    name = text[start:end].rstrip(",”‟’\"'-–—*? " + digits)
    while name.endswith(")") and name.count(")") > name.count("("):
        name = name[:-1].rstrip(",”’\"'")
    if name.endswith(".") and not _runs_on(name.split()[-1].rsplit(".", 2)[-2] + "."):
        name = name.rstrip(".”‟’\"'" + digits)
    return start + len(name)


# What parts two names in a list. "and Others" and "Jammu and Kashmir" part nothing.
_SEPARATOR = regex(
    r"(?:,? (?:and|AND|&)|,|\.(?=\n))\s"
    r"(?!(?i:(?:and |& )?(?:others|ors|anr|another|sons|co\b|kashmir)))"
)
# What ends a party for certain: "& Ors.", "Union of India".
_COMPLETE = regex(
    r"(?i:others|ors|anr|another|ltd|limited|of India"
    r"|State of \w+(?: Pradesh| Nadu| Bengal)?|\.\w)\.?$"
)


def between(text: str, start: int, end: int) -> tuple[int, int] | None:
    """In "A v. B and C v. D", given the span of "B and C": where B ends and where C starts."""
    separators = list(_SEPARATOR.finditer(text, start, end))
    sure = (found for found in separators if _COMPLETE.search(text, start, found.start()))
    chosen = next(sure, separators[-1] if separators else None)
    return chosen.span() if chosen else None
