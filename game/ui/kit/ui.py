"""The controls that a scene declares in `build`.

A control's `label` is its name for tests, and must be unique on the screen. `disabled` is the
reason why it cannot be used, which the player is shown; empty or None means that it can.
Options are a mapping from value to text, or a sequence of values that are shown as they print.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.art.palette import FAINT, LINE, TEXT, WELL
from game.art.picture import plate
from game.ui.kit import looks
from game.ui.kit.display import DisplayLayer
from game.ui.kit.layout import Box, px
from game.ui.kit.widgets import Action, Control, Slider

T = TypeVar("T")
Options = Mapping[T, str] | Sequence[T]


def _texts(options: Options[T]) -> Mapping[T, str]:
    return options if isinstance(options, Mapping) else {value: str(value) for value in options}


class Ui(DisplayLayer):
    """The controls of a scene. `DisplayLayer` has the panels, text, pictures and scrolling."""

    def page(self, title: str, back: Action | None = None) -> Box:
        """A heading with a Back button on Escape. Returns the rest of the window."""
        body = self.rect.inset(20, 14)
        head = body.cut_top(42, 12)
        if back:
            spot = head.cut_left(124, 18).centred(height=36)
            self.button(spot, "Back", back, key="escape", icon="left")
        self.text(head, title.upper(), 28, face="title")
        return body

    def button(
        self,
        rect: pygame.Rect,
        label: str,
        action: Action,
        *,
        key: str = "",
        icon: str | pygame.Surface | None = None,
        tip: str = "",
        disabled: str | None = "",
        style: looks.Style = "normal",
        selected: bool = False,
        text: str | None = None,
        detail: str = "",
        size: float = 16,
    ) -> Control:
        """A button.

        It shows `text` instead of its label if given; `text=""` leaves only the icon.

        `detail` is a muted note at the right, such as a price. Style `row` suits lists.
        """
        shown = label if text is None else text
        look = looks.ButtonLook(
            rect.size, shown, style, icon, key, detail, selected, not disabled, size, Box.scale
        )
        if not shown:
            tip = tip or label
        elif looks.is_cut(look):
            tip = f"{shown}\n{tip}".strip()
        control = self.area(rect, label, action, key=key, tip=tip, disabled=disabled)
        control.selected, control.face = selected, partial(looks.button, look)
        control.text, control.shows_key = f"{shown} {detail}".strip(), looks.shows_key(look)
        return control

    def area(
        self,
        rect: pygame.Rect,
        label: str,
        action: Action,
        *,
        key: str = "",
        tip: str = "",
        disabled: str | None = "",
    ) -> Control:
        """A button that is only an outline under the mouse: put it over a picture."""
        return self.add(
            Control(
                rect.copy(), tip=tip, label=label, action=action, key=key, disabled=disabled or ""
            )
        )

    def shortcut(self, key: str, action: Action) -> None:
        """A key with no button."""
        self._shortcuts[key] = action

    def toggle(
        self,
        rect: pygame.Rect,
        label: str,
        value: bool,
        change: Callable[[bool], object],
        *,
        key: str = "",
        tip: str = "",
        disabled: str | None = "",
        text: str | None = None,
    ) -> Control:
        shown = label if text is None else text
        look = looks.ButtonLook(
            rect.size, shown, "quiet", None, key, "", value, not disabled, 16, Box.scale
        )
        flip = partial(change, not value)
        control = self.area(rect, label, flip, key=key, tip=tip, disabled=disabled)
        control.selected, control.face = value, partial(looks.toggle, look)
        return control

    def choice(
        self,
        rect: pygame.Rect,
        label: str,
        options: Options[T],
        value: T | None,
        change: Callable[[T], object],
        *,
        tips: Mapping[T, str] | None = None,
        disabled: str | None = "",
    ) -> None:
        """Options side by side, which also serves as tabs. Each is labelled "label: text"."""
        texts = _texts(options)
        cells = Box(rect).columns(len(texts), gap=4)
        for cell, (option, text) in zip(cells, texts.items(), strict=True):
            self.button(
                cell,
                f"{label}: {text}",
                partial(change, option),
                text=text,
                selected=option == value,
                tip=(tips or {}).get(option, ""),
                disabled=disabled,
                size=15,
            )

    def dropdown(
        self,
        rect: pygame.Rect,
        label: str,
        options: Options[T],
        value: T | None,
        change: Callable[[T], object],
        *,
        tip: str = "",
        disabled: str | None = "",
        placeholder: str = "Choose",
    ) -> Control:
        """Opens a list, whose rows are labelled "label: text"."""
        texts, anchor = _texts(options), Box(rect)
        return self.button(
            rect,
            label,
            lambda: self.app.open_dropdown(anchor, label, texts, value, change),
            text=next((text for option, text in texts.items() if option == value), placeholder),
            style="field",
            tip=tip,
            disabled=disabled or ("" if texts else "There is nothing to choose from."),
            size=15,
        )

    def listbox(
        self,
        rect: pygame.Rect,
        label: str,
        options: Options[T],
        value: T | None,
        change: Callable[[T], object],
        *,
        details: Mapping[T, str] | None = None,
        height: float = 32,
    ) -> None:
        """A scrolling list of rows, labelled "label: text". It opens with `value` in view."""
        texts = _texts(options)
        place = next((i for i, option in enumerate(texts) if option == value), 0)
        start = (place + 1) * (px(height) + px(3)) - rect.h
        with self.scroll(rect, label, start=start) as column:
            for option, text in texts.items():
                self.button(
                    column.cut_top(height, 3),
                    f"{label}: {text}",
                    partial(change, option),
                    text=text,
                    detail=(details or {}).get(option, ""),
                    style="row",
                    selected=option == value,
                    size=15,
                )

    def stepper(
        self,
        rect: pygame.Rect,
        label: str,
        value: int,
        change: Callable[[int], object],
        low: int,
        high: int,
        *,
        step: int = 1,
        text: str | None = None,
        disabled: str | None = "",
    ) -> Box:
        """A number between buttons labelled "label -" and "label +". Returns the number's place."""
        middle = Box(rect)
        side = min(middle.units[1], middle.units[0] / 3.2)
        less, more = middle.cut_left(side, 2), middle.cut_right(side, 2)
        self.image(middle, plate(middle.size, WELL, LINE, px(4)))
        shown, colour = str(value) if text is None else text, FAINT if disabled else TEXT
        self.text(middle, shown, colour=colour, face="bold", align="centre")
        for spot, sign, name, to, limit in (
            (less, "-", "minus", max(value - step, low), f"The least is {low}." * (value <= low)),
            (more, "+", "plus", min(value + step, high), f"The most is {high}." * (value >= high)),
        ):
            self.button(
                spot,
                f"{label} {sign}",
                partial(change, to),
                text="",
                icon=name,
                tip=f"{label}: {'less' if sign == '-' else 'more'}",
                disabled=disabled or limit,
            )
        return middle

    def slider(
        self,
        rect: pygame.Rect,
        label: str,
        value: float,
        change: Callable[[float], object],
        low: float = 0,
        high: float = 1,
        *,
        step: float = 0.01,
        tip: str = "",
        disabled: str | None = "",
    ) -> Control:
        def slide(share: float) -> None:
            change(min(round(low + round(share * (high - low) / step) * step, 9), high))

        share = min(max((value - low) / (high - low), 0), 1) if high > low else 0
        return self.add(
            Slider(
                rect.copy(), tip=tip, label=label, disabled=disabled or "", share=share, slide=slide
            )
        )

    def entry(
        self,
        rect: pygame.Rect,
        label: str,
        value: str,
        change: Callable[[str], object] | None = None,
        *,
        done: Callable[[str], object] | None = None,
        placeholder: str = "",
        limit: int = 200,
        multiline: bool = False,
        focus: bool = False,
        tip: str = "",
        disabled: str | None = "",
    ) -> Control:
        """Text entry. `change` hears each keystroke, and `done` the edited text on leaving it.

        `focus` gives it the keyboard when it first appears.
        """
        from game.ui.kit.text_entry import TextEntry

        if label not in self._entries:
            self._entries[label] = TextEntry(self.app.toolkit, label, multiline, limit)
        else:
            focus = False
        entry = self._entries[label]
        entry.change, entry.done, entry.placeholder = change, done, placeholder
        entry.tip, entry.disabled = tip, disabled or ""
        entry.show(rect, value, self.app.toolkit)
        if focus:
            self._focus(entry)
        return self.add(entry)
