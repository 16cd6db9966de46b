"""Keys by name: `m`, `1`, `space`, `return`, `escape`, `f1`, `shift+tab`, `ctrl+z`."""

import pygame

_MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL | pygame.KMOD_META,
    "alt": pygame.KMOD_ALT,
    "shift": pygame.KMOD_SHIFT,
}
_CAPS = {"return": "Enter", "escape": "Esc", "delete": "Del", "backspace": "Bksp"}


def key_name(event: pygame.Event) -> str:
    """The name of a key event, with its modifiers."""
    name = "return" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)
    return "+".join([*(word for word, mask in _MODIFIERS.items() if event.mod & mask), name])


def key_cap(name: str) -> str:
    """A key's name as it is shown to the player."""
    return "+".join(_CAPS.get(part, part.capitalize()) for part in name.split("+"))
