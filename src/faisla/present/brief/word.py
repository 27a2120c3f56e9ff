"""Briefs as a Word document, to be edited and handed on."""

import io
from collections.abc import Iterable

from faisla.briefing import Brief
from faisla.present.brief.wording import parts
from faisla.present.escape import for_xml
from faisla.present.word import new_document


def to_docx(briefs: Iterable[Brief]) -> bytes:
    """Each brief starts a page. Word's own styles are used, so a chamber's template applies."""
    document = new_document()
    for number, brief in enumerate(briefs):
        title = document.add_heading(for_xml(brief.title or brief.source), 1)
        title.paragraph_format.page_break_before = number > 0
        if brief.case.line:
            document.add_paragraph(for_xml(brief.case.line))
        for heading, entries in parts(brief):
            document.add_heading(for_xml(heading), 2)
            for label, text in entries:
                paragraph = document.add_paragraph(style="List Bullet")
                if label:
                    paragraph.add_run(for_xml(label) + " ").bold = True
                paragraph.add_run(for_xml(text))
    document.save(saved := io.BytesIO())
    return saved.getvalue()
