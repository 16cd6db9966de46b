"""A force while it is being built, and its file."""

from random import Random

from game.content.checks.forces import MOST_MODELS, force_faults
from game.content.editing.rewrite import plain, rewritten, with_cards_added
from game.content.editing.user_file import UserFile, new_file, write_new
from game.content.editing.writing import as_written, dump_yaml
from game.content.equipment import force_cost, weapons_of
from game.content.errors import BadInput
from game.content.folders import user_folder
from game.content.library import load_library
from game.content.loading.references import cards_needed
from game.content.muster import muster
from game.content.schema.cards import Cards, Force, ForceEntry
from game.rules.card_checks.idle_kit import IdleCard, idle_kit, wasted_gear
from game.ui.common.installed import Installed
from game.ui.setup.choices import new_seed

Entries = tuple[ForceEntry, ...]


class ForceDraft:
    def __init__(self, installed: Installed, start: str | Force | None = None) -> None:
        """Start from a force's id, a force that has no file, or nothing."""
        self.installed = installed
        if isinstance(start, str):
            installed.reload()  # It must start from what its file holds now.
            start = start if start in installed.library.cards.forces else None
        force = installed.library.cards.forces[start] if isinstance(start, str) else start
        self.name = force.name if force else "My force"
        self.text = force.text if force else ""
        self.entries: Entries = force.force if force else ()
        self.history: list[Entries] = []
        self._reasons: tuple[object, dict[str, str]] = None, {}
        self._idle: tuple[object, list[IdleCard]] = None, []
        self.id = start if isinstance(start, str) else None
        self.file: UserFile | None = None
        """None until it has a file of the user's: a force from elsewhere is saved as a copy."""
        if self.id and installed.library.sources["forces"][self.id].editable:
            self.file = UserFile(installed.library.sources["forces"][self.id].file)
        self._saved = self.name, self.entries

    @property
    def cards(self) -> Cards:
        return self.installed.library.cards

    @property
    def cost(self) -> int:
        return force_cost(self.entries, self.cards, self.installed.library.rules)

    @property
    def models(self) -> int:
        return sum(entry.count for entry in self.entries)

    @property
    def unsaved(self) -> bool:
        return bool(self.entries) and (self.name, self.entries) != self._saved

    def faults(self, caps: int) -> list[str]:
        return force_faults(self.entries, self.cards, self.installed.library.rules, caps)

    @property
    def idle_kit(self) -> list[IdleCard]:
        """What does nothing for the model that has it."""
        key = self.installed.library, self.entries
        if self._idle[0] != key:
            self._idle = key, list(idle_kit(self.entries, self.cards, self.installed.library.rules))
        return self._idle[1]

    def with_card(self, place: int | None, section: str, card_id: str) -> Entries:
        """The entries with a new unit, or with the card given to the unit at `place`."""
        if section == "units":
            return (*self.entries, ForceEntry(unit=card_id))
        assert place is not None
        entries, entry = list(self.entries), self.entries[place]
        if section == "weapons":
            entries[place] = self.armed(entry, (*weapons_of(entry, self.cards), card_id))
        elif section == "gear":
            entries[place] = entry.model_copy(update={"gear": (*entry.gear, card_id)})
        else:
            # A force has one Leader: the card moves, and its model leaves a unit of several.
            entries = [each.model_copy(update={"leader": None}) for each in entries]
            rest = entries[place].model_copy(update={"count": entry.count - 1})
            leader = entry.model_copy(update={"leader": card_id, "count": 1})
            entries[place : place + 1] = [leader, rest] if rest.count else [leader]
        return tuple(entries)

    def reasons(self, place: int | None, section: str) -> dict[str, str]:
        """Why each of a section's cards cannot be taken, caps aside. Empty for those that can."""
        key = self.installed.library, self.entries, place, section
        if self._reasons[0] != key:
            names = getattr(self.cards, section)
            self._reasons = key, {name: self._why_not(place, section, name) for name in names}
        return self._reasons[1]

    def _why_not(self, place: int | None, section: str, card_id: str) -> str:
        cards, rules = self.cards, self.installed.library.rules
        if section == "units" and self.models >= MOST_MODELS:
            return f"a side has at most {MOST_MODELS} models"
        if section != "units" and place is None:
            return "add a unit first, and then give it this"
        if section == "weapons" and place is not None and cards.weapons[card_id].is_integral:
            unit = cards.units[self.entries[place].unit]
            if card_id not in unit.weapons:
                return f"{cards.weapons[card_id].name} is part of its owner, and cannot be bought"
        known = force_faults(self.entries, cards, rules)
        faults = force_faults(self.with_card(place, section, card_id), cards, rules)
        return next((fault for fault in faults if fault not in known), "")

    def armed(self, entry: ForceEntry, weapons: tuple[str, ...]) -> ForceEntry:
        printed = weapons == self.cards.units[entry.unit].weapons
        return entry.model_copy(update={"weapons": None if printed else weapons})

    def set(self, entries: Entries) -> None:
        if entries != self.entries:
            self.history.append(self.entries)
            self.entries = entries

    def replace(self, place: int, *entries: ForceEntry) -> None:
        self.set((*self.entries[:place], *entries, *self.entries[place + 1 :]))

    def undo(self) -> None:
        self.entries = self.history.pop()

    def fill(self, caps: int, faction: str | None) -> None:
        """Spend what is left of the caps. Raises BadInput if that cannot be done."""
        rules, rng = self.installed.library.rules, Random(new_seed())
        try:
            force = muster(
                self.cards,
                rules,
                caps,
                rng,
                faction=faction,
                core=self.entries,
                wasted=wasted_gear,
            )
        except ValueError as error:
            raise BadInput(str(error)) from None
        if force.force == self.entries:
            raise BadInput(f"the {caps - self.cost} caps left buy no model; spend them on gear")
        self.set(force.force)

    def save(self, as_new: bool = False) -> None:
        """Save the force.

        Raises BadInput, or `ChangedOutside` rather than write over somebody's edit.
        """
        force = Force(name=self.name.strip() or "My force", text=self.text, force=self.entries)
        if self.file and self.id and not as_new:
            before = plain(Force(name=self._saved[0], text=self.text, force=self._saved[1]))
            force_id, borrowed = self.id, as_written(self._borrowed(force), self.file.path.parent)
            self.file.change(
                lambda data: with_cards_added(
                    rewritten(data, "forces", force_id, before, plain(force)), borrowed
                )
            )
        else:
            path = new_file("forces", force.name, self.cards.forces)
            write_new(path, dump_yaml(force, self._borrowed(force), path.parent))
            self.id, self.file = path.stem, UserFile(path)
        self.name = force.name
        self._saved = self.name, self.entries
        library = self.installed.library
        self.installed.reload()
        if self.id not in self.cards.forces:
            self.installed.library = library  # It still has the cards that are on screen.
            reasons = "\n".join(map(str, self.installed.problems))
            raise BadInput(f"It is saved, but cannot be used until this is mended:\n{reasons}")

    def _borrowed(self, force: Force) -> Cards:
        """Its cards that only `--cards` supplies: they go into the file with it."""
        sources, installed = self.installed.library.sources, load_library().sources

        def is_borrowed(section: str, name: str) -> bool:
            source = sources[section][name]
            at_home = source.file.is_relative_to(user_folder()) and not source.in_pack
            return not at_home and name not in installed[section]

        return Cards.model_validate(
            {
                section: {name: cards[name] for name in cards if is_borrowed(section, name)}
                for section, cards in cards_needed(self.cards, force)
            }
        )
