"""A battle's position as plain data, and the kinds of record on its stack of work."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec import Struct, field
from msgspec.structs import fields, replace

from game.content.schema.abilities import Effect
from game.content.schema.abilities.provisos import ActionKind
from game.content.schema.scenario import MarkerContents
from game.content.schema.words import EffectDie, ExpertiseSkill, Fate, UseIcon
from game.geometry.shapes import Base
from game.geometry.table import Table
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import Die, RollResult
from game.rules.core.profile import Profile

NEUTRAL = 2
"""The side of creatures that belong to neither player."""


class Timer(Struct, frozen=True):
    """What is left of a condition's duration."""

    activations: int | None = None
    rounds: int | None = None
    skips_current: bool = field(default=False, name="waiting")
    """Whether the activation in progress is left out of the count."""
    actions: int | None = None
    """At 0, the action in progress is the last."""


class ChargeBonus(Struct, frozen=True):
    """The extra dice that a charge gives for the next blow against its target."""

    target: int
    dice: tuple[EffectDie, ...]


class RoundExposure(Struct, frozen=True):
    """A model's one exposure of the round so far, which a worse level takes over."""

    level: str
    armour: int = 0
    """What its Armour die showed, if it rolled one."""
    failed: bool = False
    """Its test or its die gave the model rads."""


class Model(Struct):
    """One miniature. Copies share their dictionaries: replace one, never change it."""

    id: int
    name: str
    side: int
    unit: int
    """The index of its unit, which is also its pool in `State.luck`."""
    cost: int
    profile: Profile
    base: Base
    place: Literal["reserve", "table", "casualty", "escaped"] = "reserve"
    turn: Literal["unused", "ready", "used"] = "unused"
    damage: int = 0
    radiation: int = 0
    durability_lost: int = field(default=0, name="wear")
    """Durability lost by its power armour."""
    engaged: tuple[int, ...] = ()
    prepared: bool = False
    moved: bool = False
    fired_heavy: bool = False
    charge_bonus: ChargeBonus | None = None
    cp: dict[int, int] = {}
    """Critical Points by weapon slot."""
    attacks_made: dict[int, int] = {}
    """The attacks made with each weapon that has limited uses, by slot."""
    ability_uses: dict[str, int] = {}
    timers: dict[str, Timer] = {}
    """What is left of each condition, sorted by id so that equal models are stored alike."""
    has_wounded: bool = False
    broken_weapons: tuple[int, ...] = field(default=(), name="wrecked")
    """The slots of its broken weapons."""
    rads: float = 0.0
    """Sickness points, poisoning levels or rads, as the radiation rules count."""
    exposures: int = 0
    exposed_this_round: bool = field(default=False, name="exposed")
    """Whether a zone has exposed it to radiation this round."""
    exposure: RoundExposure | None = None
    """Its exposure this round so far, or None if a worse level would add nothing."""
    hazards_this_round: tuple[int, ...] = field(default=(), name="hazards_met")
    """Indices of the zones whose hazard has acted on this model this round."""
    fate: Fate | None = None
    wounds: int = 0
    """Its lasting wounds, which a campaign carries past the battle."""
    spare_markers: int = 0
    """The reaction markers that it holds beyond the one that `prepared` stands for."""
    spent_actions: tuple[ActionKind, ...] = ()
    """What the actions of its current or latest activation went on, without quick actions."""
    last_action: ActionKind | None = None
    last_target: int | None = None

    def __str__(self) -> str:
        if self.place != "table":
            return f"{self.name}: {self.place}"
        health = f"health {self.health_left}/{self.profile.health}"
        notes = [*["engaged"] * bool(self.engaged), *["prepared"] * self.prepared, *self.timers]
        return ", ".join([f"{self.name}: at {_text(self.base.centre)}", health, self.turn, *notes])

    @property
    def reaction_markers(self) -> int:
        return self.prepared + self.spare_markers

    def set_reaction_markers(self, count: int) -> None:
        self.prepared, self.spare_markers = count > 0, max(count - 1, 0)

    @property
    def health_left(self) -> int:
        return self.profile.health - self.damage - self.radiation

    @property
    def durability_left(self) -> int:
        return max(self.profile.durability - self.durability_lost, 0)


