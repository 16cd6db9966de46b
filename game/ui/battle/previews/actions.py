"""The plan for any action, whether the cursor or a hint proposes it."""

from game.art.charts import percent
from game.art.palette import ACCENT, GOOD
from game.art.table.markers import draw_area, draw_ring
from game.battle.narration import name_of, skill_sum
from game.content.text.rules_text import ability_text
from game.rules import engine
from game.rules.abilities.activated import Use
from game.rules.abilities.choices import Menu, Pick
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.core.dice import skill_value
from game.rules.core.luck import UseLuck
from game.rules.core.model_action import Act
from game.rules.core.state import Action, PlacedMarker, State
from game.rules.deployment import Deploy
from game.rules.movement import Leave, Move
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb
from game.rules.objectives.expertise import Expertise
from game.rules.odds import success_chance
from game.rules.optional.arenas import Sidestep
from game.rules.turn.activation import EndActivation
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import Activate, Ready, Start
from game.ui.battle.previews.attacks import preview_charge, preview_fight, preview_shot
from game.ui.battle.previews.movement import (
    preview_climb,
    preview_deploy,
    preview_move,
    preview_step,
    warn_of_reactions,
)
from game.ui.battle.previews.preview import Plan, Tag

EXPERTISE_VERBS = {"search": "Search", "lockpick": "Unlock", "computers": "Hack", None: "Pick up"}


def preview(state: State, action: Action, weapon: int | None = None) -> Plan:
    """`weapon` is the one that the player has picked, for the odds that would follow a move."""
    plan = Plan("", action, engine.why_not(state, action))
    match action:
        case Deploy():
            preview_deploy(plan, state, action)
        case Move():
            preview_move(plan, state, action, weapon)
        case Sidestep():
            preview_step(plan, state, action, weapon)
        case Climb():
            preview_climb(plan, state, action, weapon)
        case Shoot() | Throw():
            preview_shot(plan, state, action)
        case Fight():
            preview_fight(plan, state, action)
        case Charge():
            preview_charge(plan, state, action, weapon)
        case Expertise():
            _expertise(plan, state, action)
        case Use():
            _ability(plan, state, action)
        case _:
            plan.words = _words(state, action)
    if isinstance(action, Act) and action.pace == "quick":
        plan.words += ", as a quick action for 1 AP"
    return plan


def light_doors(plan: Plan, state: State, marker: PlacedMarker) -> None:
    """Show the doors that a marker opens."""
    wanted = {name.casefold() for name in marker.opens}
    for piece in state.battlefield.scenario.terrain:
        if piece.kind == "door" and (piece.name or "").casefold() in wanted:
            plan.draw(draw_area, [piece.points], GOOD, 0.5)
            plan.focus += piece.points
            plan.note("lockpick", f"{marker.name} opens {piece.name}")


def _expertise(plan: Plan, state: State, work: Expertise) -> None:
    marker = state.markers[work.marker]
    plan.words = f"{EXPERTISE_VERBS[marker.skill].lower()} {marker.name}"
    plan.draw(draw_ring, marker.base.centre, marker.base.radius + 0.3, ACCENT, 2)
    if plan.refusal:
        return
    if roll := work.roll(state):
        plan.tags.append(Tag(marker.base, percent(success_chance(state, roll))))
        plan.note(roll.purpose, f"{skill_sum(roll.terms)}: needs {skill_value(roll.terms)}")
    warn_of_reactions(plan, state, work)


def _ability(plan: Plan, state: State, use: Use) -> None:
    model = state.models[use.model]
    power = model.profile.powers[use.ability]
    plan.words = f"use {power.name}"
    plan.note("perk", ability_text(power.ability, state.battlefield.cards))
    if use.target is not None:
        plan.words += f" on {name_of(state, use.target)}"
    if not plan.refusal:
        warn_of_reactions(plan, state, use)


def _words(state: State, action: Action) -> str:
    match action:
        case Ready(model, hold=True):
            return f"hold {name_of(state, model)}"
        case Ready(model) | Activate(model):
            return f"activate {name_of(state, model)}"
        case Start(side):
            return f"let {state.battlefield.side_name(side)} start"
        case Prepare():
            return f"have {name_of(state, action.model)} Prepare"
        case Leave():
            return f"have {name_of(state, action.model)} escape"
        case EndActivation():
            return "end the activation"
        case UseLuck():
            return "spend Luck"
        case Pick(option) if isinstance(state.waiting, Menu):
            return f"choose {state.waiting.names(state)[option]}"
    return str(action.__struct_config__.tag).lower()
