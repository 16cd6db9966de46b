"""An ability that sets its holder's roll against its subject's."""

from pathlib import Path

import pytest

from game.battle.narration import narrate
from game.content.text.rules_text import card_lines
from game.rules.abilities.opposed import opposed_rolls
from game.rules.abilities.triggers import ApplyEffects, Cause
from game.rules.core.events import OpposedRollResolved
from game.rules.odds import opposed_chances
from tests.support.cards import read
from tests.support.every_roll import every_way
from tests.support.script import Duel

CARDS = read((Path(__file__).parents[2] / "cards" / "dice.yaml").read_text(encoding="utf-8"))


def hacker(**keys):
    return Duel(cards=CARDS, attacker_gear="override-key", target_body="robot", **keys)


@pytest.mark.parametrize(
    ("faces", "wins"),
    [([4, 3], True), ([4, 4], True), (["1+AP", 9], True), ([3, 4], False), ([9], False)],
)
def test_the_higher_success_wins_and_the_holder_takes_a_tie(faces, wins):
    game = hacker()
    game.use(game.attacker, game.target, skill=faces)
    assert (game.target.damage, game.dice, game.ap) == (3 * wins, [], 0)
    (event,) = game.events(OpposedRollResolved)
    verb = "wins" if wins else "does not win"
    assert narrate(event, game.state) == f"Attacker {verb} the roll against Target."


def test_a_holder_who_lacks_the_skill_cannot_win():
    game = hacker(attacker_skills="{health: end}")
    game.use(game.attacker, game.target)
    assert (game.target.damage, game.dice) == (0, [])


def test_the_chance_to_win_is_what_the_engine_rolls():
    game = hacker(attacker_int=7, target_int=4)
    state, effects = game.state, game.attacker.profile.activated[0].ability.do
    cause = Cause("Key", game.attacker.id, game.target.id)
    ways = every_way(state, lambda twin: twin.push(ApplyEffects(effects, cause)))
    rolled = sum(chance for chance, _, after in ways if after.models[game.target.id].damage)
    shown, _ = opposed_chances(state, *opposed_rolls(state, effects[0], cause))
    assert 0 < shown == pytest.approx(rolled)


def test_the_card_says_who_rolls_what():
    cards = hacker().setup.cards
    ((_, text),) = card_lines(cards.gear["override-key"], cards)
    assert "This model rolls Computers against the Intelligence of that model. On a win," in text
