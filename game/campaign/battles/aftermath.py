"""Applies a finished battle to the warbands: pay, wounds, radiation, karma and the next chapter."""

from game.battle.narration import outcome_text
from game.campaign.battles.fielding import stow_illegal_cards
from game.campaign.camp.equipment import MOST_CARRIED
from game.campaign.camp.karma import pay_at_level
from game.campaign.camp.levels import count_karma
from game.campaign.camp.membership import gain_goods, goods_parts, is_permanent, record_death
from game.campaign.camp.radiation import apply_fate, radiation_text
from game.campaign.camp.wounds import roll_survival
from game.campaign.campaign import ActionBody, Campaign, campaign_action, require
from game.campaign.days import advance_bed_rest, end_campaign, leading_warband, make_camp
from game.campaign.engine_sandbox import keep_radiation
from game.campaign.schema.story import JobOutcome
from game.campaign.state import BattleSummary, MarketItem, Member
from game.content.text.phrases import joined, times
from game.rules.abilities.limits import used_up_abilities
from game.rules.core.state import Model, State


@campaign_action("battle")
def conclude_battle(campaign: Campaign) -> ActionBody:
    battle, progress = campaign.battle, campaign.progress
    require(battle and battle.state.outcome, "The battle is not over.")
    assert battle and battle.state.outcome
    yield
    state, winner, job = battle.state, battle.state.outcome.winner, campaign.job
    progress.fought.append(BattleSummary(progress.chapter, progress.job, winner, state.score))
    for band in campaign.each_band():
        won = winner == progress.turn
        band.wins += won
        campaign.note(outcome_text(state), "good" if won else "bad")
        if rewinds := sum(rewind.side == progress.turn for rewind in battle.rewinds):
            campaign.note(f"{band.name} rewound the battle {times(rewinds)}.")
        _apply_battle_to_warband(campaign, state, job.won if won else job.lost)
    campaign.battle = None

    # Between two warbands somebody has always done the job, so the story goes on.
    job_outcome = job.won if winner == 0 or campaign.hotseat else job.lost
    ahead = leading_warband(campaign)
    routes = campaign.story.routes(progress.chapter, job_outcome)
    progress.chapter = next(r.to for r in routes if r.wins <= progress.bands[ahead].wins)
    if ending := campaign.story.endings.get(progress.chapter):
        for band in campaign.each_band():
            for member in [member for member in band.members if member.dying]:
                record_death(campaign, member, "wounds")
        end_campaign(campaign, ahead if ending.won or campaign.hotseat else None)
    else:
        make_camp(campaign, 0)


def _apply_battle_to_warband(campaign: Campaign, state: State, job_outcome: JobOutcome) -> None:
    band, side = campaign.band, campaign.progress.turn
    fielded, models = band.fielded, [model for model in state.models if model.side == side]
    if job_outcome.text:
        campaign.note(job_outcome.text, "story")
    advance_bed_rest(campaign)
    for member in band.members:
        member.spent_abilities, member.mutations_drawn, member.mutation, member.benched = (
            [],
            [],
            None,
            False,
        )
    tokens = state.karma[side]
    band.karma = {"good": tokens.good, "bad": tokens.bad}
    for member, model in zip(fielded, models, strict=False):
        _apply_battle_to_member(campaign, member, model)
    band.pay, band.pay_rises = job_outcome.caps, 0
    goods = job_outcome.model_copy(
        update={"caps": pay_at_level(campaign, job_outcome.caps, band.level)}
    )
    if gained := goods_parts(goods, campaign.cards):
        campaign.note(f"You come away with {joined(gained)}.")
    gain_goods(campaign, goods)
    count_karma(campaign, tokens.spent)


def _apply_battle_to_member(campaign: Campaign, member: Member, model: Model) -> None:
    cards, loadout = campaign.cards, model.profile.loadout
    member.battles += 1
    member.spent_abilities = sorted(
        {
            power.name
            for power in used_up_abilities(model).values()
            if power.ability.limit and power.ability.limit.per == "battle"
        }
    )
    # What karma lent it for the battle goes back, as does a card of that scenario's alone.
    held = [g for g in loadout.gear if g in cards.gear and not is_permanent(cards.gear[g])]
    member.gear = held[:MOST_CARRIED]
    campaign.band.stash += [MarketItem("gear", gear) for gear in held[MOST_CARRIED:]]
    for weapon in (
        loadout.weapons[slot] for slot in model.broken_weapons if slot < len(loadout.weapons)
    ):
        if not cards.weapons[weapon].is_integral:
            member.weapons.remove(weapon)
            member.wrecks.append(weapon)
            campaign.note(f"{member.name}'s {cards.weapons[weapon].name} is wrecked.", "bad")
    stow_illegal_cards(campaign, member)
    before = member.rads, member.radiation
    member.wounds = model.wounds
    keep_radiation(member, model)
    if model.fate:
        apply_fate(campaign, member, model.fate)
        return
    if (member.rads, member.radiation) > before:
        campaign.note(f"{member.name} comes back with {radiation_text(campaign, member)}.")
    if model.place == "casualty":
        roll_survival(campaign, member)
