"""Seeded scenarios: a generated table, and a mission that is the same for both sides.

A generated scenario names no card beyond those in its forces, so it works with any cards.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, get_args

from game.content.captains import with_captain
from game.content.generator.terrain import ObjectiveSites, generate_terrain
from game.content.schema.abilities import Effect
from game.content.schema.cards import Cards, Force
from game.content.schema.scenario import (
    CarryObjective,
    EscapeObjective,
    HackObjective,
    HoldObjective,
    KillObjective,
    Marker,
    MarkerContents,
    Objective,
    Region,
    Scenario,
    SearchObjective,
    Side,
    TableSize,
)
from game.content.schema.words import GROUNDS, GroundName

Mission = Literal["hold", "carry", "search", "hack", "kill", "escape"]
MISSIONS: tuple[Mission, ...] = get_args(Mission)

SMALLEST_TABLE, LARGEST_TABLE = 24, 72
GREATEST_DENSITY = 2

_SIDES = ("South", "North")
_INCHES_A_ROUND = 8  # the inches that most models cover in a round


class _MissionParts(NamedTuple):
    title: str
    briefing: str
    objectives: tuple[Objective, ...]
    markers: tuple[Marker, ...] = ()
    finds: tuple[MarkerContents, ...] = ()
    crossings: float = 0.5
    """How much of the table's depth a model must walk to score."""


def generate_scenario(
    seed: int,
    forces: tuple[Force, Force],
    *,
    width: float = 36,
    depth: float = 36,
    density: float = 1,
    mission: Mission | None = None,
    cards: Cards | None = None,
    ground: GroundName = "desert",
) -> Scenario:
    """A battle between two forces, the first deploying along the south edge.

    The terrain depends on the seed, size, density and ground alone. Density 1 is up to 50 pieces
    on a 36" table and 200 on a 72" one. With no `mission`, the seed picks it. Any base up to 50 mm
    can walk to every objective from either edge. With `cards`, a captain that is a unique unit
    keeps that unit's name. Raises ValueError for an argument out of range.
    """
    _check_arguments(width, depth, density, mission, ground)
    table = generate_terrain(Random(f"table {seed}"), width, depth, density, ground)
    mission = mission or Random(f"mission {seed}").choice(MISSIONS)
    sides, captains = [], []
    for name, force in zip(_SIDES, forces, strict=True):
        entries = tuple(entry.model_copy(update={"at": None}) for entry in force.force)
        if mission == "kill":
            chosen = max(entries, key=lambda entry: (bool(entry.leader), entry.heroic))
            entries, captain = with_captain(entries, chosen, f"{name} captain", cards)
            captains.append(captain)
        sides.append(Side(name=name, deploy=Region.model_validate({"edge": name}), force=entries))
    parts = _mission_parts(mission, table.sites, captains)
    return Scenario(
        name=f"{parts.title} at {table.name}",
        briefing=parts.briefing,
        table=TableSize(width=width, depth=depth, ground=ground),
        rounds=max(6, 2 + math.ceil(parts.crossings * depth / _INCHES_A_ROUND)),
        terrain=table.terrain,
        objectives=parts.objectives,
        markers=parts.markers,
        finds=parts.finds,
        sides=(sides[0], sides[1]),
    )


def _check_arguments(
    width: float, depth: float, density: float, mission: str | None, ground: str
) -> None:
    if not all(SMALLEST_TABLE <= side <= LARGEST_TABLE for side in (width, depth)):
        raise ValueError(
            f'a table of {width:g}" by {depth:g}" cannot be generated; '
            f"give sides of {SMALLEST_TABLE} to {LARGEST_TABLE}"
        )
    if not 0 <= density <= GREATEST_DENSITY:
        raise ValueError(f"density {density:g} is out of range; give 0 to {GREATEST_DENSITY}")
    if mission is not None and mission not in MISSIONS:
        raise ValueError(f"'{mission}' is no mission; give one of {', '.join(MISSIONS)}")
    if ground not in GROUNDS:
        raise ValueError(f"'{ground}' is no ground; give one of {', '.join(GROUNDS)}")


def _mission_parts(
    mission: Mission, sites: ObjectiveSites, captains: Sequence[str]
) -> _MissionParts:
    """Every mission has the middle to hold, so a force without expertise can still win it."""
    middle = HoldObjective(kind="hold", name="Middle", at=sites.middle, from_round=2)
    line = dict(zip(("West", "East"), sites.flanks, strict=True))
    also = " From round two, holding the middle scores 1 a round."
    match mission:
        case "hold":
            flanks = (
                HoldObjective(kind="hold", name=f"{name} flank", at=at, from_round=2)
                for name, at in line.items()
            )
            return _MissionParts(
                "Turf War",
                "This ground is worth having. From round two, the middle scores 2 a round and "
                "each flank 1.",
                (middle.model_copy(update={"points": 2}), *flanks),
            )
        case "carry":
            loads = (
                CarryObjective(kind="carry", name=f"{name} load", at=at, points=3, held=1)
                for name, at in line.items()
            )
            return _MissionParts(
                "Salvage",
                "Two loads of salvage lie between the lines. Carry one to your deployment area "
                "for 3 points, or have it in hand at the end for 1." + also,
                (*loads, middle),
                crossings=0.9,
            )
        case "search":
            return _MissionParts(
                "Rummage",
                "Three of the five markers hide a cache, worth 2 points to whoever searches it "
                "out. One is trapped." + also,
                (SearchObjective(kind="search", name="Cache", points=2), middle),
                tuple(Marker(at=at) for at in (sites.middle, *sites.flanks, *sites.outposts)),
                (
                    MarkerContents(name="Cache", objective=True, count=3),
                    MarkerContents(name="Tripwire", trap=(Effect.model_validate({"damage": 2}),)),
                ),
            )
        case "hack":
            terminals = (
                HackObjective(kind="hack", name=f"{name} terminal", at=at, points=2)
                for name, at in line.items()
            )
            return _MissionParts(
                "Live Wires",
                "Two terminals still have power. Hack them for 2 points each." + also,
                (*terminals, middle),
            )
        case "kill":
            # Each says whose it is, since both sides may have a model of that name.
            kills = (
                KillObjective(kind="kill", side=hunter, model=captain, points=4)
                for hunter, captain in zip(reversed(_SIDES), captains, strict=True)
            )
            return _MissionParts(
                "Vendetta",
                "This has gone on long enough. Kill the enemy captain for 4 points." + also,
                (*kills, middle),
            )
        case "escape":
            exits = (
                EscapeObjective(
                    kind="escape", side=side, to=Region.model_validate({"edge": far}), points=2
                )
                for side, far in zip(_SIDES, reversed(_SIDES), strict=True)
            )
            return _MissionParts(
                "Breakthrough",
                "Each side is in the other's way. Score 2 points for each model that leaves the "
                "table from the enemy's deployment area." + also,
                (*exits, middle),
                crossings=0.9,
            )
