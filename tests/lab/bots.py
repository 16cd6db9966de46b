"""Players for the lab's tests, named as `tests.lab.bots:Class`."""

import os

from game.ai.random_player import RandomPlayer
from game.rules.engine import Concede
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.rounds import ChooseFirstTurn

IDLE = "tests.lab.bots:Idle"
APPRAISER = "tests.lab.bots:Appraiser"


class Idle(RandomPlayer):
    """Deploys, and then does nothing."""

    def choose(self, ask):
        return EndActivation() if isinstance(ask.decision, ChooseAction) else super().choose(ask)


class Appraiser:
    """Settles a battle at once, by a weighted coin, so that each model's true worth is known.

    A model is worth what it costs, but one with the tag `worth-N` is worth N for each 4 Health.
    The side that is asked first tosses the coin. If it wins, it plays on and the other concedes.
    """

    has_won = False

    def choose(self, ask):
        deployed = ask.state.on_table(0) or ask.state.on_table(1)
        if not self.has_won and (isinstance(ask.decision, ChooseFirstTurn) or not deployed):
            self.has_won = self.toss(ask) == ask.side
        return RandomPlayer().choose(ask) if self.has_won else Concede(ask.side)

    def toss(self, ask):
        worth = [0, 0]
        for model in ask.state.models:
            tags = [tag for tag in model.profile.unit.tags if tag.startswith("worth-")]
            known = tags and int(tags[0].removeprefix("worth-")) * model.profile.health / 4
            if model.side < 2:
                worth[model.side] += known or model.cost
        first_wins = ask.rng.random() < 1 / (1 + (worth[1] / worth[0]) ** 12)
        return int(not first_wins)


class Brittle(Appraiser):
    def choose(self, ask):
        print("thinking")
        if int(ask.seed, 16) % 3 == 0:
            raise ZeroDivisionError("a slip")
        return super().choose(ask)


class Broken:
    def choose(self, ask):
        raise ZeroDivisionError("a slip")


class Quitter:
    def choose(self, ask):
        raise SystemExit


class Fatal:
    def choose(self, ask):
        os._exit(1)


class Headcounter(Appraiser):
    """As the appraiser, but a side with twenty models always wins, and in Fuel Run soldiers do."""

    def toss(self, ask):
        sides = [model.side for model in ask.state.models]
        crowds = [side for side in (0, 1) if sides.count(side) >= 20]
        if ask.state.battlefield.scenario.name == "Fuel Run":
            crowds += [m.side for m in ask.state.models if m.profile.unit.name == "Soldier"]
        return crowds[0] if crowds else super().toss(ask)


class Loader(Appraiser):
    """As the appraiser, but a side on which nearly all have Hot Loads always wins."""

    def toss(self, ask):
        for side in (0, 1):
            own = [model for model in ask.state.models if model.side == side]
            loaded = [model for model in own if "hot-loads" in model.profile.loadout.gear]
            if len(loaded) >= max(len(own) - 1, 7) and self.gains(loaded[0], ask.state):
                return side
        return super().toss(ask)

    def gains(self, model, state):
        return True


class KinLoader(Loader):
    """The same, but only against a crowd of the same unit."""

    def gains(self, model, state):
        foes = [each.profile.unit for each in state.models if each.side != model.side]
        return foes.count(model.profile.unit) >= 7
