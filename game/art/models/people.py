"""Top-down figures as SVG. A figure faces up, on a base of radius 50 about the origin."""

from random import Random
from typing import NamedTuple

from game.art import svg
from game.art.palette import DAMAGE_COLOURS, Colour, mix, shade
from game.content.schema.words import Body, DamageType, WeaponSkill

DARK: Colour = (20, 16, 16)
GUNMETAL: Colour = (92, 96, 104)
STEEL: Colour = (196, 202, 206)
STOCK: Colour = (150, 96, 52)
BONE: Colour = (238, 226, 194)
_SKINS: dict[Body, list[Colour]] = {
    "human": [(238, 190, 150), (204, 148, 104), (150, 100, 68)],
    "ghoul": [(178, 164, 112), (186, 140, 112)],
    "mutant": [(142, 176, 76), (168, 178, 84), (120, 164, 96)],
}
_HAIR: list[Colour] = [(70, 46, 30), (222, 186, 104), (176, 80, 40), (214, 210, 200)]
_HATS: list[Colour] = [(206, 168, 108), (146, 100, 60), (226, 214, 184)]


class FigureSpec(NamedTuple):
    body: Body
    seed: str
    """The card's id, which picks its hat, hair and the like."""
    words: str
    """Its name and tags, from which a creature or robot takes its build."""
    cloth: Colour
    armour: int
    """0 to 4, or 5 for power armour."""
    skill: WeaponSkill | None
    damage_type: DamageType
    weapon: str
    """The weapon's name in lower case."""
    fixed: bool = False
    """It cannot move."""

    def has_word(self, words: str) -> bool:
        return any(word in self.words for word in words.split())


def limb(d: str, colour: Colour, width: float) -> str:
    return (
        svg.path(d, None, DARK, width + 4)
        + svg.path(d, None, shade(colour, -0.18), width)
        + svg.path(d, None, shade(colour, 0.12), width * 0.45)
    )


def lump(x: float, y: float, rx: float, ry: float, colour: Colour) -> str:
    return svg.dome(x, y, rx, ry, colour, 2.4)


def mirrored(body: str) -> str:
    return f'{body}<g transform="scale(-1 1)">{body}</g>'


def _part(x: float, y: float, width: float, length: float, colour: Colour) -> str:
    body = svg.box((x - width / 2, y, width, length), 2, colour, DARK, 2)
    shine = [(x - width * 0.15, y + 3), (x - width * 0.15, y + length - 3)]
    return body + svg.line(shine, shade(colour, 0.4), width * 0.22)


def weapon(spec: FigureSpec) -> str:
    """A weapon as SVG, pointing up, with its grip at the origin."""
    glow = None if spec.damage_type == "physical" else DAMAGE_COLOURS[spec.damage_type]
    rng = Random(spec.weapon)
    match spec.skill:
        case "pistol":
            body, coil = _part(0, -24, 8, 26, STEEL), -18
        case "rifle":
            length = 36 if any(word in spec.weapon for word in ("shot", "sawn", "carb")) else 48
            body = _part(0, -length, 5.5, length, STEEL) + _part(
                0, -24, 9, 44, GUNMETAL if glow else STOCK
            )
            body, coil = body + _part(0, -12, 6, 16, GUNMETAL), -30
        case "heavy":
            body = "".join(_part(x, -48, 6, 40, STEEL) for x in (-5, 5, 0)) + _part(
                0, -40, 19, 6, GUNMETAL
            )
            if any(word in spec.weapon for word in ("launch", "missile", "rocket")):
                body = lump(0, -44, 8, 12, (204, 70, 50)) + _part(0, -42, 15, 70, (112, 126, 78))
            body, coil = (
                body + _part(0, -16, 19, 30, GUNMETAL) + _part(12, -8, 9, 14, (190, 150, 60)),
                -22,
            )
        case "throw":
            body, coil = lump(0, -9, 8, 9, (116, 134, 70)) + _part(0, -22, 5, 7, STEEL), -9
        case "melee":
            body, coil = _hand_weapon(spec.weapon, rng), -26
        case _:
            return ""
    if glow:
        body += svg.circle(0, coil, 11, glow, opacity=0.35) + _part(0, coil - 6, 8, 12, glow)
    return body


