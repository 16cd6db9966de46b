"""The tests that a model's abilities make its enemies pass before they act against it."""

from msgspec.structs import replace

from game.content.schema.abilities.modify import Hostility
from game.rules.abilities.modifiers import modifiers
from game.rules.core.dice import SkillTerm, skill_value
from game.rules.core.situation import Attack, Situation
from game.rules.core.skill_rolls import SkillRoll, attribute_test
from game.rules.core.state import Model, State


def enemy_test(
    state: State, model: Model, enemy: Model, deeds: set[Hostility], situation: Situation
) -> SkillRoll | None:
    """The hardest test that the enemy sets the model for doing any of these things to it."""
    incoming = replace(situation, other=model.id, slot=None)
    tests = []
    for each in modifiers(state, enemy, "enemy_test", incoming):
        if deeds.intersection(each.value.to):
            terms = [SkillTerm(each.name, each.value.modifier)] * bool(each.value.modifier)
            tests.append(attribute_test(state, model, each.value.test, *terms))
    return min(tests, key=lambda test: skill_value(test.terms), default=None)


def attack_test(state: State, attack: Attack) -> SkillRoll | None:
    """The test that the attacker must pass before it makes this attack, if any."""
    if attack.target is None:
        return None
    target = state.models[attack.target]
    if "enemy_test" not in target.profile.passives and "enemy_test" not in state.aura_words:
        return None
    deeds: set[Hostility] = {"attack"}
    if attack.situation.pace == "reaction":
        deeds.add("react")
    return enemy_test(state, state.models[attack.attacker], target, deeds, attack.situation)
