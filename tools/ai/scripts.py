"""Simple opponents that each play one idea to the hilt. A good player should beat them all."""

from msgspec.structs import replace

from game.ai.rookie import Rookie
from game.geometry.pathfinding.routes import route_to_touch
from game.geometry.shapes import gap
from game.rules.attacks import AttackAct, Fight, Shoot
from game.rules.attacks.damage import lethal_damage
from game.rules.movement import Move, legal_part, obstacles
from game.rules.movement.charge import Charge
from game.rules.odds import attack_odds
from game.rules.odds.victims import defence_against
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import Activate, NextModel, Ready, Turn


class FocusFire(Rookie):
    """Activates first whoever has an attack, and shoots at whoever is nearest to falling."""

    def choose(self, ask):
        state = ask.state
        if isinstance(ask.decision, Turn | NextModel):
            going = [c for c in ask.choices() if isinstance(c, Activate) or not c.hold]
            return next((c for c in going if _can_attack(state, c.model)), going[0])
        if isinstance(ask.decision, ChooseAction):
            attacks = [choice for choice in ask.choices() if isinstance(choice, AttackAct)]
            best = max(attacks, key=lambda attack: _finishing(state, attack), default=None)
            if best and _finishing(state, best) > 0:
                return best
        return super().choose(ask)


class HoldThenStrike(FocusFire):
    """Holds every model that it can, and then activates them all together."""

    def choose(self, ask):
        held = (c for c in ask.choices() if isinstance(c, Ready) and c.hold)
        return next(held, None) or super().choose(ask)


class Rush(FocusFire):
    """Runs at the nearest enemy and charges it, attacking only when it gets no nearer."""

    def choose(self, ask):
        state = ask.state
        if not isinstance(ask.decision, ChooseAction):
            return super().choose(ask)
        model, choices = state.models[ask.decision.model], ask.choices()
        if charge := next((c for c in choices if isinstance(c, Charge)), None):
            return charge
        move = next((c for c in choices if isinstance(c, Move)), None)
        last_shot = state.active.actions <= 1 and any(isinstance(c, Shoot) for c in choices)
        if move and not model.engaged and not last_shot:
            prey = min(state.enemies(model), key=lambda enemy: gap(model.base, enemy.base))
            others = obstacles(state, model)
            way = route_to_touch(state.table, model.base, prey.base, others, others)
            if path := way and legal_part(state, model, way, move.pace):
                return replace(move, path=path)
        return super().choose(ask)


class WaitAndPounce(HoldThenStrike):
    """Keeps watch where it is until an enemy comes near or time runs short, and then goes in."""

    def choose(self, ask):
        state = ask.state
        if (
            isinstance(ask.decision, ChooseAction)
            and 2 * state.round <= state.battlefield.scenario.rounds
        ):
            model = state.models[ask.decision.model]
            is_near = any(gap(model.base, enemy.base) < 12 for enemy in state.enemies(model))
            if not is_near and not _can_attack(state, model.id):
                return next((c for c in ask.choices() if isinstance(c, Prepare)), EndActivation())
        return super().choose(ask)


SCRIPTS = FocusFire, HoldThenStrike, Rush, WaitAndPounce


def _can_attack(state, number):
    model = state.models[number]
    return any(next(kind.offers(state, model, "action"), None) for kind in (Fight, Shoot))


def _finishing(state, action):
    """The chance to kill and the share of Health taken. Friends in the way count against it."""
    attack, model = action.aimed(state), state.models[action.model]
    target = state.models[attack.target]
    odds = attack_odds(state.battlefield.dice, attack.stats, defence_against(state, attack, target))
    left = max(lethal_damage(target, attack.stats.type), 1)
    worth = odds.at_least(left) + min(odds.mean / left, 1.0)
    if blast := model.profile.weapons[action.weapon].blast:
        radius = state.battlefield.sticks[blast] / 2
        centre = target.base._replace(radius=0.0)
        return worth - sum(gap(centre, each.base) < radius for each in state.on_table(model.side))
    return worth / 10 if isinstance(action, Shoot) and target.engaged else worth
