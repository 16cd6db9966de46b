"""Figures for robots and creatures. A word in the card's name picks the build, or else its id."""

from random import Random

from game.art import svg
from game.art.models.people import (
    BONE,
    DARK,
    GUNMETAL,
    STEEL,
    FigureSpec,
    limb,
    lump,
    mirrored,
    weapon,
)
from game.art.palette import DAMAGE_COLOURS, Colour, mix, shade

_EYE: Colour = (255, 96, 60)
_HIDES: list[Colour] = [(186, 132, 78), (164, 158, 150), (196, 158, 100), (176, 104, 78)]


def _eye(x: float, y: float, size: float) -> str:
    glow = svg.circle(x, y, size * 1.9, _EYE, opacity=0.3) + svg.circle(x, y, size, _EYE, DARK, 1.5)
    return glow + svg.circle(x, y, size * 0.4, (255, 236, 200))


def _legs(colour: Colour, width: float) -> str:
    return mirrored(
        limb("M10 -10L30 -24L38 -38M12 2L36 -2L48 -10M10 12L32 22L40 38", colour, width)
    )


def turret(spec: FigureSpec) -> str:
    """A gun on a bolted mount."""
    paint = mix(STEEL, spec.cloth, 0.55)
    body = svg.polygon(svg.star(8, 39, turn=22.5), GUNMETAL, DARK, 2.4)
    body += "".join(svg.circle(x, y, 2.6, STEEL, DARK, 1.2) for x, y in svg.star(8, 33, turn=22.5))
    body += svg.circle(0, 0, 27, shade(GUNMETAL, -0.45), (232, 190, 60), 3)
    barrel = svg.box((4, -56, 7, 44), 1, STEEL, DARK, 2) + svg.box(
        (2, -59, 11, 9), 2, GUNMETAL, DARK, 2
    )
    body += mirrored(barrel + svg.box((2, -32, 11, 18), 2, GUNMETAL, DARK, 2))
    body += svg.box((17, -4, 14, 22), 2, (190, 150, 60), DARK, 2)
    body += svg.path("M-13 -20H13L21 -6V16L13 25H-13L-21 16V-6Z", shade(paint, -0.2), DARK, 2.4)
    body += svg.path("M-11 -17H9L15 -5V13L9 19H-11L-17 13V-5Z", paint)
    return body + svg.path("M-9 9h18M-9 15h18", None, DARK, 2) + _eye(0, -7, 5)


def robot(spec: FigureSpec) -> str:
    if spec.fixed:
        return turret(spec)
    rng = Random(spec.seed)
    paint = mix(STEEL, spec.cloth, rng.uniform(0.25, 0.75))
    gun = weapon(spec)
    if spec.has_word("drone eye hover fly"):
        rotor = svg.circle(0, 0, 15, STEEL, DARK, 2, 0.55) + limb("M-10 -6L10 6", STEEL, 2)
        body = limb("M-26 -24L26 24M26 -24L-26 24", GUNMETAL, 5)
        body += "".join(svg.group(rotor, x, y) for x in (-27, 27) for y in (-25, 25))
        return body + svg.group(gun, 0, -16) + lump(0, 0, 20, 22, paint) + _eye(0, -9, 6)
    if spec.has_word("crawl spider mite"):
        return _legs(STEEL, 5) + svg.group(gun, 0, -14) + lump(0, 3, 21, 25, paint) + _eye(0, -9, 6)
    if spec.armour >= 3 and not spec.has_word("walker patrol"):
        links = "".join(f"M22 {y}h14" for y in range(-24, 34, 8))
        body = mirrored(
            svg.box((20, -31, 18, 68), 6, GUNMETAL, DARK, 2.4) + svg.path(links, None, DARK, 2)
        )
    else:
        body = mirrored(limb("M12 8L26 30", GUNMETAL, 10) + lump(27, 31, 9, 10, STEEL))
    body += mirrored(limb("M22 0L33 -8L29 -22", STEEL, 8))
    body += svg.group(gun, 29, -18, -5) + limb("M-36 -34L-29 -22L-22 -34", STEEL, 4)
    body += svg.box((-25, -17, 50, 42), 12, shade(paint, -0.2), DARK, 2.4)
    body += svg.box((-22, -15, 41, 33), 10, paint) + svg.path("M-10 14h20M-10 19h20", None, DARK, 2)
    if spec.armour == 5:
        pod = svg.box((17, -4, 22, 26), 4, shade(paint, 0.15), DARK, 2.4)
        body += mirrored(pod + lump(23, -3, 4, 5, _EYE) + lump(33, -3, 4, 5, _EYE))
    if rng.random() < 0.5:
        head = svg.box((-14, -22, 28, 24), 6, shade(STEEL, 0.2), DARK, 2.4)
        return body + head + mirrored(_eye(6, -15, 3.5))
    return body + lump(0, -5, 14, 14, shade(STEEL, 0.2)) + _eye(0, -11, 5)


