"""The numbers in `assets/ai.yaml`.

Everything is valued in one currency, in which an ordinary armed model is worth about 1.
"""

from functools import cache

from game.content import folders
from game.content.loading.validation import load_model
from game.content.schema.fields import Schema
from game.content.schema.words import Temperament


class Weights(Schema):
    point: float
    """All the points that a scenario offers, against one whole force."""
    settled: float
    """How fast points lose that worth as the lead nears what is left to score."""
    last_stand: float
    """A side's last model, against its whole force."""
    guard: float
    """How much the points that turn on a friend's life make it hang back."""
    future: float
    """Holding an objective in later rounds, against holding it in this one."""
    haste: float
    """The rounds of scoring lost for each activation's walk from an objective."""
    rival: float
    """How much a model that could still reach an objective this round counts as on it."""
    errand: float
    """Being on the way to a marker or an exit."""
    danger: float
    """The harm that enemies could do to a model where it stops."""
    ahead: float
    """That, multiplied while the side leads on points."""
    spent_danger: float
    """The part of that which counts for an enemy that has already had its activation."""
    crowd: float
    """How much each other target that an enemy has thins the danger from it."""
    prospect: float
    """The harm that the model could do next time from where it stops."""
    prepare: float
    """A reaction marker, as a share of that prospect."""
    approach: float
    """Each inch nearer to the enemy."""
    finish: float
    """The part of a model's worth that is won by finishing it, and not wound by wound."""
    late: float
    """A model's worth in the last round, against its worth in the first."""
    fresh: float
    """What an enemy adds to its worth by having this round's activation still to come."""
    holder: float
    """How much of the points that a model is holding add to its worth as a target."""
    pin: float
    """Engaging an enemy so that it cannot shoot."""
    aura: float
    patience: float
    """Ready models are held while none has an attack worth this much."""
    luck: float
    """The price of a Luck token, for each round that it might otherwise be kept."""

    def times(self, factors: dict[str, float]) -> "Weights":
        return Weights(**{name: value * factors.get(name, 1.0) for name, value in self})


class Judgement(Schema):
    weights: Weights
    temperaments: dict[Temperament, dict[str, float]]
    modify: dict[str, float]
    verbs: dict[str, float]


@cache
def judgement() -> Judgement:
    return load_model(folders.ASSETS / "ai.yaml", Judgement)


@cache
def weights_for(temperament: Temperament) -> Weights:
    return judgement().weights.times(judgement().temperaments.get(temperament, {}))
