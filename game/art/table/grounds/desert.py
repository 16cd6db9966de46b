"""The desert: cracked dust, grit and dry grass."""

from random import Random

from shapely.geometry.base import BaseGeometry

from game.art.table import brush
from game.art.table.grounds.base import Ground, Tint, blades, cracks


def _litter(patch: BaseGeometry, rng: Random) -> str:
    body = cracks(patch, 2.6, (226, 200, 150), (70, 50, 34), rng)
    grit = brush.scatter(patch, 0.9, rng)
    grit += [(x + rng.gauss(0, 0.14), y + rng.gauss(0, 0.14)) for x, y in grit[:8] * 4]
    body += brush.stones(grit, 0.042, [(150, 128, 98), (128, 114, 98)], rng)
    tufts = brush.scatter(brush.inset(patch, 0.2), 2.3, rng)
    return body + blades(tufts, (84, 76, 40), 0.2, rng) + blades(tufts, (190, 172, 98), 0.15, rng)


GROUND = Ground(
    colour=(200, 172, 126),
    tints=(
        Tint((164, 128, 90), 9, -0.05, 0.7),
        Tint((222, 200, 154), 6, 0.1, 0.7),
        Tint((140, 134, 86), 5, 0.35, 0.55),
    ),
    roughness=0.13,
    litter=_litter,
)
