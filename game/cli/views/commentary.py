"""A battle between two AIs, told in the terminal as it is played."""

from rich.text import Text

from game.battle.battle import Battle
from game.battle.narration import narrate
from game.cli.shared import console
from game.lab.batches import BattleResult, BattleSpec, play
from game.rules.core import events as ev
from game.rules.core.state import Action, Event

_SIDE_STYLES = "cyan", "yellow", "magenta"
_STYLES: dict[type[Event], str] = {
    ev.RoundStarted: "bold underline",
    ev.BattleEnded: "bold",
    ev.Scored: "green",
    ev.Removed: "red",
}


def narrate_battle(spec: BattleSpec) -> tuple[BattleResult, Battle | None] | None:
    """Play and print a whole battle. If it fails, the result says why."""
    return play(spec._replace(watcher=Commentary))


class Commentary:
    """Watches a battle, and prints a line for each event."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.screen = console()
        self.told = len(battle.inputs)
        """The count of inputs that have been narrated."""
        self.indent = ""
        scenario = battle.setup.scenario
        self._say(f"{scenario.name} (seed {battle.seed})", "bold")
        if scenario.briefing:
            self.screen.print(scenario.briefing.strip(), style="italic")
        if any(isinstance(answer, Action) for answer in battle.inputs):
            self._say(f"Playing on from: {battle}", "")
        for side, player in enumerate(battle.players):
            models = [model for model in battle.state.models if model.side == side]
            heading = f"{scenario.sides[side].name}, played by {player}"
            names = ", ".join(model.name for model in models)
            self._say(f"{heading}: {names}.", _SIDE_STYLES[side])

    def see(self, events: list[Event]) -> None:
        reason, self.told = self.battle.reasons.get(self.told), len(self.battle.inputs)
        # A reason for choosing a model belongs under that model's heading.
        heading = bool(events) and isinstance(events[0], ev.Activated)
        for event in events[:heading]:
            self._tell(event)
        if reason:
            self._say(f"Why: {reason}", "dim italic")
        for event in events[heading:]:
            self._tell(event)

    def notes(self) -> None:
        pass

    def _tell(self, event: Event) -> None:
        state = self.battle.state
        line, style = narrate(event, state), _STYLES.get(type(event), "")
        if isinstance(event, ev.RoundStarted | ev.BattleEnded):
            self.screen.print()
            self.indent = ""
        elif isinstance(event, ev.Activated | ev.ActivationHeld):
            self.indent, style = "", _SIDE_STYLES[state.models[event.model].side]
        if line:
            self._say(line, style)
        if isinstance(event, ev.Activated):
            self.indent = "  "

    def _say(self, line: str, style: str) -> None:
        self.screen.print(Text(self.indent + line, style), soft_wrap=True)
