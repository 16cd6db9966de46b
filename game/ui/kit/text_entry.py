"""Text entry: pygame_gui does the editing, and the kit places it, frames it and feeds it events."""

import html
import math
import unicodedata
from collections.abc import Callable

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryBox, UITextEntryLine

from game.art.lettering import write
from game.art.palette import ACCENT, FAINT, LINE, MUTED, TEXT, WELL
from game.ui.kit.keys import key_name
from game.ui.kit.layout import Box, px
from game.ui.kit.looks import draw_panel
from game.ui.kit.widgets import Control

_PASTE = ("ctrl+v", "ctrl+shift+v", "shift+insert")
_JOINERS = "\u200c\u200d"
"""Characters that have no shape, but that some scripts are spelt with."""


def _as_typed(text: str, multiline: bool) -> str:
    """Pasted text without what cannot be seen, and with plain line ends or none."""
    lines = [
        "".join(
            letter
            for letter in line.replace("\t", " ")
            if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
        )
        for line in text.splitlines()
    ]
    return "\n".join(lines) if multiline else " ".join(filter(None, lines))


class TextEntry(Control):
    change: Callable[[str], object] | None = None
    done: Callable[[str], object] | None = None
    placeholder = ""

    def __init__(self, manager: UIManager, label: str, multiline: bool, limit: int) -> None:
        super().__init__(Box(0, 0, 0, 0), label=label)
        self.multiline, self.focused = multiline, False
        self.animated = True
        self._manager, self._limit = manager, limit
        self._editor: UITextEntryLine | UITextEntryBox | None = None
        self._given = self._before = ""

    def show(self, rect: pygame.Rect, value: str, manager: UIManager) -> None:
        """Take a place and a value. What is being typed stays unless the value has changed."""
        typed = self.text
        if not self.focused or value != self._given:
            self.text = value
        if (rect, manager, self.text) != (self.rect, self._manager, typed):
            self.discard()
        self.rect, self._manager, self._given = Box(rect), manager, value

    @property
    def editor(self) -> UITextEntryLine | UITextEntryBox:
        """The pygame_gui editor, which is slow to make and so is made only when typed in."""
        if self._editor is None:
            inside = pygame.Rect(Box(self.rect).inset(4, 3))
            # pygame_gui fails in a box with no room for its padding, cursor and scroll bar.
            inside.size = max(inside.w, 60), max(inside.h, 16)
            if self.multiline:
                # The box unescapes what it is given, though it shows no markup.
                self._editor = UITextEntryBox(inside, html.escape(self.text), self._manager)
            else:
                self._editor = UITextEntryLine(inside, self._manager, initial_text=self.text)
            self._editor.edit_position = len(self.text)
            # A window at rest is drawn too seldom for a blinking cursor.
            self._editor.blink_cursor_time = math.inf
            self._editor.cursor_has_moved_recently = True
            self._manager.set_focus_set(self._editor)
        return self._editor

    def focus(self) -> None:
        self.focused, self._before = True, self.text

    def blur(self) -> None:
        self.focused = False
        self.discard()
        if self.done and self.text != self._before:
            self.done(self.text)

    def discard(self) -> None:
        editor, self._editor = self._editor, None
        if editor:
            self._manager.set_focus_set(None)
            editor.kill()

    def abandon(self) -> None:
        """Drop an editor that may be broken, without calling on it. The text stays."""
        self._editor = None

    def take(self, event: pygame.Event) -> bool:
        """Edit, and say whether the text changed."""
        before = self.text
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif event.type == pygame.KEYDOWN and key_name(event) in _PASTE:
            self._insert(pygame.scrap.get_text())
        else:
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
                self._manager.mouse_position = event.pos
            self.editor.process_event(event)
            self.text = self.editor.get_text()
            if len(self.text) > max(self._limit, len(before)):
                self.text = before
                self.discard()
        if self.text != before and self.change:
            self.change(self.text)
        return self.text != before

    def _insert(self, text: str) -> None:
        """Put as much as the limit allows at the cursor, or in place of the selection."""
        start, end = sorted(self.editor.select_range)
        if start == end:
            start = end = self.editor.edit_position
        room = max(self._limit - len(self.text), 0) + end - start
        if text := _as_typed(text, self.multiline)[:room]:
            self.text = self.text[:start] + text + self.text[end:]
            self.discard()
            self.editor.edit_position = start + len(text)

    def update(self, seconds: float) -> None:
        if self.focused:
            self.editor.update(seconds)

    def draw(self, target: pygame.Surface, hot: bool) -> None:
        edge = ACCENT if self.focused else MUTED if hot and self.enabled else LINE
        draw_panel(target, self.rect, WELL, edge)
        if self.focused and self.editor.image:
            target.blit(
                self.editor.image, self.editor.rect, special_flags=pygame.BLEND_PREMULTIPLIED
            )
            return
        inside = Box(self.rect).inset(8, 5 if self.multiline else 0)
        colour = TEXT if self.text and self.enabled else FAINT
        write(target, self.text or self.placeholder, inside, px(16), colour, wrap=self.multiline)
