"""One model: its card, and its kit, health and training."""

from __future__ import annotations

from collections import Counter
from functools import partial

from game.art.palette import ACCENT, BAD, GOOD, MUTED
from game.campaign.battles.fielding import skill_bonus, skills
from game.campaign.camp import equipment, karma, levels, night, radiation, recruits
from game.campaign.engine_sandbox import EngineSandbox
from game.campaign.state import MarketItem, Member, carried
from game.content.schema.words import ATTRIBUTES
from game.content.text.phrases import as_words, capital, counted
from game.content.text.rules_text import ability_text
from game.ui.battle.panels.card import card_of
from game.ui.campaign.camp.pickers import LeaderDialog, PerkDialog
from game.ui.campaign.views import CampView
from game.ui.campaign.widgets import GLOW, caps, card_glyph, card_words, deck_words, glyph, row
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import AskText, Confirm


def show_member(ui: Ui, body: Box, view: CampView) -> None:
    member = view.member
    if member is None:
        ui.text(body, "Nobody is here yet.", 18, MUTED, align="centre")
        return
    left = body.cut_left(body.units[0] * 0.39, 12)
    _papers(ui, left.cut_bottom(66), view, member)
    sandbox = EngineSandbox(view.campaign, member)
    sandbox.model.side = view.campaign.progress.turn
    ui.text(left.cut_bottom(20, 2), _history(member), 14, MUTED, align="centre")
    ui.image(left, card_of(sandbox.state, sandbox.model, *left.size))
    ui.choice(body.cut_top(30), "Page", list(_PAGES), view.page, view.set("page"))
    with ui.scroll(body, f"{view.page} of {member.number}") as column:
        _PAGES[view.page](ui, column, view, member)


def _history(member: Member) -> str:
    facts = [member.card.name, f"level {member.card.level}", counted(member.battles, "battle")]
    return ", ".join(facts + ["illiterate"] * member.illiterate)


def _papers(ui: Ui, box: Box, view: CampView, member: Member) -> None:
    campaign, app = view.campaign, view.app
    lead, hero, name, leave = box.grid(4, 2, 31, gap=4)
    ui.button(lead, "Make Leader", lambda: app.push(LeaderDialog(view, member)), size=14)
    heroic = campaign.definition.rules.heroic
    tip = f"{caps(heroic.cost)}. {card_words(heroic, campaign.cards)}"
    view.offer(
        hero,
        "Make Heroic",
        equipment.make_heroic(campaign, member),
        tip=tip,
        text=f"Heroic, {heroic.cost}",
    )
    ask = AskText(
        "Rename",
        "Name",
        member.name,
        lambda text: view.do(recruits.rename(campaign, member, text)),
        fault=lambda text: recruits.name_fault(campaign, text, member),
    )
    ui.button(name, "Rename", partial(app.push, ask), size=14)
    back = recruits.refund(campaign, member) is not None
    text = "You get the caps back." if back else "Its kit stays with you. It is not refunded."
    go = partial(view.do, recruits.dismiss(campaign, member))
    sure = Confirm(f"Send {member.name} away?", text, "Dismiss", go, danger=True)
    ui.button(leave, "Dismiss", partial(app.push, sure), size=14)


def _kit(ui: Ui, column: Box, view: CampView, member: Member) -> None:
    campaign = view.campaign
    for title, verb, items, move, nothing in (
        ("Carries", "Stow", carried(member), equipment.stow, "Nothing."),
        (
            "In the stash",
            "Give",
            campaign.band.stash,
            equipment.equip,
            "What you buy or build goes here.",
        ),
    ):
        ui.heading(column, title)
        for item, count in Counter(items).items():
            card = equipment.card_of(campaign, item)
            name, words = card.name + f" × {count}" * (count > 1), card_words(card, campaign.cards)
            (spot,) = row(ui, column, card_glyph(card), name, words, 64, height=62)
            view.offer(
                spot, f"{verb} {item.section} {item.id}", move(campaign, member, item), text=verb
            )
        if not items:
            ui.paragraph(column, nothing, colour=MUTED)


