"""Previews of going somewhere: the stick, the ghost, and what would come of standing there."""

from game.art.charts import percent
from game.art.palette import ACCENT, BAD, GOOD, MUTED, PAPER
from game.art.sticks import draw_stick
from game.art.table.markers import draw_line, draw_ring
from game.battle.automatic_answers import risk_of
from game.battle.narration import name_of
from game.content.text.names import roll_name
from game.geometry.movement import is_difficult
from game.geometry.platforms import ledges
from game.geometry.shapes import Base, Path, between, gap, path_length
from game.geometry.sight import sight_line
from game.rules.abilities.mines import mines_met
from game.rules.attacks import Shoot
from game.rules.core.measuring import covers, point_on_table, touching
from game.rules.core.model_action import ModelAction
from game.rules.core.skill_rolls import SkillRoll
from game.rules.core.state import Model, State
from game.rules.deployment import Deploy
from game.rules.movement import (
    LeaveTable,
    Move,
    MoveMode,
    free_attackers,
    move_allowance,
    move_stick,
)
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb, fall_damage
from game.rules.objectives.expertise import Expertise
from game.rules.objectives.kinds import rings
from game.rules.objectives.scoring import deliver_carried
from game.rules.odds import success_chance
from game.rules.optional.arenas import StepToArena
from game.rules.turn.reactions import Reaction, reactions_to, required_tests
from game.rules.what_if import as_moved
from game.ui.battle.previews.preview import Preview, Tag
from game.ui.battle.table.mission import mine_text
from game.ui.battle.table.zones import warn_of_dangers

_MOST_LINES = 6
"""Sight lines go to the nearest enemies only, or a crowd would hide the table."""


def preview_deploy(preview: Preview, state: State, deploy: Deploy) -> None:
    model = state.models[deploy.model]
    assert deploy.at is not None
    preview.words = f"place {model.name} here"
    preview.ghost = point_on_table(state, deploy.at, model.base.radius)
    if not preview.refusal and state.enemies(model):
        _sight(preview, as_moved(state, model.id, preview.ghost), model.id, None)


def preview_move(preview: Preview, state: State, move: Move, weapon: int | None) -> None:
    model = state.models[move.model]
    preview.words = f"move {model.name} here"
    if not preview.refusal:
        lay_stick(preview, state, move, move.path, "move")
        _free_attacks(preview, state, model)
        arrival(preview, state, move, model.base.at(move.path[-1]), weapon)


def lead_in(preview: Preview, state: State, move: Move) -> None:
    """Put a move before the action that has been previewed from its end."""
    model, later = state.models[move.model], preview.notes
    end, preview.notes, preview.first = model.base.at(move.path[-1]), [], move
    lay_stick(preview, state, move, move.path, "move")
    _free_attacks(preview, state, model)
    warn_of_reactions(preview, as_moved(state, model.id, end), move)
    preview.notes += [note for note in later if note.icon == "move" or note not in preview.notes]
    if preview.ghost:
        preview.draw(draw_ring, end.centre, end.radius, PAPER, 2)
    preview.ghost = preview.ghost or end
    twice = isinstance(preview.action, Move)
    preview.words = (
        f"{preview.words}, with two moves" if twice else f"move {model.name}, then {preview.words}"
    )


def preview_climb(preview: Preview, state: State, climb: Climb, weapon: int | None) -> None:
    model = state.models[climb.model]
    drop = model.base.z - climb.to.z
    verb = "jump down" if climb.jump else "climb down" if drop > 0 else "climb up"
    preview.words = f"have {model.name} {verb}"
    if preview.refusal:
        return
    preview.draw(draw_line, [model.base.centre, climb.to.centre], PAPER, 3, dashed=True)
    damage = fall_damage(state, model, abs(drop), jumping=climb.jump)
    if test := climb.test(state):
        preview.note("climb", f"Agility test: {percent(success_chance(state, test))} to {verb}")
        if damage:
            preview.note("warning", f"An X is a fall: {damage} damage before armour", BAD)
    elif climb.jump and damage:
        preview.note("warning", f"The jump deals {damage} damage before armour", BAD)
    else:
        preview.note("climb", f"No test to {verb}", GOOD)
    _free_attacks(preview, state, model)
    _hardships(preview, state, climb, (climb.to.centre,))
    arrival(preview, state, climb, climb.to, weapon)


def preview_step(preview: Preview, state: State, step: StepToArena, weapon: int | None) -> None:
    model = state.models[step.model]
    preview.words = f"step {model.name} here, as part of its next action"
    if not preview.refusal and (rules := state.battlefield.rules.zones):
        preview.draw(draw_stick, (model.base.centre, *step.path), rules.step)
        warn_of_dangers(preview, state, model, model.base, step.path)
        arrival(preview, state, step, model.base.at(step.path[-1]), weapon)


def warn_of_test(preview: Preview, state: State, test: SkillRoll) -> None:
    chance = percent(success_chance(state, test))
    preview.note("warning", f"Must first pass {roll_name(test.purpose)}: {chance}", BAD)


def _hardships(preview: Preview, state: State, act: Move | Charge | Climb, path: Path) -> None:
    model = state.models[act.model]
    for test in required_tests(state, act):
        warn_of_test(preview, state, test)
    end = act.to if isinstance(act, Climb) else model.base.at(path[-1])
    for mine in mines_met(state, model, model.base, path, end):
        preview.draw(draw_ring, mine.circle.centre, mine.circle.radius, BAD, 3)
        preview.note("warning", f"Sets off {mine.name}: {mine_text(state, mine)}", BAD)
    warn_of_dangers(preview, state, model, model.base, path)


