"""Whether a campaign makes sense as a whole: above all, that every way through it ends."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import get_args

from game.campaign.schema.camp_rules import CampRules, Way
from game.campaign.schema.story import Route, Story
from game.content.errors import Fault, KeyPath, quoted, suggest
from game.content.schema.cards import Cards

HARDSHIPS = ("hungry", "dirty", "thirsty")
"""The ailments that the night's meal can bring."""


def story_faults(story: Story, cards: Cards) -> Iterator[Fault]:
    factions = sorted({unit.faction for unit in cards.units.values()})
    for index, name in enumerate(story.hire):
        if name not in factions and name not in cards.units:
            fix = suggest(name, [*factions, *cards.units], "give a faction or a unit's id")
            yield Fault(("hire", index), f"{quoted(name)} is no faction or unit; {fix}")
    for name in sorted(story.chapters.keys() & story.endings.keys()):
        yield Fault(("endings", name), f"a chapter is also called {quoted(name)}; rename one")
    leads: dict[str, dict[str, KeyPath]] = {name: {} for name in story.chapters}
    for name, chapter in story.chapters.items():
        for index, job in enumerate(chapter.jobs):
            at: KeyPath = ("chapters", name, "jobs", index)
            if job.enemy.faction not in factions:
                fix = suggest(job.enemy.faction, factions)
                message = f"no unit is of the faction {quoted(job.enemy.faction)}; {fix}"
                yield Fault((*at, "enemy", "faction"), message)
            for key, job_outcome in (("won", job.won), ("lost", job.lost)):
                steps = (*at, key, "next") if job_outcome.next else ("chapters", name, "next")
                routes = story.routes(name, job_outcome)
                if not routes:
                    fix = "give it, or its chapter, 'next:' and a chapter or an ending"
                    yield Fault((*at, key), f"nothing follows when this job is {key}; {fix}")
                yield from _route_faults(story, routes, steps)
                leads[name] |= {route.to: steps for route in routes}
    yield from _map_faults(story, leads)


def _route_faults(story: Story, routes: tuple[Route, ...], steps: KeyPath) -> Iterator[Fault]:
    places = [*story.chapters, *story.endings]
    for index, route in enumerate(routes):
        if route.to not in places:
            fix = suggest(route.to, places, "write it under 'chapters' or 'endings'")
            yield Fault((*steps, index), f"{quoted(route.to)} is no chapter or ending; {fix}")
    if routes and routes[-1].wins:
        fix = "end the list with one that has no 'wins'"
        yield Fault(steps, f"a warband with fewer wins has nowhere to go; {fix}")


def _map_faults(story: Story, leads: dict[str, dict[str, KeyPath]]) -> Iterator[Fault]:
    try:
        TopologicalSorter(leads).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        message = f"the chapters go round in a loop ({' > '.join(loop)}); lead on to an ending"
        yield Fault(leads[loop[0]][loop[1]], message)
    led_to = {place for places in leads.values() for place in places}
    if led_to <= {*story.chapters, *story.endings}:
        for name in list(story.chapters)[1:]:
            if name not in led_to:
                message = f"nothing leads to {quoted(name)}; name it in a 'next', or remove it"
                yield Fault(("chapters", name), message)


def camp_rules_faults(camp_rules: CampRules) -> Iterator[Fault]:
    for name in HARDSHIPS:
        if name not in camp_rules.ailments:
            yield Fault(("ailments",), f"there is no ailment {quoted(name)}; add it")
    for way in get_args(Way):
        if way not in camp_rules.recruits.ways:
            yield Fault(("recruits", "ways"), f"'ways' has no dice for {way}; give it some")
    for name, event in camp_rules.events.items():
        if event.wound and event.wound not in camp_rules.ailments:
            fix = suggest(event.wound, camp_rules.ailments, "write it under 'ailments'")
            yield Fault(("events", name, "wound"), f"unknown ailment {quoted(event.wound)}; {fix}")
