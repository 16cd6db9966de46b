"""How far the dice of a battle's attacks have strayed from their odds."""

from game.ai.evaluation.outlook import Outlook
from game.ai.evaluation.weights import Weights
from game.content.schema.words import DamageType
from game.rules.attacks import AttackAct
from game.rules.attacks.aim import damage_source_of
from game.rules.attacks.damage import lethal_damage
from game.rules.core.luck import LuckOffer
from game.rules.core.skill_rolls import OfferReroll
from game.rules.core.state import NEUTRAL, Action, State
from game.rules.odds import attack_odds
from game.rules.odds.victims import defence_against

_PER_STAKE = 3.0  # the log-odds for a whole side's stakes
_FINISH = 0.5


class DiceLuck:
    """A running total whose mean is about 0, so taking it from a result leaves less noise."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.total = 0.0
        """In the first side's chance to win."""
        self._pending: tuple[int, DamageType, int, float, float] | None = None

    def before(self, state: State, action: Action) -> None:
        """Call this with each action, before it is applied."""
        if not isinstance(action, AttackAct):
            return
        attack = action.aimed(state)
        if attack.target is None:
            return
        target, kind = (
            state.models[attack.target],
            damage_source_of(state, attack, attack.target).type,
        )
        may_stray = target.engaged and attack.situation.attack_kind == "shoot"
        is_blast = state.models[action.model].profile.weapons[action.weapon].blast
        if may_stray or is_blast or attack.extras.burst.shots > 1 or target.side == NEUTRAL:
            return
        odds = attack_odds(
            state.battlefield.dice,
            attack.stats,
            defence_against(state, attack, target),
            attack.extras,
        )
        left, expected = max(lethal_damage(target, kind), 1), 0.0
        for damage, chance in enumerate(odds.damage):
            expected += chance * _loss(damage, left)
        outlook = Outlook(state, 1 - target.side, self.weights)
        chance, stake = outlook.win_chance, outlook.stake(target) * outlook.model_worth
        scale = _PER_STAKE * stake * chance * (1 - chance) * (1 if target.side else -1)
        self._pending = target.id, kind, left, expected, scale

    def after(self, state: State) -> None:
        """Call this at each decision, and at the end."""
        if self._pending and not isinstance(state.waiting, LuckOffer | OfferReroll):
            (number, kind, left, expected, scale), self._pending = self._pending, None
            target = state.models[number]
            damage = left - lethal_damage(target, kind) if target.place == "table" else left
            self.total += scale * (_loss(max(damage, 0), left) - expected)


def _loss(damage: int, left: int) -> float:
    return 1.0 if damage >= left else (1 - _FINISH) * damage / left
