"""A campaign in the window. It shows whatever phase the campaign is in, and saves each action."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.art.backdrop import title_backdrop
from game.battle.battle import Battle
from game.campaign.battles.aftermath import conclude_battle
from game.campaign.campaign import CampaignAction
from game.campaign.saves import SaveFile
from game.campaign.state import Member
from game.content.errors import BadInput
from game.ui.campaign.camp.overview import show_camp
from game.ui.campaign.ending import show_ending
from game.ui.campaign.header import show_header
from game.ui.campaign.jobs import show_jobs
from game.ui.campaign.journal import JournalDialog
from game.ui.campaign.muster import show_muster
from game.ui.kit import Box, Scene, Ui
from game.ui.kit.dialogs import Confirm, Message
from game.ui.menu.launch import show_replay
from game.ui.router import make_scene


class CampaignScene(Scene):
    def __init__(self, file: SaveFile, **board: Any) -> None:
        """`board` is passed on to each `BattleScene`."""
        self.file, self.campaign, self.board = file, file.campaign, board
        self.tab, self.page = "", "Kit"
        self.chosen: Member | None = None
        self.latest = ""
        """What came of the last action, if that took one line."""
        self.skips_battle = False
        self._phase_shown: object = None
        self._unsaved = False
        self._pending_report: JournalDialog | None = None
        self._on_board = False

    @property
    def member(self) -> Member | None:
        members = self.campaign.band.members
        return self.chosen if self.chosen in members else next(iter(members), None)

    def enter(self) -> None:
        self.save()

    def resume(self) -> None:
        news, self._pending_report = self._pending_report, None
        left_the_board, self._on_board = self._on_board, False
        if news:
            self.app.push(news)
        elif left_the_board:
            self.close()

    def update(self, seconds: float) -> None:
        if battle := self.campaign.battle:
            self._on_board = True
            self.app.push(
                make_scene(
                    "battle",
                    self.app,
                    battle,
                    save=lambda _: self.file.save(),
                    on_end=self._conclude_battle,
                    may_rewind=self.campaign.progress.may_rewind,
                    skipping=self.skips_battle,
                    **self.board,
                )
            )
            self.skips_battle = False

    def draw(self, target: pygame.Surface) -> None:
        if self.campaign.ending:
            target.blit(title_backdrop(target.size))
        else:
            super().draw(target)

    def build(self, ui: Ui) -> None:
        progress = self.campaign.progress
        if (now := (progress.phase, progress.turn, progress.day)) != self._phase_shown:
            self._phase_shown, self.tab, self.latest = now, "", ""
            if self.campaign.hotseat and progress.phase not in ("battle", "ended"):
                self.app.toasts.clear()
                self.app.toast(f"Over to {self.campaign.band.name}.")
        if progress.phase == "ended":
            show_ending(ui, self.campaign, self.close)
            return
        page = ui.rect.inset(16, 12).centred(1560, 900)
        show_header(ui, page.cut_top(46, 10), self.campaign, self._leave)
        if progress.phase == "jobs":
            show_jobs(ui, page, self)
        elif progress.phase == "muster" and not self.tab:
            show_muster(ui, page, self)
        elif progress.phase != "battle":
            show_camp(ui, page, self)

    def offer(
        self, rect: Box, label: str, action: CampaignAction, *, report: str = "", **look: Any
    ) -> None:
        """A button for an action, disabled with the reason if it cannot be done."""
        self.ui.button(
            rect,
            label,
            partial(self.do, action, report),
            disabled=action.fault,
            **{"size": 14, **look},
        )

    def do(self, action: Callable[[], object], report: str = "") -> None:
        """Do an action, and show what came of it: in a report with this title, or in passing."""
        if isinstance(action, CampaignAction) and action.fault:
            self.app.toast(action.fault, bad=True)
            return
        progress = self.campaign.progress
        before, levels = len(progress.journal), [band.level for band in progress.bands]
        action()
        self.refresh()
        notes = progress.journal[before:]
        if levels != [band.level for band in progress.bands]:
            report = report or "A new level"
            self.app.sound.play("chime")
        if notes and (report or any(note.dice for note in notes)):
            self.app.push(JournalDialog(self.campaign, report or "The dice", notes))
        self.latest = notes[-1].text if len(notes) == 1 and not report else ""
        self.save()

    def save(self) -> bool:
        """Save, and say whether all went as usual. A failure is told once, until a save works."""
        try:
            news = self.file.save()
        except BadInput as error:
            if not self._unsaved:
                text = f"You can play on, and it will be saved as soon as it can be.\n\n{error}"
                self.app.push(Message("The campaign is not being saved", text))
            self._unsaved = True
            return False
        self._unsaved = False
        if news:
            self.app.push(Message("Saved as a copy", news))
        return not news

    def _leave(self) -> None:
        if self.save():
            self.close()
        elif self._unsaved:
            text = "The campaign cannot be saved. If you leave, its latest steps are lost."
            self.app.push(Confirm("Leave anyway?", text, "Leave", self.close, danger=True))

    def may_quit(self) -> bool:
        if self._unsaved:
            self._leave()
        return not self._unsaved

    def _conclude_battle(self, battle: Battle) -> None:
        campaign = self.campaign
        before, job = len(campaign.progress.journal), campaign.job.name
        conclude_battle(campaign)()
        winner = campaign.progress.fought[-1].winner
        verdict = "drawn" if winner is None else "lost" if winner else "won"
        if campaign.hotseat and winner is not None:
            verdict = f"won by {campaign.progress.bands[winner].name}"
        notes, review = campaign.progress.journal[before:], partial(show_replay, self.app, battle)
        self._pending_report = JournalDialog(campaign, f"{job}: {verdict}", notes, review)
        self.save()
