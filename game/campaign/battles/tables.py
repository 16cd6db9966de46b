"""A job's table, and how two forces that it was not written for take their places on it."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.campaign.schema.camp_rules import CampRules
from game.campaign.schema.story import Enemy, Job, Story
from game.content.captains import with_captain
from game.content.checks.forces import faults_in
from game.content.checks.scenario import setup_faults
from game.content.equipment import force_cost, model_cost
from game.content.errors import Fault
from game.content.generator import generate_scenario
from game.content.library import Library
from game.content.muster import muster
from game.content.muster.purchases import EXTRA
from game.content.rule_switches import switched_on
from game.content.schema.cards import Cards, Force, ForceEntry
from game.content.schema.fields import Schema
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario
from game.content.schema.words import KarmaKind
from game.content.setup import Setup, make_setup
from game.rules.card_checks.idle_kit import wasted_gear


class JobTable(Schema):
    """The scenario that a job is fought on, with any cards that it brings."""

    scenario: Scenario
    """The scenario, with the first warband's side first. Its forces will be replaced."""
    cards: Cards = Cards()
    """The cards that the scenario's own file defines."""


class JobSide(NamedTuple):
    """The warband or enemy that takes one side of a job's battle."""

    name: str
    force: tuple[ForceEntry, ...]
    karma: dict[KarmaKind, int] | None = None
    """The karma that a warband holds, or None for the AI's side."""


def job_table_of(job: Job, scenario_file: str | Path | None, library: Library) -> JobTable:
    """The table that a job names or generates. Raises BadInput if it is unknown or broken."""
    own = Cards()
    if job.table:
        anyone = Force(name=job.name, force=(ForceEntry(unit=min(library.cards.units)),))
        scenario = generate_scenario(forces=(anyone, anyone), **job.table.model_dump())
    else:
        assert scenario_file
        setup = library.setup(scenario_file)
        scenario = setup.scenario
        own = Cards.model_validate(
            {
                section: {
                    k: v for k, v in found.items() if v != getattr(library.cards, section).get(k)
                }
                for section, found in setup.cards
            }
        )
    scenario = scenario.model_copy(
        update={
            "name": job.name,
            "briefing": job.text,
            "caps": None,
            "zones": job.zones + scenario.zones,
            "sides": scenario.sides if job.side == 1 else scenario.sides[::-1],
            "overseer_limit": job.overseer_limit,
        }
    )
    return JobTable(scenario=switched_on(scenario, job.rules), cards=own)


def merge_cards(*layers: Cards) -> Cards:
    """All these cards together. Where two share an id, the later one wins."""
    return layers[0].model_copy(
        update={
            section: {k: v for layer in layers for k, v in getattr(layer, section).items()}
            for section in Cards.model_fields
        }
    )


def enemy_force(
    enemy: Enemy,
    against: int,
    cards: Cards,
    rules: Ruleset,
    rng: Random,
    drafts: Collection[tuple[str, str]],
    factor: float = 1,
) -> tuple[ForceEntry, ...]:
    """The enemy's fixed models and a muster of the rest: at least one, however few the caps."""
    own = {name: unit for name, unit in cards.units.items() if unit.faction == enemy.faction}
    own = {name: unit for name, unit in own.items() if ("units", name) not in drafts} or own
    units = {
        name: unit
        for name, unit in cards.units.items()
        if any(entry.unit == name for entry in enemy.force)
        or (name in own and not (unit.unique or unit.is_fixed or EXTRA in unit.tags))
    } or own
    gear = {
        name: card
        for name, card in cards.gear.items()
        if "trait" not in card.tags or any(name in entry.gear for entry in enemy.force)
    }
    cheapest = min(model_cost(ForceEntry(unit=name), cards, rules) for name in units)
    least = force_cost(enemy.force, cards, rules) if enemy.force else cheapest
    caps = max(round(factor * (enemy.caps + round(enemy.match * against))), least)
    printed = {name: cards.gear[name] for unit in units.values() for name in unit.gear}
    pool = cards.model_copy(update={"units": units, "gear": gear | printed})
    known = any(unit.faction == enemy.faction for unit in units.values())
    faction = enemy.faction if known else None
    return muster(
        pool,
        rules,
        caps,
        rng,
        faction=faction,
        core=enemy.force,
        drafts=drafts,
        # A card may name another that is not in the pool.
        wasted=lambda entry, friends, _pool, rules: wasted_gear(entry, friends, cards, rules),
    ).force


