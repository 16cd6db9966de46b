"""What each step reports. Animation, the log and the statistics read only these."""

from typing import Literal

from game.content.words import DamageType, EffectDie, Fate, KarmaKind
from game.geometry.shapes import Base, Path
from game.rules.dice import Die, Result, Term
from game.rules.situation import Attack
from game.rules.state import Action, Event, Outcome, PlacedMarker

LuckUse = Literal["accuracy", "dodge", "boost", "tough"]
Gait = Literal["move", "charge", "climb", "jump", "fall", "push", "follow", "step"]


class Deployed(Event, frozen=True):
    model: int
    at: Base


class Spawned(Event, frozen=True):
    model: int
    at: Base


class RoundStarted(Event, frozen=True):
    round: int


class RoundEnded(Event, frozen=True):
    round: int


class EventDrawn(Event, frozen=True):
    card: str


class StartChosen(Event, frozen=True):
    advantage: int
    starts: int


class Held(Event, frozen=True):
    model: int


class Activated(Event, frozen=True):
    model: int


class Acted(Event, frozen=True):
    """A model begins an action; what comes of it follows."""

    act: Action


class Moved(Event, frozen=True):
    model: int
    gait: Gait
    start: Base
    path: Path
    end: Base


class Attacked(Event, frozen=True):
    attack: Attack


class SkillRolled(Event, frozen=True):
    model: int
    purpose: str
    """The skill or attribute."""
    terms: tuple[Term, ...]
    face: int | None
    """The index of the Skill die's face; None for a critical."""
    dice: tuple[tuple[EffectDie, int], ...]
    """Each effect die with the index of its face."""
    result: Result


class DieRolled(Event, frozen=True):
    """Any other die: a flip, an ability's effect die, or who a stray shot hits."""

    model: int | None
    purpose: str
    die: Die
    face: int


class LuckSpent(Event, frozen=True):
    model: int
    use: LuckUse
    worked: bool


class Struck(Event, frozen=True):
    """How an attack came out, once Luck has had its say."""

    attack: Attack
    hit: bool
    victim: int | None
    """Whom it hit, which in a fight may not be the target."""


class Exploded(Event, frozen=True):
    aimed: Base
    blast: Base


class ArmourRolled(Event, frozen=True):
    model: int
    face: int
    rolled: int
    rating: int
    strong: int
    damage: int
    through: int


class Shrugged(Event, frozen=True):
    """The model is immune to this damage type or condition."""

    model: int
    what: str


class Wounded(Event, frozen=True):
    model: int
    amount: int
    """Not capped at its Health."""
    type: DamageType
    by: int | None
    absorbed: int
    """The part of `amount` that its power armour took."""


class ArmourBroke(Event, frozen=True):
    model: int


class Removed(Event, frozen=True):
    model: int
    by: int | None
    at: Base


class Escaped(Event, frozen=True):
    model: int


class Healed(Event, frozen=True):
    model: int
    amount: int
    what: Literal["damage", "radiation", "durability"]
    by: int | None


class Gained(Event, frozen=True):
    model: int
    what: Literal["ap", "actions", "cp", "luck", "reaction"]
    amount: int


class StatusChanged(Event, frozen=True):
    model: int
    status: str
    name: str
    gained: bool


class AbilityUsed(Event, frozen=True):
    model: int
    key: str
    name: str
    other: int | None


class GearGained(Event, frozen=True):
    model: int
    gear: str


class CryAnswered(Event, frozen=True):
    charger: int
    target: int
    winner: int | None


class MarkerChanged(Event, frozen=True):
    marker: PlacedMarker
    """As it is afterwards."""
    how: Literal["placed", "turned", "opened", "resisted", "shut", "taken", "dropped", "delivered"]
    model: int | None


class DoorOpened(Event, frozen=True):
    door: str


class Picked(Event, frozen=True):
    source: str
    option: str


class Rerolled(Event, frozen=True):
    model: int
    wrecked: int | None
    """The slot of the weapon that it cost."""


class Faltered(Event, frozen=True):
    """The model failed the test that its action needed."""

    model: int


class HazardMet(Event, frozen=True):
    model: int
    zone: int


class ZoneMeasured(Event, frozen=True):
    model: int
    zone: int
    level: str


class Exposed(Event, frozen=True):
    model: int
    level: str
    source: str
    counts: bool
    """Some radiation rules skip every other exposure."""


class RadsChanged(Event, frozen=True):
    model: int
    amount: float
    total: float


class WoundsTaken(Event, frozen=True):
    model: int
    amount: int
    total: int


class FateMet(Event, frozen=True):
    """A later one for the same model overrules it."""

    model: int
    fate: Fate


class KarmaMoved(Event, frozen=True):
    """One token: taken from the bowl, spent, or paid into the bowl by the Overseer."""

    side: int
    kind: KarmaKind
    how: Literal["taken", "spent", "paid"]
    reason: str


class Scored(Event, frozen=True):
    side: int
    points: int
    reason: str
    models: tuple[int, ...]
    """Those that earned it."""


class Ended(Event, frozen=True):
    outcome: Outcome
