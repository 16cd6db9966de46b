"""The battle screen, when a player is at the other end of a connection."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ai.runners import InlineRunner, ProcessRunner
from game.art.palette import BAD, MUTED, WELL
from game.battle.goes import Go, goes
from game.battle.narration import name_of
from game.battle.replay import replay_of
from game.content.errors import BadInput
from game.content.setup import Setup
from game.net.ends import Guest, Host
from game.net.exchange import Notice
from game.net.invitation import read_invitation
from game.net.messages import Chat, Pointing
from game.net.session import RemoteSession
from game.ui.battle.handover import HANDOVER
from game.ui.battle.panels.layout import GAP, ScreenLayout
from game.ui.battle.scene import BattleScene
from game.ui.kit import Box, SceneHost, Ui
from game.ui.kit.dialogs import Question
from game.ui.remote.chat import Conversation, Mark, Remark
from game.ui.remote.invitations import copy_invitation, pasted_text
from game.ui.router import make_scene

_CONTROL = {pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LGUI, pygame.K_RGUI}
_BRIEF_BREAK = 1.0
"""A lost connection is announced only after so many seconds, since most come straight back."""


class RemoteBattleScene(BattleScene):
    session: RemoteSession

    def __init__(
        self,
        app: SceneHost,
        end: Host | Guest,
        runner: Callable[[Setup], InlineRunner] = ProcessRunner,
    ) -> None:
        assert end.ledger
        super().__init__(app, end.ledger.battle, save=lambda _: None, runner=runner)
        self.end, self.conversation = end, Conversation(end)
        self.session = RemoteSession(end, self._runner, self)
        self._last_connected = app.time
        self._seen: object = None
        self._was_theirs = self._has_ended = False

    def leave(self) -> None:
        super().leave()
        self.session.close()

    def resume(self) -> None:
        super().resume()
        if self._has_ended:
            self.close()

    # Going back.

    def went_back(self, rewound: bool) -> None:
        if rewound:
            self._catch_up()
            self._last_selection = None
            self.app.toast(f"Rewound to round {self.battle.state.round}, with new dice from here.")
        else:
            self.playback.go_back(self.battle.state, len(self.battle.inputs))
        self._drop_selection()

    def why_not_rewind(self) -> str | None:
        if self.session.ledger.rewind_asked or self.session.wish:
            return f"Wait for {self.end.other_name} to answer."
        return super().why_not_rewind()

    def request_rewind(self, go: Go) -> None:
        self.session.rewind(go.start)

    def _ask_consent(self, start: int) -> None:
        go = next(go for go in goes(replay_of(self.battle).transitions) if go.start == start)
        text = (
            f"{self.end.other_name} would like to go back to just before "
            f"{name_of(self.battle.state, go.model)}'s activation in round {go.round}. "
            "All that both sides have done since then is taken back, and the dice are new."
        )
        answer = self.session.answer_rewind
        # Enter refuses, as the player may be pressing it for something else.
        answers = {"Refuse": partial(answer, False), "Allow": partial(answer, True)}
        self.app.push(Question("Do you agree to a rewind?", text, answers, cancel=""))
        self.app.scene.ui.ignore_input(HANDOVER)

    # Each frame.

    @property
    def is_away(self) -> bool:
        """Whether the other end has been out of touch for long enough to say so."""
        return self.end.halted or self.app.time - self._last_connected > _BRIEF_BREAK

    @property
    def moving(self) -> bool:
        return super().moving or self.conversation.is_moving(self.app.time)

    @property
    def waiting_for(self) -> str:
        seat, name = self.battle.deciding_seat, self.end.other_name
        if self.selection or self.playback.busy or self.battle.over:
            return super().waiting_for
        if self.is_away or not self.end.caught_up:
            return f"Waiting for {name} to connect."
        if self.session.ledger.rewind_asked:
            return "A rewind is waiting for consent."
        if seat is None:
            return "Rolling the dice."
        return f"{seat.name or name} is deciding." if seat.is_remote else super().waiting_for

    @property
    def instruction(self) -> str:
        return "Click the table to point." if self.conversation.aiming else super().instruction

    def update_beneath(self) -> None:
        self.session.poll()
        if self.end.connected:
            self._last_connected = self.app.time
        while self.end.news:
            self._take_news(self.end.news.popleft())
        if self.selection and not self.session.asking:
            self._drop_selection()
        now = self.end.connected, self.is_away, self.end.trouble, len(self.session.ledger.entries)
        if now != self._seen:
            self._seen = now
            self.refresh()

    def update(self, seconds: float) -> None:
        self.update_beneath()
        if self.conversation.typing and not (self.ui.typing or self.ui.stale):
            self.conversation.typing = False
            self.refresh()
        super().update(seconds)
        if self.selection and self._was_theirs:
            self._was_theirs = False
            self.app.sound.play("chime")
        elif (seat := self.battle.deciding_seat) and seat.is_remote:
            self._was_theirs = True
        is_typing = self.conversation.typing
        if (start := self.session.rewind_to_answer) is not None and not is_typing:
            self._ask_consent(start)

    def _take_news(self, news: Chat | Pointing | Notice) -> None:
        self.refresh()
        match news:
            case Chat(text):
                self.conversation.remarks.append(Remark(text, own=False))
                self.app.toast(f"{self.end.other_name}: {text}")
            case Pointing(at):
                self.conversation.marks[False] = Mark(at, self.app.time)
                self.app.sound.play("click")
                if not self.selection:
                    self.bring_into_view(at)
            case Notice(text):
                self.warn(text)

    def _end(self) -> None:
        """The connection stays open beneath the end screen, until the other end has it all."""
        if self.app.scene is self:
            self._has_ended = True
            self.app.push(make_scene("battle_end", self.app, self.battle, runner=self.make_runner))

    def handle(self, event: pygame.Event) -> None:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if is_click and (self.conversation.aiming or self.app.keys_down & _CONTROL):
            camera = self.board.camera
            if self.on_table and camera.table.collidepoint(event.pos):
                x, y = (min(max(part, 0), 144) for part in camera.to_table(event.pos))
                self.conversation.point((x, y), self.app.time)
            self.conversation.aiming = False
            self.refresh()
        else:
            super().handle(event)

    under_roster = 140

    def layout_of(self, window: Box) -> ScreenLayout:
        layout = super().layout_of(window)
        self._chat_box = layout.roster.cut_bottom(max(layout.roster.units[1] * 0.25, 120), GAP)
        return layout

    def build(self, ui: Ui) -> None:
        super().build(ui)
        self.conversation.build(ui, Box(self._chat_box))
        if self.is_away and not (self.battle.over or self.selection):
            self._lost_panel(ui, Box(self.layout.view).inset(8).cut_top(100).centred(560))

    def draw_words(self, target: pygame.Surface) -> None:
        super().draw_words(target)
        self.conversation.draw(target, self.board.camera, self.app.time)

    def _lost_panel(self, ui: Ui, rect: Box) -> None:
        end, body = self.end, ui.panel(rect, pad=10, fill=WELL, edge=BAD)
        row = body.cut_bottom(30, 4)
        if isinstance(end, Host):
            copy = partial(copy_invitation, self.app, end.invitation)
            ui.button(row.cut_right(200), "Copy the invitation", copy, icon="copy", size=14)
            doing = f"Waiting for {end.other_name} at {end.invitation.place}."
            doing += " That address is new: send the invitation again." * end.moved
        else:
            tip = "If the host's address has changed, they can copy the invitation again."
            redial = partial(self._redial, end)
            ui.button(row.cut_right(200), "Paste a new invitation", redial, tip=tip, size=14)
            doing = f"Trying to reach {end.other_name} at {end.invitation.place}."
        ui.text(row, "The battle is saved. You can leave and go on later.", 13, MUTED)
        ui.text(body, end.trouble if end.halted else doing, 15, wrap=True)

    def _redial(self, end: Guest) -> None:
        try:
            end.dial(read_invitation(pasted_text()))
        except BadInput as error:
            self.warn(str(error))
