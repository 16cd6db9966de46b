"""The lessons, and the moves and dice that they script."""

from typing import Literal

import shapely
from msgspec.structs import replace

from game.content.folders import ASSETS
from game.content.loading.validation import load_model
from game.content.schema.fields import Many, Position, Schema
from game.content.schema.ruleset import Dice, SkillFace
from game.content.schema.scenario import Polygon
from game.content.schema.words import EFFECT_DICE, Icon
from game.rules.attacks import Fight, Shoot
from game.rules.core.dice import HEADS
from game.rules.core.luck import UseLuck
from game.rules.core.situation import Pace
from game.rules.core.state import Action, Decision, Model, State
from game.rules.movement import Move
from game.rules.movement.charge import Charge, charge_path
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.reactions import Prepare, Reaction
from game.rules.turn.rounds import GiveFirstTurn, Ready

TABLE = ASSETS / "tutorial" / "table.yaml"
PLAYER = 0
"""The side that is being taught."""


class DiceScript(Schema):
    """The face that each die shows. A die that is left out is rolled."""

    skill: SkillFace | None = None
    armour: int | None = None
    flip: bool | None = None
    damage: Many[Icon] | None = None
    accuracy: Many[Icon] | None = None
    reduction: Many[Icon] | None = None
    special: Many[Icon] | None = None

    def face(self, die: str, dice: Dice) -> int | None:
        if (shown := getattr(self, die, None)) is None:
            return None
        if die == "flip":
            return HEADS if shown else 1 - HEADS
        faces = dice.effect[die] if die in EFFECT_DICE else getattr(dice, die)
        return list(faces).index(shown)


class ScriptedAction(Schema):
    """One scripted decision. The model that it is `by` is activated first if need be."""

    do: Literal["start", "move", "shoot", "charge", "fight", "prepare", "hold", "luck", "end"]
    by: str | None = None
    target: str | None = None
    critical: bool = False
    to: Position | None = None
    area: Polygon | None = None
    """Where else the player's move may end."""
    dice: DiceScript = DiceScript()

    def action(self, state: State) -> Action:
        """An action that makes this decision."""
        if self.by is None:
            assert isinstance(state.waiting, Decision)
            return GiveFirstTurn(state.waiting.side) if self.do == "start" else UseLuck()
        model, pace = named(state, self.by), _pace(state)
        if self.to:
            return Move(model=model.id, pace=pace, path=(self.to,))
        if self.target:
            return self._attack(state, model, named(state, self.target), pace)
        if self.do == "hold":
            return Ready(model.id, hold=True)
        return Prepare(model=model.id, pace=pace) if self.do == "prepare" else EndActivation()

    def _attack(self, state: State, model: Model, foe: Model, pace: Pace) -> Action:
        if self.do == "charge":
            path = charge_path(state, model, foe, pace) or ()
            return Charge(model=model.id, pace=pace, target=foe.id, path=path)
        if self.do == "fight":
            slot = [weapon.skill for weapon in model.profile.weapons].index("melee")
            return Fight(model=model.id, pace=pace, weapon=slot, target=foe.id)
        return Shoot(model=model.id, pace=pace, weapon=0, target=foe.id, critical=self.critical)

    def is_made_by(self, action: Action, state: State) -> bool:
        wanted = self.action(state)
        if self.area and isinstance(action, Move) and isinstance(wanted, Move) and action.path:
            inside = shapely.Polygon(self.area).intersects(shapely.Point(action.path[-1]))
            return inside and (action.model, action.pace) == (wanted.model, wanted.pace)
        if isinstance(action, Charge) and isinstance(wanted, Charge):
            return replace(action, path=wanted.path) == wanted
        return action == wanted


class Lesson(Schema):
    title: str
    text: str
    task: str = ""
    """What the player must do. Without one, the moves are the enemy's."""
    moves: Many[ScriptedAction] = ()
    highlight: str = ""
    """A control's label, or a part of the board's `ScreenLayout`, to draw the eye to."""
    show: Many[str] = ()
    """Models to name on the table."""


class _Course(Schema):
    lessons: Many[Lesson]


def load_lessons() -> tuple[Lesson, ...]:
    return load_model(ASSETS / "tutorial" / "lessons.yaml", _Course).lessons


def named(state: State, name: str) -> Model:
    return next(model for model in state.models if model.name == name)


def _pace(state: State) -> Pace:
    if isinstance(state.waiting, Reaction):
        return "reaction"
    spent = isinstance(state.waiting, ChooseAction) and state.active and not state.active.actions
    return "quick" if spent else "action"
