"""Which models a decision is about, so that players who share a side can each answer for theirs.

Rulebook: "Rounds and turns", "Prepare and reactions".
"""

from collections.abc import Collection

from msgspec.structs import replace

from game.rules.abilities.choices import NamedChoice
from game.rules.core.skill_rolls import OfferReroll
from game.rules.core.state import Decision, OutOfTurnAction, State
from game.rules.deployment import Deployment, reserves
from game.rules.turn.reactions import Reaction
from game.rules.turn.rounds import NextModel, Turn, models_that_are


def models_asked(state: State) -> list[int]:
    """The models that the decision chooses among or is about. It is empty for a side's own."""
    decision = state.waiting
    about: int | None
    match decision:
        case Deployment(side):
            return [model.id for model in reserves(state, side)]
        case Turn(side):
            return [model.id for model in models_that_are(state, side, "unused")]
        case NextModel(side):
            return [model.id for model in models_that_are(state, side, "ready")]
        case Reaction():
            return [model.id for model in decision.models(state)]
        case OfferReroll():
            about = decision.roll.model
        case NamedChoice():
            about = decision.cause.holder
        case Decision():
            about = getattr(decision, "model", None)
        case _:
            return []
    return [about] if about is not None and state.models[about].side == decision.side else []


def narrowed_to(state: State, models: Collection[int]) -> State:
    """A copy in which the decision offers only these models, to put to an AI that has only them."""
    twin, decision = state.copy(), state.waiting
    others = tuple(number for number in models_asked(state) if number not in models)
    if isinstance(decision, Reaction):
        PassReaction(decision.side, others).perform(twin)
    for number in others:
        if isinstance(decision, Deployment):
            twin.models[number].place = "escaped"
        elif isinstance(decision, Turn | NextModel):
            twin.models[number].turn = "used"
    return twin


class PassReaction(OutOfTurnAction, frozen=True, tag="PassReaction"):
    """Decline a reaction for some models, and leave the rest of the side its chance."""

    models: tuple[int, ...]

    def why_not(self, state: State) -> str | None:
        asked = isinstance(state.waiting, Reaction) and state.waiting.side == self.side
        if asked and self.models and set(self.models) <= set(models_asked(state)):
            return None
        return "Those models are not being asked to react."

    def perform(self, state: State) -> None:
        reaction = state.stack.pop()
        assert isinstance(reaction, Reaction)
        state.push(replace(reaction, reacted=reaction.reacted + self.models))
