"""From the choice of a job to the first decision of its battle."""

from game.battle.battle import Battle
from game.battle.seats import HUMAN
from game.campaign.battles.fielding import cards_with, entry_of, loaded_weapons
from game.campaign.battles.tables import JobSide, JobTable, enemy_force, job_setup
from game.campaign.camp.membership import draw_mutations
from game.campaign.campaign import ActionBody, Campaign, campaign_action, require
from game.campaign.days import unfit_warband
from game.campaign.state import Member, Warband
from game.content.equipment import force_cost
from game.content.setup import Setup


def job_table(campaign: Campaign, job: int) -> JobTable:
    return campaign.definition.grounds[campaign.progress.chapter][job]


@campaign_action("jobs")
def take_job(campaign: Campaign, job: int) -> ActionBody:
    require(0 <= job < len(campaign.chapter.jobs), "There is no such job.")
    stuck = unfit_warband(campaign)
    require(not stuck, f"Everyone in {stuck and stuck.name} is in bed. Wait a day.")
    yield
    progress = campaign.progress
    progress.job, progress.phase = job, "muster"
    for _ in campaign.each_band():
        campaign.note(f"The job: {campaign.job.name}.")
        draw_mutations(campaign, campaign.band.fit)


@campaign_action("muster")
def keep_mutation(campaign: Campaign, member: Member, mutation: str) -> ActionBody:
    require(mutation in member.mutations_drawn, f"{member.name} did not draw that card.")
    yield
    member.mutation = mutation


@campaign_action("muster")
def bench(campaign: Campaign, member: Member, benched: bool) -> ActionBody:
    require(member in campaign.band.fit, f"{member.name} is in bed.")
    require(not benched or campaign.band.fielded != [member], "Somebody has to go.")
    yield
    member.benched = benched


def _job_side(campaign: Campaign, band: Warband) -> JobSide:
    loaded = loaded_weapons(campaign, band)
    force = tuple(
        entry_of(campaign, member).model_copy(update={"weapons": tuple(loaded[member.number])})
        for member in band.fielded
    )
    return JobSide(band.name, force, {kind: min(held, 50) for kind, held in band.karma.items()})


def battle_setup(campaign: Campaign) -> Setup:
    """The battle as it would be if it began now."""
    definition, bands = campaign.definition, campaign.progress.bands
    cards = cards_with(campaign, [member for band in bands for member in band.fielded])
    job_sides = [_job_side(campaign, band) for band in bands]
    if not campaign.hotseat:
        enemy, against = campaign.job.enemy, force_cost(job_sides[0].force, cards, definition.rules)
        chance = campaign.rng_for("enemy")
        factor = getattr(campaign.camp_rules.difficulty, campaign.progress.difficulty)
        force = enemy_force(
            enemy, against, definition.cards, definition.rules, chance, definition.drafts, factor
        )
        job_sides.append(JobSide(enemy.name, force))
    return job_setup(
        job_table(campaign, campaign.progress.job),
        job_sides,
        definition.story,
        cards,
        definition.rules,
    )


@campaign_action("muster")
def begin_battle(campaign: Campaign, stand_in: str | None = None) -> ActionBody:
    """Mark the warband ready. When all are, load the guns and begin the battle.

    `stand_in` is the AI that is to play the warband, if its player will not.
    """
    require(campaign.band.pending_recruit is None, "Finish the recruit that you have begun.")
    yield
    progress, campaign.band.stand_in = campaign.progress, stand_in
    if progress.turn + 1 < len(progress.bands):
        progress.turn += 1
        return
    seed = campaign.rng_for("battle").getrandbits(48)
    players = [*(band.stand_in or HUMAN for band in progress.bands), progress.opponent][:2]
    campaign.battle = Battle(battle_setup(campaign), seed, players)
    for band in progress.bands:
        for names in loaded_weapons(campaign, band).values():
            for name in names:
                if load := campaign.cards.weapons[name].load:
                    band.add(load, -1)
    progress.phase, progress.turn = "battle", 0
