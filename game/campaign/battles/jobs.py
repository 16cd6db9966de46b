"""From the choice of a job to the first decision of its battle."""

from game.battle.battle import HUMAN, Battle
from game.campaign.battles.fielding import cards_with, entry_of, loading
from game.campaign.battles.tables import Ground, Party, enemy_force, staged
from game.campaign.campaign import Campaign, Doing, deed, require
from game.campaign.days import laid_up
from game.campaign.state import Member, Warband
from game.content.equipment import force_cost
from game.content.setup import Setup


def ground(campaign: Campaign, job: int) -> Ground:
    return campaign.book.grounds[campaign.progress.chapter][job]


@deed("jobs")
def take_job(campaign: Campaign, job: int) -> Doing:
    require(0 <= job < len(campaign.chapter.jobs), "There is no such job.")
    stuck = laid_up(campaign)
    require(not stuck, f"Everyone in {stuck and stuck.name} is in bed. Wait a day.")
    yield
    progress = campaign.progress
    progress.job, progress.phase = job, "muster"
    for _ in campaign.each_band():
        campaign.note(f"The job: {campaign.job.name}.")
        _draw_mutations(campaign)


def _draw_mutations(campaign: Campaign) -> None:
    customs, deck = campaign.customs, list[str]()
    for member in campaign.band.fit:
        member.benched, member.drawn = False, []
        for _ in range(customs.recruits.illiterate_draws if member.illiterate else 1):
            deck = deck or [n for n, card in customs.mutations.items() for _ in range(card.count)]
            member.drawn.append(deck.pop(campaign.roll(len(deck)) - 1))
        member.mutation = max(member.drawn, key=lambda name: customs.mutations[name].worth)


@deed("muster")
def keep_mutation(campaign: Campaign, member: Member, mutation: str) -> Doing:
    require(mutation in member.drawn, f"{member.name} did not draw that card.")
    yield
    member.mutation = mutation


@deed("muster")
def bench(campaign: Campaign, member: Member, benched: bool) -> Doing:
    require(member in campaign.band.fit, f"{member.name} is in bed.")
    require(not benched or campaign.band.fielded != [member], "Somebody has to go.")
    yield
    member.benched = benched


def _party(campaign: Campaign, band: Warband) -> Party:
    loaded = loading(campaign, band)
    force = tuple(
        entry_of(campaign, member).model_copy(update={"weapons": tuple(loaded[member.number])})
        for member in band.fielded
    )
    return Party(band.name, force, {kind: min(held, 50) for kind, held in band.karma.items()})


def battle_setup(campaign: Campaign) -> Setup:
    """The battle as it would be if it began now."""
    book, bands = campaign.book, campaign.progress.bands
    cards = cards_with(campaign, [member for band in bands for member in band.fielded])
    parties = [_party(campaign, band) for band in bands]
    if not campaign.hotseat:
        enemy, against = campaign.job.enemy, force_cost(parties[0].force, cards, book.rules)
        chance = campaign.chance("enemy")
        force = enemy_force(enemy, against, book.cards, book.rules, chance, book.drafts)
        parties.append(Party(enemy.name, force))
    return staged(ground(campaign, campaign.progress.job), parties, book.story, cards, book.rules)


@deed("muster")
def march(campaign: Campaign) -> Doing:
    """The warband is ready. When all are, the guns are loaded and the battle begins."""
    yield
    progress = campaign.progress
    if progress.turn + 1 < len(progress.bands):
        progress.turn += 1
        return
    seed = campaign.chance("battle").getrandbits(48)
    campaign.battle = Battle(battle_setup(campaign), seed, (HUMAN, progress.opponent))
    for band in progress.bands:
        for names in loading(campaign, band).values():
            for name in names:
                if load := campaign.cards.weapons[name].load:
                    band.add(load, -1)
    progress.phase, progress.turn = "battle", 0
