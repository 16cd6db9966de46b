"""The events that steps report. Animation, the log and the statistics read only these."""

from typing import Literal

from msgspec import field

from game.content.schema.words import DamageType, EffectDie, Fate, KarmaKind
from game.geometry.shapes import Base, Path
from game.rules.core.dice import Die, RollResult, SkillTerm
from game.rules.core.roll_changes import Change
from game.rules.core.situation import Attack
from game.rules.core.state import Action, Event, Mine, Outcome, PlacedMarker

LuckUse = Literal["accuracy", "dodge", "boost", "tough"]
MoveKind = Literal["move", "charge", "climb", "jump", "fall", "push", "follow", "step"]


class RanksClosed(Event, frozen=True, tag="RanksClosed"):
    """A model found no room to deploy, so both sides are about to be set out afresh."""


class Deployed(Event, frozen=True, tag="Deployed"):
    model: int
    at: Base


class Spawned(Event, frozen=True, tag="Spawned"):
    model: int
    at: Base


class RoundStarted(Event, frozen=True, tag="RoundStarted"):
    round: int


class RoundEnded(Event, frozen=True, tag="RoundEnded"):
    round: int


class EventDrawn(Event, frozen=True, tag="EventDrawn"):
    card: str


class FirstTurnChosen(Event, frozen=True, tag="StartChosen"):
    advantage: int
    starts: int


class ActivationHeld(Event, frozen=True, tag="Held"):
    model: int


class Activated(Event, frozen=True, tag="Activated"):
    model: int


class ActionStarted(Event, frozen=True, tag="Acted"):
    """A model begins an action; what comes of it follows."""

    act: Action


class Moved(Event, frozen=True, tag="Moved"):
    model: int
    gait: MoveKind
    start: Base
    path: Path
    end: Base


class Attacked(Event, frozen=True, tag="Attacked"):
    attack: Attack


class SkillRolled(Event, frozen=True, tag="SkillRolled"):
    model: int
    purpose: str
    """The name of the skill or attribute that was rolled."""
    terms: tuple[SkillTerm, ...]
    face: int | None
    """The index of the Skill die's face; None for a critical."""
    dice: tuple[tuple[EffectDie, int], ...]
    """Each effect die with the index of its face."""
    result: RollResult


class RollChanged(Event, frozen=True, tag="RollChanged"):
    """Effect dice of the model's attack are swapped, removed or rerolled, or icons recounted."""

    model: int
    change: Change
    face: int | None = None
    """The index of the face that a rerolled die showed."""


class DieRolled(Event, frozen=True, tag="DieRolled"):
    """A die other than a skill or armour roll, such as a flip or who a stray shot hits."""

    model: int | None
    purpose: str
    die: Die
    face: int


class LuckSpent(Event, frozen=True, tag="LuckSpent"):
    model: int
    use: LuckUse
    worked: bool


class AttackResolved(Event, frozen=True, tag="Struck"):
    """An attack has hit or missed, after any use of Luck."""

    attack: Attack
    hit: bool
    victim: int | None
    """The model that was hit, which in a fight may not be the target."""


class Exploded(Event, frozen=True, tag="Exploded"):
    aimed: Base
    blast: Base


class ArmourRolled(Event, frozen=True, tag="ArmourRolled"):
    model: int
    face: int
    rolled: int
    rating: int
    strong: int
    damage: int
    through: int


class ImmunityApplied(Event, frozen=True, tag="Shrugged"):
    """The model is immune to this damage type or condition."""

    model: int
    what: str


class Wounded(Event, frozen=True, tag="Wounded"):
    model: int
    amount: int
    """The damage after armour, not capped at the model's Health."""
    type: DamageType
    by: int | None
    absorbed: int
    """The part of `amount` that its power armour took."""


class ArmourBroke(Event, frozen=True, tag="ArmourBroke"):
    model: int


class Removed(Event, frozen=True, tag="Removed"):
    model: int
    by: int | None
    at: Base


class Escaped(Event, frozen=True, tag="Escaped"):
    model: int