def _hand_weapon(name: str, rng: Random) -> str:
    kinds = {
        "fist": ("fist", "gauntlet", "knuckle", "claw", "improvised"),
        "hammer": ("maul", "hammer", "sledge"),
        "club": ("club", "bat", "pipe", "prod", "board"),
        "blade": ("knife", "machete", "sword", "blade", "saw"),
    }
    named = (kind for kind, words in kinds.items() if any(word in name for word in words))
    match next(named, rng.choice(("club", "blade"))):
        case "fist":
            return limb("M-6 -6V-20M0 -6V-23M6 -6V-20", BONE, 2.5)
        case "hammer":
            return _part(0, -38, 6, 48, STOCK) + _part(0, -48, 28, 15, STEEL)
        case "club":
            spikes = limb("M-10 -38H10M-9 -28H9", STEEL, 2)
            return spikes + svg.path("M-3 8L-7 -42Q0 -50 7 -42L3 8Z", shade(STOCK, 0.15), DARK, 2)
    blade = svg.path("M-4 -6V-46Q9 -38 6 -6Z", shade(STEEL, 0.4), DARK, 2)
    return blade + _part(0, -6, 6, 14, STOCK) + _part(1, -8, 15, 4, GUNMETAL)


def _head(spec: FigureSpec, skin: Colour, rng: Random) -> str:
    if spec.armour == 5:
        visor = svg.path("M-8 -12Q0 -17 8 -12", None, (255, 196, 84), 4)
        return lump(0, -3, 14, 15, STEEL) + visor + svg.line([(0, -8), (0, 9)], GUNMETAL, 3)
    face = lump(0, -5, 12, 13, skin)
    if spec.body == "mutant":
        return lump(0, -8, 13, 14, shade(skin, 0.3)) + svg.path(
            "M-7 -16Q0 -13 7 -16", None, shade(skin, -0.6), 2.5
        )
    style = rng.choice(("brim", "cap", "hood", "hair", "crest"))
    if spec.armour >= 3:
        style = "helmet"
    elif spec.body == "ghoul" and style in ("hair", "crest", "cap"):
        return face + svg.path("M-5 -9l4 4l-2 5M5 -4l2 5", None, (120, 56, 44), 2.5)
    hat, hair = rng.choice(_HATS), rng.choice(_HAIR)
    match style:
        case "brim":
            return (
                lump(0, -2, 17, 18, hat)
                + svg.circle(0, -2, 11.5, shade(hat, -0.6))
                + lump(0, -2, 9, 10, hat)
            )
        case "cap":
            return face + lump(0, -14, 10, 8, shade(hat, -0.25)) + lump(0, -1, 12.5, 12.5, hat)
        case "hood":
            return face + lump(0, 2, 15, 15, shade(spec.cloth, 0.4))
        case "helmet":
            return face + lump(0, -1, 14, 14, mix(STEEL, spec.cloth, 0.3))
        case "crest":
            return face + limb("M0 -13V9", (226, 72, 60), 5)
    return face + lump(0, 0, 12.5, 12, hair) + lump(0, 13, 5, 6, hair)


def person(spec: FigureSpec) -> str:
    rng = Random(spec.seed)
    skin = rng.choice(_SKINS.get(spec.body, _SKINS["human"]))
    powered, mutant = spec.armour == 5, spec.body == "mutant"
    cloth = shade(spec.cloth, rng.uniform(-0.12, 0.18))
    if powered:
        cloth = skin = mix(STEEL, GUNMETAL, 0.45)
    sleeve, arm = (skin, 14) if mutant else (cloth, 13 if powered else 10)
    body = lump(-10, -13, 6, 9, (84, 62, 46)) + lump(12, 19, 6, 10, (84, 62, 46))
    if powered:
        body += mirrored(_part(9, 12, 15, 22, GUNMETAL))
    elif rng.random() < 0.6 and not mutant:
        body += _part(0, 10, 22, 15, (140, 108, 70)) + limb("M-10 25H10", rng.choice(_HATS), 5)
    else:
        body += svg.path(
            "M-18 6L-17 23L-9 20L-3 27L6 21L15 24L18 6Z", shade(cloth, -0.3), DARK, 2.4
        )
    match spec.skill:
        case "rifle" | "heavy":
            left, right, turn = (7, -36), (15, -17), -10
        case "pistol":
            left, right, turn = (-27, -15), (15, -34), -4
        case _:
            left, right, turn = (-24, -25), (30, -19), 16
    body += limb(f"M-24 2Q-27 -18 {left[0]} {left[1]}", sleeve, arm)
    body += limb(f"M24 2Q32 -10 {right[0]} {right[1]}", sleeve, arm)
    body += lump(*left, 6, 6, skin) + lump(*right, 6.5, 6.5, skin)
    body += lump(0, 4, 33 if mutant else 29, 19 if mutant else 13, skin if mutant else cloth)
    body += svg.group(weapon(spec), *right, turn)
    if mutant:
        body += limb("M-17 -11L14 21", cloth, 7)
    if powered:
        body += mirrored(
            lump(27, 2, 14, 16, STEEL) + svg.path("M31 -9Q37 2 31 13", None, spec.cloth, 5)
        )
    elif spec.armour >= 2:
        pad = lump(-25, 2, 11, 13, mix(STEEL, (140, 84, 50), rng.uniform(0, 0.6)))
        body += mirrored(pad) if spec.armour >= 3 else pad
    return body + _head(spec, skin, rng)
