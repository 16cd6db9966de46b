"""The library that the screens share."""

from collections.abc import Sequence
from pathlib import Path

from game.content.equipment import force_cost
from game.content.errors import BadInput, Problem
from game.content.library import Library, load_library


class Installed:
    """The library, with any files that `--cards` added as `extra`.

    Call `reload` after writing a card, force or scenario.
    """

    def __init__(self, extra: Sequence[Path] = (), library: Library | None = None) -> None:
        self.extra = tuple(extra)
        self.library = library or load_library(self.extra)
        self.problems: list[Problem] = list(self.library.problems)
        """Why files were skipped."""

    def reload(self) -> None:
        try:
            self.library, broken = load_library(self.extra), []
        except BadInput as error:
            self.library, broken = load_library(), error.problems
        self.problems = [*broken, *self.library.problems]

    def is_own(self, section: str, card_id: str) -> bool:
        """Whether it is in a file of the user's, which may be changed."""
        source = self.library.sources[section].get(card_id)
        return source is not None and not source.built_in

    def force_names(self) -> dict[str, str]:
        """Each force's name and cost, by id, with the user's own first."""
        cards, rules = self.library.cards, self.library.rules
        forces = sorted(cards.forces.items(), key=lambda pair: not self.is_own("forces", pair[0]))
        return {
            name: f"{force.name} ({force_cost(force.force, cards, rules)})"
            for name, force in forces
        }
