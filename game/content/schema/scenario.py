"""The scenario schema."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializationInfo,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_serializer,
    model_validator,
)

from game.content.errors import KeyPath, quoted
from game.content.pictures import MAP_SIDE, portable
from game.content.schema.abilities import Ability, Effect, Effects
from game.content.schema.cards import Entries, ForceEntry
from game.content.schema.fields import (
    Amount,
    Bonus,
    Caps,
    Count,
    EventId,
    GearId,
    Inches,
    Many,
    Name,
    Position,
    Schema,
    Word,
    keyword,
    without_inches,
)
from game.content.schema.optional_rules import Level, RadiationName
from game.content.schema.words import (
    Body,
    ExpertiseSkill,
    GroundName,
    KarmaKind,
    Stick,
    Temperament,
    TerrainKind,
    ZoneType,
)
from game.geometry.shapes import polygon_fault


def _simple(points: tuple[Position, ...]) -> tuple[Position, ...]:
    if fault := polygon_fault(points):
        raise ValueError(f"the shape {fault}")
    return points


Polygon = Annotated[tuple[Position, ...], Field(max_length=200), AfterValidator(_simple)]
TableSide = Annotated[float, Field(ge=6, le=144), BeforeValidator(without_inches)]


class TableSize(Schema):
    width: TableSide
    depth: TableSide
    ground: Word[GroundName] = "desert"
    """How the table and its terrain are painted. No rule depends on it."""
    picture: str | None = None
    """A map to stretch over the whole table: a PNG or JPEG, relative to the scenario's file."""

    @field_serializer("picture")
    def _stored_picture(self, picture: str | None, info: SerializationInfo) -> str | None:
        if picture and info.context:
            return portable(picture, info.context["folder"], MAP_SIDE)
        return picture


class Terrain(Schema):
    kind: Word[TerrainKind]
    points: Polygon
    name: Name | None = None
    """What a marker `opens`, for a door."""
    look: Word[str] | None = None
    """How it is painted, such as `wreck`, `rock` or `water`. No rule depends on it."""
    height: Word[Stick] | None = None
    ladder: bool = False

    @model_validator(mode="after")
    def _platforms_have_heights(self) -> Self:
        if self.kind == "platform" and self.height is None:
            raise ValueError("a platform needs a height, such as 'height: orange'")
        return self


def _stick_or_inches(value: Any, read: ValidatorFunctionWrapHandler) -> Any:
    try:
        return read(value)
    except ValidationError:
        fix = "write a stick, such as red, or up to 144 inches"
        raise ValueError(f"'depth' cannot be {quoted(value)}; {fix}") from None


class Region(Schema):
    """A strip along a table edge, or a polygon."""

    edge: Word[Literal["north", "south", "east", "west"]] | None = None
    depth: Annotated[Word[Stick] | Inches, WrapValidator(_stick_or_inches)] = "red"
    points: Polygon | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if (self.edge is None) == (self.points is None):
            raise ValueError("an area needs either 'edge' and 'depth', or 'points'")
        return self


class MarkerContents(Schema):
    """What a marker holds. With no item, trap or objective, it is empty."""

    name: Name | None = None
    item: GearId | None = None
    trap: Effects = ()
    objective: bool = False
    count: Count = 1
    """Copies in the scenario's pool of `finds`."""


class Marker(Schema):
    """A crate, lock or terminal. With neither `opens` nor `holds`, it lies face down."""

    skill: Word[ExpertiseSkill] = "search"
    at: Position
    name: Name | None = None
    difficulty: Bonus = 0
    """Taken off the skill."""
    opens: Annotated[Many[Name], Field(max_length=20)] = ()
    holds: MarkerContents | None = None


def _unsigned(value: Any) -> Any:
    """A penalty of -1 is a penalty of 1."""
    return str(value).lstrip("-−")


