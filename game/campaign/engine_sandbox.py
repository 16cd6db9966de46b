"""A member alone on an empty table, so that the engine itself runs camp's tests and radiation."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.battles.fielding import cards_with, entry_of
from game.campaign.campaign import Campaign
from game.campaign.state import Member, Thrown
from game.content.schema.abilities import Effect
from game.content.schema.words import Attribute, Fate
from game.rules import engine
from game.rules.abilities.modifiers import attribute
from game.rules.abilities.triggers import Cause, Effects
from game.rules.card_checks.lineup import line_up
from game.rules.core.dice import Term, margin, skill_value, succeeds
from game.rules.core.skill_rolls import attribute_test
from game.rules.core.state import Roll
from game.rules.optional.radiation import suffer_thresholds, thresholds


class Test(NamedTuple):
    """An attribute test, ready to roll."""

    label: str
    value: int


class Tested(NamedTuple):
    passed: bool
    die: Thrown


class Bedside:
    """The member as it was when this was made."""

    def __init__(self, campaign: Campaign, member: Member) -> None:
        self.campaign, self.member = campaign, member
        self.state = line_up(
            [entry_of(campaign, member)],
            cards_with(campaign, [member]),
            campaign.book.rules,
            radiation_rules=campaign.story.radiation_rules,
            wounds=True,
        )
        (self.model,) = self.state.models
        self.model.place = "table"
        suffer_thresholds(self.state, self.model)
        self.state.stack.clear()

    def test(self, name: Attribute, *, hard: bool = False, add: Attribute | None = None) -> Test:
        extra = [Term("hard", self.campaign.book.rules.modifiers.hard_test)] * hard
        if add:
            extra.append(Term(add.upper(), attribute(self.state, self.model, add)))
        terms = attribute_test(self.state, self.model, name, *extra).terms
        return Test(f"{'hard ' * hard}{name.upper()}", skill_value(terms))

    @property
    def sickened(self) -> bool:
        """Whether radiation is doing it harm."""
        statuses = self.model.profile.loadout.statuses
        harmed = any(each.card.harmful and each.id.startswith("rads") for each in statuses)
        return harmed or bool(self.model.radiation)

    def last_survivable_rads(self) -> float:
        return max(
            (row.at for row in thresholds(self.state, self.model) if row.condition), default=0
        )

    def suffer(self, source: str, effects: Sequence[Effect]) -> Fate | None:
        """Play the effects out, and keep what they did to the member's radiation."""
        state, model = self.state, self.model
        state.push(Effects(tuple(effects), Cause(source, model.id, model.id)))
        engine.run_on(state)
        while waiting := state.waiting:
            if isinstance(waiting, Roll):
                faces = (self.campaign.roll(die.sides) - 1 for die in waiting.dice(state))
                engine.apply(state, tuple(faces))
            else:
                engine.apply(state, engine.choices(state)[-1])
        self.member.rads = model.rads
        self.member.radiation = min(model.radiation, model.profile.health - 1)
        return model.fate


def roll_test(campaign: Campaign, test: Test) -> Tested:
    faces = campaign.book.rules.dice.skill
    face = campaign.roll(len(faces)) - 1
    return Tested(succeeds(margin(test.value, faces[face].value, 0)), Thrown(None, face))


def chance_of(campaign: Campaign, test: Test) -> float:
    faces = campaign.book.rules.dice.skill
    return sum(succeeds(margin(test.value, face.value, 0)) for face in faces) / len(faces)
