"""The colours. Those that must be told apart also differ in lightness, and come with a shape."""

from game.content.schema.words import Stick

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
ROOM: Colour = (17, 15, 14)
PANEL: Colour = (33, 30, 27)
WELL: Colour = (22, 20, 18)
RAISED: Colour = (58, 52, 45)
LINE: Colour = (78, 69, 58)
TEXT: Colour = (236, 226, 205)
MUTED: Colour = (165, 153, 133)
FAINT: Colour = (118, 109, 96)
ACCENT: Colour = (240, 168, 56)
GOOD: Colour = (142, 200, 112)
BAD: Colour = (246, 122, 102)
PAPER: Colour = (229, 214, 180)
INK: Colour = (38, 30, 24)

STICK_COLOURS: dict[Stick, Colour] = {
    "orange": (238, 134, 38),
    "yellow": (248, 220, 84),
    "red": (178, 42, 38),
    "green": (104, 196, 112),
    "blue": (52, 112, 204),
    "black": (34, 33, 37),
}
DAMAGE_COLOURS: dict[str, Colour] = {
    "physical": (255, 214, 130),
    "energy": (110, 214, 255),
    "radiation": (170, 240, 80),
}
_TEAMS: dict[int | None, Colour] = {0: (120, 204, 250), 1: (222, 66, 52)}
_NEUTRAL: Colour = (164, 160, 104)


def team_colour(side: int | None) -> Colour:
    """A side's colour. Sides 0 and 1 are the players; anything else is neutral."""
    return _TEAMS.get(side, _NEUTRAL)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour that is `share` of the way from a to b."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def shade(colour: Colour, light: float) -> Colour:
    """The colour moved towards warm light as `light` nears 1, and cool shadow as it nears -1."""
    return mix(colour, (255, 248, 228) if light > 0 else (10, 8, 12), abs(light))


def lightness(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def ink_on(colour: Colour) -> Colour:
    """Dark or light lettering, whichever reads on this colour."""
    return INK if lightness(colour) > 135 else (252, 246, 232)
