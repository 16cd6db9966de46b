"""Small positions for an AI to play South in, against a North that does nothing."""

from game.ai.players import take_decision
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.rules.core.events import ActionStarted
from game.rules.core.state import Decline
from game.rules.turn.activation import EndActivation
from tests.support.cards import setup_of

TABLE = "{width: 24, depth: 24}"
HARMLESS = {"weapons": [], "skills": {"health": "end"}}


class Statue:
    def choose(self, ask):
        choices = ask.choices()
        idle = (each for each in choices if isinstance(each, EndActivation | Decline))
        return next(idle, choices[0])


class Puzzle:
    """Plays to the end at once. Models are attributes, by name. `prepare` edits the first state."""

    def __init__(self, south, north, player="veteran", prepare=None, rival=None, seed=1, **keys):
        self.battle = Battle(setup_of(south, north, **{"table": TABLE, **keys}), seed)
        if prepare:
            prepare(self)
        players = make_player(player), rival or Statue()
        self.events = []
        while decision := self.battle.decision:
            self.events += take_decision(self.battle, players[decision.side])

    def __getattr__(self, name):
        return next(model for model in self.state.models if model.name.lower() == name)

    @property
    def state(self):
        return self.battle.state

    def acts(self, kind=object):
        """What South did, in order."""
        acts = [event.act for event in self.events if isinstance(event, ActionStarted)]
        return [a for a in acts if isinstance(a, kind) and self.state.models[a.model].side == 0]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def hold(x, y, **keys):
    return {"kind": "hold", "at": (x, y), **keys}
