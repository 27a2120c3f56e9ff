"""HTML: Indian Kanoon's pages and fragments, and plain pages from elsewhere."""

from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from faisla.reading.draft import MARKER, Extracted, Setting
from faisla.reading.formats.labels import counted
from faisla.reading.formats.writer import Writer
from faisla.reading.furniture.running import kind_of, reads_as_prose
from faisla.reading.lexicon import words

_UNSEEN = words("head script style noscript template svg iframe object")
_MENUS = words("nav aside button select")
_BLOCKS = _MENUS | words("""
    address article blockquote center dd div dl dt footer form h1 h2 h3 h4 h5 h6 header hr li main
    ol p pre section table tr ul
""")
_SITE_CLASSES = words("ad_doc doc_options docoptions covers citetop doc_cite")
_LIST_STYLES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}


def read_html(markup: str) -> Extracted:
    page = LexborHTMLParser(markup)
    # On a whole Indian Kanoon page, all but this element is the site's.
    judgment = page.css_first("div.judgments, div.maindoc")
    judgment_id = judgment.mem_id if judgment else None
    out = Writer()
    starts: list[int] = []
    counts: dict[int, int] = {}
    after_judgment = None
    for node, entering in _walk(page.root):
        if node.is_text_node:
            out.write(node.text_content or "")
            continue
        if node.tag in _BLOCKS:
            out.end_block()
        if entering:
            starts.append(out.position)
            out.write(_opening(node, counts))
            if node.mem_id == judgment_id:
                out.mark_furniture(0, "site menu")
            continue
        start = starts.pop()
        if kind := _furniture_kind(node):
            out.mark_furniture(start, kind)
        elif node.tag == "blockquote":
            out.mark_setting(Setting(start, out.position, blockquote=True))
        elif node.tag in ("i", "em"):
            out.mark_setting(Setting(start, out.position, italic=True))
        elif node.mem_id == judgment_id:
            after_judgment = out.position
    if after_judgment is not None:
        out.mark_furniture(after_judgment, "site menu")
    return out.extracted()


def _walk(root: LexborNode | None) -> Iterator[tuple[LexborNode, bool]]:
    """Each element on entering and on leaving it, and each text. Pages nest too deep to recurse."""
    stack = [(root, True)] if root else []
    while stack:
        node, entering = stack.pop()
        if node.is_text_node or not entering:
            yield node, entering
        elif node.is_element_node and node.tag not in _UNSEEN:
            yield node, True
            stack.append((node, False))
            stack += [(child, True) for child in node.iter(include_text=True)][::-1]


def _opening(node: LexborNode, counts: dict[int, int]) -> str:
    """What a browser shows at the start of an element."""
    if node.tag == "li" and (parent := node.parent) and parent.tag == "ol":
        following = counts.get(parent.mem_id, _number(parent, "start", 1))
        number = _number(node, "value", following)
        counts[parent.mem_id] = number + 1
        return counted(number, _LIST_STYLES.get(parent.attributes.get("type") or "", "")) + ". "
    return {"br": "\n", "td": " ", "th": " "}.get(node.tag or "", "")


def _number(node: LexborNode, attribute: str, default: int) -> int:
    value = node.attributes.get(attribute) or ""
    return int(value) if value.isdecimal() and len(value) < 6 else default


def _furniture_kind(node: LexborNode) -> str | None:
    classes = (node.attributes.get("class") or "").split()
    if node.tag in _MENUS or not _SITE_CLASSES.isdisjoint(classes):
        return "site menu"
    if node.tag in ("header", "footer") and node.css_first("a[href]") and node.parent.tag == "body":  # type: ignore[union-attr]
        return "site menu"
    if "hidden_text" in classes:  # Indian Kanoon's mark for a line of the court's page footer.
        text = " ".join(node.text().split())
        return None if reads_as_prose(text) else kind_of(text, "footer")
    if node.tag == "sup" and node.text().strip("[]() ").isdecimal():
        return MARKER
    return "footnote" if "footnote" in classes or "footnotes" in classes else None
