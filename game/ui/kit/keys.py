"""Keys by name: `m`, `1`, `+`, `space`, `return`, `escape`, `f1`, `shift+tab`, `ctrl+z`."""

import string

import pygame

_MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL | pygame.KMOD_META,
    "alt": pygame.KMOD_ALT,
    "shift": pygame.KMOD_SHIFT,
}
_CAPS = {"return": "Enter", "escape": "Esc", "delete": "Del", "backspace": "Bksp"}
_US_KEYS = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_PERIOD: ".",
}
"""What a US keyboard has at each scancode."""
_SAME = {"enter": "return", "shift+=": "+", "[+]": "+", "[-]": "-"}
_NUM_LOCK = {f"[{each}]": each for each in "0123456789."}
# Outside a text entry SDL reports keys and not what they type, and calls this top row digits.
_AZERTY = {"6": "-", "shift+;": "."} | {f"shift+{digit}": digit for digit in string.digits}


def _scancode_of(key: int) -> int:
    """Where the present layout has this key, or 0 if it has none."""
    return int(pygame.key.ScancodeWrapper(range(512))[key])  # type: ignore[arg-type]


def latin_key(event: pygame.Event) -> int:
    """The event's key code. A key of another alphabet counts as the US key in its place."""
    key: int = event.key
    if us := _US_KEYS.get(event.dict.get("scancode", 0)):
        foreign = not 0 < key < 128
        if foreign or (us.isalpha() and not _scancode_of(ord(us))):
            return ord(us)
    return key


def key_name(event: pygame.Event) -> str:
    """The name of a key event, with its modifiers. It is empty if the key has none."""
    if not (name := pygame.key.name(event.key)):
        return ""
    name = "+".join([*(word for word, mask in _MODIFIERS.items() if event.mod & mask), name])
    if _scancode_of(pygame.K_a) == pygame.KSCAN_Q:
        name = _AZERTY.get(name, name)
    if event.mod & pygame.KMOD_NUM:
        name = _NUM_LOCK.get(name, name)
    return _SAME.get(name, name)


def key_cap(name: str) -> str:
    """A key's name as it is shown to the player."""
    return "+".join(_CAPS.get(part, part.capitalize()) for part in name.split("+"))
