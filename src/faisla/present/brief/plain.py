"""A brief as text and as Markdown."""

import textwrap

from faisla.briefing import Brief
from faisla.present.brief.wording import parts
from faisla.present.escape import for_markdown, for_terminal
from faisla.present.terminal import paint


def to_text(brief: Brief, width: int | None = None, colour: bool = False) -> str:
    """A line a sentence, unless `width` wraps them."""

    def styled(text: str, code: str) -> str:
        return paint(text, code) if colour and text else text

    rows = [styled(for_terminal(brief.title or brief.source), "1;4")]
    rows += [for_terminal(brief.case.line)] if brief.case.line else []
    for heading, lines in parts(brief):
        rows += ["", styled(for_terminal(heading), "1")]
        for line in lines:
            citation, text = map(for_terminal, line)
            row = f"- {citation} {text}" if citation else f"- {text}"
            if width:
                row = textwrap.fill(row, width, subsequent_indent="  ", break_on_hyphens=False)
            rows.append(row.replace(citation, styled(citation, "36"), 1))
    return "\n".join(rows) + "\n"


def to_markdown(brief: Brief) -> str:
    rows = [f"# {for_markdown(brief.title or brief.source)}"]
    rows += ["", for_markdown(brief.case.line)] if brief.case.line else []
    for heading, lines in parts(brief):
        rows += ["", f"## {for_markdown(heading)}", *[""] * bool(lines)]
        for line in lines:
            citation, text = map(for_markdown, line)
            rows.append(f"- **{citation}** {text}" if citation else f"- {text}")
    return "\n".join(rows) + "\n"