class Hazard(Schema):
    name: Name = "Hazard"
    penalty: Annotated[int, BeforeValidator(_unsigned), Field(ge=0, le=10)] = 0
    """Off skills and tests, until the model's next activation ends."""
    damage: Amount = 0
    """With no armour."""
    do: Effects = ()
    acts: Word[Literal["once", "on_entry", "every_round"]] = "on_entry"
    spares: Many[Word[Body]] = ()

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """All that it does, in the ability vocabulary."""
        penalty = {"skill": -self.penalty, "tests": -self.penalty}
        parts = [{"boost": penalty, "lasts": {"activations": 1}}] * bool(self.penalty)
        harm = [{"damage": self.damage, "ignores_armour": True}] * bool(self.damage)
        return (*map(Effect.model_validate, (*parts, *harm)), *self.do)

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.penalty or self.damage or self.do):
            raise ValueError("this hazard does nothing; give it 'penalty', 'damage' or 'do'")
        return self


class Arena(Schema):
    name: Name | None = None
    type: Word[ZoneType] | None = None
    """Instead of its zone's."""
    points: Polygon


class Zone(Schema):
    name: Name = "Zone"
    type: Word[ZoneType] | None = None
    points: Polygon
    arenas: Annotated[Many[Arena], Field(max_length=50)] = ()
    hazard: Hazard | None = None
    radiation: Annotated[Many[Level], Field(max_length=20)] = ()
    """Its level. Given several, it is secretly one of them."""


class BaseObjective(Schema):
    name: Name | None = None
    points: Amount = 1
    side: Name | None = None
    """The only side that can score it; both if left out."""

    @classmethod
    def placed_as(cls) -> Literal["point", "area"] | None:
        """How this kind is put on the table, if it has a place of its own."""
        if "at" in cls.model_fields:
            return "point"
        return "area" if "to" in cls.model_fields else None

    @property
    def ring(self) -> tuple[Position, Stick] | None:
        """The centre and radius of the ground that models must stand on, if there is any."""
        return None

    @property
    def target(self) -> str | None:
        """The name of the model whose fall scores for the other side, if there is one."""
        return None

    @property
    def needs_finds(self) -> bool:
        """Whether it can only be scored by finding an objective in a marker."""
        return False

    def is_open_to(self, side_name: str) -> bool:
        return not self.side or self.side.casefold() == side_name.casefold()

    def fault(self, scenario: "Scenario") -> str | None:
        """Why the scenario cannot be played with it, for reasons particular to its kind."""
        return None


class HoldObjective(BaseObjective):
    kind: Literal["hold"]
    at: Position
    within: Word[Stick] = "orange"
    from_round: Count = 1

    @property
    def ring(self) -> tuple[Position, Stick]:
        return self.at, self.within


class CarryObjective(BaseObjective):
    kind: Literal["carry"]
    at: Position | None = None
    """If left out, each objective among the finds is carried."""
    to: Region | None = None
    """The carrier's deployment area if left out."""
    held: Amount = 0
    """Points for still carrying it when the battle ends."""

    @property
    def needs_finds(self) -> bool:
        return self.at is None

    def fault(self, scenario: "Scenario") -> str | None:
        if self.to or all(side.deploy for side in scenario.sides if self.is_open_to(side.name)):
            return None
        return "there is nowhere to carry this; give it 'to', or each side 'deploy'"


class SearchObjective(BaseObjective):
    """Scores for each objective found in a marker."""

    kind: Literal["search"]

    @property
    def needs_finds(self) -> bool:
        return True


class HackObjective(BaseObjective):
    kind: Literal["hack"]
    at: Position
    difficulty: Bonus = 0
    opens: Annotated[Many[Name], Field(max_length=20)] = ()


class EscapeObjective(BaseObjective):
    """Scores for each model that leaves the table from the area."""

    kind: Literal["escape", "escort"]
    to: Region
    model: Name | None = None
    """The only model that may; any if left out."""


class KillObjective(BaseObjective):
    """Scores for the other side when the named model is a casualty."""

    kind: Literal["kill"]
    model: Name

    @property
    def target(self) -> str:
        return self.model


class SurviveObjective(BaseObjective):
    """Scores at the end for each model that is no casualty."""

    kind: Literal["survive"]
    model: Name | None = None


def _kind_as_keyword(value: Any) -> Any:
    if isinstance(value, dict) and "kind" in value:
        return {**value, "kind": keyword(value["kind"])}
    return value