def _health(ui: Ui, column: Box, view: CampView, member: Member) -> None:
    campaign, camp_rules = view.campaign, view.campaign.camp_rules
    if member.bed_days:
        words = f"In bed for {counted(member.bed_days, 'more day')}, and cannot be fielded."
        row(ui, column, glyph("moon", GLOW), "Becoming a ghoul", words)
    ui.heading(column, "Lingering wounds")
    each = " ".join(ability_text(a, campaign.cards) for a in camp_rules.each_lingering_wound)
    words = f"Each one: {each} Tonight's rest heals the one you choose; the others need a test."
    ui.paragraph(column, words if member.lingering else "None.", 14, MUTED)
    resting = night.wounds_to_rest(campaign, member)
    for wound, count in Counter(member.lingering).items():
        card = camp_rules.wound_card(wound)
        name = card.name + f" × {count}" * (count > 1)
        (spot,) = row(ui, column, glyph("bandage", BAD), name, deck_words(card, campaign.cards), 84)
        text = "Resting" if wound in resting else "Rest it"
        action = night.rest_on(campaign, member, wound)
        view.offer(spot, f"Rest {card.name}", action, text=text, selected=wound in resting)
    ui.heading(column, "Radiation")
    ui.paragraph(column, f"Carries {radiation.radiation_text(campaign, member)}.", 14, MUTED)
    if member.rads or member.radiation:
        _cures(ui, column, view, member)
    if member.spent_abilities:
        ui.heading(column, "Used up")
    for ability in member.spent_abilities:
        (spot,) = row(ui, column, glyph("used"), ability, "It sits out the next battle.", 160)
        action, price = (
            karma.recharge(campaign, member, ability),
            f"{camp_rules.karma.recharge} karma",
        )
        view.offer(spot, f"Recharge {ability}", action, text="Recharge", detail=price)


def _cures(ui: Ui, column: Box, view: CampView, member: Member) -> None:
    campaign = view.campaign
    (spot,) = row(ui, column, glyph("health", GOOD), "The clinic", "", 140)
    fee = caps(campaign.camp_rules.market.clinic_fee)
    view.offer(
        spot, "Visit the clinic", equipment.visit_clinic(campaign, member), text="Visit", detail=fee
    )
    items: list[MarketItem] = [*carried(member), *campaign.band.stash]
    for name in dict.fromkeys(item.id for item in items if item.section == "gear"):
        if equipment.remedy(card := campaign.cards.gear[name]):
            (spot,) = row(ui, column, card_glyph(card), card.name, "", 140)
            view.offer(
                spot,
                f"Take {card.name}",
                equipment.take_remedy(campaign, member, name),
                text="Take",
            )


def _training(ui: Ui, column: Box, view: CampView, member: Member) -> None:
    campaign, rules = view.campaign, view.campaign.camp_rules.levels
    if member.attribute_points:
        ui.heading(column, f"A new ghoul: {counted(member.attribute_points, 'point')} to spend")
        for cell, each in zip(column.grid(len(ATTRIBUTES), 4, 30, gap=4), ATTRIBUTES, strict=True):
            action, text = (
                radiation.raise_attribute(campaign, member, each),
                f"{each.upper()} {member.card.special[each]}",
            )
            view.offer(cell, f"Raise {each.upper()}", action, text=text, icon="plus")
    ui.heading(column, "Perks and traits")
    if member.perk_picks:
        text, choose = f"Choose a perk or trait ({member.perk_picks})", PerkDialog(view, member)
        spot = column.cut_top(34)
        ui.button(spot, "Choose a perk", partial(view.app.push, choose), text=text, style="primary")
    names = ", ".join(campaign.cards.gear[perk].name for perk in member.perks)
    ui.paragraph(column, names or "One comes with each level.", 14, MUTED)
    ui.heading(column, f"Skills: {counted(member.unspent_points, 'point')} to spend")
    words = f"{rules.points_per_bonus} points give +1. A tag skill holds more."
    ui.paragraph(column, words, 14, MUTED)
    for skill in skills(campaign, member):
        name, points = capital(as_words(skill)), member.skill_points.get(skill, 0)
        line, tagged = column.cut_top(28, 3), skill in member.tag_skills
        action = levels.train(campaign, member, skill)
        view.offer(line.cut_right(34, 4), f"Train {name}", action, text="", icon="plus")
        spot = line.cut_right(60)
        if tagged:
            ui.text(spot, "Tagged", 14, ACCENT, align="centre")
        elif not member.skill_points:
            view.offer(spot, f"Tag {name}", levels.tag(campaign, member, skill), text="Tag")
        ui.icon(line.cut_left(20), skill)
        bonus = skill_bonus(campaign, member, skill)
        ui.text(
            line.cut_right(70),
            f"{points} of {levels.skill_limit(campaign, member, skill)}",
            14,
            MUTED,
            align="right",
        )
        ui.text(line, name + f" +{bonus}" * bool(bonus), 16, face="bold" if bonus else "body")


_PAGES = {"Kit": _kit, "Health": _health, "Training": _training}
