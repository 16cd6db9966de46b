"""The first screen. To add to it, add a line to `MENU_ITEMS`."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.art.backdrop import logo, title_backdrop
from game.art.palette import MUTED
from game.battle.autosaves import all_saves
from game.ui.common.installed import Installed
from game.ui.common.settings_dialog import SettingsDialog
from game.ui.kit import Box, Scene, Ui, px
from game.ui.menu.broken_files import skipped_files
from game.ui.menu.launch import LastPlayed, last_played, last_saved
from game.ui.router import Route, make_scene


class MenuItem(NamedTuple):
    label: str
    icon: str
    key: str
    route: Route
    """The router's name for its scene, which is made from the `Installed` alone."""
    tip: str
    beside: bool = False
    """Whether it shares a row with the item before it."""


# fmt: off
MENU_ITEMS = (
    MenuItem("Learn to play", "book", "h", "tutorial",
          "A guided first battle. It takes about ten minutes."),
    MenuItem("New battle", "fight", "n", "setup",
          "Against the AI, or a friend at this screen."),
    MenuItem("Host", "person", "o", "host",
          "Invite a friend elsewhere to a battle, against you or beside you."),
    MenuItem("Join", "right", "j", "join",
          "Paste a friend's invitation.", beside=True),
    MenuItem("Campaign", "campfire", "g", "campaigns",
          "Lead one warband through a run of battles, solo or against a friend."),
    MenuItem("Saves and replays", "folder", "l", "saves",
          "Load a battle, or watch one again."),
    MenuItem("Forces", "flag", "f", "builder",
          "Build a force of your own."),
    MenuItem("Card workshop", "card", "w", "workshop",
          "Design a card, see its odds and playtest it."),
    MenuItem("Table editor", "map", "t", "editor",
          "Lay out a table and a mission of your own."),
    MenuItem("Packs and sheets", "swap", "k", "packs",
          "Install a friend's cards, send yours, or keep them in a spreadsheet."),
    MenuItem("Print cards", "ruler", "p", "print",
          "Cards, tokens and sticks as a PDF, or cards for Tabletop Simulator."),
)
# fmt: on


def _rows(items: Sequence[MenuItem]) -> list[int]:
    """How many items each row holds."""
    rows: list[int] = []
    for item in items:
        rows.append(rows.pop() + 1 if item.beside else 1)
    return rows


class MenuScene(Scene):
    def __init__(self, installed: Installed) -> None:
        self.installed = installed
        self.latest: LastPlayed | None = None
        self.suggested = ""

    def enter(self) -> None:
        self._offer(last_saved())

    def _offer(self, latest: LastPlayed | None) -> None:
        self.latest = latest
        has_played = next(all_saves(), None) is not None
        self.suggested = "" if self.latest else "New battle" if has_played else MENU_ITEMS[0].label

    def resume(self) -> None:
        self.installed.reload()
        self._offer(last_played())

    def draw(self, target: pygame.Surface) -> None:
        target.blit(title_backdrop(target.size))

    def build(self, ui: Ui) -> None:
        page = ui.rect.inset(64, 24)
        rows = _rows(MENU_ITEMS)
        column = page.cut_left(360).centred(height=280 + 50 * len(rows))
        ui.image(column.cut_top(146, 14), logo(px(350)))
        self._small_print(ui, column.cut_bottom(36, 12))
        self._continue(ui, column)
        height = min(column.units[1] / len(rows) - 6, 44)
        cells = [cell for row in rows for cell in column.cut_top(height, 6).columns(row, gap=6)]
        for entry, cell in zip(MENU_ITEMS, cells, strict=True):
            ui.button(
                cell,
                entry.label,
                partial(self._open, entry),
                key=entry.key,
                icon=entry.icon,
                tip=entry.tip,
                style="primary" if entry.label == self.suggested else "normal",
                size=18,
            )
        if self.installed.problems:
            skipped_files(ui, page.cut_bottom(38).cut_right(340), self.installed)

    def _continue(self, ui: Ui, column: Box) -> None:
        latest = self.latest
        ui.button(
            column.cut_top(46, 2),
            "Continue",
            partial(latest.resume, self.app) if latest else self.refresh,
            key="c",
            icon="play",
            style="primary",
            disabled="" if latest else "No battle is under way. Start a new one.",
            size=18,
        )
        words = latest.words if latest else "No battle is under way"
        ui.text(column.cut_top(20, 2), words, 14, MUTED, align="centre")

    def _small_print(self, ui: Ui, row: Box) -> None:
        rules, settings, leave = row.columns(3, gap=6)
        ui.button(rules, "Rules", self._read_rules, key="f1", icon="book", size=15)
        ui.button(settings, "Settings", self._settings, key="s", icon="settings", size=15)
        ui.button(leave, "Quit", self.app.quit, key="ctrl+q", icon="cross", size=15)

    def _open(self, entry: MenuItem) -> None:
        self.installed.reload()
        self.app.push(make_scene(entry.route, self.installed))

    def _read_rules(self) -> None:
        self.app.push(make_scene("rules"))

    def _settings(self) -> None:
        self.app.push(SettingsDialog())
