"""No verb or modifier can be half added: each needs its rule, example, wording and worth.

`test_manual.py` asks for the manual's other words and the editor's schema, and
`test_odds_of_random_cards.py` sets every word against the odds.
"""

import pytest
import yaml

from game.ai.evaluation.word_worth import effect_worth, judgement
from game.content.library import load_library
from game.content.schema.abilities import VERBS, Ability, Effect, verbs
from game.content.schema.abilities.icon_effects import Passive
from game.content.text.rules_text import ability_text
from game.rules import engine  # noqa: F401  (It registers the rules.)
from game.rules.abilities.triggers import VERB_RULES
from tests.content.test_manual import examples


@pytest.fixture
def example(write, verb):
    """The ability that the manual gives as the verb's example, and the cards that it may name."""
    found = [holder % text for _, _, text, holder in examples() if _has_verb(holder % text, verb)]
    assert found, f"docs/abilities.md has no example of '{verb}'"
    path = write(f"leaders:\n  one: {{name: One, cost: 1, abilities: [{found[0]}]}}\n")
    cards = load_library([path]).cards
    return cards.leaders["one"].abilities[0], cards


def _has_verb(ability, verb):
    effect = yaml.safe_load(ability).get("do")
    return isinstance(effect, dict) and verb in effect


@pytest.mark.parametrize("verb", VERBS)
class TestEachVerb:
    def test_has_a_rule(self, verb):
        assert VERBS[verb] in VERB_RULES

    def test_has_wording(self, example):
        assert ability_text(*example).endswith(".")

    def test_is_worth_something_to_the_ai(self, example):
        ability, cards = example
        assert effect_worth(cards, ability.do[0])


def test_the_ai_gives_a_worth_to_each_modifier_and_to_no_other_word():
    assert set(judgement().modify) == set(Passive.model_fields)
    assert set(judgement().verbs) <= set(VERBS)


def test_an_effect_becomes_the_class_of_its_verb_and_is_stored_as_written():
    written = {"flip": True, "success": [{"damage": 2, "type": "energy"}]}
    effect = Effect.model_validate(written)
    assert isinstance(effect, verbs.Flip)
    assert effect.success == (verbs.Damage(damage=2, type="energy"),)
    assert effect.model_dump(mode="json", exclude_defaults=True) == written


def test_a_card_is_written_with_each_verb_before_its_outcomes():
    ability = Ability.model_validate({"use": "free", "do": {"failure": {"heal": 1}, "test": "end"}})
    assert list(ability.model_dump(exclude_defaults=True)["do"][0]) == ["test", "failure"]


def test_another_verbs_word_is_allowed_only_if_it_says_nothing():
    assert Effect.model_validate({"heal": 1, "hard": "false", "type": "Physical"}).value == 1
    with pytest.raises(ValueError, match="'hard' goes with test, not heal"):
        Effect.model_validate({"heal": 1, "hard": True})
