"""Previews of attacks and charges: sticks, sight, cover, and everyone at risk."""

import math

from msgspec.structs import replace

from game.art.charts import conditions_text, percent
from game.art.palette import ACCENT, BAD, TEXT, WHITE
from game.art.sticks import draw_range
from game.art.table.markers import draw_area, draw_line, draw_ring
from game.battle.automatic_answers import weapon_preference
from game.battle.narration import name_of
from game.geometry.shapes import Base, between, gap
from game.geometry.sight import blockers, sight_line
from game.rules.abilities.enemy_tests import attack_test
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.attacks.aim import range_sticks, weapon_of
from game.rules.attacks.blast import blast_at, centre_of
from game.rules.core.measuring import covers, point_on_table
from game.rules.core.situation import Attack
from game.rules.core.state import Model, State
from game.rules.movement.charge import Charge
from game.rules.odds import Risk, battle_cry_chances, charge_risks, risks
from game.ui.battle.previews.movement import lay_stick, warn_of_reactions, warn_of_test
from game.ui.battle.previews.preview import Forecast, Preview, Tag


def preview_shot(preview: Preview, state: State, shot: Shoot | Throw) -> None:
    model = state.models[shot.model]
    weapon = model.profile.weapons[shot.weapon]
    verb = "throw" if weapon.skill == "throw" else "fire"
    if isinstance(shot, Shoot):
        mark = state.models[shot.target].base
        preview.words = f"{verb} {weapon.name} at {name_of(state, shot.target)}"
    else:
        mark, preview.words = point_on_table(state, shot.at), f"{verb} {weapon.name} at this spot"
    preview.words += ", a critical" * shot.critical
    preview.focus.append(model.base.centre)
    _lay_range(preview, state, model, shot.weapon, mark)
    if line := sight_line(state.table, model.base, mark):
        preview.draw(draw_line, line, WHITE, 1)
    else:
        _light_blockers(preview, state, model.base, mark)
    if preview.refusal:
        preview.note("ruler", f'{gap(model.base, mark):.1f}" away')
        return
    attack = shot.aimed(state)
    if weapon.blast:
        blast = blast_at(state, attack)
        preview.draw(draw_ring, blast.centre, blast.radius, ACCENT, 3)
        if centre := centre_of(state, attack, blast):
            preview.draw(draw_ring, centre.centre, max(centre.radius, 0.1), ACCENT, 2)
    target = None if attack.target is None else state.models[attack.target]
    if target and isinstance(shot, Throw):
        preview.note("cover", f"It counts as an attack on {name_of(state, target.id)}")
    behind, side = (target.base, target.side) if target else (mark, None)
    if found := covers(state, model.base, behind, side):
        preview.note("cover", f"Cover: {', '.join(cover.source for cover in found)}")
    for cover in found:
        preview.draw(draw_line, [cover.start, cover.end], WHITE, 6)
        preview.badges.append((between(cover.start, cover.end, 0.5), "cover"))
    band = f", {attack.situation.range} range" if attack.situation.range else ""
    _forecast(preview, state, attack, f'{weapon.name} at {gap(model.base, mark):.1f}"{band}')
    warn_of_reactions(preview, state, shot)


def preview_fight(preview: Preview, state: State, fight: Fight) -> None:
    weapon = state.models[fight.model].profile.weapons[fight.weapon]
    preview.words = f"fight {name_of(state, fight.target)} with {weapon.name}"
    preview.words += ", a critical" * fight.critical
    if not preview.refusal:
        _forecast(preview, state, fight.aimed(state), f"{weapon.name} in a fight")
        warn_of_reactions(preview, state, fight)


def preview_charge(preview: Preview, state: State, charge: Charge, weapon: int | None) -> None:
    model, target = state.models[charge.model], state.models[charge.target]
    preview.words = (
        f"charge {name_of(state, target.id)}" + ", with a Battle Cry" * charge.battle_cry
    )
    if preview.refusal:
        _light_blockers(preview, state, model.base, target.base)
        preview.note("ruler", f'{gap(model.base, target.base):.1f}" away')
        return
    lay_stick(preview, state, charge, charge.path, "charge")
    preview.ghost = model.base.at(charge.path[-1])
    twin, fight = fight_after(state, charge, weapon)
    preview.note(charge.bonus, f"Bonus {charge.bonus} die if it fights next")
    if charge.battle_cry:
        win, lose = map(percent, battle_cry_chances(twin, charge))
        preview.note("battle_cry", f"Battle Cry: {win} to win both dice, {lose} to lose the bonus")
    warn_of_reactions(preview, twin, charge)
    if fight:
        name = model.profile.weapons[fight.weapon].name
        found = charge_risks(state, charge, fight)
        _forecast(preview, twin, fight.aimed(twin), f"After the charge: {name}", found)


def fight_after(state: State, charge: Charge, weapon: int | None) -> tuple[State, Fight | None]:
    """Things as they would stand after a charge, and the blow that could follow it."""
    twin = state.copy()
    replace(charge, battle_cry=False).perform(twin)
    fights = [
        fight
        for fight in Fight.offers(twin, twin.models[charge.model], "action")
        if fight.target == charge.target and not fight.critical
    ]
    best = max(fights, key=lambda f: (f.weapon == weapon, weapon_preference(twin, f)), default=None)
    return twin, best


def _lay_range(preview: Preview, state: State, model: Model, slot: int, mark: Base) -> None:
    if apart := math.dist(model.base.centre, mark.centre):
        rim = between(model.base.centre, mark.centre, model.base.radius / apart)
        sticks = [(c, state.battlefield.sticks[c]) for c in range_sticks(state, model, slot)]
        preview.draw(
            draw_range, rim, between(model.base.centre, mark.centre, 1 + 9 / apart), sticks
        )


def _light_blockers(preview: Preview, state: State, a: Base, b: Base) -> None:
    pieces = [state.table.pieces[index] for index in blockers(state.table, a, b)]
    for piece in pieces[:8]:
        preview.draw(draw_area, [piece.points], BAD, 0.5)
    if pieces:
        preview.draw(draw_line, [a.centre, b.centre], BAD, 2, dashed=True)
        preview.note("cross", f"Blocked by a {pieces[0].called}", BAD)


def _forecast(
    preview: Preview, state: State, attack: Attack, heading: str, found: list[Risk] | None = None
) -> None:
    found, side = found or risks(state, attack), state.models[attack.attacker].side
    preview.forecast = Forecast(heading, attack, found)
    if test := attack_test(state, attack):
        warn_of_test(preview, state, test)
    blast, friends = weapon_of(state, attack).blast, []
    for risk in found:
        victim, hurt = state.models[risk.victim], risk.harm
        if risk.victim != attack.target and not hurt and not risk.conditions:
            continue
        chance = (
            f"hurt {percent(hurt)}"
            if blast or not risk.odds.hit
            else f"hit {percent(risk.odds.hit)}"
        )
        kill = f" · kill {percent(risk.kill)}" * (risk.kill > 0)
        kill += f" · {conditions_text(risk)}" * bool(risk.conditions)
        friendly = victim.side == side
        friends += [victim.name] * friendly
        preview.tags.append(Tag(victim.base, chance + kill, BAD if friendly else TEXT))
        preview.draw(
            draw_ring, victim.base.centre, victim.base.radius + 0.2, ACCENT, 2, dashed=True
        )
    if friends:
        preview.note("warning", f"Risks your own {', '.join(friends[:3])}", BAD)
