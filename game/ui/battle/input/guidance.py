"""What the screen says and marks when the cursor proposes nothing: whose turn, and what is open."""

from game.art.charts import percent
from game.art.palette import ACCENT, BAD, GOOD, WHITE
from game.art.table.markers import draw_line, draw_ring
from game.battle.automatic_answers import risk_of
from game.rules.abilities.activated import UseAbility
from game.rules.attacks import Fight, Shoot
from game.rules.attacks.hits import OfferAttackAccuracy, OfferDodge
from game.rules.core.luck import LuckOffer
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Decision
from game.rules.deployment import Deployment
from game.rules.movement import FreeAttack
from game.rules.movement.charge import Charge
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import GrantedAction, Reaction
from game.rules.turn.rounds import NextModel, Turn
from game.ui.battle.input.selection import Selection
from game.ui.battle.previews.preview import Preview, Tag

_MOST_TAGS = 12
_MODES = {
    "move": "Click where to move. Shift-click lays a waypoint, and Alt stops the snap to cover.",
    "shoot": "Click an enemy to shoot it. Weapons are picked on the right.",
    "charge": "Click an enemy to charge it.",
    "fight": "Click the enemy to fight.",
    "climb": "Click where to climb to.",
    "jump": "Click where to jump to.",
    "step": "Click where to step, in a neighbouring arena.",
    "use": "Click a ringed model to use the ability on it.",
}


def activity_text(decision: Decision) -> str:
    """What the deciding side is doing, in words to follow its name."""
    if isinstance(decision, Deployment):
        return "to deploy"
    if isinstance(decision, Reaction):
        return "may react"
    return "to act" if isinstance(decision, Turn | NextModel | ChooseAction) else "to decide"


def advice(selection: Selection) -> str:
    model, decision, view = selection.model, selection.decision, selection.view
    if model is None:
        if isinstance(decision, NextModel):
            return "Click the ready model that goes next."
        asked = "Answer the question on the table."
        return "Click one of your ringed models to select it." if selection.candidates else asked
    if not selection.takes_table_clicks:
        side = view.battlefield.side_name(decision.side)
        return f"{side} to answer: use the buttons, or click {model.name} to act on the table."
    if isinstance(decision, Deployment):
        return f"Click in your striped area to place {model.name}, or pick another in the roster."
    if (
        selection.mode == "shoot"
        and selection.weapon is not None
        and model.profile.weapons[selection.weapon].blast
    ):
        return "Click an enemy or the ground to aim the blast."
    if selection.mode:
        return _MODES[selection.mode]
    if isinstance(decision, FreeAttack):
        return f"{model.name} may strike the enemy that is leaving, or decline."
    if isinstance(decision, Reaction | GrantedAction):
        return f"Give {model.name} one quick action, on the table or with the buttons, or decline."
    if view.active and not (view.active.actions or view.active.ap):
        return f"{model.name} has no actions left. Use an ability, or press End."
    if selection.planned:
        return f"Click an enemy to have {model.name} attack it from the waypoint, or move on."
    if selection.pace == "quick":
        return f"Give {model.name} a quick action for 1 AP, or end its activation."
    return f"{model.name}: click the ground to move, or an enemy to attack."


def why_no_click(selection: Selection) -> str:
    """Why a click on bare ground does nothing."""
    if selection.model and selection.reach:
        return f"That is too far: {selection.model.name} can move within the shaded ground."
    return advice(selection)


def why_not_select(selection: Selection, number: int) -> str | None:
    """Why a click on a model does nothing, if it is one that the player might have meant to use."""
    model = selection.state.models[number]
    if selection.unactivated and model.side == selection.decision.side and model.turn == "used":
        return f"{model.name} has already acted this round."
    return None


def clickable_rings(selection: Selection) -> Preview:
    """Rings on whatever can be clicked."""
    preview, view = Preview(advice(selection)), selection.view
    for model in (view.models[number] for number in selection.candidates):
        if model.place == "table" and selection.model is None:
            preview.draw(draw_ring, model.base.centre, model.base.radius + 0.25, WHITE, 2)
    if isinstance(selection.decision, OfferAttackAccuracy | OfferDodge):
        attack = selection.decision.attack
        line = view.models[attack.attacker].base.centre, attack.at.centre
        preview.draw(draw_line, line, WHITE, dashed=True)
    if isinstance(selection.decision, LuckOffer):
        lucky = view.models[selection.decision.model].base
        preview.draw(draw_ring, lucky.centre, lucky.radius + 0.3, WHITE, 3)
    if selection.acting is None:
        return preview
    if selection.waypoints:
        preview.draw(draw_line, [selection.acting.base.centre, *selection.waypoints[-1]], ACCENT)
    for path in selection.waypoints:
        preview.draw(draw_ring, path[-1], 0.3, ACCENT, 2)
    if selection.mode in ("climb", "jump"):
        for climb in selection.climbs(selection.mode == "jump"):
            preview.draw(draw_ring, climb.to.centre, climb.to.radius, GOOD, 2, dashed=True)
    for index, number in enumerate(targets(selection)):
        base = view.models[number].base
        colour = GOOD if selection.mode == "use" else BAD
        preview.draw(draw_ring, base.centre, base.radius + 0.25, colour, 2, dashed=True)
        if selection.mode in ("shoot", "fight") and index < _MOST_TAGS:
            act, there = selection.ahead.attack_on(number), selection.ahead.view
            if not isinstance(act, Charge) and not act.why_not(there):
                preview.tags.append(Tag(base, f"hit {percent(risk_of(there, act).odds.hit)}"))
    return preview


def targets(selection: Selection) -> list[int]:
    """The models that the engine offers as targets, for what the player has picked."""
    by_mode: dict[str, list[type[ModelAction]]] = {
        "shoot": [Shoot],
        "fight": [Fight],
        "charge": [Charge],
        "use": [UseAbility],
        "": [Shoot, Fight, Charge],
    }
    kinds = by_mode.get(selection.mode or "", [])
    found = [
        act.target
        for kind in kinds
        for act in selection.ahead.offers(kind)
        if isinstance(act, Shoot | Fight | Charge | UseAbility) and act.target is not None
        if not isinstance(act, UseAbility) or act.ability == selection.ability
        if not isinstance(act, Shoot | Fight) or selection.weapon in (None, act.weapon)
    ]
    return list(dict.fromkeys(found))
