"""The screen before a battle: the table, the enemy, who goes, and their mutations."""

from __future__ import annotations

from functools import partial

from game.art.palette import ACCENT, BAD, FAINT, MUTED, PAPER, TEXT, WELL, mix
from game.campaign.battles import jobs
from game.campaign.battles.fielding import loaded_weapons
from game.campaign.state import Member
from game.content.equipment import force_cost
from game.content.text.objectives import objective_text
from game.content.text.phrases import counted, joined
from game.ui.campaign.stand_in import StandInDialog
from game.ui.campaign.views import CampaignView, CampView
from game.ui.campaign.widgets import GLOW, caps, deck_words, face, slab
from game.ui.common.briefing import show_departures
from game.ui.common.previews import show_roster, show_table
from game.ui.kit import Box, Ui

_MUTAGEN = mix(WELL, GLOW, 0.12)


def show_muster(ui: Ui, page: Box, view: CampView) -> None:
    campaign, turn = view.campaign, view.campaign.progress.turn
    setup = jobs.battle_setup(campaign)
    scenario, cards, rules = setup.scenario, setup.cards, setup.rules
    left = ui.panel(page.cut_left(page.units[0] * 0.38, 12))
    ui.text(left.cut_top(30, 4), scenario.name.upper(), 26, ACCENT, face="title")
    show_table(ui, left.cut_top(left.units[1] * 0.44), setup)
    ours, theirs = scenario.sides[turn], scenario.sides[1 - turn]
    with ui.scroll(left, "Briefing") as column:
        ui.paragraph(column, scenario.briefing, 15, PAPER, face="italic")
        ui.heading(column, f"{theirs.name}: {caps(force_cost(theirs.force, cards, rules))}")
        show_roster(ui, column, theirs.force + theirs.extras, cards, rules, 1 - turn)
        column.cut_top(0)
        ui.heading(column, f"Orders: {counted(scenario.rounds, 'round')}")
        for goal in scenario.objectives:
            ui.paragraph(column, objective_text(goal, scenario), 14, gap=4)
        show_departures(ui, column, setup)

    foot = page.cut_bottom(42, 10)
    last = turn + 1 == len(campaign.progress.bands)
    label, begin = "Fight" if last else "Ready", jobs.begin_battle(campaign)
    view.offer(
        foot.cut_right(200),
        label,
        begin,
        key="return",
        icon="fight",
        style="primary",
        size=16,
    )
    hand_over = partial(view.app.push, StandInDialog(view))
    ui.button(
        foot.cut_right(210),
        "Let the AI fight",
        hand_over,
        key="a",
        icon="robot",
        disabled=begin.fault,
    )
    tip = "Trade, hire and hand out kit, now that you have seen the job."
    shop = partial(view.set("tab"), "Trader")
    ui.button(foot.cut_left(210), "Shop and equip", shop, key="s", icon="caps", tip=tip)
    if not campaign.hotseat:
        words = "The enemy comes in proportion to those you field."
        if scenario.overseer and (tokens := scenario.overseer_limit):
            words += f" The Overseer has {counted(tokens, 'token')} for tricks or reinforcements."
        ui.text(page.cut_bottom(20), words, 14, MUTED)
    body = ui.panel(page, f"{ours.name}: {caps(force_cost(ours.force, cards, rules))}")
    ui.paragraph(
        body, "The wasteland gets into everyone. Each draws a mutation for this battle.", 14, MUTED
    )
    loaded = loaded_weapons(campaign, campaign.band)
    with ui.scroll(body, "Warband") as column:
        for member in campaign.band.members:
            _member(ui, slab(ui, column.cut_top(60, 4)), view, member, loaded.get(member.number))


def _member(
    ui: Ui, line: Box, view: CampaignView, member: Member, loaded: list[str] | None
) -> None:
    campaign, weapons = view.campaign, view.campaign.cards.weapons
    action = jobs.bench(campaign, member, not member.benched)
    spot = line.cut_right(92).centred(height=30)
    flip = partial(_flip, view, member)
    ui.toggle(
        spot, f"Field {member.name}", loaded is not None, flip, text="Goes", disabled=action.fault
    )
    ui.image(line.cut_left(44), face(campaign, member, 44))
    who = line.cut_left(190)
    ui.text(who.cut_top(20, 0), member.name, 16, FAINT if loaded is None else TEXT, face="bold")
    if loaded is None:
        ui.text(who.cut_top(16), "In bed" if member.bed_days else "Stays in camp", 13, MUTED)
        return
    ui.text(who.cut_top(16, 0), ", ".join(weapons[w].name for w in loaded) or "Unarmed", 13, MUTED)
    empty = [weapons[name].name for name in member.weapons if name not in loaded]
    troubles = [f"No load for {joined(empty)}"] if empty else []
    troubles += [counted(len(member.lingering), "lingering wound")] * bool(member.lingering)
    ui.text(who, ". ".join(troubles), 13, BAD)
    drawn = list(dict.fromkeys(member.mutations_drawn))
    for cell, name in zip(line.columns(max(len(drawn), 1), gap=4), drawn, strict=False):
        card, kept = campaign.camp_rules.mutations[name], name == member.mutation
        words = deck_words(card, campaign.cards)
        inside = slab(
            ui, cell, _MUTAGEN if kept else WELL, GLOW if kept and len(drawn) > 1 else None
        )
        ink = (BAD if card.worth < 0 else GLOW) if kept else MUTED
        ui.text(
            inside.cut_top(18, 0), card.name + " (click to keep)" * (not kept), 15, ink, face="bold"
        )
        ui.text(inside, words, 13, TEXT if kept else MUTED, wrap=True)
        if not kept:
            keep = partial(view.do, jobs.keep_mutation(campaign, member, name))
            ui.area(cell, f"{member.name} keeps {card.name}", keep, tip=words)


def _flip(view: CampaignView, member: Member, goes: bool) -> None:
    view.do(jobs.bench(view.campaign, member, not goes))
