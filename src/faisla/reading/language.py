"""Whether a text is English, another language, or no language at all."""

import unicodedata
from collections import Counter

from faisla.reading.lexicon import FUNCTION_WORDS

_SAMPLES, _SAMPLE_LENGTH = 20, 300


def is_english(text: str) -> bool:
    """False for a text that is mostly in another language. Too little text passes."""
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


def _has_latin(token: str) -> bool:
    return any("a" <= character <= "z" for character in token)


def _sample(text: str) -> str:
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    return "".join(text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))
