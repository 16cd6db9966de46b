"""The schema of a campaign file: chapters of jobs, and the endings that they lead to."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from game.campaign.schema.camp_rules import Goods, Text
from game.content.generator import GREATEST_DENSITY, LARGEST_TABLE, SMALLEST_TABLE, Mission
from game.content.muster.purchases import EXTRA
from game.content.schema.cards import Cards, Entries
from game.content.schema.fields import Amount, Id, Many, Name, Schema, Word
from game.content.schema.optional_rules import RadiationName
from game.content.schema.scenario import Zone
from game.content.schema.words import GroundName

TableSide = Annotated[float, Field(ge=SMALLEST_TABLE, le=LARGEST_TABLE)]


class Route(Schema):
    """A chapter or an ending. A bare id stands for `{to: id}`."""

    to: Id
    wins: Amount = 0
    """It is taken only by a warband that has won this many battles."""

    @model_validator(mode="before")
    @classmethod
    def _bare_id(cls, value: Any) -> Any:
        return {"to": value} if isinstance(value, str) else value


class JobOutcome(Goods):
    """What follows a job: its pay, and where the story goes."""

    text: Text = ""
    next: Many[Route] = ()
    """The routes onward, of which the first that fits is taken. By default, the chapter's."""


class GeneratedTable(Schema):
    mission: Word[Mission] = "hold"
    seed: Annotated[int, Field(ge=0, le=10**9)] = 1
    width: TableSide = 28
    depth: TableSide = 28
    density: Annotated[float, Field(ge=0, le=GREATEST_DENSITY)] = 1
    ground: Word[GroundName] = "desert"


class Enemy(Schema):
    name: Name
    faction: Id
    caps: Annotated[int, Field(ge=0, le=3000)] = 0
    match: Annotated[float, Field(ge=0, le=3)] = 1
    """The share of the fielded warband's price that it has on top of `caps`."""
    force: Entries = ()
    """The entries that always come. The rest of the force is mustered."""


class Job(Schema):
    name: Name
    text: Text = ""
    scenario: str | None = None
    """An id, or a path from this file's folder. Its forces are replaced."""
    side: Annotated[int, Field(ge=1, le=2)] = 1
    """Which of the scenario's sides the warband takes."""
    table: GeneratedTable | None = None
    rules: Many[Word[Literal["zones", "radiation"]]] = ()
    """The optional rules to switch on. A table without zones or craters is given some."""
    zones: Annotated[Many[Zone], Field(max_length=50)] = ()
    overseer_limit: Amount = 2
    enemy: Enemy
    won: JobOutcome = JobOutcome()
    lost: JobOutcome = JobOutcome()
    """What follows a loss or a draw."""

    @model_validator(mode="after")
    def _scenario_or_table(self) -> Self:
        if (self.scenario is None) == (self.table is None):
            raise ValueError("a job needs either 'scenario: ID' or 'table: {mission: hold}'")
        return self


class Chapter(Schema):
    name: Name
    text: Text = ""
    clinic: bool = True
    """Whether the camp before this chapter has a clinic."""
    jobs: Annotated[Many[Job], Field(min_length=1, max_length=3)]
    next: Many[Route] = ()


class Ending(Schema):
    name: Name
    text: Text = ""
    won: bool


class Story(Schema):
    name: Name
    text: Text = ""
    cards: Annotated[Many[str], Field(max_length=200)] = ()
    """Card files, by their paths from this file's folder."""
    start: Goods = Goods(caps=300)
    hire: Many[Id] = ()
    """The factions and units that are for hire; all if left out."""
    radiation_rules: Word[RadiationName] = "dose"
    karma: bool = True
    weapons_break: bool = True
    house_rules: dict[str, Any] = Field(default_factory=dict)
    """Overrides of `assets/campaign.yaml`, key for key."""
    chapters: Annotated[dict[Id, Chapter], Field(min_length=1, max_length=40)]
    """The chapters by id. The campaign begins with the first."""
    endings: Annotated[dict[Id, Ending], Field(min_length=1, max_length=40)]
    wiped_out: Ending = Ending(
        name="Cold Ashes", text="Nobody is left to light the fire.", won=False
    )

    def for_hire(self, cards: Cards) -> list[str]:
        """The units that can be hired. A unique one is among them only if `hire` names it."""
        return [
            name
            for name, unit in cards.units.items()
            if name in self.hire
            or (
                unit.faction in (self.hire or [unit.faction])
                and not unit.unique
                and EXTRA not in unit.tags
                and not unit.is_fixed
            )
        ]

    def routes(self, chapter: str, job_outcome: JobOutcome) -> tuple[Route, ...]:
        return job_outcome.next or self.chapters[chapter].next

    def battles_left(self, chapter: str) -> int:
        """The most battles from the start of this chapter to an ending."""
        battles, reached = 0, {chapter}
        while reached := reached & self.chapters.keys():
            battles += 1
            reached = {
                route.to
                for name in reached
                for job in self.chapters[name].jobs
                for job_outcome in (job.won, job.lost)
                for route in self.routes(name, job_outcome)
            }
        return battles
