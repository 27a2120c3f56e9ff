"""A web page that a browser or Word saved as one file: a MIME message with the page first."""

import email

from faisla.errors import InputError
from faisla.files import decode


def saved_page(data: bytes, source: str) -> str:
    """The page's markup. Where it only frames the judgment, that of the frame."""
    pages = []
    for part in email.message_from_bytes(data).walk():
        content = part.get_payload(decode=True)
        if part.get_content_type() == "text/html" and isinstance(content, bytes):
            pages.append(decode(content, source))
    if not pages:
        raise InputError(source, "the saved page holds no HTML; download the judgment itself")
    return max(pages, key=lambda page: page.count(" the "))
