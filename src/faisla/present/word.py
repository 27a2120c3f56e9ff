"""A blank Word document, for a brief or a research note."""

from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.shared import Mm

_A4 = Mm(210), Mm(297)


def new_document() -> Document:
    document = docx.Document()
    page, about = document.sections[0], document.core_properties
    page.page_width, page.page_height = _A4
    about.author = about.comments = ""  # The library would put its own name.
    about.created = about.modified = datetime.now(UTC)
    return document
