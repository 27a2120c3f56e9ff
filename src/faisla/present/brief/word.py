"""Briefs as a Word document, to be edited and handed on."""

import io
from collections.abc import Iterable
from datetime import UTC, datetime

import docx
from docx.shared import Mm

from faisla.briefing import Brief
from faisla.present.brief.wording import parts
from faisla.present.escape import for_terminal

_A4 = Mm(210), Mm(297)
_NOT_IN_XML = dict.fromkeys([0xFFFE, 0xFFFF])


def _for_xml(text: str) -> str:
    return for_terminal(text).translate(_NOT_IN_XML)


def to_docx(briefs: Iterable[Brief]) -> bytes:
    """Each brief starts a page. Word's own styles are used, so a chamber's template applies."""
    document = docx.Document()
    page, about = document.sections[0], document.core_properties
    page.page_width, page.page_height = _A4
    about.author = about.comments = ""  # The library would put its own name.
    about.created = about.modified = datetime.now(UTC)
    for number, brief in enumerate(briefs):
        title = document.add_heading(_for_xml(brief.title or brief.source), 1)
        title.paragraph_format.page_break_before = number > 0
        if brief.case.line:
            document.add_paragraph(_for_xml(brief.case.line))
        for heading, entries in parts(brief):
            document.add_heading(_for_xml(heading), 2)
            for label, text in entries:
                paragraph = document.add_paragraph(style="List Bullet")
                if label:
                    paragraph.add_run(_for_xml(label) + " ").bold = True
                paragraph.add_run(_for_xml(text))
    document.save(saved := io.BytesIO())
    return saved.getvalue()
