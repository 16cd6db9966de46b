"""Which models an objective's `model` means.

Rulebook: "Objectives".
"""

from collections import Counter, defaultdict

from game.content.setup import Setup


class NamedModels:
    """The models that start the battle, under each name that an objective may call them.

    A name of the scenario's own models means only those, whatever a player calls theirs.
    """

    def __init__(self, setup: Setup) -> None:
        scenario = setup.scenario
        lists = [
            (entries, is_own)
            for side in scenario.sides
            for entries, is_own in ((side.force, False), (side.extras, True))
        ]
        self._own: dict[str, set[int]] = defaultdict(set)
        self._bought: dict[str, set[int]] = defaultdict(set)
        self._size = 0
        for entries, is_own in (*lists, (scenario.creatures, True)):
            named, counts = self._own if is_own else self._bought, Counter[str]()
            for entry in entries:
                name = (entry.name or setup.cards.units[entry.unit].name).casefold()
                for _ in range(entry.count):
                    counts[name] += 1
                    named[name].add(self._size)
                    if entry.count > 1:
                        named[f"{name} {counts[name]}"].add(self._size)
                    self._size += 1

    def includes(self, name: str, model: int, card_name: str) -> bool:
        """Whether the name means this model. One that joins later goes by its card's name."""
        name = name.casefold()
        if name in self._own:
            return model in self._own[name]
        if model >= self._size:
            return name == card_name.casefold()
        return model in self._bought.get(name, ())
