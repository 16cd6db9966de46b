"""Everything that one battle is played from."""

from game.content.cards import Cards
from game.content.fields import Schema
from game.content.ruleset import Ruleset
from game.content.scenario import Scenario


class Setup(Schema):
    """A scenario with the cards that it needs and its house rules applied.

    It refers to no file, so a save that holds one outlives its cards.
    """

    scenario: Scenario
    cards: Cards
    rules: Ruleset
