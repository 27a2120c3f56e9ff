"""Which Act each provision belongs to, from what the whole judgment says."""

from bisect import bisect_left
from collections import defaultdict

from faisla.citing.prose import Prose
from faisla.citing.provisions.acts import Act
from faisla.citing.provisions.find import Reference, lists_in
from faisla.citing.provisions.names import Names
from faisla.judgment import Mention, Provision
from faisla.patterns import regex

# What may stand between two references that share the Act named after the second.
_JOINED = regex(
    r"(?i),? ?(?:(?:and|or|&|/|to|as well as|and also|read with|r/w\.?|r\.w\.?),? ?)?(?:under )?"
)


# Bare, these are the Constitution's even where a treaty's articles are cited too.
_WELL_KNOWN_ARTICLES = ("12", "14", "15", "16", "19", "20", "21", "22", "32", "226", "227", "300")


def list_provisions(prose: Prose, year: int | None) -> list[Provision]:
    """Each provision once, in the order of first mention. `year` is that of the decision."""
    lists = list(lists_in(prose.text))
    if not lists:
        return []
    beside = [(last.end, last.act) for *_, last in lists if last.act and last.act.name]
    names = Names(prose, year, beside)
    written = _shared(prose.text, lists)
    acts = [
        names.resolve(act, refs[0].start) if act else None
        for refs, act in zip(lists, written, strict=True)
    ]
    elsewhere = _Elsewhere(lists, acts)
    mentions: dict[tuple[str | None, str], list[Mention]] = defaultdict(list)
    for references, as_written, act in zip(lists, written, acts, strict=True):
        mention = prose.mention(references[0].start, references[-1].end)
        for reference in references:
            own = act or elsewhere.act_of(reference, as_written, names)
            listed = mentions[str(own) if own else None, reference.provision]
            if mention not in listed[-1:]:
                listed.append(mention)
    return [Provision(act, provision, found) for (act, provision), found in mentions.items()]


def _shared(text: str, lists: list[list[Reference]]) -> list[Act | None]:
    """Each list's Act. In "Section 302 read with Section 34 IPC" the first takes the second's."""
    acts = [references[-1].act for references in lists]
    for at in reversed(range(len(lists) - 1)):
        this, following = lists[at][-1], lists[at + 1][0]
        are_alike = this.kind == following.kind or this.order or following.order
        if not acts[at] and are_alike and _JOINED.fullmatch(text, this.end, following.start):
            acts[at] = acts[at + 1]
    return acts


class _Elsewhere:
    """The Acts that a judgment gives to a number in the places where it names one."""

    def __init__(self, lists: list[list[Reference]], acts: list[Act | None]) -> None:
        self._places: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._acts: dict[int, Act] = {}
        self._of_kind: dict[str, set[Act]] = defaultdict(set)
        for references, act in zip(lists, acts, strict=True):
            for reference in references if act else ():
                assert act
                self._places[_number(reference)].append(reference.start)
                self._acts[reference.start] = act
                self._of_kind[_number(reference)[0]].add(act)

    def act_of(self, reference: Reference, pointer: Act | None, names: Names) -> Act | None:
        """The Act of a provision that has none beside it, or only a `pointer` such as "the Act"."""
        kind, number = _number(reference)
        if places := self._places.get((kind, number)):
            act = self._acts[places[max(bisect_left(places, reference.start) - 1, 0)]]
            if not pointer or (act.noun == pointer.noun and pointer.year in (None, act.year)):
                return act
        if pointer and pointer.noun == "Code" and kind == "Order":
            return names.usual(kind)
        if pointer:
            return None if pointer.year else names.main(pointer.noun)
        usual = names.usual(kind)
        acts = self._of_kind[kind]
        if usual and acts <= {usual}:
            return usual
        if kind == "Article" and usual and number.rstrip("A") in _WELL_KNOWN_ARTICLES:
            return usual
        return next(iter(acts)) if len(acts) == 1 and names.is_alone(*acts) else None


def _number(reference: Reference) -> tuple[str, str]:
    return ("Order", reference.order) if reference.order else (reference.kind, reference.number)
