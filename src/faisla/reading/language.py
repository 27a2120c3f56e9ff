"""Whether a text is English, another language, or no language at all."""

import unicodedata
from collections import Counter

from faisla.patterns import regex
from faisla.reading.lexicon import FUNCTION_WORDS

_SAMPLES, _SAMPLE_LENGTH = 20, 300

# Each byte as a consonant or symbol ("c") or not (" "), to count runs of them without a pattern.
_SOFT = b"aeiouyAEIOUY0123456789 \r\n\t.,:;-_=*()/'\""
_AS_CONSONANT = b"".join(b" " if byte in _SOFT else b"c" for byte in range(256))
_PLAIN_WORD = regex(r" [a-z]{2,}(?= )")  # In lower case, unlike a party's name.
# A tribunal's caption gives each Hindi label, often in such a font, in English: "… /Revenue by".
_GLOSS = regex(r"/ ?(?:Appellant|Respondent|Assessee|Revenue|Department|Date|Assessment|PAN)\b")
# A word, but not "2031", "a/b", "CBDT", "W.P.(C)" or one in an Indian or Arabic script.
_SPELT = regex(r"(?<!\S)(?![A-Z]{1,5}s?\W*(?!\S))[^\s\d./@_\u0600-\u0dff]{3,}(?=[.]?(?!\S))")
# A neighbour that English and Indian names seldom have ("wk", "dq"), or a sign that is no letter.
_ODD_PAIR = regex(
    r"(?=([bcdfghjkpqtvwxz])(?!\1|(?<=c)k|(?<=d)[gjmvw]|(?<=[bgh])[jmn]|(?<=x)[cp]|(?<=w)n)"
    r"[bcdfgjkmnpqvwxz]|q[^u]|[lmnrs][xzq]|[jvz][hlrst]|[^a-z,;:()\[\]'\"“”‘’…–—*\ufffe-])"
)


def is_english(text: str) -> bool:
    """False for a text that is mostly in another language. Too little text passes."""
    if text.count(" the ") > len(text) / 150:  # English has it about every 70 characters.
        return True
    tokens = [token for token in _sample(text).lower().split() if any(map(str.isalpha, token))]
    foreign = sum(max(token) > "\u036f" and not _has_latin(token) for token in tokens)
    if foreign > len(tokens) / 2:
        return False
    # Two words in five of a judgment are function words, and one in ten of a list of parties.
    common = sum(token in FUNCTION_WORDS and len(token) > 1 for token in tokens)
    return len(tokens) < 40 or common > 0.04 * len(tokens)


def is_latin(text: str) -> bool:
    tokens = _sample(text).lower().split()
    return sum(map(_has_latin, tokens)) > len(tokens) / 2


def is_soup(text: str) -> bool:
    """True for the symbols that come out of a font that does not say what its letters are."""
    if text.count(" the ") > len(text) / 500:
        return False
    characters = Counter(_sample(text))
    letters = odd = 0
    for character, count in characters.items():
        category = unicodedata.category(character)
        if category[0] in "LMN":
            letters += count
        elif not character.isspace() and character not in ".,:;-_=*…()/|–—":
            odd += count
    return odd > 10 and odd > letters / 3


def garbled_lines(text: str) -> list[str]:
    """The lines that no language spells so, as a font with a wrong map of its letters gives."""
    runs = text.encode("ascii", "replace").translate(_AS_CONSONANT).count(b"ccccc")
    if runs < 2 and len(text) > 400 and " the " in text:
        return []
    return [line for line in text.split("\n") if " the " not in line and _is_garbled(line)]


def seems_garbled(text: str) -> bool:
    """Wrong letters may also make words that can be pronounced, but none that English needs."""
    if " the " not in text and len(_PLAIN_WORD.findall(text)) > 30 + 30 * function_words(text):
        return True
    return is_soup(text) or bool(garbled_lines(text))


def _is_garbled(line: str) -> bool:
    if _GLOSS.search(line):
        return False
    spelt = [word.lower() for word in _SPELT.findall(line)]
    letters = sum(map(len, spelt))
    return letters >= 20 and sum(len(_ODD_PAIR.findall(word)) for word in spelt) > 0.16 * letters


def function_words(text: str) -> int:
    return sum(len(word) > 1 and word in FUNCTION_WORDS for word in text.lower().split())


def _has_latin(token: str) -> bool:
    return any("a" <= character <= "z" for character in token)


def _sample(text: str) -> str:
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    return "".join(text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))
