"""What never changes during a battle, worked out once and shared by every copy of the state."""

from functools import cached_property
from typing import Any

from game.content.factions import faction_of
from game.content.memory import needs_memory
from game.content.schema.abilities import Ability, Modify, verbs
from game.content.schema.cards import Condition
from game.content.schema.fields import as_id
from game.content.schema.scenario import Region
from game.content.schema.words import ZoneType
from game.content.setup import Setup
from game.content.table_geometry import area_of, table_of
from game.geometry.shapes import Area, Point
from game.geometry.table import Table
from game.memo import Memo, MemoOwner
from game.rules.core.dice import dice_set
from game.rules.core.profile import Loadout, Profile, Status, shared_profile
from game.rules.objectives.named_models import NamedModels

_recent: Memo["Battlefield"] = Memo(3)


class Battlefield(MemoOwner):
    """The fixed part of a battle: its scenario, cards, rules, dice and table."""

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup = setup
        self.scenario = setup.scenario
        self.cards = setup.cards
        self.rules = setup.rules
        self.sticks = setup.rules.sticks
        self.dice = dice_set(setup.rules.dice)
        self.zones = tuple((zone, Area(zone.points)) for zone in self.scenario.zones)
        self.arenas = tuple(
            tuple(Area(arena.points) for arena in zone.arenas) for zone in self.scenario.zones
        )
        chosen, radiation = self.scenario.radiation_set, self.rules.radiation
        self.radiation = radiation.sets[chosen] if radiation and chosen else None
        self.perilous = bool(self.radiation) or any(zone.hazard for zone in self.scenario.zones)
        self.overseer = self.scenario.overseer_side if self.rules.karma else None
        self.factions = {
            number: faction_of(side.force, self.cards)
            for number, side in enumerate(self.scenario.sides)
        }
        """By side, the faction whose rules it has."""
        self.cast = NamedModels(setup)
        self._areas: dict[bytes, Area] = {}
        self._tables: Memo[Table] = Memo(8)
        self._profiles: Memo[Profile] = Memo(1024)
        self._boosts: dict[tuple[str, bytes, int], Status] = {}

    @cached_property
    def remembers(self) -> bool:
        """Whether models keep track of their actions and targets."""
        return needs_memory(self.setup)

    @classmethod
    def of(cls, setup: Setup) -> "Battlefield":
        """The battlefield for a set-up. Equal set-ups share one, and so share its caches."""
        key = setup.scenario.content_key(), setup.rules.content_key(), setup.cards.content_key()
        if field := _recent.get(key):
            return field
        if any(each.scenario.terrain != setup.scenario.terrain for each in _recent.values()):
            _recent.clear()  # What the AI has worked out for another table is large.
        return _recent.keep(key, cls(setup))

    def table(self, open_doors: tuple[str, ...]) -> Table:
        return self._tables.get(open_doors) or self._tables.keep(
            open_doors, table_of(self.scenario, self.rules, open_doors)
        )

    def area(self, region: Region) -> Area:
        if (key := region.content_key()) not in self._areas:
            self._areas[key] = area_of(region, self.scenario, self.rules)
        return self._areas[key]

    def deployment_area(self, side: int) -> Area | None:
        region = self.scenario.sides[side].deploy
        return self.area(region) if region else None

    def zone_types(self, at: Point) -> list[ZoneType]:
        """The type of each zone at this point, or of its arena there if that has one."""
        found = []
        for (zone, area), areas in zip(self.zones, self.arenas, strict=True):
            if area.contains(at):
                pairs = zip(zone.arenas, areas, strict=True)
                own = (arena.type for arena, inside in pairs if arena.type and inside.contains(at))
                found.append(next(own, zone.type))
        return [kind for kind in found if kind]

    def side_name(self, side: int) -> str:
        sides = self.scenario.sides
        return sides[side].name if side < len(sides) else "Creatures"

    def sites(self) -> tuple[Point, ...]:
        """Where events put things: by default evenly along the line between the two sides."""
        if self.scenario.sites:
            return self.scenario.sites
        size, deploy = self.scenario.table, self.scenario.sides[0].deploy
        shares = (0.1, 0.3, 0.5, 0.7, 0.9)
        if deploy and deploy.edge in ("east", "west"):
            return tuple((size.width / 2, size.depth * share) for share in shares)
        return tuple((size.width * share, size.depth / 2) for share in shares)

    def profile(self, loadout: Loadout) -> Profile:
        key, known = loadout.key(), self._profiles
        return known.get(key) or known.keep(key, shared_profile(loadout, self.setup))

    def boost(self, source: str, effect: verbs.Boost, variant: int = 0) -> Status:
        """A `boost` effect as a condition, named after the ability that gave it.

        `variant` tells apart different boosts that would have one id.
        """
        key = source, effect.content_key(), variant
        if key not in self._boosts:
            number = f" {variant + 1}" * bool(variant)
            name = as_id(as_id(f"{source[:40]}{number} ({', '.join(effect.boost.words)})")[:80])
            ending = verbs.Cure(cure=(name,)), *effect.then
            abilities: list[dict[str, Any]] = [{"modify": effect.boost, "if": effect.only}]
            for trigger in effect.until:
                abilities.append({"when": trigger, "do": ending, "if": effect.only_until(trigger)})
            card = Condition(
                name=source,
                abilities=tuple(map(Ability.model_validate, abilities)),
                then=(effect.next_stage(),) if effect.fades else effect.then,
                harmful=any(isinstance(n, int) and n < 0 for n in _own_numbers(effect.boost)),
            )
            self._boosts[key] = Status(name, card, boost=True, fades=bool(effect.fades))
        return self._boosts[key]


def _own_numbers(boost: Modify) -> list[Any]:
    """The changes for which less is worse."""
    return [n for word, n in boost.words.items() if word not in ("enemy_skill", "damage_taken")]
