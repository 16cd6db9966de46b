"""The AI plays a campaign, in steps that a save can fall between."""

from collections.abc import Iterator

from game.ai.players import take_decision
from game.ai.roster import make_player
from game.campaign.autoplay.auto_camp import auto_camp
from game.campaign.battles.aftermath import conclude_battle
from game.campaign.battles.jobs import begin_battle, take_job
from game.campaign.campaign import Campaign
from game.campaign.days import break_camp, wait_a_day
from game.rules.turn.rounds import Turn


def play(campaign: Campaign, battles: int, player: str) -> Iterator[None]:
    """Play until the camp after so many more battles is made, yielding after each step.

    `player` fights for every warband. Nothing is remembered between steps but the campaign.
    """
    progress = campaign.progress
    goal = len(progress.fought) + battles
    while progress.phase != "ended":
        if progress.phase in ("jobs", "muster", "battle") and len(progress.fought) >= goal:
            return
        if progress.phase == "battle":
            yield from _fight(campaign, player)
            conclude_battle(campaign)()
        elif progress.phase == "muster":
            begin_battle(campaign)()
        elif progress.phase == "jobs":
            job = campaign.rng_for("job").randrange(len(campaign.chapter.jobs))
            if not take_job(campaign, job).attempt():
                wait_a_day(campaign)()
        else:
            auto_camp(campaign)
            break_camp(campaign)()
        yield


def _fight(campaign: Campaign, player: str) -> Iterator[None]:
    """Play the battle, yielding only at a new turn, since an AI may hold a plan until then."""
    battle = campaign.battle
    assert battle
    players = [make_player(player if seat.is_human else seat.player) for seat in battle.seats]
    while decision := battle.decision:
        take_decision(battle, players[decision.side])
        if isinstance(battle.decision, Turn):
            yield