def creature(spec: FigureSpec) -> str:
    rng = Random(spec.seed)
    hide = rng.choice(_HIDES)
    if spec.damage_type != "physical":
        hide = mix(hide, DAMAGE_COLOURS["radiation"], 0.45)
    builds = {
        _hound: "hound dog wolf mastiff rat cat bear boar",
        _scorpion: "scorpion crab lurk",
        _beetle: "roach beetle bug ant fly spider tick",
        _toad: "toad frog slug",
    }
    named = (build for build, words in builds.items() if spec.has_word(words))
    return next(named, _brute if spec.armour >= 2 else rng.choice([_hound, _beetle]))(hide)


def _hound(hide: Colour) -> str:
    body = limb("M0 30Q2 44 13 48", hide, 6)
    body += limb("M-10 -10L-19 -30M10 -10L19 -20M-9 22L-20 28M9 22L19 39", shade(hide, -0.15), 7)
    body += lump(0, 18, 14, 19, hide) + lump(0, -6, 18, 21, hide)
    body += svg.path(
        "M-3 -14L0 -8L3 -14M-4 -2L0 5L4 -2M-3 12L0 19L3 12", None, shade(hide, -0.55), 3
    )
    body += lump(0, -43, 6.5, 11, shade(hide, 0.2)) + lump(0, -30, 12, 12, hide)
    body += mirrored(
        svg.path("M5 -27L15 -15L14 -30Z", shade(hide, -0.45), DARK, 2) + svg.circle(5, -36, 2, DARK)
    )
    return body + svg.circle(0, -52, 3.5, DARK)


def _beetle(hide: Colour) -> str:
    shell = mix(hide, (150, 72, 36), 0.6)
    body = _legs(shell, 3.5) + mirrored(limb("M4 -34Q8 -52 24 -56", BONE, 1.5))
    body += lump(0, -28, 10, 10, shade(shell, -0.2)) + lump(0, 12, 21, 30, shell)
    return body + svg.line([(0, -10), (0, 41)], DARK, 2) + lump(0, -14, 17, 11, shade(shell, 0.15))


def _scorpion(hide: Colour) -> str:
    claw = limb("M10 -16L28 -22L27 -34", hide, 6) + limb("M24 -40L16 -54M30 -42L26 -57", hide, 4)
    body = mirrored(
        limb("M10 -4L32 -8L43 0M10 4L33 8L42 19M10 12L28 22L33 35", shade(hide, -0.2), 3.5)
    )
    body += mirrored(claw + lump(27, -37, 9, 10, hide))
    for x, y, rx, ry in (
        (0, -13, 15, 13),
        (0, 0, 17, 10),
        (0, 11, 15, 9),
        (0, 22, 11, 8),
        (3, 33, 8, 8),
    ):
        body += lump(x, y, rx, ry, hide)
    body += "".join(
        lump(x, y, 7, 7, shade(hide, 0.2)) for x, y in ((11, 40), (19, 33), (20, 22), (16, 12))
    )
    return (
        body
        + svg.path("M11 9L10 -8L21 8Z", (214, 62, 44), DARK, 2)
        + mirrored(svg.circle(4, -20, 2, DARK))
    )


def _toad(hide: Colour) -> str:
    body = mirrored(
        limb("M16 22L38 8L34 34L44 38", hide, 9) + limb("M18 -10L32 -18L31 -32", hide, 6)
    )
    body += lump(0, 8, 27, 30, hide) + lump(0, -20, 22, 17, hide)
    body += "".join(lump(x, y + 10, 4, 4, shade(hide, 0.35)) for x, y in svg.star(6, 15))
    return body + mirrored(lump(13, -28, 6, 6, (250, 214, 80)) + svg.circle(13, -29, 2.5, DARK))


def _brute(hide: Colour) -> str:
    body = limb("M0 22Q-2 44 -22 48", hide, 9) + mirrored(limb("M12 18L27 24L26 36", hide, 10))
    talons = limb("M31 -33L24 -52M36 -34L35 -55M40 -31L46 -49", BONE, 2.5)
    body += mirrored(talons + limb("M18 -6L38 -10L35 -30", hide, 11))
    body += lump(0, 12, 19, 22, hide) + lump(0, -5, 27, 19, hide)
    body += "".join(
        svg.path(f"M-5 {y}L0 {y + 12}L5 {y}Z", BONE, DARK, 1.5) for y in (20, 9, -2, -13)
    )
    body += lump(0, -29, 11, 15, shade(hide, 0.1)) + mirrored(
        limb("M8 -25Q21 -28 15 -43", BONE, 3.5)
    )
    return body + mirrored(svg.circle(4.5, -35, 2.2, _EYE))
