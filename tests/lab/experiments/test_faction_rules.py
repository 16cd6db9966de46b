"""What a playtest does about faction rules and rules in words only."""

from game.content.library import load_library
from game.lab.playtest import Options, playtest
from tests.lab.experiments.test_trial import pair_of, trial_of
from tests.rules.abilities.test_forces_and_facts import library


def test_both_sides_have_their_faction_rules_or_neither():
    trial = trial_of(load_library(), "road-rat")
    narrowed = trial_of(load_library(), "road-rat", opponents=["order"])
    specs = [*pair_of(trial, 1, 37), *pair_of(trial, 2, 37), *pair_of(narrowed, 1, 37)]
    at_home = [False] * 4 + [True] * 2
    assert [bool(spec.setup.cards.factions) for spec in specs] == at_home


def test_a_playtest_says_that_a_rule_in_words_only_is_not_played():
    options = Options(games=2, player="random", scenarios=["main-street"])
    cautions = playtest(library(), "fog-horn", options, jobs=1).cautions
    assert [each for each in cautions if "Loud" in each] == [
        "Loud is a rule in words only, and is not played. The price leaves that out."
    ]
