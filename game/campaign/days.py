"""The round of a campaign: founding, then job, muster, battle, triage and camp until it ends.

With two warbands, each takes its turn at founding, muster and camp before the day moves on.
"""

from collections.abc import Sequence

from game.battle.seats import is_human
from game.campaign.battles.fielding import price
from game.campaign.camp.membership import gain_goods
from game.campaign.camp.night import pass_night
from game.campaign.camp.radiation import spend_day_in_bed
from game.campaign.camp.recruits import hire
from game.campaign.camp.trade import restock
from game.campaign.camp.wounds import pair_medics
from game.campaign.campaign import ActionBody, Campaign, campaign_action, require
from game.campaign.definition import CampaignDefinition
from game.campaign.state import Progress, Warband

NAMES = ("The Strays", "The Magpies")
"""The default names of the warbands."""


def start_campaign(
    definition: CampaignDefinition, seed: int, opponent: str, names: Sequence[str] = NAMES
) -> Campaign:
    """A new campaign. `opponent` is an AI's name, or `human` for a second warband."""
    bands = [Warband(name) for name in names[: 2 if is_human(opponent) else 1]]
    campaign = Campaign(
        definition, Progress(seed, opponent, bands, next(iter(definition.story.chapters)))
    )
    for band in campaign.each_band():
        gain_goods(campaign, definition.story.start)
        band.gifts = band.holdings()
        restock(campaign)
    return campaign


def make_camp(campaign: Campaign, turn: int) -> None:
    progress = campaign.progress
    progress.turn = turn
    progress.phase = "triage" if any(member.wounds for member in campaign.band.members) else "camp"
    restock(campaign)
    pair_medics(campaign)


def advance_bed_rest(campaign: Campaign) -> None:
    """Count one day for each member that is in bed."""
    for member in [member for member in campaign.band.members if member.bed_days]:
        spend_day_in_bed(campaign, member)


@campaign_action("founding", "camp")
def break_camp(campaign: Campaign) -> ActionBody:
    """Set out from the founding, or sleep. A warband that is left with nobody is finished."""
    progress, band = campaign.progress, campaign.band
    require(band.pending_recruit is None, "Finish the recruit that you have begun.")
    can_hire = any(not hire(campaign, unit).fault for unit in band.for_hire)
    require(band.members or progress.phase == "camp" or not can_hire, "Hire somebody first.")
    yield
    band.gifts = []
    if progress.phase == "camp":
        pass_night(campaign)
    if not band.members:
        progress.chapter = ""
        end_campaign(campaign, 1 - progress.turn if campaign.hotseat else None)
    elif progress.turn + 1 < len(progress.bands):
        if progress.phase == "camp":
            make_camp(campaign, progress.turn + 1)
        else:
            progress.turn += 1
    else:
        progress.day += progress.phase == "camp"
        progress.sunny = campaign.roll(100) <= 100 * campaign.camp_rules.survival.sun
        progress.phase, progress.turn = "jobs", _chooser(campaign)


def _chooser(campaign: Campaign) -> int:
    """The warband that picks the next job: of two, the one that lost the last battle."""
    fought = campaign.progress.fought
    return int(campaign.hotseat and bool(fought) and fought[-1].winner == 0)


def unfit_warband(campaign: Campaign) -> Warband | None:
    """A warband that has nobody to field."""
    return next((band for band in campaign.progress.bands if not band.fit), None)


@campaign_action("jobs")
def wait_a_day(campaign: Campaign) -> ActionBody:
    require(unfit_warband(campaign), "The work will not wait.")
    yield
    for band in campaign.each_band():
        band.pay = 0
        campaign.note("A day goes by in camp.")
        advance_bed_rest(campaign)
    make_camp(campaign, 0)


def leading_warband(campaign: Campaign) -> int:
    """The warband with most wins; then the last to have won; then the one that is worth more."""
    progress = campaign.progress
    winners = [fought.winner for fought in progress.fought if fought.winner is not None]

    def standing(turn: int) -> tuple[int, bool, int]:
        band = progress.bands[turn]
        worth = band.caps + sum(price(campaign, member) for member in band.members)
        return band.wins, winners[-1:] == [turn], worth

    return max(range(len(progress.bands)), key=standing)


def end_campaign(campaign: Campaign, champion: int | None) -> None:
    progress = campaign.progress
    progress.phase, progress.champion, progress.turn = "ended", champion, champion or 0
