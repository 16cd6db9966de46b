"""Text entry: pygame_gui does the editing, and the kit places it, frames it and feeds it events."""

import html
from collections.abc import Callable

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryBox, UITextEntryLine

from game.ui.art.lettering import write
from game.ui.art.palette import ACCENT, FAINT, LINE, MUTED, TEXT, WELL
from game.ui.kit.faces import draw_panel
from game.ui.kit.layout import Box, px
from game.ui.kit.widgets import Control


class Entry(Control):
    change: Callable[[str], object] | None = None
    done: Callable[[str], object] | None = None
    placeholder = ""

    def __init__(self, manager: UIManager, label: str, multiline: bool, limit: int) -> None:
        super().__init__(Box(0, 0, 0, 0), label=label)
        self.multiline, self.focused = multiline, False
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
        """Made only for the entry that has the keyboard, since each takes milliseconds."""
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
            self._manager.set_focus_set(self._editor)
        return self._editor

    def focus(self) -> None:
        self.focused, self._before = True, self.text
        pygame.key.start_text_input()

    def blur(self) -> None:
        self.focused = False
        self.discard()
        if self.done and self.text != self._before:
            self.done(self.text)

    def discard(self) -> None:
        if self._editor:
            self._manager.set_focus_set(None)
            self._editor.kill()
            self._editor = None

    def take(self, event: pygame.Event) -> bool:
        """Edit, and say whether the text changed."""
        self.editor.process_event(event)
        edited = self.editor.get_text()
        if len(edited) > max(self._limit, len(self.text)):
            edited = edited[: self._limit] if len(self.text) < self._limit else self.text
            self.discard()
        if edited == self.text:
            return False
        self.text = edited
        if self.change:
            self.change(edited)
        return True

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