def lay_stick(
    preview: Preview, state: State, act: Move | Charge, path: Path, stride: MoveMode
) -> None:
    model = state.models[act.model]
    difficult = is_difficult(state.table, model.base, path)
    colour = move_stick(state, model, stride, act.pace, difficult)
    most = move_allowance(state, model, stride, act.pace, difficult)
    preview.draw(draw_stick, (model.base.centre, *path), colour)
    preview.focus.append(model.base.centre)
    length = path_length(model.base.centre, path)
    ground = ", in difficult ground" * difficult
    preview.note(stride, f'{length:.1f}" of {most:.3g}" ({colour}{ground})')
    _hardships(preview, state, act, path)


def arrival(
    preview: Preview, state: State, act: ModelAction, end: Base, weapon: int | None
) -> None:
    """Preview the model at the end of a move, with all that would follow from standing there."""
    preview.ghost, twin = end, as_moved(state, act.model, end)
    warn_of_reactions(preview, twin, act)
    _sight(preview, twin, act.model, weapon)
    _prizes(preview, twin, twin.models[act.model])


def warn_of_reactions(preview: Preview, after: State, act: ModelAction) -> None:
    steps = [step for step in reactions_to(after, act) if isinstance(step, Reaction)]
    foes = [foe for step in steps for foe in step.models(after)]
    for foe in foes:
        preview.draw(draw_ring, foe.base.centre, foe.base.radius + 0.3, BAD, 3)
    if foes:
        preview.note("prepare", f"{_names(after, foes)} may react", BAD)


def _free_attacks(preview: Preview, state: State, model: Model) -> None:
    if foes := free_attackers(state, model):
        preview.note("fight", f"Free attack by {_names(state, foes)}", BAD)
    for foe in foes:
        preview.draw(draw_ring, foe.base.centre, foe.base.radius + 0.3, BAD, 3)


def _names(state: State, models: list[Model]) -> str:
    names = [name_of(state, model.id) for model in models]
    return " and ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} others"


def _sight(preview: Preview, state: State, number: int, weapon: int | None) -> None:
    model = state.models[number]
    base, seen, sheltered = model.base, 0, 0
    for foe in sorted(state.enemies(model), key=lambda foe: gap(base, foe.base)):
        if (line := sight_line(state.table, base, foe.base)) is None:
            continue
        cover = covers(state, foe.base, base, model.side)
        seen, sheltered = seen + 1, sheltered + bool(cover)
        if seen <= _MOST_LINES:
            preview.draw(draw_line, line, GOOD if cover else BAD, 1, dashed=bool(cover))
            preview.badges += [(between(each.start, each.end, 0.5), "cover") for each in cover[-1:]]
            if chance := _chance(state, model, foe, weapon):
                preview.tags.append(Tag(foe.base, chance))
    if not seen:
        preview.note("awareness", "Sees no enemy, and none sees it", GOOD)
        return
    preview.note("awareness", f"Sees and is seen by {seen} {'enemy' if seen == 1 else 'enemies'}")
    if sheltered:
        whom = "it" if seen == 1 else "all" if sheltered == seen else f"{sheltered} of them"
        preview.note("cover", f"In cover from {whom}", GOOD if sheltered == seen else ACCENT)
    else:
        preview.note("cover", "No cover", ACCENT)


def _chance(state: State, model: Model, foe: Model, weapon: int | None) -> str:
    """The chance to hit with the picked weapon, or else the first that can shoot and not blast."""
    weapons = model.profile.weapons
    for slot in range(len(weapons)) if weapon is None else [weapon]:
        shot = Shoot(model=model.id, weapon=slot, target=foe.id)
        if not weapons[slot].blast and not shot.why_not(state):
            return f"hit {percent(risk_of(state, shot).odds.hit)}"
    return ""


def _prizes(preview: Preview, state: State, model: Model) -> None:
    for hold, _ in rings(state):
        if any(other is model for other in hold.contenders(state)[model.side]):
            held = hold.holder(state) == model.side
            verb, colour = ("Holds", GOOD) if held else ("Contests", ACCENT)
            preview.note("flag", f"{verb} {hold.goal.name or 'the objective'}", colour)
    for marker in state.markers:
        if marker.on_table and touching(state, model.base, marker.base):
            work = Expertise(model=model.id, marker=marker.id)
            if marker.face_down:
                preview.note("help", f"Turns over {marker.name}, which may be trapped", ACCENT)
            elif reason := work.why_not(state):
                preview.note("expertise", reason, MUTED)
            elif roll := work.roll(state):
                chance = percent(success_chance(state, roll))
                preview.note(roll.purpose, f"Can then try {marker.name}: {chance}", GOOD)
            else:
                preview.note("item", f"Can then pick up {marker.name}", GOOD)
    for kind in state.battlefield.zone_types(model.base.centre):
        preview.note("map", f"In {'an' if kind == 'open' else 'a'} {kind} zone")
    before = state.score[model.side]
    deliver_carried(state, model)
    if points := state.score[model.side] - before:
        preview.note("flag", f"Delivers what it carries: {points:+d}", GOOD)
    if not LeaveTable(model=model.id).why_not(state):
        preview.note("flag", "Can escape from here", GOOD)
    if ledges(state.table, model.base, state.battlefield.rules.touch):
        preview.note("climb", "Can climb from here")
