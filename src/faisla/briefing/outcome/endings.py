"""From the rulings of one order to how each matter ends."""

from typing import NamedTuple

from faisla.briefing.brief import Kind
from faisla.briefing.outcome.closing import Found
from faisla.briefing.outcome.grammar import Force
from faisla.briefing.outcome.vocabulary import Act, Thing

_PRECEDENCE: list[Kind] = ["partly allowed", "allowed", "dismissed", "disposed of", "other"]
_NEAR = 6  # Sentences.
_PENALTIES = ("sentence", "punishment", "penalty")


class Ending(NamedTuple):
    at: int
    kind: Kind


def _having(found: list[Found], *acts: Act) -> list[Found]:
    return [f for f in found if f.ruling.act in acts]


def _firmest(found: list[Found]) -> list[Found]:
    force = max((f.ruling.force for f in found), default=None)
    return [f for f in found if f.ruling.force == force]


def _ending(found: Found) -> Ending:
    if found.ruling.act is Act.ALLOW:
        return Ending(found.at, "partly allowed" if found.ruling.partly else "allowed")
    if found.ruling.act is Act.DISMISS:
        return Ending(found.at, "dismissed")
    # To dispose of a reference is to answer it.
    return Ending(found.at, "other" if found.ruling.noun.startswith("reference") else "disposed of")


def _before_the_court(found: list[Found]) -> list[Found]:
    """The rulings on the proceedings being decided, without those on the ones they came from."""
    top = min(f.ruling.thing for f in found)
    same = [f for f in found if f.ruling.thing is top]
    firmest = {f.at for f in _firmest(same)}
    main = [f for f in same if f.at in firmest]
    if not _having(main, Act.ALLOW, Act.DISMISS):  # "The appeal succeeds. It is disposed of."
        main = same
    others = [f for f in found if f.ruling.thing is not top and f.ruling.force is Force.ORDERED]
    # A suit in an appeal's cause title is the one appealed from.
    main += [
        f
        for f in others
        if f.ruling.thing is Thing.CROSS_OBJECTION
        or (f.is_listed and f.ruling.thing is not Thing.SUIT)
    ]
    # "The appeal is allowed and the petition dismissed" is one result; the reverse is two.
    if not _having(main, Act.ALLOW):
        main += [f for f in _having(others, Act.ALLOW) if f.ruling.thing <= Thing.PETITION]
    return sorted(main, key=lambda f: f.at)


def _of_one_matter(group: list[Found]) -> list[Ending]:
    """The ending of rulings that name the same matter, or none; two where it cannot be one."""
    best = min(map(_ending, reversed(group)), key=lambda ending: _PRECEDENCE.index(ending.kind))
    lost = _having(group, Act.DISMISS)
    if not lost or best.kind == "dismissed":
        return [best]
    if any(f.ruling.limited for f in group):
        return [Ending(best.at, "partly allowed")]
    is_single = len({f.ruling.noun for f in group}) == 1 and not lost[-1].ruling.noun.endswith("s")
    first = min(best.at, lost[-1].at)
    is_doubted = not any(f.is_sure for f in group if f.at == first)
    if is_single and is_doubted and abs(best.at - lost[-1].at) > _NEAR:  # It was another court's.
        return [max(best, _ending(lost[-1]))]
    return [best] if is_single and best.kind == "partly allowed" else [best, _ending(lost[-1])]


