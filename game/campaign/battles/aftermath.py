"""What a battle leaves: pay, wounds, wrecks, radiation and karma, and the story's next page."""

from game.battle.narration import outcome_text
from game.campaign.battles.fielding import shed_misfits
from game.campaign.camp.equipment import MOST_CARRIED
from game.campaign.camp.karma import pay_at_level
from game.campaign.camp.levels import count_karma
from game.campaign.camp.membership import bury, gain, haul_parts, is_inborn
from game.campaign.camp.radiation import meet_fate, radiation_text
from game.campaign.camp.wounds import fight_for_life
from game.campaign.campaign import Campaign, Doing, deed, require
from game.campaign.days import end, front_runner, keep_to_bed, make_camp
from game.campaign.schema.story import Sequel
from game.campaign.state import Fought, Member, Ware
from game.content.text.phrases import joined
from game.rules.abilities.limits import spent_tallies
from game.rules.core.state import Model, State


@deed("battle")
def conclude(campaign: Campaign) -> Doing:
    battle, progress = campaign.battle, campaign.progress
    require(battle and battle.state.outcome, "The battle is not over.")
    assert battle and battle.state.outcome
    yield
    state, winner, job = battle.state, battle.state.outcome.winner, campaign.job
    progress.fought.append(Fought(progress.chapter, progress.job, winner, state.score))
    for band in campaign.each_band():
        won = winner == progress.turn
        band.wins += won
        campaign.note(outcome_text(state), "good" if won else "bad")
        _come_home(campaign, state, job.won if won else job.lost)
    campaign.battle = None

    # Between two warbands somebody has always done the job, so the story goes on.
    sequel = job.won if winner == 0 or campaign.hotseat else job.lost
    ahead = front_runner(campaign)
    routes = campaign.story.routes(progress.chapter, sequel)
    progress.chapter = next(r.to for r in routes if r.wins <= progress.bands[ahead].wins)
    if ending := campaign.story.endings.get(progress.chapter):
        for band in campaign.each_band():
            for member in [member for member in band.members if member.dying]:
                bury(campaign, member, "wounds")
        end(campaign, ahead if ending.won or campaign.hotseat else None)
    else:
        make_camp(campaign, 0)


def _come_home(campaign: Campaign, state: State, sequel: Sequel) -> None:
    band, side = campaign.band, campaign.progress.turn
    fielded, models = band.fielded, [model for model in state.models if model.side == side]
    if sequel.text:
        campaign.note(sequel.text, "story")
    keep_to_bed(campaign)
    for member in band.members:
        member.spent, member.drawn, member.mutation, member.benched = [], [], None, False
    tokens = state.karma[side]
    band.karma = {"good": tokens.good, "bad": tokens.bad}
    for member, model in zip(fielded, models, strict=False):
        _take_stock(campaign, member, model)
    band.pay, band.raises = sequel.caps, 0
    haul = sequel.model_copy(update={"caps": pay_at_level(campaign, sequel.caps, band.level)})
    if gained := haul_parts(haul, campaign.cards):
        campaign.note(f"You come away with {joined(gained)}.")
    gain(campaign, haul)
    count_karma(campaign, tokens.spent)


def _take_stock(campaign: Campaign, member: Member, model: Model) -> None:
    cards, loadout = campaign.cards, model.profile.loadout
    member.battles += 1
    tallies = spent_tallies(model).items()
    member.spent = sorted({power.name for key, power in tallies if key.startswith("battle")})
    # What karma lent it for the battle goes back, as does a card of that scenario's alone.
    held = [g for g in loadout.gear if g in cards.gear and not is_inborn(cards.gear[g])]
    member.gear = held[:MOST_CARRIED]
    campaign.band.stash += [Ware("gear", gear) for gear in held[MOST_CARRIED:]]
    for weapon in (loadout.weapons[slot] for slot in model.wrecked if slot < len(loadout.weapons)):
        if not cards.weapons[weapon].is_integral:
            member.weapons.remove(weapon)
            member.wrecks.append(weapon)
            campaign.note(f"{member.name}'s {cards.weapons[weapon].name} is wrecked.", "bad")
    shed_misfits(campaign, member)
    before = member.rads, member.radiation
    member.wounds, member.rads = model.wounds, model.rads
    member.radiation = min(model.radiation, model.profile.health - 1)
    if model.fate:
        meet_fate(campaign, member, model.fate)
        return
    if (member.rads, member.radiation) > before:
        campaign.note(f"{member.name} comes back with {radiation_text(campaign, member)}.")
    if model.place == "casualty":
        fight_for_life(campaign, member)
