"""The reading view: one page that needs nothing from outside itself."""

import html
from collections.abc import Iterable
from typing import BinaryIO

from faisla.judgment import Judgment
from faisla.present.html.layout import lay_out
from faisla.present.html.templating import render

__all__ = ["notebook_view", "write_html"]


def write_html(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    out.write(render("view.html", **lay_out(list(judgments))))


def notebook_view(judgment: Judgment) -> str:
    """The same page in a frame, which keeps its styles and scripts apart from the notebook's."""
    page = render("view.html", **lay_out([judgment])).decode()
    return (
        '<iframe title="Judgment" sandbox="allow-scripts" '
        'style="width: 100%; height: 40rem; border: 1px solid #d9d5cc" '
        f'srcdoc="{html.escape(page)}"></iframe>'
    )
