"""Weapons seen from the side, from `assets/art/weapons.yaml`."""

from functools import cache
from typing import Any

import yaml

from game.art import svg
from game.art.cards.illustration import Drawing
from game.art.models.people import BONE, DARK, GUNMETAL, STEEL, STOCK
from game.art.palette import DAMAGE_COLOURS, WHITE, Colour
from game.content.folders import ASSETS
from game.content.schema.cards import Weapon

_MATERIALS: dict[str, Colour] = {
    "steel": STEEL,
    "dark": GUNMETAL,
    "wood": STOCK,
    "bone": BONE,
    "brass": (206, 162, 70),
    "olive": (112, 126, 78),
    "red": (190, 66, 46),
    "slime": (150, 204, 70),
}
_LIGHT = svg.linear(
    "light", (0, -40), (0, 40), (0, WHITE, 0.4), (0.42, WHITE, 0), (0.5, DARK, 0), (1, DARK, 0.45)
)


@cache
def _catalogue() -> dict[str, dict[str, Any]]:
    return dict(yaml.load((ASSETS / "art" / "weapons.yaml").read_bytes(), yaml.CBaseLoader))


def drawing_name(weapon: Weapon) -> str:
    """Which drawing suits the weapon's skill and name."""
    able = {name: each for name, each in _catalogue().items() if weapon.skill in each["skills"]}
    title = weapon.name.lower()
    named = (
        n for n, each in able.items() if any(w in title for w in each.get("words", "").split())
    )
    return next(named, [*able][-1])


def weapon_drawing(weapon: Weapon) -> Drawing:
    body = _LIGHT
    for material, path in _catalogue()[drawing_name(weapon)]["parts"]:
        if material == "line":
            body += svg.path(path, None, DARK, 2.4)
        elif material != "glow":
            body += svg.path(path, _MATERIALS[material]) + svg.path(path, "url(#light)", DARK, 2)
        elif weapon.type != "physical":
            glow = DAMAGE_COLOURS[weapon.type]
            body += svg.path(path, None, glow, 9, 0.3) + svg.path(path, glow, DARK, 1.5)
    return Drawing(body, 224)