class PlacedMarker(Struct, frozen=True):
    """A crate, lock or terminal, or an objective that can be carried."""

    id: int
    name: str
    base: Base
    skill: ExpertiseSkill | None
    """The skill that opens it, or None if it only has to be picked up."""
    difficulty: int = 0
    opens: tuple[str, ...] = ()
    holds: MarkerContents | None = None
    objective: int | None = None
    """The index of the scenario's objective that it belongs to, if any."""
    face_down: bool = False
    shut_this_round: bool = field(default=False, name="shut")
    """Whether nobody may try it again until the round ends."""
    carrier: int | None = None
    done: bool = False

    @property
    def on_table(self) -> bool:
        return not self.done and self.carrier is None


class Mine(Struct, frozen=True):
    """A mine on the table, which an enemy of the model that laid it sets off."""

    name: str
    layer: int
    circle: Base
    """Its place, and how near an enemy must come."""
    effects: tuple[Effect, ...]
    is_live: bool = False


class Activation(Struct):
    """The activation in progress: whose it is, and what is left to spend."""

    model: int
    actions: int
    ap: int = 0
    icons_used: tuple[UseIcon, ...] = ()
    took_consumable: bool = field(default=False, name="consumed")
    """It has taken a chem or food since its last action."""
    changed_arena: bool = field(default=False, name="stepped")
    pre_action_fired: bool = field(default=False, name="braced")
    """Its `is_about_to_act` abilities have gone off for the coming action."""


class KarmaTokens(Struct, frozen=True):
    """Karma, in the bowl or held by a side."""

    good: int = 0
    bad: int = 0
    spent: int = 0


class Outcome(Struct, frozen=True):
    """How a battle ended. `winner` is a side, or None for a draw."""

    winner: int | None
    reason: Literal["wiped_out", "points", "caps", "draw", "conceded"]


class Event(Struct, frozen=True, tag_field="is", omit_defaults=True):
    """Something that happened; see `game.rules.core.events`."""


class Action(Struct, frozen=True, tag_field="is"):
    """An answer to a decision."""

    def __str__(self) -> str:
        return self.describe()

    def describe(self, state: State | None = None) -> str:
        """Like `Shoot: model 0, weapon 1, target 4`, or with names if the state is given."""
        values = {
            each.name: value
            for each in fields(self)
            if (value := getattr(self, each.name)) != each.default
        }
        if state:
            if "weapon" in values:
                weapons = state.models[values["model"]].profile.weapons
                values["weapon"] = weapons[values["weapon"]].name
            for name in values.keys() & {"model", "target"}:
                values[name] = state.models[values[name]].name
        details = [name if v is True else f"{name} {_text(v)}" for name, v in values.items()]
        return type(self).__name__ + ": " * bool(details) + ", ".join(details)


class Decline(Action, frozen=True, tag="Decline"):
    """Turn down whatever is on offer."""


class OutOfTurnAction(Action, frozen=True):
    """What either side may do at any decision, without answering it. Never among the choices."""

    side: int

    def why_not(self, state: State) -> str | None:
        return None

    def perform(self, state: State) -> None:
        raise NotImplementedError


class Step(Struct, frozen=True, tag_field="is"):
    """A piece of work in progress. It runs by itself unless it `waits`."""

    between_actions: ClassVar[bool] = False
    """Whether no action is half done at this step, so that the battle may end here."""

    def waits(self, state: State) -> bool:
        return False

    def run(self, state: State) -> None:
        """Called, once the step is off the stack, if it did not wait."""


class Roll(Step, frozen=True):
    """A step that waits for dice."""

    def waits(self, state: State) -> bool:
        return True

    def dice(self, state: State) -> tuple[Die, ...]:
        raise NotImplementedError

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        raise NotImplementedError


class Decision(Step, frozen=True):
    """A step that waits for one side's action."""

    side: int

    def waits(self, state: State) -> bool:
        return True

    def choices(self, state: State) -> Iterator[Action]:
        raise NotImplementedError

    def why_not(self, state: State, action: Action) -> str | None:
        return None if action in self.choices(state) else "That is not one of the choices now."

    def decide(self, state: State, action: Action) -> None:
        raise NotImplementedError