def _stated(found: list[Found]) -> list[Ending]:
    """How each proceeding ends, where the court says so."""
    if not (found := [f for f in found if f.ruling.decides]):
        return []
    found = _before_the_court(found)
    matters: dict[str, list[Found]] = {}
    for f in found:
        is_cross = f.ruling.thing is Thing.CROSS_OBJECTION
        matters.setdefault("cross" if is_cross else f.ruling.matter, []).append(f)
    numbered = [matter for matter in matters if matter.isdigit()]
    last = _ending(found[-1])
    if (
        last.kind == "partly allowed"
        and not found[-1].ruling.matter
        and not numbered
        and "cross" not in matters
    ):
        return [last]  # It sums up what each appellant got.
    if len(matters) == 2 and "" in matters and not _having(found, Act.DISMISS):
        return _of_one_matter(found)  # One matter, named once and then called "the appeal".
    # "Disposed of" says less than any other ending, unless it is said of a matter apart.
    if _having(found, Act.ALLOW, Act.DISMISS):
        for matter, group in list(matters.items()):
            if group == _having(group, Act.DISPOSE) and (not matter or "" in matters):
                del matters[matter]
    return sorted({ending for group in matters.values() for ending in _of_one_matter(group)})


def _answered(found: list[Found]) -> list[Ending]:
    """A bench that answers a reference upholds or overrules precedents, and decides no appeal."""
    answers = [f for f in _having(found, Act.OTHER) if f.ruling.noun.startswith("reference")]
    return [Ending(f.at, "other") for f in answers[-1:]]


def _implied(found: list[Found]) -> list[Ending]:
    """How an appeal ends where the court says only what becomes of the decision below."""
    decisions = [f for f in found if f.ruling.thing is Thing.DECISION]
    if changed := _having(decisions, Act.MODIFY):
        return [Ending(changed[-1].at, "partly allowed")]
    kept = _having(decisions, Act.UPHOLD)
    if undone := _firmest(_having(found, Act.SET_ASIDE, Act.ACQUIT, Act.RELIEVE)):
        was_convicted = any(f.ruling.noun == "conviction" for f in undone)
        is_guilty = any(
            f.ruling.noun.startswith("appellant") or (was_convicted and f.at >= undone[0].at)
            for f in _having(found, Act.CONVICT)
        )
        is_rest_kept = any(f.ruling.limited for f in kept) or (kept and _having(found, Act.ACQUIT))
        in_part = is_guilty or is_rest_kept
        return [Ending(undone[0].at, "partly allowed" if in_part else "allowed")]
    return [Ending(f.at, "dismissed") for f in kept[-1:]]


def _relieved(found: list[Found], disposal: int) -> list[Ending]:
    """How a matter ends that is "disposed of" after relief was given."""
    ordered = [f for f in found if f.ruling.force is Force.ORDERED]
    if won := [f for f in _having(ordered, Act.ALLOW) if f.ruling.decides]:
        return [_ending(won[0])]
    # A prayer granted after the last word is one for a stay of the order.
    prayers = [
        f for f in _having(found, Act.ALLOW) if f.ruling.noun.startswith(("prayer", "relief"))
    ]
    if prayers and prayers[0].at <= disposal:
        return [_ending(prayers[0])]
    undone = _having(ordered, Act.SET_ASIDE, Act.ACQUIT)
    # A direction that comes with a modified decision only carries it out.
    if undone or (_having(ordered, Act.RELIEVE) and not _having(ordered, Act.MODIFY)):
        return _implied(ordered)
    return []


def _interim(found: list[Found]) -> list[Ending]:
    """The ending of an order that only decides applications within a case."""
    found = _having(found, Act.ALLOW, Act.DISMISS, Act.DISPOSE)
    last = {_ending(f).kind: _ending(f) for f in found if f.ruling.thing is Thing.INTERIM}
    return sorted(last.values())


def _verdicts(found: list[Found]) -> list[Ending]:
    """A trial's result: one for each accused and each charge."""
    verdicts: dict[tuple[Kind, str, str], int] = {}
    kinds: dict[Act, Kind] = {Act.CONVICT: "convicted", Act.ACQUIT: "acquitted"}
    for act, kind in kinds.items():
        firmest = _firmest(_having(found, act))
        # "He is sentenced" and "he is acquitted accordingly" only repeat a verdict on a charge.
        for at, ruling, *_ in [f for f in firmest if f.ruling.charge] or firmest:
            verdicts.setdefault((kind, ruling.matter, ruling.charge), at)
    return sorted(
        dict.fromkeys(Ending(at, key[0]) for key, at in verdicts.items()), key=lambda e: e.at
    )


