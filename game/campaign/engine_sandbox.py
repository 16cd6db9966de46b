"""A member alone on an empty table, so that the engine itself runs camp's tests and radiation."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.battles.fielding import cards_with, entry_of
from game.campaign.campaign import Campaign
from game.campaign.state import JournalDie, Member
from game.content.schema.abilities import Effect
from game.content.schema.words import Attribute, Fate
from game.content.text.phrases import article, as_words
from game.rules import engine
from game.rules.abilities.modifiers import attribute
from game.rules.abilities.triggers import ApplyEffects, Cause
from game.rules.card_checks.lineup import line_up
from game.rules.core.dice import SkillTerm, margin, skill_value, succeeds
from game.rules.core.skill_rolls import attribute_test
from game.rules.core.state import Model, Roll
from game.rules.optional.radiation import RADS, apply_thresholds, thresholds


class AttributeTest(NamedTuple):
    """An attribute test, ready to roll."""

    label: str
    """Such as "a hard Endurance test"."""
    value: int


class AttributeTestResult(NamedTuple):
    passed: bool
    die: JournalDie


class EngineSandbox:
    """A state that holds one member, as it was when the sandbox was made, and nothing else."""

    def __init__(self, campaign: Campaign, member: Member) -> None:
        self.campaign, self.member = campaign, member
        self.state = line_up(
            [entry_of(campaign, member)],
            cards_with(campaign, [member]),
            campaign.definition.rules,
            radiation_rules=campaign.story.radiation_rules,
            wounds=True,
        )
        (self.model,) = self.state.models
        self.model.place = "table"
        apply_thresholds(self.state, self.model)
        self.state.stack.clear()

    def test(
        self, name: Attribute, *, hard: bool = False, add: Attribute | None = None
    ) -> AttributeTest:
        extra = [SkillTerm("hard", self.campaign.definition.rules.modifiers.hard_test)] * hard
        if add:
            extra.append(SkillTerm(add.upper(), attribute(self.state, self.model, add)))
        terms = attribute_test(self.state, self.model, name, *extra).terms
        label = f"{article('hard ' * hard + as_words(name))} test"
        return AttributeTest(label, skill_value(terms))

    @property
    def has_radiation_sickness(self) -> bool:
        """Whether radiation is doing it harm."""
        statuses = self.model.profile.loadout.statuses
        harmed = any(each.card.harmful and each.id.startswith(RADS) for each in statuses)
        return harmed or bool(self.model.radiation)

    def last_survivable_rads(self) -> float:
        return max(
            (row.at for row in thresholds(self.state, self.model) if row.condition), default=0
        )

    def apply_effects(self, source: str, effects: Sequence[Effect]) -> Fate | None:
        """Play the effects out, and keep what they did to the member's radiation."""
        state, model = self.state, self.model
        state.push(ApplyEffects(tuple(effects), Cause(source, model.id, model.id)))
        engine.run_until_waiting(state)
        while waiting := state.waiting:
            if isinstance(waiting, Roll):
                faces = (self.campaign.roll(die.sides) - 1 for die in waiting.dice(state))
                engine.apply(state, tuple(faces))
            else:
                engine.apply(state, engine.choices(state)[-1])
        keep_radiation(self.member, model)
        return model.fate


def keep_radiation(member: Member, model: Model) -> None:
    """Copy the model's rads and radiation damage to the member, leaving it at least 1 Health."""
    member.rads = model.rads
    member.radiation = min(model.radiation, model.profile.health - 1)


def roll_test(campaign: Campaign, test: AttributeTest) -> AttributeTestResult:
    faces = campaign.definition.rules.dice.skill
    face = campaign.roll(len(faces)) - 1
    return AttributeTestResult(
        succeeds(margin(test.value, faces[face].value, 0)), JournalDie(None, face)
    )


def chance_of(campaign: Campaign, test: AttributeTest) -> float:
    faces = campaign.definition.rules.dice.skill
    return sum(succeeds(margin(test.value, face.value, 0)) for face in faces) / len(faces)