class Healed(Event, frozen=True, tag="Healed"):
    model: int
    amount: int
    what: Literal["damage", "radiation", "durability"]
    by: int | None


class ResourceGained(Event, frozen=True, tag="Gained"):
    model: int
    what: Literal["ap", "actions", "cp", "luck", "reaction"]
    amount: int


class HealthChanged(Event, frozen=True, tag="HealthChanged"):
    """An `if` or an aura has begun or ceased to change a model's full Health."""

    model: int
    change: int
    health: int


class CountersChanged(Event, frozen=True, tag="CountersChanged"):
    model: int
    counter: str
    change: int
    total: int


class HarmPrevented(Event, frozen=True, tag="HarmPrevented"):
    model: int
    what: str
    """Such as "2 damage", or a condition's name."""


class HarmRedirected(Event, frozen=True, tag="HarmRedirected"):
    model: int
    spared: int
    what: str


class StatusChanged(Event, frozen=True, tag="StatusChanged"):
    model: int
    status: str
    name: str
    gained: bool


class AbilityUsed(Event, frozen=True, tag="AbilityUsed"):
    model: int
    key: str
    name: str
    other: int | None


class GearGained(Event, frozen=True, tag="GearGained"):
    model: int
    gear: str


class OpposedRollResolved(Event, frozen=True, tag="OpposedRollResolved"):
    model: int
    opponent: int
    won: bool


class BattleCryResolved(Event, frozen=True, tag="CryAnswered"):
    charger: int
    target: int
    winner: int | None


class MarkerChanged(Event, frozen=True, tag="MarkerChanged"):
    marker: PlacedMarker
    """The marker as it is after the change."""
    how: Literal["placed", "turned", "opened", "resisted", "shut", "taken", "dropped", "delivered"]
    model: int | None


class MineChanged(Event, frozen=True, tag="MineChanged"):
    mine: Mine
    how: Literal["laid", "live", "set_off"]
    model: int
    """Who set it off, or else who laid it."""


class DoorOpened(Event, frozen=True, tag="DoorOpened"):
    door: str


class OptionPicked(Event, frozen=True, tag="Picked"):
    source: str
    option: str


class Rerolled(Event, frozen=True, tag="Rerolled"):
    model: int
    broken_weapon: int | None = field(name="wrecked")
    """The slot of the weapon that the reroll broke, if any."""


class ActionTestFailed(Event, frozen=True, tag="Faltered"):
    """The model failed the test that its action needed."""

    model: int


class HazardTriggered(Event, frozen=True, tag="HazardMet"):
    model: int
    zone: int


class ZoneLevelRevealed(Event, frozen=True, tag="ZoneMeasured"):
    model: int
    zone: int
    level: str


class RadiationExposed(Event, frozen=True, tag="Exposed"):
    model: int
    level: str
    source: str
    counts: bool
    """False for an exposure that the radiation rules skip, as some do every other one."""


class RadsChanged(Event, frozen=True, tag="RadsChanged"):
    model: int
    amount: float
    total: float


class WoundsTaken(Event, frozen=True, tag="WoundsTaken"):
    model: int
    amount: int
    total: int


class FateDecided(Event, frozen=True, tag="FateMet"):
    """Radiation has decided a model's fate. A later event for that model overrules it."""

    model: int
    fate: Fate


class KarmaMoved(Event, frozen=True, tag="KarmaMoved"):
    """A karma token was taken from the bowl, spent, or paid into the bowl by the Overseer."""

    side: int
    kind: KarmaKind
    how: Literal["taken", "spent", "paid"]
    reason: str


class Scored(Event, frozen=True, tag="Scored"):
    side: int
    points: int
    reason: str
    models: tuple[int, ...]
    """The ids of the models that earned the points."""


class Corrected(Event, frozen=True, tag="Corrected"):
    """A player has made the battle agree with a real table. What comes of it follows."""

    model: int | None
    what: str
    """Such as "Damage set to 2"."""


class BattleEnded(Event, frozen=True, tag="Ended"):
    outcome: Outcome
