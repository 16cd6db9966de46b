"""The end screen: who won and why, what each model did, and how the dice ran."""

from collections.abc import Callable

from game.ai.runners import InlineRunner, ProcessRunner
from game.art.models.figures import figure_for, portrait, team_emblem
from game.art.palette import ACCENT, BAD, FAINT, GOOD, LINE, MUTED, TEXT, team_colour
from game.battle.battle import Battle
from game.battle.narration import outcome_text
from game.battle.real_table.settings import RealTable
from game.battle.replay import replay_of
from game.battle.seats import is_human
from game.battle.sharing import models_of, partner_for
from game.battle.statistics import DiceStats, ModelStats, RollTally, dice_stats, model_stats
from game.content.setup import Setup
from game.content.text.phrases import counted, joined
from game.rules.core.state import Model
from game.rules.objectives.scoring import caps_removed
from game.ui.kit import Box, Scene, SceneHost, Ui, px
from game.ui.menu.launch import player_text, route_for
from game.ui.router import make_scene
from game.ui.setup.choices import new_seed

_COLUMNS = {
    "Hits": "Attacks that hit, out of those made",
    "Dealt": "Damage dealt to enemies, after armour",
    "Taken": "Damage taken, after armour",
    "Kills": "Enemies removed",
}
_VERDICTS = (
    (0.05, "Very unlucky"),
    (0.25, "Unlucky"),
    (0.75, "About average"),
    (0.95, "Lucky"),
    (2, "Very lucky"),
)


class EndScene(Scene):
    def __init__(
        self,
        app: SceneHost,
        battle: Battle,
        *,
        runner: Callable[[Setup], InlineRunner] = ProcessRunner,
    ) -> None:
        self.app, self.battle, self.make_runner = app, battle, runner
        self.review: tuple[list[ModelStats], tuple[DiceStats, DiceStats]] | None = None
        """None if some of the battle is not known, as the figures would leave that out."""
        replay = replay_of(battle)
        if not replay.gap:
            self.review = model_stats(replay.transitions), dice_stats(replay.transitions)

    def enter(self) -> None:
        # Advice about the last move would lie over the figures. A warning may still matter.
        self.app.toasts = {text: (end, bad) for text, (end, bad) in self.app.toasts.items() if bad}

    def build(self, ui: Ui) -> None:
        state, page = self.battle.state, ui.rect.inset(20, 14).centred(1240, 860)
        assert state.outcome
        winner, field = state.outcome.winner, state.battlefield
        title = "A draw" if winner is None else f"Victory for {field.side_name(winner)}"
        why = outcome_text(state).removeprefix(f"{title}: ")
        if winner is not None and (names := self._names(winner)):
            title = f"Victory for {names}"
        colour = ACCENT if winner is None else team_colour(winner)
        ui.text(page.cut_top(58, 0), title.upper(), 44, colour, face="title", align="centre")
        where = f"{field.scenario.name}, round {state.round} of {field.scenario.rounds}."
        ui.text(page.cut_top(28, 12), f"{why[0].upper()}{why[1:]} {where}", 18, align="centre")
        done, review, rematch = page.cut_bottom(42, 12).centred(760).columns(1, 1.2, 1.5, gap=12)
        ui.button(done, "Done", self.close, key="escape")
        ui.button(review, "Review the battle", self._review, key="v", icon="play")
        tip = "The same battle with new dice, each player taking the other force."
        label = "Rematch, sides swapped"
        apart = any(seat.is_remote for seat in self.battle.seats)
        ui.button(
            rematch,
            label,
            self._rematch,
            key="r",
            icon="swap",
            style="primary",
            tip=tip,
            disabled="One of you can host a new battle from the menu." * apart,
        )
        for side, half in enumerate(page.columns(2, gap=14)):
            self._side(ui, ui.panel(half, edge=colour if side == winner else LINE), side)

    def _side(self, ui: Ui, body: Box, side: int) -> None:
        state, player = self.battle.state, self.battle.players[side]
        head = body.cut_top(32, 4)
        points = state.score[side]
        words = f"{points} point{'s' * (points != 1)} · {caps_removed(state, side)} caps removed"
        rewinds = sum(rewind.side == side for rewind in self.battle.rewinds)
        words += f" · {counted(rewinds, 'rewind')}" * bool(rewinds)
        ui.text(head.cut_right(290 if rewinds else 230), words, 16, align="right")
        ui.image(head.cut_left(24), team_emblem(side, px(22)))
        who = self._names(side) or player_text(player) * (not is_human(player))
        name = state.battlefield.side_name(side).upper() + f" ({who})" * bool(who)
        ui.text(head, name, 22, team_colour(side), face="title")
        if self.review is None:
            words = "This battle was begun under other rules, so there are no figures for it."
            ui.text(body, words, 16, MUTED, wrap=True, middle=True, align="centre")
            return
        _luck(ui, body.cut_bottom(128), self.review[1][side])
        titles = body.cut_top(20, 2)
        titles.cut_right(13, 0)
        for cell, (title, tip) in zip(
            titles.cut_right(250).columns(4), _COLUMNS.items(), strict=True
        ):
            ui.text(cell, title, 14, MUTED, align="right", tip=tip)
        with ui.scroll(body, f"Models of side {side}") as column:
            column.w = body.w - px(13)
            for model in (model for model in state.models if model.side == side):
                _model(ui, column.cut_top(34, 2), model, self.review[0][model.id])

    def _names(self, side: int) -> str:
        names = [seat.name for seat in self.battle.seats if seat.side == side and seat.name]
        return joined(names) if names else ""

    def _review(self) -> None:
        self.app.push(make_scene("replay", self.app, self.battle, runner=self.make_runner))

    def _rematch(self) -> None:
        setup = self.battle.setup
        if (side := setup.scenario.overseer_side) is not None:
            # The AI is the Overseer, whichever force it has.
            changes = {"overseer": setup.scenario.sides[1 - side].name}
            setup = setup.model_copy(update={"scenario": setup.scenario.model_copy(update=changes)})
        last = self.battle
        partners = [
            partner_for(setup, 1 - seat.side, seat.player, seat.name)
            for seat in last.partners
            if len(models_of(setup, 1 - seat.side)) > 1
        ]
        battle = Battle(
            setup,
            new_seed(),
            last.players[::-1],
            names=last.names[1::-1],
            partners=partners,
            real_table=last.real_table and RealTable(last.real_table.dice),
        )
        self.app.replace(make_scene(route_for(battle), self.app, battle, runner=self.make_runner))


