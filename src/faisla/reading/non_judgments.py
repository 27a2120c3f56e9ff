"""What a download may hold in place of the judgment, and faisla's own views of one."""

import re

from faisla.errors import InputError
from faisla.patterns import regex

# faisla's page says so in its head. Those of version 0.1 are known by their security policy.
_OWN_VIEW = regex(
    r"""<meta name="generator" content="faisla|"""
    r"""content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-[^>]+>\s*"""
    r"""<meta name="viewport"[^>]+>\s*<link rel="icon" href="data:,">"""
)
_NOTICES = {
    # "Enter the security code shown", "Checking your browser before accessing ..."
    "a security check": r"security (?:code|check)|captcha|(?:you are|you're) (?:a )?human"
    r"|not a robot|checking your browser|enable (?:javascript|cookies)|just a moment",
    # "Too many requests. Please try again later."
    "a request to try again": r"try (?:again|after)|too many requests|rate limit"
    r"|(?:service|temporarily) unavailable|under maintenance|server is (?:too )?busy",
    # "Your session has expired", "Please log in to continue"
    "a request to log in": r"session (?:has |is )?(?:expired|timed? ?out)|invalid session"
    r"|(?:log|sign) ?in to (?:continue|view|read|download|your)|please (?:log|sign) ?in",
    # "404 Not Found", "502 Bad Gateway", "Record not found"
    "an error": r"\b40[34]\b\W{1,3}(?:not found|forbidden|error|file)|error\W{1,3}[45]\d\d\b"
    r"|(?:page|file|record|url|document) (?:was |is )?not found|no records? found|access denied"
    r"|internal server error|bad gateway|gateway time-?out|(?:url|request) was rejected"
    r"|not (?:yet |been )?uploaded|something went wrong|\A\W*(?:not found|forbidden)\b",
}
# An order may speak of any of these, but it also says what a court says.
_COURTS_WORDS = (
    r"\b(?:learned|counsel for|heard|disposed of|adjourned|quashed|set aside|coram"
    r"|(?:is|are|stands?) (?:allowed(?! to\b)|dismissed)"
    r"|(?:petitioner|appellant|applicant|accused)s? (?:is|are|was|were|has|had|may|shall|\w+ed))\b"
)
_LONGEST_NOTICE = 10_000  # Characters, a site's menus included.


class OwnViewError(InputError):
    """The file is faisla's view of a judgment. A search of a folder may pass it over."""


def refuse_own_view(markup: str, source: str) -> None:
    if _OWN_VIEW.search(markup, 0, 2000):
        raise OwnViewError(source, "it is faisla's own view of a judgment; give the original")


def refuse_notice(text: str, source: str, expected: str = "a judgment") -> None:
    """Refuse a short page in which a web site speaks, and no court."""
    if len(text) > 10 * _LONGEST_NOTICE or text.count(" the ", 0, _LONGEST_NOTICE) > 40:
        return
    words = " ".join(text.lower().split())
    if len(words) > _LONGEST_NOTICE or re.search(_COURTS_WORDS, words):
        return
    for what, pattern in _NOTICES.items():
        if found := re.search(pattern, words):
            cause = f'it is not {expected} but {what} from a web site ("{found[0]}")'
            raise InputError(source, f"{cause}; download it again")