def job_setup(
    ground: JobTable, job_sides: Sequence[JobSide], story: Story, cards: Cards, rules: Ruleset
) -> Setup:
    """The set-up of a job's battle.

    Where an objective names a model of the scenario's own force, a captain stands in.
    """
    scenario = ground.scenario
    named = {(getattr(goal, "model", None) or "").casefold() for goal in scenario.objectives}
    new_names: dict[str, dict[str, str]] = {"side": {}, "model": {}}
    owners: dict[str, int] = {}
    sides = []
    for number, (side, party) in enumerate(zip(scenario.sides, job_sides, strict=True)):
        name = party.name
        if number and name.casefold() == job_sides[0].name.casefold():
            name = f"Rival {name}"[:80]
        new_names["side"][side.name.casefold()] = name
        force = party.force
        known = merge_cards(cards, ground.cards)
        olds = [(e.name or known.units[e.unit].name).casefold() for e in side.force]
        if marked := [each for each in named if {each, each.rpartition(" ")[0]} & {*olds}]:
            chosen = _captain_entry(force, known, rules)
            force, captain = with_captain(force, chosen, f"Captain of {name}", known)
            owners |= dict.fromkeys(marked, number)
            new_names["model"] |= dict.fromkeys(marked, captain)
        changes = {"name": name, "force": force, "karma": party.karma or {}}
        sides.append(side.model_copy(update=changes))
    solo = job_sides[1].karma is None
    scenario = scenario.model_copy(
        update={
            "sides": tuple(sides),
            "objectives": tuple(_renamed(goal, new_names, owners) for goal in scenario.objectives),
            "radiation_rules": story.radiation_rules,
            "weapons_break": story.weapons_break,
            "wounds": True,
            "karma": story.karma,
            "overseer": sides[1].name if story.karma and solo else None,
        }
    )
    return make_setup(scenario, merge_cards(cards, ground.cards), rules)


def _captain_entry(force: Sequence[ForceEntry], cards: Cards, rules: Ruleset) -> ForceEntry:
    """The Leader, or else the dearest model that has a name, or else the dearest."""
    return max(force, key=lambda e: (bool(e.leader), bool(e.name), model_cost(e, cards, rules)))


def _renamed(goal: Any, new_names: dict[str, dict[str, str]], owners: dict[str, int]) -> Any:
    """The objective, naming its captain and that model's side, as two may share a name."""
    olds = {key: (getattr(goal, key, None) or "").casefold() for key in new_names}
    changes = {key: new_names[key][old] for key, old in olds.items() if old in new_names[key]}
    if not goal.side and olds["model"] in owners:
        owner, sides = owners[olds["model"]], list(new_names["side"].values())
        changes["side"] = sides[1 - owner if goal.target else owner]
    return goal.model_copy(update=changes)


def job_table_faults(
    ground: JobTable, job: Job, story: Story, camp_rules: CampRules, library: Library
) -> Iterator[Fault]:
    """What would spoil the battle for a full warband, with the steps to it from the job."""
    cards, rules = library.cards, library.rules
    if job.enemy.force and (faults := list(faults_in(job.enemy.force, cards, rules))):
        yield from (Fault(("enemy", "force", *steps), message) for steps, message in faults)
        return
    shipped = (name for name in cards.units if ("units", name) not in library.drafts)
    usual = min(
        shipped, key=lambda name: abs(cards.units[name].base - camp_rules.recruits.card.base)
    )
    band = (ForceEntry(unit=usual, name="Anyone"),) * camp_rules.recruits.most
    foes = enemy_force(job.enemy, story.start.caps, cards, rules, Random(0), library.drafts)
    job_sides = JobSide("The warband", band, {}), JobSide(job.enemy.name, foes)
    for steps, message in setup_faults(job_setup(ground, job_sides, story, cards, rules)):
        if steps[0] == "zones":
            yield Fault(steps, message)
        elif steps[:3] != ("sides", 0, "force"):
            yield Fault(("scenario",), f"this scenario cannot take a warband: {message}")