def _model(ui: Ui, row: Box, model: Model, record: ModelStats) -> None:
    figures = f"{record.hits}/{record.attacks}", record.dealt, record.taken, record.kills
    for cell, figure in zip(row.cut_right(250).columns(4), figures, strict=True):
        colour = FAINT if figure in (0, "0/0") else TEXT
        ui.text(cell, str(figure), 17, colour, face="bold", align="right")
    ui.image(row.cut_left(34), portrait(figure_for(model.profile), model.side, px(34)))
    fate = {"casualty": ("skull", BAD, "A casualty"), "escaped": ("flag", GOOD, "Escaped")}
    if model.place in fate:
        icon, colour, tip = fate[model.place]
        ui.icon(row.cut_right(18).centred(18, 18), icon, colour, tip=tip)
    ui.text(row, model.name, 16, MUTED if model.place == "casualty" else TEXT)


def _luck(ui: Ui, body: Box, dice: DiceStats) -> None:
    ui.heading(body, "Luck against expectation")
    verdict = next(words for limit, words in _VERDICTS if dice.percentile < limit)
    share = min(max(round(dice.percentile * 100), 1), 99)
    rolled = dice.successes.rolls or dice.blocked.rolls
    words = f"{verdict}: better dice than in about {share}% of such battles."
    ui.text(body.cut_top(24, 2), words if rolled else "It rolled no dice.", 16, face="bold")
    for name, tally in (
        ("Rolls passed", dice.successes),
        ("Damage blocked", dice.blocked),
        ("Luck flips won", dice.flips),
    ):
        if tally.rolls:
            _tally(ui, body.cut_top(22, 0), name, tally)


def _tally(ui: Ui, row: Box, name: str, tally: RollTally) -> None:
    ui.text(row.cut_left(140), name, 15, MUTED)
    surplus = round(tally.actual - tally.expected, 1)
    colour = GOOD if surplus > 0 else BAD if surplus < 0 else MUTED
    ui.text(
        row.cut_right(60),
        f"{surplus + 0:+.1f}".replace("-", "−"),
        15,
        colour,
        face="bold",
        align="right",
    )
    rolls = f"{tally.rolls} roll{'s' * (tally.rolls != 1)}"
    ui.text(row, f"{tally.actual:g} in {rolls}; {tally.expected:.1f} expected", 15)
