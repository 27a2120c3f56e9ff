"""Keeping a document's text from acting as a command where it is shown."""

import re

from faisla.patterns import regex

# C0 and C1 control codes, the overrides that reorder a line, and lone surrogates.
_CONTROL = regex("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# What makes emphasis, code, links, HTML, tables or formulas, and what turns an address into a link.
_MARKUP = regex(r"[\\`*_\[\]<>&~|#$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
# What would start a list or a rule within a line's own bullet.
_LIST_MARK = regex(r"^(\d*)((?<=\d)[.)]|[-+])")
_NOT_IN_XML = dict.fromkeys([0xFFFE, 0xFFFF])


def for_terminal(text: str) -> str:
    """Show control codes as escapes such as `\\x1b`, which a terminal does not obey."""
    return _CONTROL.sub(lambda code: code[0].encode("unicode_escape").decode(), text)


def for_spreadsheet(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula."""
    text = for_terminal(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def for_markdown(text: str) -> str:
    return _LIST_MARK.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", for_terminal(text.strip())))


def for_xml(text: str) -> str:
    return for_terminal(text).translate(_NOT_IN_XML)
