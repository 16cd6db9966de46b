"""An attack's odds, with the choices that change them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.art.charts import conditions_text, damage_chart, percent
from game.art.dice import die_tip, effect_die
from game.art.palette import ACCENT, BAD, MUTED, TEXT
from game.battle.narration import attack_notes, name_of, skill_sum
from game.content.text.phrases import capital
from game.rules.attacks import AttackAct, Throw
from game.rules.attacks.aim import damage_source_of
from game.rules.core.state import Action, State
from game.rules.movement.charge import Charge
from game.rules.odds import Risk, hit_chance
from game.rules.odds.victims import defence_against
from game.ui.battle.input.selection import Selection
from game.ui.battle.previews.preview import Forecast, Preview
from game.ui.kit import Box, Ui, px


def forecast_panel(
    ui: Ui, rect: Box, selection: Selection, preview: Preview, go: Callable[[], object]
) -> None:
    assert preview.forecast and preview.action
    state = selection.ahead.view if preview.first else selection.view
    heading, attack, risks = preview.forecast
    body = ui.panel(rect, pad=8, edge=ACCENT)
    _choices(ui, body.cut_bottom(28, 4), selection, preview.action, go)
    target = None if attack.target is None else state.models[attack.target]
    title = body.cut_top(20, 0)
    if target:
        health = f"Health {target.health_left}/{target.profile.health}"
        armour = f", power armour {target.durability_left}" * bool(target.durability_left)
        ui.text(title.cut_right(172 if armour else 84), health + armour, 13, MUTED, align="right")
    ui.text(title, target.name if target else "Blast", 17, ACCENT, face="title")
    heading += " (estimated)" * (not all(risk.exact for risk in risks))
    ui.text(body.cut_top(17, 2), heading, 13, MUTED)
    if target:
        _headline(ui, body.cut_top(28, 2), risks[0])
        if words := conditions_text(risks[0]):
            tip = f"The chance that it is left standing with each condition: {words}"
            ui.text(body.cut_top(17, 0), words, 14, ACCENT, face="bold", tip=tip)
    else:
        lands = hit_chance(state, attack)
        ui.text(
            body.cut_top(28, 2), f"{percent(lands)} on the spot; a miss scatters", 20, face="title"
        )
    _sum(ui, body, state, preview.forecast)
    # A blast at the ground is about everyone under it, so their list takes the chart's room.
    charted = bool(target) and not isinstance(preview.action, Throw)
    others = [risk for risk in risks[charted:] if risk.harm or risk.conditions]
    room = int(body.units[1] - 62 * charted) // 16
    _others(ui, body, state, others, max(room, 1), state.models[attack.attacker].side)
    if charted:
        size = body.centred(height=96).size
        ui.image(body, damage_chart(risks[0].survived, risks[0].kill, size))
    elif not others:
        ui.text(body, "Nobody is at risk.", 14, MUTED, align="centre")


def _headline(ui: Ui, row: Box, risk: Risk) -> None:
    figures = (
        ("hit", percent(risk.odds.hit), TEXT, "The chance to hit, before Luck"),
        ("kill", percent(risk.kill), BAD if risk.kill else MUTED, "The chance to remove it"),
        ("damage", f"{risk.odds.mean:.1f}", TEXT, "Average damage after armour, misses included"),
    )
    for cell, (name, figure, colour, tip) in zip(row.columns(3, gap=0), figures, strict=True):
        ui.text(
            cell.cut_left(cell.units[0] * 0.52, 4),
            figure,
            24,
            colour,
            face="title",
            align="right",
            tip=tip,
        )
        ui.text(cell, name, 14, MUTED, tip=tip)


def _sum(ui: Ui, body: Box, state: State, forecast: Forecast) -> None:
    attack, strike = forecast.attack, forecast.attack.stats
    needs = "A critical always hits."
    if strike.skill is not None:
        needs = f"{skill_sum(attack.terms)}: needs {strike.skill}"
    ui.text(body.cut_top(18, 0), needs, 14, face="bold")
    row = body.cut_top(20, 2)
    for die in reversed(strike.dice):
        tip = die_tip(die, state.battlefield.rules)
        ui.image(row.cut_right(19, 0), effect_die(die, None, px(20)), tip=tip)
    kind = (
        strike.type
        if attack.target is None
        else damage_source_of(state, attack, attack.target).type
    )
    words = f"{strike.damage} {kind} damage"
    if attack.target is not None:
        defence = defence_against(state, attack, state.models[attack.target])
        rating = f"{defence.rating}" + f"+{defence.strong}" * bool(defence.strong)
        words += ": immune" if defence.immune else f" against armour {rating}"
    ui.text(row, words, 13, MUTED)
    if notes := capital("; ".join(attack_notes(attack))):
        ui.text(body.cut_top(16, 2), notes, 13, ACCENT, tip=notes)


def _others(ui: Ui, body: Box, state: State, risks: list[Risk], room: int, side: int) -> None:
    """Show who else is at risk, friends first, since a player must not overlook them."""
    risks = sorted(risks, key=lambda risk: state.models[risk.victim].side != side)
    lines = [
        (
            f"{name_of(state, risk.victim)}: {percent(risk.harm)} hurt, "
            f"{percent(risk.kill)} killed" + f", {conditions_text(risk)}" * bool(risk.conditions),
            state.models[risk.victim].side == side,
        )
        for risk in risks
    ]
    everyone = "\n".join(words for words, _ in lines)
    for index, (words, friend) in enumerate(lines[:room]):
        more = f" (+{len(lines) - room} more)" * (index == room - 1 and len(lines) > room)
        words = "Friend! " * friend + words + more
        ui.text(body.cut_top(16, 0), words, 13, BAD if friend else TEXT, tip=everyone)


def _choices(
    ui: Ui, row: Box, selection: Selection, action: Action, go: Callable[[], object]
) -> None:
    assert selection.model
    ui.button(row.cut_right(74, 4), "Go", go, key="g", style="primary", size=14)
    if isinstance(action, Charge):
        other = "accuracy" if action.bonus == "damage" else "damage"
        ui.button(
            row.cut_left(112, 4),
            "Bonus die",
            partial(setattr, selection, "bonus", other),
            text=action.bonus.capitalize(),
            icon=effect_die(action.bonus, None, px(20)),
            key="b",
            tip=f"The charge's bonus die. Press to take the {other} die instead.",
            size=14,
        )
        if "battle_cry" in selection.model.profile.skills:
            tip = "Win it for both bonus dice and a push; lose it and forfeit the bonus."
            change = partial(setattr, selection, "battle_cry")
            ui.toggle(row, "Battle Cry", action.battle_cry, change, key="v", tip=tip)
    elif isinstance(action, AttackAct) and "criticals" in selection.model.profile.has:
        critical = selection.model.profile.weapons[action.weapon].critical
        if critical:
            held = f"{selection.model.cp.get(action.weapon, 0)}/{critical.points} CP"
            refusal = replace(action, critical=True).why_not(selection.ahead.view)
            ui.toggle(
                row.cut_left(180),
                "Critical",
                action.critical,
                partial(setattr, selection, "critical"),
                text=f"Critical ({held})",
                key="v",
                tip="Spend the weapon's Critical Points on a sure hit.",
                disabled=refusal,
            )
