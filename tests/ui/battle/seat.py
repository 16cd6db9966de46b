"""Plays the battle screen by mouse and keys."""

from game.ai.players import take_decision
from game.ai.roster import make_player
from game.ai.runners import InlineRunner
from game.battle.battle import Battle
from game.battle.dice_sources import ScriptedDice
from game.battle.seats import HUMAN
from game.rules.turn.rounds import ChooseFirstTurn, GiveFirstTurn
from game.ui.battle.handover import HANDOVER
from game.ui.battle.scene import BattleScene
from game.ui.kit.dialogs import Confirm
from tests.support.cards import setup_of
from tests.support.script import face_showing
from tests.ui.driver import Driver


def played_until(battle, done):
    """The battle, after rookies have played it up to some point."""
    rookie = make_player("rookie")
    while battle.decision and not done(battle):
        take_decision(battle, rookie)
    return battle


class Seat(Driver):
    def sit(self, battle, **options):
        options.setdefault("runner", InlineRunner)
        self.battle = battle
        self.table = self.open(BattleScene(self.app, battle, **options))
        self.settle()
        return self.table

    def stage(self, south, north, players=(HUMAN, HUMAN), options=None, **scenario):
        """Round one of a small battle, with South to act."""
        battle = Battle(setup_of(south, north, **scenario), 1, players)
        if isinstance(battle.decision, ChooseFirstTurn):
            battle.act(GiveFirstTurn(0))
        return self.sit(battle, **options or {})

    def load_dice(self, **faces):
        """Make the next dice of each name show these, as `tests.support.script` writes them."""
        left = {name: f if isinstance(f, list) else [f] for name, f in faces.items()}

        def script(die):
            if left.get(die.name):
                return face_showing(self.state, die, left[die.name].pop(0))
            return None

        self.battle.dice = ScriptedDice(script, self.battle.dice)

    @property
    def state(self):
        return self.battle.state

    @property
    def selection(self):
        return self.table.selection

    @property
    def preview(self):
        return self.table.preview

    @property
    def notes(self):
        """All the words that the preview lays on the table."""
        return "\n".join(each.text for each in (*self.preview.notes, *self.preview.tags))

    @property
    def log(self):
        return "\n".join(entry.text for entry in self.table.playback.log.entries)

    def model(self, name):
        return next(model for model in self.state.models if model.name == name)

    def settle(self):
        """Wait until a person can decide, or another scene is on top."""
        table = self.table
        self.until(lambda: table.selection or table.session.fault or self.scene is not table)
        if self.scene.ui.ignoring_input:
            self.app.time += HANDOVER

    def pixel(self, thing):
        """Of a model by name, or of a point in inches."""
        point = self.model(thing).base.centre if isinstance(thing, str) else thing
        return self.table.board.camera.to_screen(point)

    def point_at(self, thing):
        self.hover(self.pixel(thing))

    def rest_on(self, thing):
        """Point at something until all that this brings up has been worked out."""
        self.point_at(thing)
        self.frames(seconds=0.2)
        self.until(lambda: not self.table.chores.busy, frames=20_000, seconds=0)

    def shift_click_on(self, thing):
        self.hold("left shift")
        self.click_on(thing)
        self.release("left shift")

    def colour_at(self, thing):
        self.table.handover.announcing = False
        self.frames(2, seconds=0)
        return self.app.screen.get_at(self.reach(self.pixel(thing)))[:3]

    def click_on(self, thing):
        self.click_at(self.pixel(thing))
        self.settle()

    def press(self, key):
        self.key(key)
        self.settle()

    def end(self):
        """End the activation, even with every action unspent."""
        self.key("return")
        if isinstance(self.scene, Confirm):
            self.key("return")

    def push(self, label):
        self.click(label)
        self.settle()