Objective = Annotated[
    HoldObjective
    | CarryObjective
    | SearchObjective
    | HackObjective
    | EscapeObjective
    | KillObjective
    | SurviveObjective,
    Field(discriminator="kind"),
    BeforeValidator(_kind_as_keyword),
]
OBJECTIVE_KINDS: tuple[type[BaseObjective], ...] = get_args(get_args(Objective)[0])


def new_objective(kind: type[BaseObjective], **offered: Any) -> BaseObjective:
    """An objective of this kind, with its place and any other required key from `offered`."""
    fields = kind.model_fields
    wanted = {key for key, field in fields.items() if key == "at" or field.is_required()}
    values = {key: value for key, value in offered.items() if key in wanted}
    return kind.model_validate({"kind": get_args(fields["kind"].annotation)[0], **values})


def _one_position(value: Any) -> Any:
    return [value] if isinstance(value, list) and value and isinstance(value[0], str) else value


class Side(Schema):
    name: Name
    deploy: Region | None = None
    force: Annotated[Entries, Field(min_length=1)]
    """In a file, this may also be a force's id or path."""
    extras: Entries = ()
    """The scenario's own models: free, and kept whichever force the side takes."""
    handicap: Caps = 0
    """The caps that its force may cost beyond the scenario's limit."""
    temperament: Word[Temperament] = "balanced"
    karma: dict[Word[KarmaKind], Amount] = Field(default_factory=dict)
    """The tokens that it starts with."""


class Scenario(Schema):
    name: Name
    briefing: str = ""
    table: TableSize
    rounds: Annotated[int, Field(ge=1, le=100)]
    caps: Caps | None = None
    terrain: Annotated[Many[Terrain], Field(max_length=1000)] = ()
    objectives: Annotated[Many[Objective], Field(max_length=200)] = ()
    markers: Annotated[Many[Marker], Field(max_length=200)] = ()
    finds: Many[MarkerContents] = ()
    """The pool that face-down markers draw from. If it is short, the rest are empty."""
    events: Many[EventId] = ()
    sites: Annotated[
        tuple[Position, ...], Field(max_length=200), BeforeValidator(_one_position)
    ] = ()
    """Where events put things; along the table's middle line if left out."""
    creatures: Entries = ()
    """Models of no side, each with an `at`."""
    abilities: Many[Ability] = ()
    """Every model has these."""
    house_rules: dict[str, Any] = Field(default_factory=dict)
    """Overrides of the ruleset, key for key."""
    tabletop: bool = False
    """Play by the tabletop rulings, but for any that `house_rules` sets."""
    zones: Annotated[Many[Zone], Field(max_length=100)] = ()
    radiation_rules: Word[RadiationName] | None = None
    """`damage` if left out and a zone has radiation."""
    karma: bool = False
    overseer: Name | None = None
    """The side that pays into the karma bowl instead of taking from it."""
    overseer_limit: Amount = 6
    """The tokens that it may pay in a battle."""
    weapons_break: bool = False
    wounds: bool = False
    """Models take the wounds that a campaign carries past the battle."""
    sides: tuple[Side, Side]

    def caps_for(self, side: int) -> int | None:
        """The most that a side's force may cost, with its handicap."""
        return None if self.caps is None else self.caps + self.sides[side].handicap

    @property
    def radiation_set(self) -> RadiationName | None:
        irradiated = any(zone.radiation for zone in self.zones)
        return self.radiation_rules or ("damage" if irradiated else None)

    @property
    def overseer_side(self) -> int | None:
        names = [side.name.casefold() for side in self.sides]
        wanted = (self.overseer or "").casefold()
        return names.index(wanted) if wanted in names else None


def entries_of(scenario: Scenario) -> Iterator[tuple[KeyPath, ForceEntry]]:
    """Every entry of both sides and of no side, with the steps to it."""
    for number, side in enumerate(scenario.sides):
        for key, entries in (("force", side.force), ("extras", side.extras)):
            for index, entry in enumerate(entries):
                yield ("sides", number, key, index), entry
    for index, entry in enumerate(scenario.creatures):
        yield ("creatures", index), entry
