"""Campaigns for tests: an empty camp, scripted dice, and a story of two short battles."""

from functools import cache

from game.ai.players import play_out
from game.campaign import days
from game.campaign.battles import jobs
from game.campaign.camp.membership import add_member_from_unit
from game.campaign.definition import load_definition, story_path
from game.content.schema.words import ATTRIBUTES
from game.rules.core.state import Outcome

SHORT = """\
name: Two Wells
start: {caps: 130, supplies: {rations: 4, water: 4, light: 6}, karma: {good: 2}}
hire: [dirt-farmer, road-rat]
chapters:
  first:
    name: The First Well
    next: second
    jobs:
      - name: Hold It
        table: {mission: hold, width: 24, depth: 24, density: 0.3}
        overseer_limit: 0
        enemy: {name: Thieves, faction: raiders, match: 0.8}
        won: {caps: 100, text: It is yours.}
        lost: {caps: 50}
  second:
    name: The Second Well
    jobs:
      - name: Hold It Again
        table: {mission: kill, width: 24, depth: 24, density: 0.3}
        enemy: {name: Thieves, faction: raiders, match: 0.8}
        won: {next: [{to: flood, wins: 2}, trickle]}
        lost: {next: dust}
endings:
  flood: {name: Flood, won: true}
  trickle: {name: Trickle, won: true}
  dust: {name: Dust, won: false}
"""


@cache
def shipped():
    return load_definition(story_path(None))


def short_story(folder, text=SHORT):
    path = folder / "two-wells.yaml"
    path.write_text(text, encoding="utf-8")
    return path


def empty_camp(definition=None, opponent="rookie", radiation=None, events=False):
    """In camp, with 500 caps and nothing else. Nights have no event unless asked."""
    definition = definition or shipped()
    if radiation:
        story = definition.story.model_copy(update={"radiation_rules": radiation})
        definition = definition.model_copy(update={"story": story})
    if not events:
        definition = definition.model_copy(
            update={"camp_rules": definition.camp_rules.model_copy(update={"events": {}})}
        )
    campaign = days.start_campaign(definition, 1, opponent)
    campaign.progress.phase = "camp"
    for band in campaign.progress.bands:
        band.caps, band.supplies, band.salvage, band.karma = 500, {}, [], {}
    return campaign


def join(campaign, unit="dirt-farmer", origins=(), body=None, **scores):
    """A member whose attributes are all 5 but for those given."""
    member = add_member_from_unit(campaign, unit)
    changes = {"special": dict.fromkeys(ATTRIBUTES, 5) | scores, "body": body or member.card.body}
    member.card, member.origins = member.card.model_copy(update=changes), tuple(origins)
    return member


def skill(number):
    """The roll that shows this number on the Skill die; None is the X."""
    return 1 + [face.value for face in shipped().rules.dice.skill].index(number)


def script(campaign, *rolls):
    """The next rolls, after which the dice are the campaign's own. Returns the dice asked for."""
    waiting, asked = list(rolls), []

    def roll(sides):
        asked.append(sides)
        result = waiting.pop(0) if waiting else type(campaign).roll(campaign, sides)
        assert 1 <= result <= sides
        return result

    campaign.roll = roll
    return asked


def begin_battle(campaign, job=0):
    campaign.progress.phase = "jobs"
    jobs.take_job(campaign, job)()
    while campaign.progress.phase == "muster":
        jobs.begin_battle(campaign)()
    return campaign.battle.state


def decide(campaign, winner):
    """End the battle on the spot."""
    campaign.battle.state.outcome = Outcome(winner, "draw" if winner is None else "points")
    campaign.battle.state.stack.clear()


def fight_out(campaign):
    from game.ai.roster import make_player

    for _ in play_out(campaign.battle, [make_player("rookie"), make_player("rookie")]):
        pass