class State(Struct, eq=False):
    """A battle's whole position, with the stack of steps still to do."""

    battlefield: Battlefield
    models: list[Model] = field(default_factory=list)
    luck: list[int] = field(default_factory=list)
    """The Luck tokens left, by the index of the unit."""
    markers: list[PlacedMarker] = field(default_factory=list)
    finds: tuple[MarkerContents, ...] = ()
    """The pool that face-down markers draw from: no marker has its contents until it is turned."""
    deck: tuple[str, ...] = ()
    open_doors: tuple[str, ...] = ()
    round: int = 0
    advantage: int | None = None
    score: tuple[int, int] = (0, 0)
    active: Activation | None = None
    result: RollResult | None = None
    """The skill roll that Luck may still change."""
    revealed_levels: dict[int, str] = field(default_factory=dict, name="measured")
    """The levels of the secret zones that are now known. Replace it, never change it."""
    spent_hazards: tuple[int, ...] = field(default=(), name="sprung")
    """The zones whose hazard acted once and is gone."""
    bowl: KarmaTokens = KarmaTokens()
    karma: tuple[KarmaTokens, KarmaTokens] = (KarmaTokens(), KarmaTokens())
    aura_words: tuple[str, ...] = ()
    """Every word of `Profile.watched` in this battle so far. Other words need no search."""
    trigger_count: int = field(default=0, name="chain")
    """Abilities set off since the activation or round began, to catch a loop."""
    needs_end_check: bool = field(default=False, name="thinned")
    """A model has left the table since the end of the battle was last checked."""
    outcome: Outcome | None = None
    stack: list[Step] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """What has happened since the last decision or roll."""
    mines: tuple[Mine, ...] = ()

    def __repr__(self) -> str:
        return f"<State: {self._heading()}>"

    def __str__(self) -> str:
        """A heading, and then each side's models by their ids."""
        lines = [self._heading()]
        for side in sorted({model.side for model in self.models}):
            lines.append(self.battlefield.side_name(side))
            lines += (f"{model.id:4} {model}" for model in self.models if model.side == side)
        return "\n".join(lines)

    def _heading(self) -> str:
        scenario, waiting, name = (
            self.battlefield.scenario,
            self.waiting,
            self.battlefield.side_name,
        )
        if self.outcome:
            winner = self.outcome.winner
            status = "a draw" if winner is None else f"won by {name(winner)}"
        elif isinstance(waiting, Decision):
            status = f"{name(waiting.side)} to decide ({type(waiting).__name__})"
        else:
            status = "waiting for dice"
        stage = f"round {self.round} of {scenario.rounds}" if self.round else "setting up"
        return f"{scenario.name}, {stage}, score {self.score[0]}:{self.score[1]}, {status}"

    def copy(self) -> State:
        twin = replace(self)
        twin.models = list(map(replace, self.models))
        twin.luck = self.luck[:]
        twin.markers = self.markers[:]
        twin.active = self.active and replace(self.active)
        twin.stack = self.stack[:]
        twin.events = []
        return twin

    @property
    def waiting(self) -> Step | None:
        """The `Decision` or `Roll` that the battle has stopped at, or None if it is over."""
        return self.stack[-1] if self.stack else None

    @property
    def table(self) -> Table:
        return self.battlefield.table(self.open_doors)

    def push(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.stack.extend(steps[::-1])

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def on_table(self, side: int | None = None) -> list[Model]:
        if side is None:
            return [model for model in self.models if model.place == "table"]
        return [model for model in self.models if model.side == side and model.place == "table"]

    def enemies(self, model: Model) -> list[Model]:
        side = model.side
        return [other for other in self.models if other.side != side and other.place == "table"]

    def activation_of(self, model: Model) -> Activation | None:
        return self.active if self.active and self.active.model == model.id else None


def _text(value: object) -> str:
    """A value for people to read: inches to one place, also in points and paths."""
    if isinstance(value, tuple):
        if value and isinstance(value[0], tuple):
            return " to ".join(map(_text, value))
        return f"({', '.join(map(_text, value))})"
    return f"{value:.1f}" if isinstance(value, float) else str(value)
