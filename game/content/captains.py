"""The one model of a force that a mission is about."""

from collections.abc import Sequence

from game.content.schema.cards import Cards, ForceEntry


def with_captain(
    force: Sequence[ForceEntry], chosen: ForceEntry, title: str, cards: Cards | None
) -> tuple[tuple[ForceEntry, ...], str]:
    """The force with one model of `chosen` named apart from the rest, and that name.

    A model keeps a name of its own, which is its entry's or its unique unit's. Any other is
    called `title`.
    """

    def name_of(entry: ForceEntry) -> str:
        unit = cards.units.get(entry.unit) if cards else None
        return entry.name or (unit.name if unit and (unit.unique or entry is not chosen) else "")

    place = force.index(chosen)
    name = name_of(chosen) if chosen.count == 1 else ""
    others = (*force[:place], *force[place + 1 :])
    if name and any(name_of(entry).casefold() == name.casefold() for entry in others):
        name = f"{name[:70]} (captain)"
    name = name or title[:80]
    captain = chosen.model_copy(update={"name": name, "count": 1})
    rest = [chosen.model_copy(update={"count": chosen.count - 1})] * (chosen.count > 1)
    return (*force[:place], captain, *rest, *force[place + 1 :]), name