def _is_won_by_setting_aside(found: list[Found], stated: list[Ending]) -> bool:
    """As in "we set aside the judgment and dismiss the suit", where no appeal is named."""
    decided = [f for f in found if f.ruling.decides]
    undone = _having(found, Act.SET_ASIDE)
    return (
        [ending.kind for ending in stated] == ["dismissed"]
        and Thing.APPEAL < min(f.ruling.thing for f in decided) < Thing.CASE
        and any(
            stated[0].at - 2 <= f.at <= stated[0].at and f.ruling.force is Force.ORDERED
            for f in undone
        )
    )


def _as_meant(found: list[Found]) -> list[Found]:
    """Beside relief that keeps nothing back, "allowed to the extent indicated" is a whole win."""
    relief = _having(found, Act.SET_ASIDE, Act.RELIEVE)
    if (
        not relief
        or _having(found, Act.UPHOLD, Act.MODIFY, Act.CONVICT, Act.DISMISS)
        or any(r.partly or r.limited or r.noun.startswith(_PENALTIES) for _, r, *_ in relief)
    ):
        return found
    return [
        f._replace(ruling=f.ruling._replace(partly=False)) if f.ruling.as_indicated else f
        for f in found
    ]


def _lightened(found: list[Found], end: int, *nouns: str) -> list[Ending]:
    """As in "the sentence is reduced. With this modification the appeal is dismissed"."""
    lightened = [
        Ending(at, "partly allowed")
        for at, ruling, *_ in _having(found, Act.MODIFY)
        if ruling.force is Force.ORDERED
        and ruling.noun.startswith(nouns)
        and abs(at - end) <= _NEAR
    ]
    return lightened[-1:]


def _remands(found: list[Found]) -> list[Found]:
    if remands := [f for f in _having(found, Act.REMAND) if f.ruling.thing is not Thing.INTERIM]:
        return _firmest(remands)
    is_undone = any(
        r.force is Force.ORDERED and (r.act is Act.SET_ASIDE or (r.decides and r.act is Act.ALLOW))
        for _, r, *_ in found
    )
    return _having(found, Act.REHEAR) if is_undone else []


def endings(found: list[Found], is_trial: bool) -> list[Ending]:
    """How each matter ends, and the sentence that says so."""
    found = _as_meant(found)
    spoken = [f for f in found if f.ruling.force > Force.NOTED]
    # No trial ends with an order on an appeal or a writ petition.
    is_trial = is_trial and not any(
        f.ruling.decides and f.ruling.thing <= Thing.PETITION for f in spoken
    )
    if is_trial and (verdicts := _verdicts(found)):
        return verdicts
    result = _stated(spoken) or _answered(spoken)
    if not result or _is_won_by_setting_aside(spoken, result):
        ordered = [f for f in spoken if f.ruling.force is Force.ORDERED]
        # A reporter's note counts for less than the court's order, but more than its reasoning.
        noted = [] if result or _implied(ordered) else _stated(found)
        result = noted or _implied(spoken) or _stated(found) or _interim(spoken)
    elif all(ending.kind == "disposed of" for ending in result):
        last = result[-1].at
        result = (
            _relieved(spoken, last) or _lightened(spoken, last, "sentence", "conviction") or result
        )
    elif [ending.kind for ending in result] == ["dismissed"]:
        # Here an altered conviction is often only the right section for the same sentence.
        result = _lightened(spoken, result[0].at, "sentence") or result
    lost = [ending for ending in result if ending.kind == "dismissed"]
    remands = _remands(found)
    # Beside a dismissal, "must be remitted" is talk of what might have been.
    if remands and not (lost and lost == result and remands[0].ruling.force is Force.FORESEEN):
        return sorted([Ending(remands[0].at, "remanded"), *(lost if lost != result else [])])
    return result or [Ending(f.at, "other") for f in _firmest(_having(found, Act.OTHER))[-1:]]
