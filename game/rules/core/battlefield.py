"""What never changes during a battle, worked out once and shared by every copy of the state."""

from typing import Any

from game.content.schema.abilities import Ability, Effect, Modify
from game.content.schema.cards import Condition
from game.content.schema.fields import as_id
from game.content.schema.scenario import HoldObjective, Region
from game.content.schema.words import ZoneType
from game.content.setup import Setup
from game.content.table_geometry import area_of, table_of
from game.geometry.shapes import Area, Point
from game.geometry.table import Table
from game.rules.core.dice import dice_set
from game.rules.core.profile import Loadout, Profile, Status
from game.rules.objectives.named_models import NamedModels

_KEPT = 3
_recent: dict[int, "Battlefield"] = {}


class Battlefield:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.scenario = setup.scenario
        self.cards = setup.cards
        self.rules = setup.rules
        self.sticks = setup.rules.sticks
        self.dice = dice_set(setup.rules.dice)
        self.holds = tuple(
            goal for goal in self.scenario.objectives if isinstance(goal, HoldObjective)
        )
        self.zones = tuple((zone, Area(zone.points)) for zone in self.scenario.zones)
        self.arenas = tuple(
            tuple(Area(arena.points) for arena in zone.arenas) for zone in self.scenario.zones
        )
        chosen, radiation = self.scenario.radiation_set, self.rules.radiation
        self.radiation = radiation.sets[chosen] if radiation and chosen else None
        self.perilous = bool(self.radiation) or any(zone.hazard for zone in self.scenario.zones)
        self.overseer = self.scenario.overseer_side if self.rules.karma else None
        self.cast = NamedModels(setup)
        self._areas: dict[Region, Area] = {}
        self._tables: dict[tuple[str, ...], Table] = {}
        # Cards cannot be hashed, so these go by identity; each value keeps its key's cards alive.
        self._profiles: dict[tuple[Any, ...], Profile] = {}
        self._boosts: dict[tuple[str, int, int], tuple[Status, Effect]] = {}

    @classmethod
    def of(cls, setup: Setup) -> "Battlefield":
        """The set-up's battlefield, shared with recent battles so that their caches stay warm."""
        if id(setup) not in _recent:
            if len(_recent) >= _KEPT:
                del _recent[next(iter(_recent))]
            _recent[id(setup)] = cls(setup)
        return _recent[id(setup)]

    def table(self, open_doors: tuple[str, ...]) -> Table:
        if open_doors not in self._tables:
            self._tables[open_doors] = table_of(self.scenario, self.rules, open_doors)
        return self._tables[open_doors]

    def area(self, region: Region) -> Area:
        if region not in self._areas:
            self._areas[region] = area_of(region, self.scenario, self.rules)
        return self._areas[region]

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
        key = (
            (loadout.unit, loadout.weapons, loadout.gear, loadout.heroic, loadout.leader),
            (loadout.broken, loadout.role, loadout.suppressed),
            *map(id, loadout.extras),
            *[(status.id, id(status.card)) for status in loadout.statuses],
        )
        if key not in self._profiles:
            self._profiles[key] = Profile(loadout, self.setup)
        return self._profiles[key]

    def boost(self, source: str, effect: Effect, variant: int = 0) -> Status:
        """A `boost` effect as a condition, named after the ability that gave it.

        `variant` tells apart different boosts that would have one id.
        """
        key = source, id(effect), variant
        if key not in self._boosts:
            assert effect.boost is not None
            number = f" {variant + 1}" * bool(variant)
            name = as_id(as_id(f"{source[:40]}{number} ({', '.join(effect.boost.words)})")[:80])
            ending = Effect(cure=(name,)), *effect.then
            abilities: list[dict[str, Any]] = [{"modify": effect.boost, "if": effect.only}]
            for trigger in effect.until:
                abilities.append({"when": trigger, "do": ending, "if": effect.only_until(trigger)})
            card = Condition(
                name=source,
                abilities=tuple(map(Ability.model_validate, abilities)),
                then=effect.then,
                harmful=any(isinstance(n, int) and n < 0 for n in _own_numbers(effect.boost)),
            )
            self._boosts[key] = Status(name, card, boost=True), effect
        return self._boosts[key][0]


def _own_numbers(boost: Modify) -> list[Any]:
    """The changes for which less is worse."""
    return [n for word, n in boost.words.items() if word not in ("enemy_skill", "damage_taken")]
