"""HTML: Indian Kanoon's pages and fragments, and plain pages from elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser, LexborNode

from faisla.patterns import regex
from faisla.reading.draft import MARKER, Extracted
from faisla.reading.formats.labels import counted
from faisla.reading.formats.text_builder import PLAIN, Look, TextBuilder
from faisla.reading.furniture.marked import confirmed
from faisla.reading.furniture.running import kind_of, reads_as_prose
from faisla.reading.lexicon import words

_UNSEEN = words("head script style noscript template svg iframe object del")
_MENUS = words("nav aside button select")
_BLOCKS = _MENUS | words("""
    address article blockquote center dd div dl dt footer form h1 h2 h3 h4 h5 h6 header hr li main
    ol p pre section table tr ul
""")
_SITE_CLASSES = words("ad_doc doc_options docoptions covers citetop doc_cite")
_NOTE_CLASSES = words("footnote footnotes endnote endnotes MsoFootnoteText MsoEndnoteText")
_LIST_STYLES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_POINTS = {"pt": 1, "px": 0.75, "in": 72, "cm": 28.35, "mm": 2.835, "em": 12, "rem": 12}

# style="margin-left:.5in", as Word and editors set a quotation in; "text-indent:-18pt" hangs.
_INDENT = regex(
    rf"(?:(?:margin|padding)-left *: *|text-indent *: *(?=-))(-?\d{{0,4}}\.?\d{{1,4}})"
    rf"({'|'.join(_POINTS)})"
)
_ITALIC = regex(r"font-style *: *italic")  # style="font-style: italic"
_HIDDEN = regex(r"display *: *none|visibility *: *hidden")  # How Word saves hidden text.
# What a marker shows: "3", "[3]" or "3, 4", and in a link also "*" or "iv".
_NUMBERS = regex(r"[\[(]?\d{1,4}(?:, ?\d{1,4})*[\])]?")
_SIGN = regex(r"[\[(]?(?:\d{1,4}|[*†‡]{1,3}|[ivxl]{1,7})[\])]?")
# Where Word, LibreOffice, Google Docs and Pandoc link one: #_ftn3, #sdfootnote3sym, #ftnt3, #fn3.
_TO_A_NOTE = regex(r"(?i)#.{0,20}(?:ft?n|edn|note)")


@dataclass(slots=True)
class _Open:
    """An element that has begun and not yet ended."""

    start: int
    look: Look
    block: _Open | None
    """The block that it lies in; None if it is one."""
    kind: str | None = None
    """The kind of furniture that it is."""
    inside_furniture: bool = False


def read_html(markup: str) -> Extracted:
    page = LexborHTMLParser(markup)
    # On a whole Indian Kanoon page, all but this element is the site's.
    judgment = page.css_first("div.judgments, div.maindoc")
    judgment_id = judgment.mem_id if judgment else None
    out, notes = TextBuilder(), _Notes()
    opened = [_Open(0, PLAIN, None)]
    counts: dict[int, int] = {}
    after_judgment = None
    for node, entering in _walk(page.root):
        outer = opened[-1]
        if node.is_text_node:
            out.write((node.text_content or "").replace("↩︎", ""), outer.look)
            continue
        is_block = node.tag in _BLOCKS
        if is_block:
            out.end_block()
        if entering:
            block = None if is_block else outer.block or outer
            element = _Open(out.position, _look(node, outer.look), block, _furniture_kind(node))
            element.inside_furniture = outer.inside_furniture or outer.kind is not None
            notes.meet(node, element)
            opened.append(element)
            out.write(_opening(node, counts), element.look)
            if node.mem_id == judgment_id:
                out.mark_furniture(0, "site menu")
        elif (element := opened.pop()).kind:
            out.mark_furniture(element.start, element.kind)
        elif node.mem_id == judgment_id:
            after_judgment = out.position
    if after_judgment is not None:
        out.mark_furniture(after_judgment, "site menu")
    extracted = out.extracted()
    extracted.furniture = list(confirmed(extracted.text, extracted.furniture))
    return extracted


class _Notes:
    """A marker is raised or links to a note. The note begins at that anchor or with that number."""

    def __init__(self) -> None:
        self._anchors: set[str] = set()
        self._numbers: set[str] = set()

    def meet(self, node: LexborNode, element: _Open) -> None:
        block = element.block or element
        opens_block = element.start == block.start
        if self._anchors and opens_block and (node.id or _get(node, "name")) in self._anchors:
            block.kind = "footnote"
        elif node.tag in ("sup", "a") and not element.inside_furniture and not block.kind:
            link = node.css_first("a[href]")
            target = _get(link, "href") if link else ""
            to_a_note = bool(_TO_A_NOTE.search(target))
            if not (to_a_note or node.tag == "sup"):
                return
            shown = node.text().strip()
            if not (_NUMBERS.fullmatch(shown) or (to_a_note and _SIGN.fullmatch(shown))):
                return
            if opens_block and shown in self._numbers:
                block.kind = "footnote"
                return
            element.kind = MARKER
            self._numbers.add(shown)
            if to_a_note:
                self._anchors.add(target.partition("#")[2])


def _walk(root: LexborNode | None) -> Iterator[tuple[LexborNode, bool]]:
    """Each element on entering and on leaving it, and each text. Pages nest too deep to recurse."""
    stack = [(root, True)] if root else []
    while stack:
        node, entering = stack.pop()
        if node.is_text_node or not entering:
            yield node, entering
        elif node.is_element_node and not _is_unseen(node):
            yield node, True
            stack.append((node, False))
            stack += [(child, True) for child in node.iter(include_text=True)][::-1]


def _is_unseen(node: LexborNode) -> bool:
    """A hidden <div> is kept: it may be a closed tab that holds the judgment."""
    if node.tag in ("span", "p", "font"):
        return "hidden" in node.attributes or bool(_HIDDEN.search(_get(node, "style")))
    return node.tag in _UNSEEN


def _look(node: LexborNode, look: Look) -> Look:
    style = _get(node, "style")
    if node.tag in ("i", "em") or (style and _ITALIC.search(style)):
        look = look._replace(italic=True)
    if node.tag == "blockquote":
        look = look._replace(blockquote=True)
    if style and node.tag in _BLOCKS and (lengths := _INDENT.findall(style)):
        points = sum(float(length) * _POINTS[unit] for length, unit in lengths)
        look = look._replace(indent=(look.indent or 0) + points)
    return look


def _opening(node: LexborNode, counts: dict[int, int]) -> str:
    """What a browser shows at the start of an element."""
    if node.tag == "li" and (parent := node.parent) and parent.tag == "ol":
        following = counts.get(parent.mem_id, _number(parent, "start", 1))
        number = _number(node, "value", following)
        counts[parent.mem_id] = number + 1
        return counted(number, _LIST_STYLES.get(_get(parent, "type"), "")) + ". "
    return {"br": "\n", "td": " ", "th": " "}.get(node.tag or "", "")


def _get(node: LexborNode, attribute: str) -> str:
    return node.attributes.get(attribute) or ""


def _number(node: LexborNode, attribute: str, default: int) -> int:
    value = _get(node, attribute)
    return int(value) if value.isdecimal() and len(value) < 6 else default


def _furniture_kind(node: LexborNode) -> str | None:
    classes = _get(node, "class").split()
    if not _NOTE_CLASSES.isdisjoint(classes):
        return "footnote"
    if node.tag in _MENUS or not _SITE_CLASSES.isdisjoint(classes):
        return "site menu"
    if node.tag in ("header", "footer") and node.css_first("a[href]") and node.parent.tag == "body":  # type: ignore[union-attr]
        return "site menu"
    if "hidden_text" in classes:  # Indian Kanoon's mark for a line of the court's page footer.
        text = " ".join(node.text().split())
        return None if reads_as_prose(text) else kind_of(text, "footer")
    return None
