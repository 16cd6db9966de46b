"""The preview of any action, whether the cursor or a hint proposes it."""

from game.art.charts import percent
from game.art.palette import ACCENT, GOOD
from game.art.table.markers import draw_area, draw_ring
from game.battle.narration import name_of, skill_sum
from game.content.text.rules_text import ability_text
from game.rules import engine
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.choices import NamedChoice, PickOption
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.core.dice import skill_value
from game.rules.core.luck import UseLuck
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action, PlacedMarker, State
from game.rules.deployment import Deploy
from game.rules.movement import LeaveTable, Move
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb
from game.rules.objectives.expertise import Expertise
from game.rules.odds import success_chance
from game.rules.optional.arenas import StepToArena
from game.rules.turn.activation import EndActivation
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import Activate, GiveFirstTurn, Ready
from game.ui.battle.previews.attacks import preview_charge, preview_fight, preview_shot
from game.ui.battle.previews.movement import (
    preview_climb,
    preview_deploy,
    preview_move,
    preview_step,
    warn_of_reactions,
)
from game.ui.battle.previews.preview import Preview, Tag

EXPERTISE_VERBS = {"search": "Search", "lockpick": "Unlock", "computers": "Hack", None: "Pick up"}


def preview_action(state: State, action: Action, weapon: int | None = None) -> Preview:
    """The preview of an action. `weapon` is the picked one, for the odds after a move."""
    preview = Preview("", action, engine.why_not(state, action))
    match action:
        case Deploy():
            preview_deploy(preview, state, action)
        case Move():
            preview_move(preview, state, action, weapon)
        case StepToArena():
            preview_step(preview, state, action, weapon)
        case Climb():
            preview_climb(preview, state, action, weapon)
        case Shoot() | Throw():
            preview_shot(preview, state, action)
        case Fight():
            preview_fight(preview, state, action)
        case Charge():
            preview_charge(preview, state, action, weapon)
        case Expertise():
            _expertise(preview, state, action)
        case UseAbility():
            _ability(preview, state, action)
        case _:
            preview.words = _words(state, action)
    if isinstance(action, ModelAction) and action.pace == "quick":
        preview.words += ", as a quick action for 1 AP"
    return preview


def highlight_doors(preview: Preview, state: State, marker: PlacedMarker) -> None:
    """Show the doors that a marker opens."""
    wanted = {name.casefold() for name in marker.opens}
    for piece in state.battlefield.scenario.terrain:
        if piece.kind == "door" and (piece.name or "").casefold() in wanted:
            preview.draw(draw_area, [piece.points], GOOD, 0.5)
            preview.focus += piece.points
            preview.note("lockpick", f"{marker.name} opens {piece.name}")


def _expertise(preview: Preview, state: State, work: Expertise) -> None:
    marker = state.markers[work.marker]
    preview.words = f"{EXPERTISE_VERBS[marker.skill].lower()} {marker.name}"
    preview.draw(draw_ring, marker.base.centre, marker.base.radius + 0.3, ACCENT, 2)
    if preview.refusal:
        return
    if roll := work.roll(state):
        preview.tags.append(Tag(marker.base, percent(success_chance(state, roll))))
        preview.note(roll.purpose, f"{skill_sum(roll.terms)}: needs {skill_value(roll.terms)}")
    warn_of_reactions(preview, state, work)


def _ability(preview: Preview, state: State, use: UseAbility) -> None:
    model = state.models[use.model]
    power = model.profile.powers[use.ability]
    preview.words = f"use {power.name}"
    preview.note("perk", ability_text(power.ability, state.battlefield.cards))
    if use.target is not None:
        preview.words += f" on {name_of(state, use.target)}"
    if not preview.refusal:
        warn_of_reactions(preview, state, use)


def _words(state: State, action: Action) -> str:
    match action:
        case Ready(model, hold=True):
            return f"hold {name_of(state, model)}"
        case Ready(model) | Activate(model):
            return f"activate {name_of(state, model)}"
        case GiveFirstTurn(side):
            return f"let {state.battlefield.side_name(side)} start"
        case Prepare():
            return f"have {name_of(state, action.model)} Prepare"
        case LeaveTable():
            return f"have {name_of(state, action.model)} escape"
        case EndActivation():
            return "end the activation"
        case UseLuck():
            return "spend Luck"
        case PickOption(option) if isinstance(state.waiting, NamedChoice):
            return f"choose {state.waiting.names(state)[option]}"
    return str(action.__struct_config__.tag).lower()
