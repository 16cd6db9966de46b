"""The replay viewer: step, scrub, see how the battle was won, and take over from any point."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

import pygame

from game.ai.review.analysis import Analysis
from game.ai.runners import InlineRunner, ProcessRunner
from game.art.lettering import tag
from game.art.palette import GOOD, INK, MUTED, team_colour
from game.battle.autosaves import FALLBACK_PLAYER, LEVELS
from game.battle.battle import Battle
from game.battle.goes import Go
from game.battle.replay import replay_of, take_over
from game.battle.seats import HUMAN, is_human
from game.content.setup import Setup
from game.rules.core.state import Decision, Roll
from game.ui.battle.handover import name_for_side
from game.ui.battle.input.guidance import activity_text
from game.ui.battle.panels.karma import TALLY_HEIGHT, karma_tally
from game.ui.battle.panels.layout import ScreenLayout
from game.ui.battle.panels.roster import roster
from game.ui.battle.panels.top_bar import top_bar
from game.ui.battle.panels.weapons import weapons_panel
from game.ui.battle.review.arrows import draw_go
from game.ui.battle.review.graph import chance_graph
from game.ui.battle.review.panel import Page, review_panel
from game.ui.battle.table_scene import TableScene
from game.ui.kit import Box, SceneHost, Ui, px
from game.ui.kit.dialogs import Dialog, Message
from game.ui.menu.launch import player_text
from game.ui.router import make_scene
from game.ui.setup.choices import new_seed


class ReplayScene(TableScene):
    arrows_pan = False

    def __init__(
        self,
        app: SceneHost,
        battle: Battle,
        *,
        runner: Callable[[Setup], InlineRunner] = ProcessRunner,
    ) -> None:
        super().__init__(app, battle.state)
        self.battle, self.make_runner = battle, runner
        replay = replay_of(battle)
        self.history, self.reasons, missing, gap = replay
        self.analysis = Analysis(replay, runner(battle.setup))
        self.page: Page = "Summary"
        self.imagining = False
        """Whether the table shows the warlord's activation, and not the battle's."""
        self._delay = ""
        self.fault = gap and f"Part of this battle cannot be shown: {gap}."
        self.stops = [
            count
            for count, transition in enumerate(self.history)
            if count not in missing and not isinstance(transition.state.waiting, Roll)
        ]
        """The counts of inputs at which someone decides, or the battle is over."""
        self.step = 0
        self.playing = False
        self.playback.add(self.history, -1, self.reasons)
        self.playback.skip()
        self._whole_log = self.playback.log.entries[:]
        self.seek(0)

    def enter(self) -> None:
        super().enter()
        if self.fault:
            text = f"{self.fault}\n\nFrom there the replay skips to the position that was saved."
            self.app.push(Message("This replay has a gap", text))

    def leave(self) -> None:
        self.analysis.runner.stop()

    @property
    def go(self) -> Go | None:
        """The activation that is being played out, or else the one that comes next."""
        behind = self.playback.busy and not self.imagining
        return self.analysis.go_at(self.stops[self.step - behind])

    def show_go(self, go: Go) -> None:
        self.seek(bisect_left(self.stops, go.start))
        self.page, self.playing = "Activation", False

    def watch_warlord(self) -> None:
        if (go := self.go) and (line := self.analysis.line(go)):
            self.show_go(go)
            self.imagining = True
            self.playback.add(line[1][1:], go.start, {})

    def _scrub(self, step: float) -> None:
        self.seek(step)
        self.page = "Activation" if self.go else "Summary"

    def seek(self, step: float) -> None:
        """Go straight to a stop, with the log and the dice as they were there."""
        self.step, self.imagining = min(max(round(step), 0), len(self.stops) - 1), False
        start, end = self.stops[self.step - 1] if self.step else 0, self.stops[self.step]
        playback = self.playback
        playback.skip()
        playback.log.entries, playback.tray.casts = self._whole_log[:], []
        playback.go_back(self.history[start].state, start)
        playback.add(self.history[start + 1 : end + 1], start, self.reasons)
        playback.skip()

    def forward(self) -> None:
        """Animate the next decision."""
        if self.imagining:
            self.seek(self.step)
        self.playback.skip()
        if self.step + 1 < len(self.stops):
            start, end = self.stops[self.step : self.step + 2]
            self.playback.add(self.history[start + 1 : end + 1], start, self.reasons)
            self.step += 1

    def turn_round(self, way: int) -> None:
        rounds = [self.history[stop].state.round for stop in self.stops]
        if way > 0:
            self.seek(bisect_right(rounds, rounds[self.step]))
        else:
            self.seek(bisect_left(rounds, rounds[max(self.step - 1, 0)]))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.analysis.advance(self.go) or self._delay != self.analysis.runner.delay:
            self._delay = self.analysis.runner.delay
            self.refresh()
        if self.playing and not self.playback.busy:
            self.playing = self.step + 1 < len(self.stops)
            self.forward()
            self.refresh()

    def layout_of(self, window: Box) -> ScreenLayout:
        room = Box(window)
        more = room.cut_bottom(window.units[1] * 0.085, 0)
        layout = super().layout_of(room)
        layout.bar.h += more.h
        return layout

    def draw_ground(self, target: pygame.Surface) -> None:
        super().draw_ground(target)
        go, camera = self.go, self.board.camera
        if go and self.page == "Activation" and not (self.playback.busy or self.imagining):
            draw_go(target, camera, go, self.history, team_colour(go.side))
            if line := self.analysis.line(go):
                draw_go(target, camera, *line, GOOD)

    def draw_words(self, target: pygame.Surface) -> None:
        if self.imagining:
            view = self.board.camera.view
            image = tag("The warlord's way, with made-up dice", px(18), INK, GOOD)
            pygame.draw.rect(target, GOOD, view, px(4))
            target.blit(image, image.get_rect(midtop=(view.centerx, view.top + px(8))))

    def build(self, ui: Ui) -> None:
        layout, shown = self.lay_out(ui), self.playback.shown
        top = ui.panel(layout.top, pad=4).inset(8, 0)
        ui.button(top.cut_right(124), "Back", self.close, key="escape", icon="left")
        decision = shown.waiting
        if isinstance(decision, Decision):
            top_bar(
                ui,
                top,
                shown,
                decision.side,
                activity_text(decision),
                name_for_side(self.battle, decision.side),
            )
        else:
            top_bar(ui, top, shown, None, "The battle is over" * bool(shown.outcome))
        model = self.model_on_show()
        if shown.battlefield.rules.karma:
            karma_tally(ui, ui.panel(layout.roster.cut_bottom(TALLY_HEIGHT, 5), pad=6), shown)
        self.rows = roster(
            ui, layout.roster, shown, self.battle.players, self.show_cards, seats=self.battle.seats
        )
        if self.pointed is None:
            review_panel(ui, Box(layout.card.union(layout.arms)), self)
            ui.shortcut("i", partial(self.show_cards, model.id))
        else:
            self.card_panel(ui, layout.card, shown, model)
            weapons_panel(ui, layout.arms, shown, model)
        self.record_panels(ui, layout.record)
        self._controls(ui, ui.panel(layout.bar, pad=6))

    def _controls(self, ui: Ui, body: Box) -> None:
        last = len(self.stops) - 1
        graph = body.cut_top(body.units[1] - 38, 4)
        chance_graph(ui, graph, self.battle, self.analysis, self.stops, self.step, self._scrub)
        at_start = "This is the start." * (self.step == 0)
        at_end = "This is the end." * (self.step == last)
        flip = partial(setattr, self, "playing", not self.playing)
        for label, action, key, icon, reason in (
            ("Start", partial(self.seek, 0), "home", "first", at_start),
            ("Last round", partial(self.turn_round, -1), "up", "up", at_start),
            ("Step back", partial(self.seek, self.step - 1), "left", "left", at_start),
            ("Pause", flip, "space", "pause", "")
            if self.playing
            else ("Play", flip, "space", "play", at_end),
            ("Step on", self.forward, "right", "right", at_end),
            ("Next round", partial(self.turn_round, 1), "down", "down", at_end),
            ("End", partial(self.seek, last), "end", "last", at_end),
        ):
            ui.button(
                body.cut_left(52, 4), label, action, text="", key=key, icon=icon, disabled=reason
            )
        self._turning_point_buttons(ui, body)
        outcome = self.history[self.stops[self.step]].state.outcome
        over = "The battle is over here; step back first." * bool(outcome)
        choose = partial(self.app.push, _TakeOver(self))
        tip = "Play on from this point with new dice. The recorded battle is kept."
        spot = body.cut_right(200)
        ui.button(spot, "Take over here", choose, key="t", style="primary", tip=tip, disabled=over)
        place = f"Decision {self.step} of {last}" + ", with a gap" * bool(self.fault)
        ui.text(body.inset(12, 0), place, 16, MUTED)

    def _turning_point_buttons(self, ui: Ui, row: Box) -> None:
        here, points = self.stops[self.step], self.analysis.turning_points
        earlier = [go for go in reversed(points) if go.start < here]
        later = [go for go in points if go.start > here]
        row.cut_left(12, 0)
        for way, key, found in (("Previous", "p", earlier), ("Next", "n", later)):
            ui.button(
                row.cut_left(196, 4),
                f"{way} turning point",
                partial(self.show_go, found[0]) if found else tuple,
                key=key,
                disabled=f"There is no {way.lower()} turning point." * (not found),
                size=15,
            )

    def take_over(self, players: list[str]) -> None:
        branch = take_over(self.battle, self.stops[self.step], new_seed(), players)
        self.app.replace(make_scene("battle", self.app, branch, runner=self.make_runner))


class _TakeOver(Dialog):
    title = "Take over from here"
    size = (520, 250)

    def __init__(self, replay: ReplayScene) -> None:
        self.replay, self.names = replay, list(LEVELS)
        self.players = [
            name if name in self.names else FALLBACK_PLAYER for name in replay.battle.players
        ]

    def enter(self) -> None:
        decision = self.replay.history[self.replay.stops[self.replay.step]].state.waiting
        self.replay.playing = False
        if not any(map(is_human, self.players)) and isinstance(decision, Decision):
            self.players[decision.side] = HUMAN

    def build_body(self, ui: Ui, body: Box) -> None:
        options = {name: player_text(name) for name in self.names}
        for side, player in enumerate(self.players):
            name = self.replay.battle.state.battlefield.side_name(side)
            change = partial(self.players.__setitem__, side)
            ui.dropdown(
                ui.field(body, name, width=200), f"Player {side + 1}", options, player, change
            )
        row = body.cut_bottom(38)
        play = self.then(partial(self.replay.take_over, self.players))
        ui.button(row.cut_right(152), "Play on", play, key="return", style="primary")
        ui.button(row.cut_right(130), "Cancel", self.close, key="escape")
